"""What `simulate`, `compare` and `tournament` share: their arguments and progress bar."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from fourcrowns.bots.bot import LEVELS
from fourcrowns.cli import common

INTERRUPTED = 130
BOT_NAMES = (
    f"{', '.join(LEVELS)}, hard:BUDGET, expert:BUDGET, learned:FILE, expert:FILE, "
    "module:Class or file.py:Class"
)

Bots = Annotated[
    str,
    typer.Option(metavar="A,B", help=f"Of {BOT_NAMES}. Several take turns in the seats."),
]
Workers = Annotated[int | None, typer.Option(min=1, max=1024, help="Default: every core.")]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster instead.")
]


@contextmanager
def progress_bar(games: int, doing: str = "Playing") -> Iterator[Callable[[int], None]]:
    stderr = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=stderr, transient=True, disable=not stderr.is_terminal) as bar:
        task = bar.add_task(doing, total=games)
        yield lambda played: bar.update(task, completed=played)
    common.say_if_slow()


def say_if_stopped(played: int, games: int, fewest: int = 1) -> int:
    """The exit code. With too few games to report, it exits at once."""
    if played == games:
        return 0
    if played < fewest:
        common.say(f"Stopped after {played:,} games: too few to report.")
        raise typer.Exit(INTERRUPTED)
    common.say(f"Stopped: these are the first {played:,} of {games:,} games.")
    return INTERRUPTED
