"""How nodes that share PostgreSQL keep in step: leases, hints, and polling behind the hints."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import insert

from fourcrowns.table.storage.calls import Calls
from fourcrowns.table.storage.schema import leases
from fourcrowns.table.storage.store import Store

Heard = Callable[[str, int], Awaitable[None]]

CHANNEL = "fourcrowns"
LISTEN_SECONDS = 1
logger = logging.getLogger(__name__)


class Peers:
    def __init__(self, store: Store, lease_seconds: float) -> None:
        self._store = store
        self._lease_seconds = lease_seconds
        self._node = secrets.token_hex(8)
        self._untold: dict[str, int] = {}
        self._news = asyncio.Event()
        store.on_stored = self._note

    async def lease(self, table_ids: list[str]) -> set[str]:
        """Take or renew the right to run these tables' clocks and bots. Gives those we hold."""
        if not table_ids:
            return set()
        now = sa.func.extract("epoch", sa.func.now())  # the database's clock, which all share
        until = now + self._lease_seconds
        wanted = sa.func.unnest(sa.literal(sorted(table_ids), sa.ARRAY(sa.Text)))
        take = (
            insert(leases)
            .from_select(
                ["table_id", "node", "until"], sa.select(wanted, sa.literal(self._node), until)
            )
            .on_conflict_do_update(
                index_elements=["table_id"],
                set_={"node": self._node, "until": until},
                where=(leases.c.node == self._node) | (leases.c.until < now),
            )
            .returning(leases.c.table_id)
        )
        return await self._store.transact(lambda link: set(link.scalars(take)))

    async def release_all(self) -> None:
        release = sa.delete(leases).where(leases.c.node == self._node)
        await self._store.transact(lambda link: link.execute(release))

    async def exchange_hints(self, heard: Heard) -> None:
        """Runs until cancelled. A lost hint only delays a table until the next poll."""
        store = self._store
        engine = sa.create_engine(store.engine.url, pool_size=1, isolation_level="AUTOCOMMIT")
        line = Calls(engine, 1, store.seconds + LISTEN_SECONDS)
        try:
            await asyncio.gather(_keep_on(self._tell), _keep_on(lambda: _listen(line, heard)))
        finally:
            line.close()
            engine.dispose()

    def _note(self, table_id: str, length: int) -> None:
        self._untold[table_id] = length
        self._news.set()

    async def _tell(self) -> None:
        # In a transaction of its own: NOTIFY inside a move's would serialise all commits.
        await self._news.wait()
        self._news.clear()
        hints = [f"{table_id} {length}" for table_id, length in self._untold.items()]
        self._untold.clear()
        each = sa.func.unnest(sa.literal(hints, sa.ARRAY(sa.Text)))
        tell = sa.select(sa.func.pg_notify(CHANNEL, each))
        await self._store.transact(lambda link: link.execute(tell))


async def _keep_on(step: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await step()
        except Exception as error:
            logger.warning("hints interrupted", extra={"cause": repr(error)})
            await asyncio.sleep(1)


async def _listen(line: Calls, heard: Heard) -> None:
    def wait_for_hints(link: sa.Connection) -> list[str]:
        link.exec_driver_sql(f"LISTEN {CHANNEL}")  # each time, which shows that it is not dead
        connection: Any = link.connection.dbapi_connection
        return [hint.payload for hint in connection.notifies(timeout=LISTEN_SECONDS, stop_after=1)]

    for table_id, length in map(str.split, await line.run(wait_for_hints)):
        await heard(table_id, int(length))
