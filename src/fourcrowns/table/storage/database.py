"""Opens the database: to write, with its schema brought up to date, or only to read."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from alembic.util import CommandError

from fourcrowns.errors import BadInput
from fourcrowns.table.storage import schema
from fourcrowns.table.storage.address import address_of, cause_of, shown

MIGRATION_LOCK = 0x4C524F57


def open_database(url: str | None, *, create: bool = True) -> sa.Engine:
    if not create:  # before anything is written to a file that may not be ours
        read_database(url).dispose()
    address = address_of(url)
    with _explaining(address):
        engine = sa.create_engine(address, hide_parameters=True)
        if is_sqlite(engine):
            sa.event.listen(engine, "connect", _make_durable)
            sa.event.listen(engine, "begin", _begin)
        with engine.begin() as link:
            if not is_sqlite(engine):
                _require_utf8(link)
                link.execute(sa.select(sa.func.pg_advisory_xact_lock(MIGRATION_LOCK)))
            command.upgrade(_migrations(link), "head")
            link.execute(sa.delete(schema.entries).where(sa.false()))  # may we write?
    return engine


def read_database(url: str | None) -> sa.Engine:
    """It needs no right to write, changes nothing, and sees each transaction as of one moment."""
    address = address_of(url)
    with _explaining(address):
        if address.get_backend_name() == "sqlite":
            engine = sa.create_engine(_for_reading(address), hide_parameters=True)
            sa.event.listen(engine, "begin", lambda link: link.exec_driver_sql("BEGIN"))
        else:
            engine = sa.create_engine(
                address, hide_parameters=True, isolation_level="REPEATABLE READ"
            )
        with engine.connect() as link:
            if ours := sa.inspect(link).has_table(schema.entries.name):
                version = MigrationContext.configure(link).get_current_heads()
                ScriptDirectory.from_config(_migrations(link)).get_revisions(version)
    if not ours:
        engine.dispose()
        raise BadInput(f"{shown(address)} is not a Four Crowns database")
    return engine


def is_sqlite(engine: sa.Engine | sa.Connection) -> bool:
    return engine.dialect.name == "sqlite"


def reading(engine: sa.Engine) -> sa.Engine:
    """The same database, for transactions that need not wait for SQLite's one writer."""
    return engine.execution_options(only_reads=True)


@contextmanager
def sole_server(engine: sa.Engine) -> Iterator[None]:
    """Servers on one SQLite file would not hear of each other's moves. The lock dies with us."""
    if not is_sqlite(engine):
        yield
        return
    with engine.connect() as link:
        path = Path(link.exec_driver_sql("PRAGMA database_list").all()[0].file).resolve()
    with closing(sqlite3.connect(f"{path}-lock", timeout=1, isolation_level=None)) as lock:
        try:
            lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            raise BadInput(
                f"another server is using {path}: stop it, or name another file with --database"
            ) from None
        yield


@contextmanager
def _explaining(address: sa.URL) -> Iterator[None]:
    try:
        yield
    except CommandError:
        raise BadInput(f"the database {shown(address)} was made by a newer Four Crowns") from None
    except ImportError:
        raise BadInput('PostgreSQL needs its extra: pip install ".[postgres]"') from None
    except sa.exc.SQLAlchemyError as error:
        raise BadInput(f"cannot use the database {shown(address)}: {cause_of(error)}") from None


def _require_utf8(link: sa.Connection) -> None:
    if (encoding := link.scalar(sa.text("SHOW server_encoding"))) != "UTF8":
        raise BadInput(
            f"the database {shown(link.engine.url)} is in {encoding}, which cannot hold every "
            "name: make one with `createdb --encoding UTF8 --template template0`"
        )


def _for_reading(address: sa.URL) -> sa.URL:
    """SQLite keeps a log beside an open file, and removes it again only if it may write."""
    path = Path(address.database or "").resolve()
    if not path.is_file():
        raise BadInput(f"there is no database at {address.database}")
    if all(
        os.access(each, os.W_OK) and each.stat().st_mode & 0o222 for each in (path, path.parent)
    ):
        return address
    how = {"mode": "ro"} if Path(f"{path}-wal").exists() else {"immutable": "1"}
    return address.set(database=path.as_uri(), query={"uri": "true", **how})


def _make_durable(connection: Any, _record: object) -> None:
    connection.isolation_level = None  # we say BEGIN ourselves, so migrations are atomic too
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=FULL")


def _begin(link: sa.Connection) -> None:
    """A writer takes its lock first: SQLite will not wait for one that has already read."""
    only_reads = link.get_execution_options().get("only_reads")
    link.exec_driver_sql("BEGIN" if only_reads else "BEGIN IMMEDIATE")


def _migrations(link: sa.Connection) -> Config:
    config = Config(attributes={"connection": link})
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    return config
