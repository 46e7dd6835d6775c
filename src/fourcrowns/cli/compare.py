"""fourcrowns compare"""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer

from fourcrowns.bots.bot import LEVELS
from fourcrowns.cli import common, running
from fourcrowns.cli.terminal import console, figure_table, show_changes
from fourcrowns.cli.terms import Choice, Terms, with_terms
from fourcrowns.engine.errors import BadInput, shorten
from fourcrowns.engine.game import option_name
from fourcrowns.engine.log import count, join
from fourcrowns.engine.setup import Setup
from fourcrowns.lab import compare as lab
from fourcrowns.lab import trial, words
from fourcrowns.lab.plan import Plan, make_plan, picks_of

MOST_VALUES = 20
T = TypeVar("T")


@with_terms
def compare(
    terms: Terms,
    against_packs: Annotated[
        list[Path] | None,
        typer.Option("--against-pack", metavar="FILE", help="The variant has this pack."),
    ] = None,
    against_option: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=VALUE", help="The variant changes this option. Repeatable."),
    ] = None,
    against_preset: Annotated[
        str | None, typer.Option(metavar="NAME", help="The variant has this preset.")
    ] = None,
    against_setup: Annotated[
        list[str] | None,
        typer.Option(metavar="CHOICE", help="The variant's next seat has this. Repeatable."),
    ] = None,
    against_deck: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="The variant's next seat has this deck. Repeatable."),
    ] = None,
    varied: Annotated[
        list[str] | None,
        typer.Option(
            "--vary",
            metavar="KEY=A,B,C",
            help="Each value (or 1..4) of an option against the first.",
        ),
    ] = None,
    games: Annotated[
        int, typer.Option(min=lab.FEWEST_GAMES, help="How many games of each variant.")
    ] = 2000,
    independent: Annotated[
        bool, typer.Option("--independent", help="Give each variant seeds of its own.")
    ] = False,
    bots: running.Bots = "normal",
    seed: common.Seed = None,
    workers: running.Workers = None,
    scheduler: running.Scheduler = None,
    as_json: common.AsJson = False,
) -> int:
    """Play a baseline and its variants on the same seeds, and report what differs."""
    against_pack, vary = _once("--against-pack", against_packs), _once("--vary", varied)
    instead: list[Choice] = [*(against_deck or []), *(against_setup or [])]
    against = any((against_preset, against_option, against_pack, instead))
    baseline = terms.prepare()

    def changed(options: list[str]) -> Terms:
        return replace(
            terms,
            seats=baseline.seats,
            preset=against_preset or terms.preset,
            option=[*(terms.option or []), *options],
            pack=against_pack or terms.pack,
        )

    def side(terms: Terms) -> tuple[Setup, int]:
        return terms.prepare(instead), len(terms.choices(instead))

    if vary and against:
        raise BadInput("give --vary or the --against options, not both")
    if vary:
        terms.require_option("--vary", vary.partition("=")[0])
        sides = {change: side(changed([change])) for change in _values(vary)}
    elif against or independent:
        for option in against_option or []:
            terms.require_option("--against-option", option.partition("=")[0])
        variant = changed(against_option or [])
        title, other = _describe(terms), _describe(variant, instead)
        sides = {title: (baseline, len(terms.choices()))}
        sides["the same again" if other == title else other] = side(variant)
    else:
        raise BadInput(
            "say what to compare: --vary, or --against-pack, -option, -preset, -setup or -deck"
        )
    plans = _plans(sides, common.bot_levels(bots), running.seed_or_fresh(seed), independent)
    with running.progress_bar(games) as progress:
        result = lab.compare(plans, games, workers, progress, scheduler)
    code = running.say_if_stopped(result["games"], games, lab.FEWEST_GAMES)
    for found in result["variants"]:
        found["verdict"] = verdict(found, result["games"], result["bots"])
    if as_json:
        print(json.dumps(result, indent=2))
    else:
        show(terms.game.title, result)
    if against_pack:
        if not result["variants"][0]["pack_changes"]:
            common.warn(against_pack, ["its cards and numbers are the baseline's: is it saved?"])
        common.warn(against_pack, trial.card_warnings(terms.game, against_pack))
    return code


