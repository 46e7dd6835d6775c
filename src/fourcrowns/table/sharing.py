"""How callers share what a server has, so that none can leave the others without."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import Any, TypeVar

from fourcrowns.table.refusals import TooMany

T = TypeVar("T")
Caller = str
"""Whoever asked for the work: for a server, an address."""

FEW_PLACES = 20


class Turns:
    """Runs at most `share` jobs of each caller at once. The rest wait in that caller's own line."""

    def __init__(self, share: int, longest_line: int | None = None) -> None:
        self._share = share
        self._longest_line = longest_line
        self._lines: dict[Caller, asyncio.Semaphore] = {}
        self._lengths: Counter[Caller] = Counter()

    @asynccontextmanager
    async def take(self, caller: Caller) -> AsyncIterator[None]:
        if self._lengths[caller] == self._longest_line:
            raise TooMany(f"too many uploads at once: the limit is {self._longest_line}")
        if caller not in self._lines:
            self._lines[caller] = asyncio.Semaphore(self._share)
        self._lengths[caller] += 1
        try:
            async with self._lines[caller]:
                yield
        finally:
            self._lengths[caller] -= 1
            if not self._lengths[caller]:
                del self._lengths[caller], self._lines[caller]


class Places:
    """Room for tables or sockets. The last tenth is kept for callers who hold only a few."""

    def __init__(self, total: int, what: str) -> None:
        self._total = total
        self._what = what
        self._held: Counter[Caller] = Counter()
        self.taken = 0

    def take(self, caller: Caller, count: int = 1, *, even_if_full: bool = False) -> None:
        if self.taken >= self._total and not even_if_full:
            raise TooMany(f"this server has as many {self._what} as it allows; try again later")
        if self.taken >= self._total - self._total // 10 and self._held[caller] >= FEW_PLACES:
            raise TooMany(f"this server is nearly full, and you have many {self._what} already")
        self._held[caller] += count
        self.taken += count

    def give_back(self, caller: Caller, count: int = 1) -> None:
        self.taken -= count
        self._held[caller] -= count
        if not self._held[caller]:
            del self._held[caller]


class Chores:
    """Threads for work on checked input that would hold up the event loop for too long."""

    def __init__(self) -> None:
        self._turns = Turns(share=1)
        self._threads = ThreadPoolExecutor(2, "chore")

    async def run(self, caller: Caller, work: Callable[..., T], *arguments: Any) -> T:
        async with self._turns.take(caller):
            return await asyncio.wrap_future(self._threads.submit(work, *arguments))

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
