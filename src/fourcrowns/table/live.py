"""A table in memory: changes are tried, stored, applied and then pushed."""

import asyncio
import inspect
import time
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import suppress

from fourcrowns.errors import BadInput
from fourcrowns.table import admission
from fourcrowns.table.entries import Entry
from fourcrowns.table.feed import Cursor, Feed
from fourcrowns.table.refusals import NotFound, Refusal
from fourcrowns.table.setups import Setups
from fourcrowns.table.sharing import Caller
from fourcrowns.table.storage.store import Store
from fourcrowns.table.table import Table

Command = Callable[[Table], list[Entry] | Awaitable[list[Entry]]]
NO_SUCH_TABLE = "there is no such table: the link is incomplete, or it was deleted"


class LiveTable:
    def __init__(
        self,
        table: Table,
        store: Store,
        setups: Setups,
        feed: Feed,
        caller: Caller,
        most_entries: int,
    ) -> None:
        self.table = table
        self.feed = feed
        self.caller = caller
        """Who opened or woke it, and so whose share its memory and its bots count towards."""
        self.watchers = 0
        self.visited = time.monotonic()
        self.changed = asyncio.Event()
        """Set at the next change, and then replaced."""
        self.owes_time = False
        """For a while its players could not move, through no fault of theirs."""
        self.deleted = False
        self._store = store
        self._setups = setups
        self._most_entries = most_entries
        self._lock = asyncio.Lock()

    async def do(self, command: Command) -> None:
        # Shielded: a caller that goes away must not leave an entry stored but not applied.
        doing = asyncio.create_task(self._do(command))
        try:
            await asyncio.shield(doing)
        except asyncio.CancelledError:
            doing.add_done_callback(_ignore_refusal)
            raise

    async def catch_up(self) -> None:
        """Apply what others have stored."""
        async with self._lock:
            await self._read_on()

    async def look(self, token: str | None, since: int = 0) -> str:
        """The viewer's snapshot, as JSON."""
        return (await self.feed.after(token, Cursor(since))).text

    async def watch(self, token: str | None, since: int) -> AsyncGenerator[str, None]:
        """A snapshot now and whenever it differs. A slow reader skips some; nothing queues.

        The log and the chat hold only what is new. Raises NotSeated if the seat is taken away.
        """
        self.watchers += 1
        cursor, gist = Cursor(since), None
        try:
            while not self.deleted:
                changed = self.changed
                push = await self.feed.after(token, cursor)
                if push.gist != gist:
                    cursor, gist = push.cursor, push.gist
                    yield push.text
                del push  # a wait can be long
                await changed.wait()
            raise NotFound(NO_SUCH_TABLE)
        finally:
            self.watchers -= 1
            self.visited = time.monotonic()

    def wake_watchers(self) -> None:
        """Wake whoever is waiting for a change."""
        self.changed.set()
        self.changed = asyncio.Event()

    def note_deleted(self) -> None:
        self.deleted = True
        self.wake_watchers()

    async def _do(self, command: Command) -> None:
        table = self.table
        async with self._lock:
            while not self.deleted:
                new = command(table)
                if not (new := await new if inspect.isawaitable(new) else new):
                    return
                admission.check_room(table, new[0], self._most_entries)
                admission.rehearse(table, new)
                if await self._store.append(table.id, table.length, new):
                    table.apply_all(new)
                    self.wake_watchers()
                    return
                if not await self._read_on():  # nobody else was quicker, so the table has gone
                    self.note_deleted()
            raise NotFound(NO_SUCH_TABLE)

    async def _read_on(self) -> bool:
        missed = await self._store.read(self.table.id, self.table.length)
        for entry in await self._setups.parse(self.caller, missed):
            await self._setups.prepare_for(self.caller, self.table, entry)
            self.table.apply(entry)
            self.wake_watchers()
        return bool(missed)


def _ignore_refusal(done: asyncio.Task[None]) -> None:
    """Ignore a refusal whose caller has gone. The event loop logs any other error."""
    with suppress(asyncio.CancelledError, Refusal, BadInput):
        done.result()
