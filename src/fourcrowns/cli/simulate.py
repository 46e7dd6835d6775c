"""fourcrowns simulate"""

import json
import secrets
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table

from fourcrowns.cli import common
from fourcrowns.lab import simulate as lab
from fourcrowns.lab.plan import Plan, line_ups
from fourcrowns.lab.summary import summarise
from fourcrowns.registry import find_game

ORDINALS = ("first", "second", "third", "fourth", "fifth")


def simulate(
    name: common.GameName,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 1000,
    seats: common.Seats = None,
    bots: Annotated[
        str, typer.Option(metavar="A,B", help="One fills every seat; several take turns.")
    ] = "normal",
    seed: common.Seed = None,
    workers: Annotated[int | None, typer.Option(min=1, help="Default: every core.")] = None,
    preset: common.PresetName = None,
    option: common.Options = None,
    pack: common.PackFile = None,
    setup: common.SeatSetups = None,
    events: Annotated[bool, typer.Option("--events", help="Count each kind of event.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Play many games between bots, and report who wins and how."""
    game = find_game(name)
    prepared = common.prepare(game, seats, preset, option, pack, setup)
    plan = Plan(
        setups=(prepared,) if setup else line_ups(game, prepared),
        bots=tuple(level.strip().lower() for level in bots.split(",")),
        seed=secrets.token_hex(4) if seed is None else seed,
        count_events=events,
    )
    common.say_if_slow()
    stderr = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=stderr, transient=True, disable=not stderr.is_terminal) as bar:
        task = bar.add_task("Playing", total=games)
        tally = lab.simulate(plan, games, workers, lambda done: bar.update(task, completed=done))
    summary = summarise(plan, tally)
    if as_json:
        print(json.dumps(summary, indent=2))
    else:
        show(game.title, summary)


def show(title: str, summary: dict[str, Any]) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    games, length = summary["games"], summary["length"]
    console.print(
        f"{title}, {summary['seats']} seats, preset {summary['preset']}: "
        f"{games:,} games from seed {summary['seed']}",
        style="bold",
    )
    for heading, column, rows in (
        ("Bot", "Wins", [(row["name"], row) for row in summary["bots"]]),
        ("Starts", "Wins", [(ORDINALS[row["position"]], row) for row in summary["positions"]]),
        ("Setup", "Wins", [(row["name"], row) for row in summary["setups"]]),
        ("Ending", "Share", [(row["reason"], row) for row in summary["endings"]]),
    ):
        if rows:
            table = _table(heading, column, "95% interval", "Games")
            for label, row in rows:
                low, high = row["interval"]
                rate = row.get("win_rate", row.get("rate"))
                table.add_row(label, f"{rate:.1%}", f"{low:.1%} to {high:.1%}", f"{row['games']:,}")
            console.print("", table)
    if "events" in summary:
        table = _table("Event", "A game", "In all")
        for kind, count in summary["events"].items():
            table.add_row(kind, f"{count / games:.2f}", f"{count:,}")
        console.print("", table)
    console.print(
        f"\nLength: {length['mean']:.1f} {length['unit']} on average "
        f"(sd {length['sd']:.1f}, from {length['min']} to {length['max']}).\n"
        f"{summary['decisions']:,} decisions in {summary['cpu_seconds']:.2f} CPU seconds."
    )


def _table(first: str, *others: str) -> Table:
    table = Table(box=None, pad_edge=False)
    table.add_column(first, min_width=18)
    for heading in others:
        table.add_column(heading, justify="right")
    return table
