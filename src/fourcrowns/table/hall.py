"""Every table of one server: opens them, wakes them from the store, and lets them sleep."""

import asyncio
import logging
import secrets
import time

from fourcrowns.bots.bot import check_level
from fourcrowns.engine.fairness import new_seed
from fourcrowns.engine.setup import Setup
from fourcrowns.table import commands
from fourcrowns.table.bot_pool import BotPool
from fourcrowns.table.entries import ENTRY, Opened
from fourcrowns.table.live import LiveTable
from fourcrowns.table.refusals import Conflict, NotFound, Unavailable
from fourcrowns.table.settings import Settings
from fourcrowns.table.steward import Steward
from fourcrowns.table.store import Store
from fourcrowns.table.table import Table

logger = logging.getLogger(__name__)


def new_token() -> str:
    return secrets.token_urlsafe(24)


class Hall:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.store = store
        self.settings = settings
        self.pool = BotPool(settings)
        self.awake: dict[str, LiveTable] = {}
        self._stewards: dict[str, asyncio.Task[None]] = {}

    async def open(
        self, setup: Setup, bot: str, name: str, token: str, commitment: str | None
    ) -> LiveTable:
        """A new table, with its host seated."""
        opened = Opened(setup=setup.to_json(), seed=new_seed(), bot=check_level(bot))
        table = Table(secrets.token_hex(8), opened)
        (joined,) = commands.join(table, name, token, commitment)
        if not await self.store.append(table.id, 0, [opened, joined]):
            raise Unavailable("the table could not be opened; try again")
        table.apply(joined)
        return self._wake(table)

    async def find(self, table_id: str) -> LiveTable:
        if table_id not in self.awake:
            plausible = table_id.isascii() and table_id.isalnum()
            bodies = await self.store.read(table_id) if plausible else []
            if not bodies:
                raise NotFound("there is no such table")
            if table_id not in self.awake:  # another request may have woken it meanwhile
                self._wake(_restore(table_id, bodies))
        live = self.awake[table_id]
        live.touched = time.monotonic()
        return live

    async def run(self) -> None:
        """Put idle tables to sleep, until cancelled."""
        try:
            while True:
                await asyncio.sleep(self.settings.idle_seconds / 4)
                stale = time.monotonic() - self.settings.idle_seconds
                for table_id, live in list(self.awake.items()):
                    if not live.watchers and live.touched < stale:
                        del self.awake[table_id]
                        self._stewards.pop(table_id).cancel()
        finally:
            for steward in self._stewards.values():
                steward.cancel()
            await asyncio.gather(*self._stewards.values(), return_exceptions=True)

    def _wake(self, table: Table) -> LiveTable:
        live = self.awake[table.id] = LiveTable(table, self.store)
        self._stewards[table.id] = asyncio.create_task(
            Steward(live, self.pool, self.settings).run()
        )
        return live


def _restore(table_id: str, bodies: list[str]) -> Table:
    try:
        opened, *rest = map(ENTRY.validate_json, bodies)
        assert isinstance(opened, Opened)
        table = Table(table_id, opened)
        for entry in rest:
            table.apply(entry)
    except Exception as error:
        logger.error("table %s cannot be replayed: %s", table_id, type(error).__name__)
        raise Conflict("this table's stored game is damaged and cannot be opened") from None
    return table
