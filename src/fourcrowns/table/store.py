"""Tables' entries in the database. What `append` has returned from is on disk."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

import sqlalchemy as sa

from fourcrowns.table.entries import Entry
from fourcrowns.table.refusals import Unavailable
from fourcrowns.table.schema import entries

T = TypeVar("T")
Rows = list[dict[str, Any]]
logger = logging.getLogger(__name__)


def rows_of(table_id: str, number: int, new: list[Entry]) -> Rows:
    return [
        {"table_id": table_id, "number": n, "at": entry.at, "body": entry.model_dump_json()}
        for n, entry in enumerate(new, start=number)
    ]


def read_bodies(link: sa.Connection, table_id: str, number: int = 0) -> list[str]:
    mine = sa.select(entries.c.body).where(entries.c.table_id == table_id)
    return list(link.scalars(mine.where(entries.c.number >= number).order_by(entries.c.number)))


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self.engine = engine
        self.shared = engine.dialect.name == "postgresql"
        """Whether other nodes may be writing too."""
        self.on_stored: Callable[[str, int], None] = lambda table_id, length: None
        self._threads = ThreadPoolExecutor(4 if self.shared else 1, "store")
        self._waiting: list[tuple[Rows, asyncio.Future[bool]]] = []
        self._writer: asyncio.Task[None] | None = None

    async def append(self, table_id: str, number: int, new: list[Entry]) -> bool:
        """Store them all from this number on; or none, if the number is taken."""
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((rows_of(table_id, number, new), stored))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write())
        if await stored:
            self.on_stored(table_id, number + len(new))
        return stored.result()

    async def read(self, table_id: str, number: int = 0) -> list[str]:
        return await self.transact(lambda link: read_bodies(link, table_id, number))

    async def transact(self, work: Callable[[sa.Connection], T]) -> T:
        def run() -> T:
            with self.engine.begin() as connection:
                return work(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, run)
        except sa.exc.IntegrityError:
            raise
        except sa.exc.SQLAlchemyError as error:
            cause = str(getattr(error, "orig", error)).partition("\n")[0]
            logger.error("database failed", extra={"cause": cause})
            raise Unavailable("the server cannot reach its database; try again") from None

    async def close(self) -> None:
        if self._writer:
            await self._writer
        self._threads.shutdown()
        self.engine.dispose()

    async def _write(self) -> None:
        """Whatever arrives during one commit shares the next, and so one sync of the disk."""
        while self._waiting:
            batch, self._waiting = self._waiting, []
            batch.sort(key=lambda each: each[0][0]["table_id"])  # one lock order for all nodes
            try:
                together = await self._insert([row for rows, _ in batch for row in rows])
                for rows, stored in batch:
                    done = together or (len(batch) > 1 and await self._insert(rows))
                    if not stored.done():
                        stored.set_result(done)
            except Exception as error:
                for _, stored in batch:
                    if not stored.done():
                        stored.set_exception(error)

    async def _insert(self, rows: Rows) -> bool:
        try:
            await self.transact(lambda link: link.execute(entries.insert(), rows))
        except sa.exc.IntegrityError:
            return False
        return True
