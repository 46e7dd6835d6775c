"""Plays a plan's games, and adds them up."""

from collections.abc import Callable
from functools import partial

from fourcrowns.lab.analysis.findings import findings
from fourcrowns.lab.analysis.statistics import Figures
from fourcrowns.lab.analysis.summary import summarise
from fourcrowns.lab.run.batch import Batch, play_batch
from fourcrowns.lab.run.plan import Plan
from fourcrowns.lab.run.scheduler import Progress, schedule
from fourcrowns.lab.run.tally import Tally
from fourcrowns.lab.run.workers import hire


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

    schedule(partial(play_batch, plan), games, hire(workers, scheduler), collect)
    return total


def figures(plan: Plan, tally: Tally) -> Figures:
    """What `simulate --json` prints."""
    summary = summarise(plan, tally)
    if plan.in_depth:
        summary["findings"] = [str(finding).strip() for finding in findings(summary)]
    return summary
