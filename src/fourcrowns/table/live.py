"""A table in memory: changes are stored, then applied, then pushed."""

import asyncio
import time
from collections.abc import AsyncGenerator, Callable

from fourcrowns.table.entries import Closed, Entry, Moved
from fourcrowns.table.refusals import TooMany
from fourcrowns.table.snapshot import Snapshot, snapshot
from fourcrowns.table.store import Store
from fourcrowns.table.table import Table, parse_entry

Command = Callable[[Table], list[Entry]]


class LiveTable:
    def __init__(self, table: Table, store: Store, most_entries: int) -> None:
        self.table = table
        self.watchers = 0
        self.visited = time.monotonic()
        self.changed = asyncio.Event()
        """Set at the next change, and then replaced."""
        self._store = store
        self._most_entries = most_entries
        self._lock = asyncio.Lock()

    async def do(self, command: Command) -> None:
        # Shielded: a caller that goes away must not leave an entry stored but not applied.
        await asyncio.shield(self._do(command))

    async def catch_up(self) -> None:
        """Apply what other nodes have stored."""
        async with self._lock:
            await self._read_on()

    async def watch(self, token: str | None, since: int) -> AsyncGenerator[Snapshot, None]:
        """A snapshot now and whenever it differs. A slow reader skips some; nothing queues.

        The log and the chat hold only what is new. Raises NotSeated if the seat is taken away.
        """
        self.watchers += 1
        last, heard = None, -1
        try:
            while True:
                changed, table = self.changed, self.table
                now = snapshot(table, table.seat_of(token), since)
                now["chat"] = [remark for remark in now["chat"] if remark["id"] > heard]
                since = now["log_start"] + len(now["log"])
                heard = now["chat"][-1]["id"] if now["chat"] else heard
                # Time passing is no news, but a new deadline is.
                times = enumerate(now["seconds_left"])
                deadlines = [None if left is None else table.clock.deadline(n) for n, left in times]
                gist = now | {"log": [], "log_start": since, "chat": [], "seconds_left": deadlines}
                if gist != last or now["chat"]:
                    last = gist
                    yield now
                await changed.wait()
        finally:
            self.watchers -= 1
            self.visited = time.monotonic()

    async def _do(self, command: Command) -> None:
        table = self.table
        async with self._lock:
            while new := command(table):
                if table.length >= self._most_entries and not _ends_something(new[0]):
                    raise TooMany("this table has reached its limit of entries")
                if await self._store.append(table.id, table.length, new):
                    for entry in new:
                        table.apply(entry)
                    self._tell()
                    return
                await self._read_on()  # memory is only a cache, and another node was quicker

    async def _read_on(self) -> None:
        missed = await self._store.read(self.table.id, self.table.length)
        for body in missed:
            self.table.apply(parse_entry(body))
        if missed:
            self._tell()

    def _tell(self) -> None:
        self.changed.set()
        self.changed = asyncio.Event()


def _ends_something(entry: Entry) -> bool:
    """A full table can still be played out or closed."""
    return isinstance(entry, Closed) or (isinstance(entry, Moved) and entry.move != "undo")
