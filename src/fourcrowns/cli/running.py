"""What `simulate` and `compare` share: their arguments, plans, progress bar and tables."""

import secrets
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table

from fourcrowns.cli import common
from fourcrowns.engine.game import AnyGame
from fourcrowns.engine.setup import Setup
from fourcrowns.lab.plan import Plan, line_ups

INTERRUPTED = 130

Bots = Annotated[str, typer.Option(metavar="A,B", help="One fills every seat; several take turns.")]
Workers = Annotated[int | None, typer.Option(min=1, max=1024, help="Default: every core.")]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster instead.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")]


def seed_or_fresh(seed: str | None) -> str:
    return secrets.token_hex(4) if seed is None else seed.encode(errors="replace").decode()


def plan_for(game: AnyGame, setup: Setup, seats_chosen: bool, bots: str, seed: str) -> Plan:
    levels = tuple(level.strip().lower() for level in bots.split(","))
    return Plan((setup,) if seats_chosen else line_ups(game, setup), levels, seed)


@contextmanager
def progress_bar(games: int) -> Iterator[Callable[[int], None]]:
    stderr = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=stderr, transient=True, disable=not stderr.is_terminal) as bar:
        task = bar.add_task("Playing", total=games)
        yield lambda played: bar.update(task, completed=played)
    common.say_if_slow()


def say_if_stopped(played: int, games: int, fewest: int = 1) -> int:
    """The exit code. With too few games to report, it exits at once."""
    if played == games:
        return 0
    if played < fewest:
        print(f"Stopped after {played:,} games: too few to report.", file=sys.stderr)
        raise typer.Exit(INTERRUPTED)
    print(f"Stopped: these are the first {played:,} of {games:,} games.", file=sys.stderr)
    return INTERRUPTED


def plain_console() -> Console:
    return Console(markup=False, highlight=False, emoji=False)


def table(first: str, *others: str) -> Table:
    made = Table(box=None, pad_edge=False)
    made.add_column(first, min_width=18)
    for heading in others:
        made.add_column(heading, justify="right", no_wrap=True)
    return made
