"""fourcrowns compare"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer
from rich.table import Table

from fourcrowns.bots import entrants
from fourcrowns.cli import common, outputs, running
from fourcrowns.cli.game_flags import Choice, GameFlags, read_variation, with_game_flags
from fourcrowns.cli.terminal import console, figure_table, interval_bar, show_changes
from fourcrowns.engine.game import option_name
from fourcrowns.engine.log import count
from fourcrowns.errors import BadInput
from fourcrowns.lab import compare as lab
from fourcrowns.lab import pack_check
from fourcrowns.lab.analysis import curves, differences, words
from fourcrowns.lab.analysis.card_stats import ENOUGH_GAMES
from fourcrowns.lab.run.plan import seed_or_fresh
from fourcrowns.lab.varying import Variation

MOST_VALUES = 20
T = TypeVar("T")


@with_game_flags
def compare(
    flags: GameFlags,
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
            metavar="NAME=A,B,C",
            help="Each value (or 1..4) of an option or a pack's number, against the first.",
        ),
    ] = None,
    games: Annotated[
        int, typer.Option(min=ENOUGH_GAMES, help="How many games of each variant.")
    ] = 2000,
    independent: Annotated[
        bool, typer.Option("--independent", help="Give each variant seeds of its own.")
    ] = False,
    bots: running.Bots = "normal",
    seed: common.Seed = None,
    workers: running.Workers = None,
    scheduler: running.Scheduler = None,
    report: outputs.Report = None,
    csv: outputs.Csv = None,
    as_json: common.AsJson = False,
) -> int:
    """Play a baseline and its variants on the same seeds, and report what differs."""
    against_pack, vary = _once("--against-pack", against_packs), _once("--vary", varied)
    instead: list[Choice] = [*(against_deck or []), *(against_setup or [])]
    against = any((against_preset, against_option, against_pack, instead))
    baseline, wanted = flags.prepare(), outputs.Outputs(report, csv, as_json)
    wanted.check([*flags.inputs, against_pack, *(against_deck or [])])

    def changed(options: list[str]) -> GameFlags:
        named = {option_name(each.partition("=")[0]) for each in options}
        kept = [
            s for s in flags.settings or [] if Variation.read(s).option(flags.game) not in named
        ]
        return replace(
            flags,
            settings=kept,
            seats=baseline.seats,
            preset=against_preset or flags.preset,
            option=[*(flags.option or []), *options],
            pack=against_pack or flags.pack,
        )

    def side(flags: GameFlags) -> lab.Side:
        return lab.Side(flags.prepare(instead), len(flags.choices(instead)))

    if vary and against:
        raise BadInput("give --vary or the --against options, not both")
    if vary:
        variation = read_variation(vary, MOST_VALUES)
        sides = {
            setting: side(replace(flags, settings=[*(flags.settings or []), setting]))
            for setting in variation.each()
        }
    elif against or independent:
        for option in against_option or []:
            flags.require_option("--against-option", option.partition("=")[0])
        variant = changed(against_option or [])
        title, other = _describe(flags), _describe(variant, instead)
        sides = {title: lab.Side(baseline, len(flags.choices()))}
        sides["the same again" if other == title else other] = side(variant)
    else:
        raise BadInput(
            "say what to compare: --vary, or --against-pack, -option, -preset, -setup or -deck"
        )
    plans = lab.plan_sides(
        sides, entrants.from_command_line(bots), seed_or_fresh(seed), independent
    )
    with running.progress_bar(games) as progress:
        result = lab.compare(plans, games, workers, progress, scheduler)
    code = running.say_if_stopped(result["games"], games, ENOUGH_GAMES)
    if vary:
        result |= {"varied": variation.name, "curves": curves.curves(result)}
    wanted.hand_over(result, partial(show, flags.game.title), "compare", curves.table)
    if against_pack:
        if not result["variants"][0]["pack_changes"]:
            common.warn(against_pack, ["its cards and numbers are the baseline's: is it saved?"])
        common.warn(against_pack, pack_check.card_warnings(flags.game, against_pack))
    return code


def _once(flag: str, given: list[T] | None) -> T | None:
    """Its neighbours repeat, so a second one must not silently replace the first."""
    if given and len(given) > 1:
        raise BadInput(f"give {flag} only once")
    return given[0] if given else None


def _describe(flags: GameFlags, instead: Sequence[Choice] = ()) -> str:
    """All that a side has, and not only what sets it apart."""
    options = {option_name(each.partition("=")[0]): each for each in flags.option or []}
    preset = flags.preset and f"preset {flags.preset}"
    parts = [
        preset,
        flags.pack,
        *options.values(),
        *(flags.settings or []),
        *flags.choices(instead),
    ]
    return ", ".join(map(str, filter(None, parts))) or "the standard game"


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
            if differences.is_constant(row):
                continue
            table.add_row(
                row["name"],
                differences.level(row, "baseline"),
                differences.level(row, "variant"),
                differences.change(row, row["difference"]),
                " to ".join(differences.change(row, bound) for bound in row["interval"]),
                "differs" if row["differs"] else "cannot tell",
            )
        console.print(table, variant["verdict"])
    console.print(
        "\nDifferences of rates are in points. The intervals are widened to hold all together, "
        "19 times in 20."
    )
    for curve in result.get("curves", []):
        console.print(f"\n{curve['name']}, as {result['varied']} changes", style="bold")
        console.print(_drawn(curve))


def _drawn(curve: dict[str, Any]) -> Table:
    bounds = [bound for point in curve["points"] for bound in point["interval"]]
    ends = min(bounds), max(bounds)
    table = figure_table("Value", "", "95% interval", "")
    table.columns[0].min_width = None
    for point in curve["points"]:
        value, low, high = (
            words.level(each, curve["is_rate"]) for each in (point["value"], *point["interval"])
        )
        bar = interval_bar(point["value"], point["interval"], ends)
        table.add_row(point["at"], value, f"{low} to {high}", bar)
    return table
