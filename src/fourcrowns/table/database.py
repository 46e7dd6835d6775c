"""Opens the database and brings its schema up to date."""

from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from platformdirs import user_data_path

from fourcrowns.engine.errors import BadInput
from fourcrowns.table import schema

MIGRATION_LOCK = 0x4C524F57


def open_database(url: str | None, *, create: bool = True) -> sa.Engine:
    """Takes a URL or an SQLite file's path; None is the file in the user's data folder."""
    address = _address(url)
    sqlite = address.get_backend_name() == "sqlite"
    if sqlite and not create and not Path(address.database or "").is_file():
        raise BadInput(f"there is no database at {address.database}")
    try:
        engine = sa.create_engine(address, hide_parameters=True)
        if not create:
            _require_ours(engine)
        if sqlite:
            sa.event.listen(engine, "connect", _make_durable)
            sa.event.listen(engine, "begin", lambda link: link.exec_driver_sql("BEGIN"))
        with engine.begin() as connection:
            if not sqlite:  # nodes that start together take turns
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(MIGRATION_LOCK)))
            _migrate(connection)
            connection.execute(sa.delete(schema.entries).where(sa.false()))  # may we write?
    except CommandError:
        raise BadInput(f"the database {address} was made by a newer Four Crowns") from None
    except ImportError:
        raise BadInput('PostgreSQL needs its extra: pip install ".[postgres]"') from None
    except sa.exc.SQLAlchemyError as error:
        cause = str(getattr(error, "orig", error)).splitlines()[0]
        raise BadInput(f"cannot use the database {address}: {cause}") from None
    return engine


def _require_ours(engine: sa.Engine) -> None:
    """Before anything is written, since an empty or foreign file must not pass for a backup."""
    ours = sa.inspect(engine).has_table(schema.entries.name)
    engine.dispose()  # later connections are set up differently
    if not ours:
        raise BadInput(f"{engine.url} is not a Four Crowns database")


def _address(url: str | None) -> sa.URL:
    if url is None:
        folder = user_data_path("fourcrowns", appauthor=False)
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise BadInput(
                f"cannot make the database's folder {folder}: {error.strerror}"
            ) from None
        url = str(folder / "tables.sqlite3")
    if "://" not in url:
        return sa.URL.create("sqlite", database=url)
    try:
        address = sa.make_url(url)
    except (sa.exc.ArgumentError, ValueError):
        raise BadInput("--database takes a URL such as sqlite:///tables.sqlite3") from None
    if address.get_backend_name() in ("postgres", "postgresql"):
        return address.set(drivername="postgresql+psycopg")
    if address.get_backend_name() != "sqlite":
        raise BadInput(f"--database takes SQLite or PostgreSQL, not {address.get_backend_name()}")
    return address


def _make_durable(connection: Any, _record: object) -> None:
    connection.isolation_level = None  # we say BEGIN ourselves, so migrations are atomic too
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=FULL")


def _migrate(connection: sa.Connection) -> None:
    config = Config(attributes={"connection": connection})
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    command.upgrade(config, "head")
