"""A host's chores on the database, which are safe while servers run."""

import json
import time
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from fourcrowns.errors import BadInput, shorten
from fourcrowns.packs.files import check_writable
from fourcrowns.table.entries import Closed
from fourcrowns.table.storage.database import open_database, reading
from fourcrowns.table.storage.schema import entries, feedback, leases
from fourcrowns.table.storage.store import FIRST_ENTRIES, read_bodies, rows_of

KEPT_BACK = ("token_hash", "code_hash")
CLEANED_AT_ONCE = 50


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
    _lock(link, [table_id])
    number = len(stored_bodies(link, table_id))
    link.execute(entries.insert(), rows_of(table_id, number, [Closed()]))


def unchanged_for(engine: sa.Engine, days: float) -> list[str]:
    oldest = time.time() - days * 86_400
    with reading(engine).begin() as link:
        return [table_id for table_id, at in last_changes(link).items() if at < oldest]


def clean(engine: sa.Engine, days: float) -> int:
    """Delete the tables that have not changed for so long, and count them. Feedback stays."""
    stale, deleted = unchanged_for(engine, days), 0
    recent = sa.select(entries.c.table_id).where(entries.c.at >= time.time() - days * 86_400)
    for start in range(0, len(stale), CLEANED_AT_ONCE):
        with engine.begin() as link:
            doomed = _lock(link, stale[start : start + CLEANED_AT_ONCE])
            doomed -= set(link.scalars(recent.where(entries.c.table_id.in_(doomed))))
            for table in (entries, leases):
                link.execute(sa.delete(table).where(table.c.table_id.in_(doomed)))
        deleted += len(doomed)
        time.sleep(0.05)  # a server's turn to write
    return deleted


def _lock(link: sa.Connection, table_ids: list[str]) -> set[str]:
    """Those of the tables that are there. No server adds to them until the transaction ends."""
    return set(link.scalars(FIRST_ENTRIES.with_for_update(), {"ids": table_ids}))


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
        target.dispose()
        draft.unlink(missing_ok=True)


def copy(source: sa.Engine, target: sa.Engine) -> None:
    with source.begin() as link, target.begin() as writing:
        for table in (entries, feedback):
            if writing.execute(table.select().limit(1)).first():
                raise BadInput(
                    "the database to restore into already holds tables: "
                    "name a new one with --database"
                )
            rows = link.execute(table.select(), execution_options={"yield_per": 1000})
            for part in rows.mappings().partitions():
                writing.execute(table.insert(), [dict(row) for row in part])
