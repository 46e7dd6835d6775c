"""Plays a plan's games, and adds them up."""

from collections.abc import Callable
from functools import partial

from fourcrowns.lab.plan import Plan
from fourcrowns.lab.play import Batch, play_batch
from fourcrowns.lab.spread import Progress, spread
from fourcrowns.lab.tally import Tally
from fourcrowns.lab.workers import hire


def simulate(
    plan: Plan,
    games: int,
    workers: int | None = None,
    progress: Progress = lambda played: None,
    scheduler: str | None = None,
    write_rows: Callable[[str], object] = len,
) -> Tally:
    """After Ctrl-C the tally holds fewer games than were asked for."""
    total = Tally()

    def collect(batch: Batch, played: int) -> None:
        total.add(batch.tally)
        write_rows(batch.csv)
        progress(played)

    spread(partial(play_batch, plan), games, hire(workers, scheduler), collect)
    return total
