"""Processes for work that is slow or not to be trusted, with limits on its time and memory."""

import asyncio
import os
import pickle
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

import psutil

from fourcrowns.table.sharing import Caller, Turns

T = TypeVar("T")
Job = tuple[Callable[..., Any], tuple[Any, ...]]

WATCH_SECONDS = 0.05
IDLE_SECONDS = 600
START_SECONDS = 3
"""More for a worker's first job, or under a low limit none would outlive loading its modules."""
PATIENCE = 10
"""Limits are on processor time. On a busy machine, a job may take this many times as long."""


class WorkFailed(Exception):
    """Its message names the fault, and holds nothing of the job."""


class Overrun(WorkFailed):
    """The job needed more than its time or memory."""


class WorkerDied(WorkFailed):
    pass


class Worker:
    def __init__(self) -> None:
        # -P keeps the working folder's modules out, and a group of its own keeps Ctrl-C out.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "fourcrowns.table.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
            process_group=0 if os.name == "posix" else None,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._usage = psutil.Process(self._process.pid)
        self.idle_since = time.monotonic()

    def exchange(self, job: Job) -> tuple[str, Any]:
        """Send a job and wait for its answer. It blocks, so call it in a thread."""
        jobs, answers = self._process.stdin, self._process.stdout
        assert jobs
        assert answers
        try:
            pickle.dump(job, jobs)  # piece by piece, so the GIL is not held for long
            jobs.flush()
            answer: tuple[str, Any] = pickle.load(answers)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            raise WorkerDied("the worker died") from None
        return answer

    def usage(self) -> tuple[float, float]:
        """Seconds of processor time so far, and megabytes now."""
        try:
            # On Windows, a virtual environment's python.exe only launches the real one.
            parts = [self._usage, *(self._usage.children() if os.name == "nt" else [])]
            seconds = sum(sum(part.cpu_times()[:2]) for part in parts)
            return seconds, sum(part.memory_info().rss for part in parts) / 1e6
        except psutil.Error:
            return 0, 0

    def kill(self) -> None:
        self._process.kill()

    def reap(self) -> None:
        with suppress(OSError), self._process:  # closes the pipes, and waits
            self.kill()


class ProcessPool:
    def __init__(
        self,
        count: int,
        seconds: float,
        megabytes: float,
        turns: Turns,
        on_too_large: Callable[[float], None] = lambda megabytes: None,
    ) -> None:
        self._on_too_large = on_too_large
        self._seconds = seconds
        self._megabytes = megabytes
        self._turns = turns
        self._places = asyncio.Semaphore(count)
        self._threads = ThreadPoolExecutor(2 * count, "worker")
        self._idle: list[Worker] = []

    async def run(self, caller: Caller, work: Callable[..., T], *arguments: Any) -> T:
        """Raises the work's own BadInput or Refusal, or else WorkFailed."""
        async with self._turns.take(caller), self._places:
            try:
                how, result = await self._attempt((work, arguments))
            except WorkerDied:  # perhaps before it was given this job
                how, result = await self._attempt((work, arguments))
        if how == "failed":
            raise self._out_of_memory() if result == "MemoryError" else WorkFailed(result)
        if how == "refused":
            raise result
        done: T = result
        return done

    def let_idle_workers_go(self) -> None:
        while self._idle and self._idle[0].idle_since < time.monotonic() - IDLE_SECONDS:
            self._dismiss(self._idle.pop(0))

    def close(self) -> None:
        while self._idle:
            self._dismiss(self._idle.pop())

    async def _attempt(self, job: Job) -> tuple[str, Any]:
        allowed = self._seconds + (0 if self._idle else START_SECONDS)
        try:
            worker = self._idle.pop() if self._idle else Worker()
        except OSError as error:
            raise WorkerDied(f"no worker could be started: {error.strerror}") from None
        started = worker.usage()[0]
        answer = asyncio.wrap_future(self._threads.submit(worker.exchange, job))
        try:
            await self._watch(worker, answer, started, allowed)
            result = answer.result()
        except BaseException:
            answer.cancel()
            self._dismiss(worker)
            raise
        if (held := worker.usage()[1]) > self._megabytes / 3:  # a process seldom gives memory back
            self._on_too_large(held)
            self._dismiss(worker)
        else:
            worker.idle_since = time.monotonic()
            self._idle.append(worker)
        return result

    async def _watch(
        self, worker: Worker, answer: asyncio.Future[Any], started: float, allowed: float
    ) -> None:
        # Counted in looks, so that a machine that was suspended has used up nobody's time.
        for _ in range(int(PATIENCE * allowed / WATCH_SECONDS) + 1):
            if (await asyncio.wait([answer], timeout=WATCH_SECONDS))[0]:
                return
            seconds, megabytes = worker.usage()
            if megabytes > self._megabytes:
                raise self._out_of_memory()
            if seconds > started + allowed:
                break
        raise Overrun(f"more than {self._seconds:g} seconds")

    def _out_of_memory(self) -> Overrun:
        return Overrun(f"more than {self._megabytes:g} MB of memory")

    def _dismiss(self, worker: Worker) -> None:
        worker.kill()
        self._threads.submit(worker.reap)
