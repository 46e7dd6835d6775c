"""Where batches are played: in this process, in spawned ones, or on a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from typing import TypeVar

from fourcrowns.errors import BadInput, shorten
from fourcrowns.lab import extras

T = TypeVar("T")

CONNECT_SECONDS = 10
DESERTED_SECONDS = 30
"""How long a cluster may be without workers, as while they are restarted."""
MOST_ON_WINDOWS = 61
"""Windows cannot wait for more processes at once."""


class Workers:
    """Plays in this process, one batch at a time. Subclasses play elsewhere."""

    count = 1
    ahead = 1
    """Batches to have handed out, so that no worker waits for its next."""
    losses: tuple[type[BaseException], ...] = ()
    """What a batch fails with when its worker has died."""

    def submit(self, task: Callable[[], T]) -> Future[T]:
        future: Future[T] = Future()
        future.set_result(task())
        return future

    def check(self) -> None:
        """Called often. Raises BadInput if nobody is left to do the work."""

    def close(self) -> None:
        """Stop at once, whatever is being played."""


class Processes(Workers):
    losses = (BrokenProcessPool,)

    def __init__(self, count: int) -> None:
        self.count = min(count, MOST_ON_WINDOWS) if sys.platform == "win32" else count
        self.ahead = 4 * self.count
        self._context = multiprocessing.get_context("spawn")
        self._far_end, self._lifeline = self._context.Pipe(duplex=False)
        self._pool = self._new_pool()

    def submit(self, task: Callable[[], T]) -> Future[T]:
        with _ctrl_c_blocked():  # a worker that is just starting inherits this
            try:
                return self._pool.submit(task)
            except BrokenProcessPool:
                self._pool.shutdown()
                self._pool = self._new_pool()
                return self._pool.submit(task)

    def close(self) -> None:
        self._lifeline.close()
        self._pool.shutdown()
        self._far_end.close()

    def _new_pool(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(self.count, self._context, _start_worker, (self._far_end,))


def _start_worker(lifeline: Connection) -> None:
    def exit_with_parent() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()  # nothing is ever sent: this ends when the parent lets go or dies
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_parent, daemon=True).start()


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


class Cluster(Workers):
    """Dask hands a dead worker's batches to another by itself."""

    def __init__(self, address: str) -> None:
        extras.require("cluster", "--scheduler")
        if not address.strip():
            raise BadInput("--scheduler takes an address, as tcp://HOST:PORT")
        from distributed import Client, KilledWorker

        self.losses = (KilledWorker,)
        try:
            self._client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError):
            raise BadInput(f"no Dask scheduler answers at {shorten(address)}") from None
        try:
            self._client.wait_for_workers(1, timeout=CONNECT_SECONDS)
        except TimeoutError:
            self._client.close()
            raise BadInput(f"the Dask scheduler at {shorten(address)} has no workers") from None
        self.count = max(1, sum(self._client.nthreads().values()))
        self.ahead = 4 * self.count
        # Dask's own executor fails on a result that is lost with its worker before it is fetched.
        self._fetchers = ThreadPoolExecutor()
        self._asked_at = self._seen_at = time.monotonic()

    def submit(self, task: Callable[[], T]) -> Future[T]:
        future: Future[T] = self._fetchers.submit(self._client.submit(task, pure=False).result)
        return future

    def check(self) -> None:
        if (now := time.monotonic()) < self._asked_at + 1:
            return
        self._asked_at = now
        with suppress(OSError, AttributeError):  # the scheduler may have gone too
            if self._client.nthreads():
                self._seen_at = now
        if now > self._seen_at + DESERTED_SECONDS:
            raise BadInput(f"the cluster has had no workers for {DESERTED_SECONDS} seconds")

    def close(self) -> None:
        self._fetchers.shutdown(wait=False, cancel_futures=True)
        self._client.close()


def hire(count: int | None = None, scheduler: str | None = None) -> Workers:
    if scheduler is not None:
        if count is not None:
            raise BadInput("give --workers or --scheduler, not both: a cluster has its own workers")
        return Cluster(scheduler)
    count = count or _cores()
    return Workers() if count == 1 else Processes(count)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
