"""The database, for the commands that read or tend it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from fourcrowns.engine.errors import BadInput

if TYPE_CHECKING:
    from sqlalchemy import Engine

DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--database",
        metavar="URL",
        envvar="FOURCROWNS_DATABASE",
        help="SQLite or PostgreSQL. Default: an SQLite file in your data folder.",
    ),
]


@contextmanager
def opened(url: str | None, *, create: bool = False) -> Iterator["Engine"]:
    # Imported here so that the other commands start quickly.
    from sqlalchemy.exc import DBAPIError

    from fourcrowns.table.database import open_database

    engine = open_database(url, create=create)
    try:
        yield engine
    except DBAPIError as error:
        raise BadInput(f"the database refused, and nothing was changed: {error.orig}") from None
    finally:
        engine.dispose()
