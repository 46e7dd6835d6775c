"""Spreads numbered games over workers, and hands back the batches in order."""

import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future, wait
from contextlib import closing, contextmanager
from functools import partial
from typing import TypeVar

from fourcrowns.errors import BadInput
from fourcrowns.lab.run.workers import Workers

T = TypeVar("T")

Progress = Callable[[int], None]

BATCH_SECONDS = 0.25
"""Long enough to be worth sending, short enough for Ctrl-C and the progress bar."""
MAX_BATCH = 5000
MAX_LOSSES = 5


def schedule(
    job: Callable[[range], T], games: int, workers: Workers, collect: Callable[[T, int], None]
) -> None:
    """Collect each batch's result and the count of games so far. Ctrl-C stops it early.

    What was collected is always the first so many games, as if no more had been asked for.
    """
    with closing(workers), noting_ctrl_c() as interrupted:
        hand_out(job, range(games), workers, collect, interrupted.is_set)


def hand_out(
    job: Callable[[range], T],
    games: range,
    workers: Workers,
    collect: Callable[[T, int], None],
    stopped: Callable[[], bool],
    size: int = 1,
) -> None:
    """As `schedule`, for a caller that keeps its workers. `size` is that of the first batches."""
    handed_out: deque[tuple[range, Future[tuple[T, float]]]] = deque()
    next_game, losses = games.start, 0

    def submit(numbers: range) -> tuple[range, Future[tuple[T, float]]]:
        return numbers, workers.submit(partial(_timed, job, numbers))

    while (handed_out or next_game < games.stop) and not stopped():
        while next_game < games.stop and len(handed_out) < workers.ahead:
            fair_share = -(-(games.stop - next_game) // workers.count)
            numbers = range(next_game, next_game + min(size, fair_share))
            handed_out.append(submit(numbers))
            next_game = numbers.stop
        workers.check()
        numbers, future = handed_out[0]
        if not future.done() and not wait([future], timeout=0.1).done:
            continue
        if _lost(future, workers):
            if (losses := losses + 1) > MAX_LOSSES:
                raise BadInput(f"workers keep dying while playing game {numbers.start}")
            handed_out = deque(
                submit(batch) if _lost(each, workers) else (batch, each)
                for batch, each in handed_out
            )
            continue
        result, seconds = _result(handed_out.popleft()[1])
        collect(result, numbers.stop)
        size, losses = batch_size(len(numbers), seconds), 0


def _timed(job: Callable[[range], T], numbers: range) -> tuple[T, float]:
    started = time.thread_time()
    return job(numbers), time.thread_time() - started


def batch_size(games: int, seconds: float) -> int:
    """For the next batch, after so many games took so long."""
    return max(1, min(MAX_BATCH, games * 8, int(games * BATCH_SECONDS / max(seconds, 1e-6))))


def _lost(future: Future[T], workers: Workers) -> bool:
    if not future.done() or future.cancelled():
        return False
    return isinstance(future.exception(), workers.losses)


def _result(future: Future[T]) -> T:
    try:
        return future.result()
    except CancelledError:
        raise BadInput("the cluster dropped the games: is its scheduler still running?") from None
    except ModuleNotFoundError as error:
        raise BadInput(f"a worker has no {error.name}: install Four Crowns on each") from None


@contextmanager
def noting_ctrl_c() -> Iterator[threading.Event]:
    """The first Ctrl-C only sets the event, so no count is left half added. A second is usual."""
    pressed = threading.Event()
    if threading.current_thread() is not threading.main_thread():
        yield pressed
        return

    def note(*_: object) -> None:
        pressed.set()
        signal.signal(signal.SIGINT, before)

    before = signal.signal(signal.SIGINT, note)
    try:
        yield pressed
    finally:
        signal.signal(signal.SIGINT, before)