def _once(flag: str, given: list[T] | None) -> T | None:
    """Its neighbours repeat, so a second one must not silently replace the first."""
    if given and len(given) > 1:
        raise BadInput(f"give {flag} only once")
    return given[0] if given else None


def _describe(terms: Terms, instead: Sequence[Choice] = ()) -> str:
    """All that a side has, and not only what sets it apart."""
    options = {option_name(each.partition("=")[0]): each for each in terms.option or []}
    preset = terms.preset and f"preset {terms.preset}"
    parts = [preset, terms.pack, *options.values(), *terms.choices(instead)]
    return ", ".join(map(str, filter(None, parts))) or "the standard game"


def _plans(
    sides: dict[str, tuple[Setup, int]], bots: tuple[str, ...], seed: str, independent: bool
) -> dict[str, Plan]:
    """From each side's setup and its number of chosen seats. All sides meet the same field."""
    spoken_for = {pick for setup, chosen in sides.values() for pick in picks_of(setup, chosen)}
    seeds = [f"{seed}/variant-{n}" if independent and n else seed for n in range(len(sides))]
    return {
        title: make_plan(setup, bots, own_seed, chosen, spoken_for)
        for (title, (setup, chosen)), own_seed in zip(sides.items(), seeds, strict=True)
    }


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


def unplayed_notes(variant: dict[str, Any], bots: list[str]) -> Iterator[str]:
    """Of a card that is never played, "cannot tell" would pass for "makes little difference"."""
    if names := variant["unplayed"]:
        were, them = ("were", "them") if len(names) > 1 else ("was", "it")
        others = [level for level in reversed(LEVELS) if level not in bots] or LEVELS
        yield (
            f"{words.listed(names)} {were} never played on either side, so these games say nothing "
            f"about {them} in play. Try other bots, with --bots {join(others, 'or')}."
        )
    if names := variant["unplayable"]:
        them = "them" if len(names) > 1 else "it"
        yield (
            f"No seat could play {words.listed(names)}, so these games say nothing about {them}. "
            f"Put {them} in a deck, or choose a --setup or --deck that has {them}."
        )


def verdict(variant: dict[str, Any], games: int, bots: list[str]) -> str:
    rows, notes = variant["differences"], list(unplayed_notes(variant, bots))
    moved = [
        f"“{row['name']}” {'rises' if row['difference'] > 0 else 'falls'} "
        f"from {_level(row, 'baseline')} to {_level(row, 'variant')}"
        for row in rows
        if row["differs"]
    ]
    if notes and not moved:  # more games are not the cure
        return " ".join([*notes, "Otherwise, these games cannot tell the two apart."])
    if not moved:
        return (
            f"These {games:,} games of each cannot tell them apart. Any difference is likely to "
            "lie within the intervals; four times the games would halve them."
        )
    rest = " These games cannot tell the rest apart." if len(moved) < len(rows) else ""
    return " ".join([f"They differ: {words.listed(moved)}.{rest}", *notes])


def show(title: str, result: dict[str, Any]) -> None:
    seeds = "paired" if result["paired"] else "independent"
    console.print(
        f"{title}, {count(result['seats'], 'seat')}: {result['games']:,} games of each, "
        f"on {seeds} seeds from {result['seed']}",
        style="bold",
    )
    for variant in result["variants"]:
        console.print(f"\nA: {result['baseline']}\nB: {variant['name']}", style="bold")
        if variant["pack_changes"]:
            show_changes("In B's pack", variant["pack_changes"])
        table = figure_table("", "A", "B", "B - A", "Interval", "")
        for row in variant["differences"]:
            fixed = row["is_rate"] and row["baseline"] == row["variant"] in (0, 1)
            if fixed and row["kind"] != "played":
                continue  # never or always, on both sides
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
