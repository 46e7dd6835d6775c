"""Spawned processes for work that is slow or not to be trusted. They exit with the server."""

from collections.abc import Callable
from typing import Any, TypeVar

import anyio
import anyio.to_process

T = TypeVar("T")


class Workers:
    def __init__(self, count: int, seconds: float) -> None:
        self._seconds = seconds
        self._places = anyio.Semaphore(count)
        self._limiter = anyio.CapacityLimiter(count)

    async def run(self, work: Callable[..., T], *arguments: Any) -> T:
        """Raises TimeoutError, and kills the worker, if the work takes too long."""
        async with self._places:  # time spent queueing does not count
            with anyio.fail_after(self._seconds):
                return await anyio.to_process.run_sync(
                    work, *arguments, cancellable=True, limiter=self._limiter
                )
