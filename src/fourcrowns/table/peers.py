"""How nodes that share PostgreSQL keep in step: leases, hints, and polling behind the hints."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable

import psycopg
import sqlalchemy as sa
from sqlalchemy.dialects.postgresql import insert

from fourcrowns.table.schema import entries, leases
from fourcrowns.table.store import Store

CHANNEL = "fourcrowns"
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

    async def lengths(self, table_ids: list[str]) -> dict[str, int]:
        wanted = sa.func.unnest(sa.literal(table_ids, sa.ARRAY(sa.Text))).column_valued("id")
        last = sa.select(sa.func.max(entries.c.number)).where(entries.c.table_id == wanted)
        query = sa.select(wanted, sa.func.coalesce(last.scalar_subquery() + 1, 0))
        return await self._store.transact(
            lambda link: {row[0]: row[1] for row in link.execute(query)}
        )

    async def exchange_hints(self, heard: Callable[[str, int], Awaitable[None]]) -> None:
        """Runs until cancelled. A lost hint only delays a table until the next poll."""
        url = self._store.engine.url.set(drivername="postgresql")
        address = url.render_as_string(hide_password=False)
        while True:
            try:
                async with asyncio.TaskGroup() as both:
                    both.create_task(self._tell(address))
                    both.create_task(self._listen(address, heard))
            except Exception:
                logger.warning("hints interrupted")
                await asyncio.sleep(1)

    def _note(self, table_id: str, length: int) -> None:
        self._untold[table_id] = length
        self._news.set()

    async def _tell(self, address: str) -> None:
        # On its own connection: NOTIFY inside a move's transaction would serialise all commits.
        async with await psycopg.AsyncConnection.connect(address, autocommit=True) as link:
            while await self._news.wait():
                self._news.clear()
                hints = [f"{table_id} {length}" for table_id, length in self._untold.items()]
                self._untold.clear()
                await link.execute("SELECT pg_notify(%s, unnest(%s::text[]))", [CHANNEL, hints])

    async def _listen(self, address: str, heard: Callable[[str, int], Awaitable[None]]) -> None:
        async with await psycopg.AsyncConnection.connect(address, autocommit=True) as link:
            await link.execute(f"LISTEN {CHANNEL}")
            async for hint in link.notifies():
                table_id, length = hint.payload.split()
                await heard(table_id, int(length))
