"""fourcrowns compare"""

import json
import re
from pathlib import Path
from typing import Annotated, Any

import typer

from fourcrowns.cli import common, running
from fourcrowns.engine.errors import BadInput, shorten
from fourcrowns.engine.log import count
from fourcrowns.engine.setup import Setup
from fourcrowns.lab import compare as lab
from fourcrowns.lab import words
from fourcrowns.registry import find_game

MOST_VALUES = 20


def compare(
    name: common.GameName,
    against_pack: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The variant has this pack.")
    ] = None,
    against_option: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=VALUE", help="The variant changes this option. Repeatable."),
    ] = None,
    against_preset: Annotated[
        str | None, typer.Option(metavar="NAME", help="The variant has this preset.")
    ] = None,
    vary: Annotated[
        str | None,
        typer.Option(metavar="KEY=A,B,C", help="Each value (or 1..4) against the first."),
    ] = None,
    games: Annotated[
        int, typer.Option(min=lab.FEWEST_GAMES, help="How many games of each variant.")
    ] = 2000,
    independent: Annotated[
        bool, typer.Option("--independent", help="Give each variant seeds of its own.")
    ] = False,
    seats: common.Seats = None,
    bots: running.Bots = "normal",
    seed: common.Seed = None,
    workers: running.Workers = None,
    scheduler: running.Scheduler = None,
    preset: common.PresetName = None,
    option: common.Options = None,
    pack: common.PackFile = None,
    setup: common.SeatSetups = None,
    cards: common.CardFile = None,
    deck: common.DeckFiles = None,
    as_json: running.AsJson = False,
) -> int:
    """Play a baseline and its variants on the same seeds, and report what differs."""
    game = find_game(name)

    def prepare(changes: list[str], preset: str | None = preset, pack: Path | None = pack) -> Setup:
        return common.prepare(
            game, seats, preset, [*(option or []), *changes], pack, setup, cards, deck
        )

    against = _describe(against_preset, against_option, against_pack)
    if vary and against:
        raise BadInput("give --vary or the --against options, not both")
    if vary:
        setups = {change: prepare([change]) for change in _values(vary)}
    elif against or independent:
        variant = prepare(against_option or [], against_preset or preset, against_pack or pack)
        baseline = _describe(preset, option, pack) or "the standard game"
        against = against if against and against != baseline else "the same again"
        setups = {baseline: prepare([]), against: variant}
    else:
        raise BadInput(
            "say what to compare: --against-pack, --against-option, --against-preset or --vary"
        )
    seed = running.seed_or_fresh(seed)
    plans = {
        title: running.plan_for(
            game,
            each,
            bool(setup or deck),
            bots,
            f"{seed}/variant-{n}" if independent and n else seed,
        )
        for n, (title, each) in enumerate(setups.items())
    }
    with running.progress_bar(games) as progress:
        result = lab.compare(plans, games, workers, progress, scheduler)
    code = running.say_if_stopped(result["games"], games, lab.FEWEST_GAMES)
    for found in result["variants"]:
        found["verdict"] = verdict(found["differences"], result["games"])
    if as_json:
        print(json.dumps(result, indent=2))
    else:
        show(game.title, result)
    return code


def _describe(preset: str | None, options: list[str] | None, pack: Path | None) -> str:
    parts = [f"preset {preset}" if preset else "", str(pack or ""), *(options or [])]
    return ", ".join(filter(None, parts))


def _values(vary: str) -> list[str]:
    key, _, listed = vary.partition("=")
    values: list[str] = []
    for part in filter(None, map(str.strip, listed.split(","))):
        if span := re.fullmatch(r"(-?\d{1,9})\s*\.\.\s*(-?\d{1,9})", part):
            first, last = int(span[1]), int(span[2])
            step = 1 if first <= last else -1
            values += map(str, range(first, last + step, step)[: MOST_VALUES + 1])
        else:
            values.append(part)
    if not 2 <= len(set(values)) <= MOST_VALUES:
        raise BadInput(
            f"--vary takes 2 to {MOST_VALUES} values, as KEY=A,B,C or KEY=1..4, not {shorten(vary)}"
        )
    return [f"{key.strip()}={value}" for value in values]


def _level(row: dict[str, Any], key: str) -> str:
    return words.percent(row[key]) if row["is_rate"] else f"{row[key]:.{_digits(row)}f}"


def _change(row: dict[str, Any], value: float) -> str:
    return f"{value * 100:+.2f}" if row["is_rate"] else f"{value:+.{_digits(row)}f}"


def _digits(row: dict[str, Any]) -> int:
    return 3 if row["baseline"] < 2 else 2


def verdict(rows: list[dict[str, Any]], games: int) -> str:
    moved = [
        f"“{row['name']}” {'rises' if row['difference'] > 0 else 'falls'} "
        f"from {_level(row, 'baseline')} to {_level(row, 'variant')}"
        for row in rows
        if row["differs"]
    ]
    if not moved:
        return (
            f"These {games:,} games of each cannot tell them apart. Any difference is likely to "
            "lie within the intervals; four times the games would halve them."
        )
    rest = " These games cannot tell the rest apart." if len(moved) < len(rows) else ""
    return f"They differ: {words.listed(moved)}.{rest}"


def show(title: str, result: dict[str, Any]) -> None:
    console = running.plain_console()
    seeds = "paired" if result["paired"] else "independent"
    console.print(
        f"{title}, {count(result['seats'], 'seat')}: {result['games']:,} games of each, "
        f"on {seeds} seeds from {result['seed']}",
        style="bold",
    )
    for variant in result["variants"]:
        console.print(f"\nA: {result['baseline']}\nB: {variant['name']}", style="bold")
        table = running.table("", "A", "B", "B - A", "Interval", "")
        for row in variant["differences"]:
            table.add_row(
                row["name"],
                _level(row, "baseline"),
                _level(row, "variant"),
                _change(row, row["difference"]),
                " to ".join(_change(row, bound) for bound in row["interval"]),
                "differs" if row["differs"] else "cannot tell",
            )
        console.print(table, variant["verdict"])
    console.print(
        "\nDifferences of rates are in points. The intervals are widened to hold all together, "
        "19 times in 20."
    )
