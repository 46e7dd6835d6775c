"""Spreads a plan's games over worker processes."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed

from fourcrowns.lab.plan import Plan
from fourcrowns.lab.play import play_batch
from fourcrowns.lab.tally import Tally

MAX_BATCH = 2000


def simulate(
    plan: Plan,
    games: int,
    workers: int | None = None,
    progress: Callable[[int], None] = lambda played: None,
) -> Tally:
    total = Tally()
    for tally in _tallies(plan, games, workers or os.cpu_count() or 1):
        total.add(tally)
        progress(total.games)
    return total


def _tallies(plan: Plan, games: int, workers: int) -> Iterator[Tally]:
    size = max(1, min(MAX_BATCH, games // (workers * 20)))
    batches = [range(start, min(start + size, games)) for start in range(0, games, size)]
    if workers == 1:
        yield from (play_batch(plan, batch) for batch in batches)
        return
    pool = ProcessPoolExecutor(
        min(workers, len(batches)),
        multiprocessing.get_context("spawn"),
        initializer=signal.signal,
        initargs=(signal.SIGINT, signal.SIG_IGN),
    )
    try:
        for done in as_completed([pool.submit(play_batch, plan, batch) for batch in batches]):
            yield done.result()
    finally:
        pool.shutdown(cancel_futures=True)
