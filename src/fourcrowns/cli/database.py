"""The database, for the commands that read or tend it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from fourcrowns.errors import BadInput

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
def opened(
    url: str | None, purpose: Literal["read", "write", "create"] = "read"
) -> Iterator["Engine"]:
    # Imported here so that the other commands start quickly.
    from sqlalchemy.exc import DBAPIError

    from fourcrowns.table.storage.address import cause_of
    from fourcrowns.table.storage.database import open_database, read_database

    create = purpose == "create"
    engine = read_database(url) if purpose == "read" else open_database(url, create=create)
    try:
        yield engine
    except DBAPIError as error:
        raise BadInput(f"the database refused: {cause_of(error)}") from None
    finally:
        engine.dispose()
