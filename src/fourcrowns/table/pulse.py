"""Notices when time has passed that players could not use."""

import asyncio
import time
from collections.abc import Callable

TICK_SECONDS = 0.25
LAPSE_SECONDS = 2


class Pulse:
    """Ticks steadily. If time jumps, the server was suspended or its clock was set: that is a
    lapse."""

    def __init__(self, on_lapse: Callable[[], None]) -> None:
        self._on_lapse = on_lapse
        self._last = self._steady_since = time.time()

    async def run(self) -> None:
        while True:
            self.check()
            await asyncio.sleep(TICK_SECONDS)

    def check(self) -> None:
        now = time.time()
        gap, self._last = now - self._last, now
        if not -TICK_SECONDS < gap < LAPSE_SECONDS:
            self.lapse()

    def lapse(self) -> None:
        self._steady_since = time.time()
        self._on_lapse()

    def steady_since(self, moment: float) -> bool:
        return self._steady_since <= moment <= time.time() + LAPSE_SECONDS
