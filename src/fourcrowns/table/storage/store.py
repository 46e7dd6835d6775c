"""Tables' entries in the database. What `append` has returned from is on disk."""

import asyncio
import json
import secrets
import time
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from typing import Any, TypeVar

import sqlalchemy as sa

from fourcrowns.table.entries import Entry
from fourcrowns.table.refusals import Unavailable
from fourcrowns.table.storage.calls import Calls, Work
from fourcrowns.table.storage.database import is_sqlite, reading
from fourcrowns.table.storage.schema import entries

T = TypeVar("T")
Rows = list[dict[str, Any]]

RECENT_SECONDS = 2
FIRST_ENTRIES = (
    sa.select(entries.c.table_id)
    .where(entries.c.number == 0, entries.c.table_id.in_(sa.bindparam("ids", expanding=True)))
    .order_by(entries.c.table_id)
)
"""Writers lock a table by its first entry, so that none adds to a table that is being deleted."""
STILL_THERE = FIRST_ENTRIES.with_for_update(read=True, key_share=True)
OTHER_LENGTHS = """
SELECT id, stored FROM (
    SELECT key AS id, CAST(value AS integer) AS known,
        (SELECT coalesce(max(number) + 1, 0) FROM entries WHERE table_id = key) AS stored
    FROM {pairs}
) AS lengths WHERE stored <> known
"""


def rows_of(table_id: str, number: int, new: list[Entry]) -> Rows:
    return [
        {"table_id": table_id, "number": n, "at": entry.at, "body": entry.body()}
        for n, entry in enumerate(new, start=number)
    ]


def read_bodies(link: sa.Connection, table_id: str, number: int = 0) -> list[str]:
    mine = sa.select(entries.c.body).where(entries.c.table_id == table_id)
    return list(link.scalars(mine.where(entries.c.number >= number).order_by(entries.c.number)))


class Store:
    def __init__(self, engine: sa.Engine, seconds: float = 5) -> None:
        self.engine = engine
        self.seconds = seconds
        self.shared = not is_sqlite(engine)
        """Whether other nodes may be writing too."""
        self.on_stored: Callable[[str, int], None] = lambda table_id, length: None
        self.on_failed: Callable[[], None] = lambda: None
        self._writes = Calls(engine, 4 if self.shared else 1, seconds)
        self._reads = Calls(reading(engine), 4 if self.shared else 2, seconds)
        self._waiting: list[tuple[Rows, asyncio.Future[bool]]] = []
        self._writer: asyncio.Task[None] | None = None
        self._last_write = (-float("inf"), False)

    async def append(self, table_id: str, number: int, new: list[Entry]) -> bool:
        """Store them all from this number on; or none, if it is taken or the table was deleted."""
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((rows_of(table_id, number, new), stored))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write())
        if await stored:
            self.on_stored(table_id, number + len(new))
        return stored.result()

    async def read(self, table_id: str, number: int = 0) -> list[str]:
        return await self._call(self._reads, lambda link: read_bodies(link, table_id, number))

    async def other_lengths(self, known: Mapping[str, int]) -> dict[str, int]:
        """The stored lengths of those tables whose length is not the known one."""
        pairs = "json_each_text(CAST(:known AS json))" if self.shared else "json_each(:known)"
        query = sa.text(OTHER_LENGTHS.format(pairs=pairs)).bindparams(known=json.dumps(known))
        rows = await self._call(self._reads, lambda link: link.execute(query).all())
        return {row.id: row.stored for row in rows}

    async def transact(self, work: Work[T]) -> T:
        return await self._call(self._writes, work)

    async def can_write(self) -> bool:
        """How the latest entries fared, or else a trial entry that is deleted again."""
        if time.monotonic() > self._last_write[0] + RECENT_SECONDS:
            trial = {"table_id": f"-{secrets.token_hex(8)}", "number": 0, "at": 0, "body": ""}

            def write_and_delete(link: sa.Connection) -> None:
                link.execute(entries.insert(), trial)
                link.execute(entries.delete().where(entries.c.table_id == trial["table_id"]))

            with suppress(Unavailable):
                await self._noting(write_and_delete)
        return self._last_write[1]

    async def close(self) -> None:
        if self._writer:
            await self._writer
        self._writes.close()
        self._reads.close()
        self.engine.dispose()

    async def _call(self, calls: Calls, work: Work[T]) -> T:
        try:
            return await calls.run(work)
        except Unavailable:
            self.on_failed()
            raise

    async def _noting(self, work: Work[T]) -> T:
        try:
            result = await self.transact(work)
        except Unavailable:
            self._last_write = time.monotonic(), False
            raise
        self._last_write = time.monotonic(), True
        return result

    async def _write(self) -> None:
        """Whatever arrives during one commit shares the next, and so one sync of the disk."""
        while self._waiting:
            batch, self._waiting = self._waiting, []
            batch.sort(key=lambda each: each[0][0]["table_id"])  # one lock order for all nodes
            try:
                together = await self._insert([rows for rows, _ in batch])
                for rows, stored in batch:
                    done = together or (len(batch) > 1 and await self._insert([rows]))
                    if not stored.done():
                        stored.set_result(done)
            except Exception as error:
                for _, stored in batch:
                    if not stored.done():
                        stored.set_exception(error)

    async def _insert(self, batch: Collection[Rows]) -> bool:
        continued = {rows[0]["table_id"] for rows in batch if rows[0]["number"] > 0}

        def insert(link: sa.Connection) -> bool:
            if continued and set(link.scalars(STILL_THERE, {"ids": [*continued]})) != continued:
                return False
            link.execute(entries.insert(), [row for rows in batch for row in rows])
            return True

        try:
            return await self._noting(insert)
        except sa.exc.IntegrityError:
            return False
