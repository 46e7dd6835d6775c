"""A host's chores on the database, which are safe while servers run."""

import json
import time
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from fourcrowns.engine.errors import BadInput, shorten
from fourcrowns.engine.files import check_writable
from fourcrowns.table.database import open_database
from fourcrowns.table.entries import Closed
from fourcrowns.table.schema import entries, feedback, leases
from fourcrowns.table.store import read_bodies, rows_of

KEPT_BACK = ("token_hash", "code_hash")


def last_changes(link: sa.Connection) -> dict[str, float]:
    """Each table's id and when it last changed, oldest first."""
    last = sa.func.max(entries.c.at)
    query = sa.select(entries.c.table_id, last).group_by(entries.c.table_id).order_by(last)
    return {row[0]: row[1] for row in link.execute(query)}


def stored_bodies(link: sa.Connection, table_id: str) -> list[str]:
    if not (bodies := read_bodies(link, table_id)):
        raise BadInput(f"there is no table {shorten(table_id)}")
    return bodies


def exported(table_id: str, bodies: list[str]) -> dict[str, Any]:
    """The entries as they are stored, whether or not they replay. They hold the seed."""
    return {"table": table_id, "entries": [_without_tokens(body) for body in bodies]}


def _without_tokens(body: str) -> Any:
    try:
        return {key: value for key, value in json.loads(body).items() if key not in KEPT_BACK}
    except (ValueError, AttributeError):
        return body


def close(link: sa.Connection, table_id: str) -> None:
    number = len(stored_bodies(link, table_id))
    link.execute(entries.insert(), rows_of(table_id, number, [Closed()]))


def clean(link: sa.Connection, days: float, dry_run: bool) -> list[str]:
    """Delete the tables that have not changed for so long. Feedback stays."""
    oldest = time.time() - days * 86_400
    stale = [table_id for table_id, at in last_changes(link).items() if at < oldest]
    for table_id in [] if dry_run else stale:
        link.execute(sa.delete(entries).where(entries.c.table_id == table_id))
        link.execute(sa.delete(leases).where(leases.c.table_id == table_id))
    return stale


def back_up(source: sa.Engine, path: Path) -> None:
    """Copy everything, as of one moment, into a new SQLite file."""
    if path.exists():
        raise BadInput(f"{path} already exists")
    check_writable(path)
    draft = path.with_name(f".{path.name}.tmp")
    draft.unlink(missing_ok=True)
    target = open_database(str(draft))
    try:
        copy(source, target)
        target.dispose()
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def copy(source: sa.Engine, target: sa.Engine) -> None:
    if source.dialect.name == "postgresql":
        source = source.execution_options(isolation_level="REPEATABLE READ")
    with source.begin() as reading, target.begin() as writing:
        for table in (entries, feedback):
            if writing.execute(table.select().limit(1)).first():
                raise BadInput("the database to restore into already holds tables")
            rows = reading.execute(table.select(), execution_options={"yield_per": 1000})
            for part in rows.mappings().partitions():
                writing.execute(table.insert(), [dict(row) for row in part])
