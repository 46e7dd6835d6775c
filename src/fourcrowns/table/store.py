"""Tables' entries in the database. What `append` has returned from is on disk."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import sqlalchemy as sa

from fourcrowns.table.entries import Entry
from fourcrowns.table.refusals import Unavailable
from fourcrowns.table.schema import entries

T = TypeVar("T")
logger = logging.getLogger(__name__)


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._thread = ThreadPoolExecutor(1, "store")  # SQLite wants one writer

    async def append(self, table_id: str, number: int, new: list[Entry]) -> bool:
        """Store them all from this number on; or none, if the number is taken."""
        rows = [
            {"table_id": table_id, "number": n, "at": time.time(), "body": entry.model_dump_json()}
            for n, entry in enumerate(new, start=number)
        ]
        try:
            await self._transact(lambda link: link.execute(entries.insert(), rows))
        except sa.exc.IntegrityError:
            return False
        return True

    async def read(self, table_id: str, number: int = 0) -> list[str]:
        query = (
            sa.select(entries.c.body)
            .where(entries.c.table_id == table_id, entries.c.number >= number)
            .order_by(entries.c.number)
        )
        return await self._transact(lambda link: list(link.scalars(query)))

    def close(self) -> None:
        self._thread.shutdown()
        self._engine.dispose()

    async def _transact(self, work: Callable[[sa.Connection], T]) -> T:
        def run() -> T:
            with self._engine.begin() as connection:
                return work(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, run)
        except sa.exc.OperationalError as error:
            logger.error("the database failed: %s", error.orig)
            raise Unavailable("the server cannot reach its database; try again") from None
