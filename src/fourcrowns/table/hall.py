"""Every table of one server: opens them, wakes them from the store, and lets them sleep."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from fourcrowns.table.bot_pool import BotPool
from fourcrowns.table.commands import play, seats
from fourcrowns.table.entries import Entry, Opened
from fourcrowns.table.feed import Feed
from fourcrowns.table.live import NO_SUCH_TABLE, LiveTable
from fourcrowns.table.process_pool import ProcessPool
from fourcrowns.table.pulse import Pulse
from fourcrowns.table.refusals import Conflict, NotFound, Refusal, Unavailable
from fourcrowns.table.settings import Settings
from fourcrowns.table.setups import UPLOADS_WAITING, Setups
from fourcrowns.table.sharing import Caller, Chores, Places, Turns
from fourcrowns.table.steward import Steward, make_up_time
from fourcrowns.table.storage.store import Store
from fourcrowns.table.table import Table, table_from_first_entry

if TYPE_CHECKING:
    from fourcrowns.table.storage.peers import Peers

SETUP_BYTES_TO_A_PLACE = 8000
"""So much of an uploaded pack takes about as much memory as a whole table without one."""
logger = logging.getLogger(__name__)


def new_token() -> str:
    return secrets.token_urlsafe(24)


class Hall:
    def __init__(self, store: Store, settings: Settings) -> None:
        self.store = store
        self.settings = settings
        self.limits = settings.limits
        self.pool = BotPool(self.limits, settings.bots)
        self.chores = Chores()
        self.setups = Setups(settings, self.chores)
        self.reviewers = ProcessPool(
            self.limits.review_workers,
            self.limits.upload_seconds,
            self.limits.worker_megabytes,
            Turns(share=1, longest_line=UPLOADS_WAITING),
        )
        self.pulse = Pulse(self._owe_time)
        self.awake: dict[str, LiveTable] = {}
        self.stewards: dict[str, asyncio.Task[None]] = {}
        self._places = Places(self.limits.open_tables, "open tables")
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._narrator = asyncio.Lock()
        self._stopping = False
        self._peers: Peers | None = None
        store.on_failed = self.pulse.lapse
        if store.shared:
            from fourcrowns.table.storage import peers

            self._peers = peers.Peers(store, self.limits.lease_seconds)

    async def open(
        self,
        opened: Opened,
        name: str,
        token: str,
        commitment: str | None,
        caller: Caller = "",
        begin: Callable[[Table], list[Entry]] | None = None,
    ) -> LiveTable:
        """A new table, with its host seated. What `begin` adds is stored with it, or nothing is."""
        table = Table(secrets.token_hex(8), opened)
        (joined,) = seats.join(table, name, token, commitment)
        table.apply(joined)
        first = begin(table) if begin else []
        table.apply_all(first)
        self._places.take(caller, _places_for(table))
        try:
            if not await self.store.append(table.id, 0, [opened, joined, *first]):
                raise Unavailable("the table could not be opened; try again")
        except BaseException:
            self._places.give_back(caller, _places_for(table))
            raise
        logger.info("table opened", extra={"table": table.id, "game": table.game.name})
        return await self._wake(table, caller)

    async def find(self, table_id: str, caller: Caller = "") -> LiveTable:
        """The table as it stands, awake."""
        if table_id not in self.awake:
            table = await self.peek(table_id, caller)
            if table_id not in self.awake:  # another request may have woken it meanwhile
                self._places.take(caller, _places_for(table), even_if_full=True)
                return await self._wake(table, caller)
        live = self.awake[table_id]
        if live.deleted:
            raise NotFound(NO_SUCH_TABLE)
        live.visited = time.monotonic()
        if self._peers:
            await live.catch_up()
        return live

    async def peek(self, table_id: str, caller: Caller = "") -> Table:
        """The table, without waking it and so starting its clock."""
        if live := self.awake.get(table_id):
            return live.table
        if table_id not in self._loading:
            loading = self._loading[table_id] = asyncio.create_task(self._load(table_id, caller))
            loading.add_done_callback(lambda _: self._loading.pop(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def run(self) -> None:
        """Until cancelled, put idle tables and workers away, and follow changes made elsewhere."""
        helpers = [asyncio.create_task(self.pulse.run())]
        if self._peers:
            helpers.append(asyncio.create_task(self._peers.exchange_hints(self._heard)))
        try:
            while True:
                await asyncio.sleep(min(self.limits.lease_seconds, self.limits.idle_seconds) / 4)
                self._let_idle_tables_sleep()
                for pool in (self.pool.workers, self.setups.workers, self.reviewers):
                    pool.let_idle_workers_go()
                with suppress(Refusal):
                    await self._keep_in_step()
        finally:
            tasks = [*self.stewards.values(), *helpers]
            self.stop_clocks()
            for task in helpers:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            for each in (self.pool.workers, self.setups.workers, self.reviewers, self.chores):
                each.close()
            if self._peers:
                with suppress(Unavailable):
                    await self._peers.release_all()

    def stop_clocks(self) -> None:
        """As the server shuts down, no bot moves and nobody runs out of time."""
        self._stopping = True
        for table_id in list(self.stewards):
            self._dismiss(table_id)

    async def _load(self, table_id: str, caller: Caller) -> Table:
        plausible = table_id.isascii() and table_id.isalnum()
        if not (bodies := await self.store.read(table_id) if plausible else []):
            raise NotFound(NO_SUCH_TABLE)
        first, *rest = await self.setups.parse(caller, bodies)
        try:
            table = table_from_first_entry(table_id, first)
        except ValueError as error:
            raise Conflict(f"this table is damaged: {error}") from None
        for entry in rest:
            await self.setups.prepare_for(caller, table, entry)
        await self.chores.run(caller, table.apply_all, rest)
        return table

    def _let_idle_tables_sleep(self) -> None:
        stale = time.monotonic() - self.limits.idle_seconds
        for table_id, live in list(self.awake.items()):
            if live.deleted or (not live.watchers and live.visited < stale):
                del self.awake[table_id]
                self._dismiss(table_id)
                self._places.give_back(live.caller, _places_for(live.table))

    async def _keep_in_step(self) -> None:
        """Pick up what other nodes have stored, and tables that a command has closed or deleted."""
        known = {table_id: live.table.length for table_id, live in self.awake.items()}
        for table_id, length in (await self.store.other_lengths(known) if known else {}).items():
            await self._heard(table_id, length)
        await self._appoint(list(self.awake.values()), taking_over=True)

    async def _heard(self, table_id: str, length: int) -> None:
        if live := self.awake.get(table_id):
            if not length:
                live.note_deleted()
            elif live.table.length < length:
                await live.catch_up()

    async def _wake(self, table: Table, caller: Caller) -> LiveTable:
        feed = Feed(table, self._narrator)
        live = LiveTable(table, self.store, self.setups, feed, caller, self.limits.entries)
        self.awake[table.id] = live
        self.pulse.check()
        live.owes_time = not self.pulse.steady_since(table.changed_at) or play.time_is_short(table)
        await self._appoint([live])
        return live

    async def _appoint(self, tables: list[LiveTable], *, taking_over: bool = False) -> None:
        """Give a steward to each table that this node is to run, and take it from the others."""
        running = [live.table.id for live in tables if live.table.running]
        ours = await self._peers.lease(running) if self._peers else set(running)
        for live in tables:
            table_id = live.table.id
            if table_id not in ours:
                self._dismiss(table_id)
            elif table_id not in self.stewards and not self._stopping:
                live.owes_time |= taking_over
                if not taking_over:  # so that the request that woke it sees the fresh time
                    with suppress(Refusal):
                        await make_up_time(live)
                wanted = self.awake.get(table_id) is live and not self._stopping
                if wanted and table_id not in self.stewards:
                    steward = Steward(live, self.pool, self.pulse, self.settings)
                    self.stewards[table_id] = asyncio.create_task(steward.run())

    def _dismiss(self, table_id: str) -> None:
        if steward := self.stewards.pop(table_id, None):
            steward.cancel()

    def _owe_time(self) -> None:
        for live in self.awake.values():
            if not live.owes_time and play.deadlines(live.table):
                live.owes_time = True
                live.wake_watchers()


def _places_for(table: Table) -> int:
    return 1 + table.opened.as_setup.size // SETUP_BYTES_TO_A_PLACE
