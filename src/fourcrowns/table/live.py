"""A table in memory: changes are stored, then applied, then pushed."""

import asyncio
import time
from collections.abc import AsyncGenerator, Callable

from fourcrowns.table.entries import ENTRY, Entry
from fourcrowns.table.snapshot import Snapshot, snapshot
from fourcrowns.table.store import Store
from fourcrowns.table.table import Table

Command = Callable[[Table], list[Entry]]


class LiveTable:
    def __init__(self, table: Table, store: Store) -> None:
        self.table = table
        self.watchers = 0
        self.touched = time.monotonic()
        self.changed = asyncio.Event()
        """Set at the next change, and then replaced."""
        self._store = store
        self._lock = asyncio.Lock()

    async def do(self, command: Command) -> None:
        # Shielded: a caller that goes away must not leave an entry stored but not applied.
        await asyncio.shield(self._do(command))

    async def watch(self, seat: int | None, since: int) -> AsyncGenerator[Snapshot, None]:
        """A snapshot now and whenever it differs. A slow reader skips some; nothing queues."""
        self.watchers += 1
        last = None
        try:
            while True:
                changed = self.changed
                current = snapshot(self.table, seat, since)
                since = current["log_start"] + len(current["log"])
                if current != last:
                    last = current | {"log": [], "log_start": since}
                    yield current
                await changed.wait()
        finally:
            self.watchers -= 1
            self.touched = time.monotonic()

    async def _do(self, command: Command) -> None:
        table = self.table
        async with self._lock:
            while new := command(table):
                if await self._store.append(table.id, table.length, new):
                    self._apply(new)
                    return
                # Memory is only a cache: the database had entries that we lacked.
                missed = await self._store.read(table.id, table.length)
                self._apply([ENTRY.validate_json(body) for body in missed])

    def _apply(self, new: list[Entry]) -> None:
        for entry in new:
            self.table.apply(entry)
        self.touched = time.monotonic()
        self.changed.set()
        self.changed = asyncio.Event()
