"""Every table of one server: opens them, wakes them from the store, and lets them sleep."""

import asyncio
import logging
import secrets
import time
from contextlib import suppress
from typing import TYPE_CHECKING

from fourcrowns.table.bot_pool import BotPool
from fourcrowns.table.commands import play, seats
from fourcrowns.table.entries import Opened
from fourcrowns.table.live import LiveTable
from fourcrowns.table.refusals import Conflict, NotFound, TooMany, Unavailable
from fourcrowns.table.settings import Settings
from fourcrowns.table.steward import Steward
from fourcrowns.table.store import Store
from fourcrowns.table.table import Table, restore

if TYPE_CHECKING:
    from fourcrowns.table.peers import Peers

logger = logging.getLogger(__name__)


def new_token() -> str:
    return secrets.token_urlsafe(24)


class Hall:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.store = store
        self.settings = settings
        self.limits = settings.limits
        self.pool = BotPool(self.limits)
        self.awake: dict[str, LiveTable] = {}
        self.stewards: dict[str, asyncio.Task[None]] = {}
        self._peers: Peers | None = None
        if store.shared:
            from fourcrowns.table import peers  # needs the postgres extra

            self._peers = peers.Peers(store, self.limits.lease_seconds)

    async def open(
        self, opened: Opened, name: str, token: str, commitment: str | None
    ) -> LiveTable:
        """A new table, with its host seated."""
        if len(self.awake) >= self.limits.open_tables:
            raise TooMany("this server has as many open tables as it allows; try again later")
        table = Table(secrets.token_hex(8), opened)
        (joined,) = seats.join(table, name, token, commitment)
        if not await self.store.append(table.id, 0, [opened, joined]):
            raise Unavailable("the table could not be opened; try again")
        table.apply(joined)
        logger.info("table opened", extra={"table": table.id, "game": table.game.name})
        return await self._wake(table)

    async def find(self, table_id: str) -> LiveTable:
        """The table as it stands, awake."""
        if table_id not in self.awake:
            table = await self.peek(table_id)
            if table_id not in self.awake:  # another request may have woken it meanwhile
                return await self._wake(table)
        live = self.awake[table_id]
        live.visited = time.monotonic()
        if self._peers:
            await live.catch_up()
        return live

    async def peek(self, table_id: str) -> Table:
        """The table, without waking it and so starting its clock."""
        if live := self.awake.get(table_id):
            return live.table
        plausible = table_id.isascii() and table_id.isalnum()
        bodies = await self.store.read(table_id) if plausible else []
        if not bodies:
            raise NotFound("there is no such table: the link is incomplete, or it was deleted")
        try:
            # In a thread, so that replaying a long game does not hold up the other tables.
            return await asyncio.to_thread(restore, table_id, bodies)
        except ValueError as error:
            raise Conflict(f"this table is damaged: {error}") from None

    async def run(self) -> None:
        """Keep house until cancelled."""
        hints = self._peers and asyncio.create_task(self._peers.exchange_hints(self._heard))
        try:
            while True:
                await asyncio.sleep(min(self.limits.lease_seconds, self.limits.idle_seconds) / 4)
                self._let_idle_tables_sleep()
                with suppress(Unavailable):
                    await self._keep_in_step()
        finally:
            tasks = [*self.stewards.values(), *([hints] if hints else [])]
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            if self._peers:
                with suppress(Unavailable):
                    await self._peers.release_all()

    def _let_idle_tables_sleep(self) -> None:
        stale = time.monotonic() - self.limits.idle_seconds
        for table_id, live in list(self.awake.items()):
            if not live.watchers and live.visited < stale:
                del self.awake[table_id]
                self._dismiss(table_id)

    async def _keep_in_step(self) -> None:
        if self._peers and self.awake:
            for table_id, length in (await self._peers.lengths(list(self.awake))).items():
                await self._heard(table_id, length)
        await self._appoint(list(self.awake.values()))

    async def _heard(self, table_id: str, length: int) -> None:
        live = self.awake.get(table_id)
        if live and live.table.length < length:
            await live.catch_up()

    async def _wake(self, table: Table) -> LiveTable:
        live = self.awake[table.id] = LiveTable(table, self.store, self.limits.entries)
        await self._appoint([live])
        return live

    async def _appoint(self, tables: list[LiveTable]) -> None:
        """Give a steward to each table that this node is to run, and take it from the others."""
        running = [live.table.id for live in tables if live.table.running]
        ours = await self._peers.lease(running) if self._peers else set(running)
        for live in tables:
            table_id = live.table.id
            if table_id not in ours:
                self._dismiss(table_id)
            elif table_id not in self.stewards:
                with suppress(TooMany):
                    await live.do(play.make_up_for_lost_time)
                if table_id not in self.stewards and self.awake.get(table_id) is live:
                    steward = Steward(live, self.pool, self.settings)
                    self.stewards[table_id] = asyncio.create_task(steward.run())

    def _dismiss(self, table_id: str) -> None:
        if steward := self.stewards.pop(table_id, None):
            steward.cancel()
