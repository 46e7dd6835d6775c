"""fourcrowns worth"""

from functools import partial
from typing import Annotated, Any

import typer

from fourcrowns.bots import entrants
from fourcrowns.cli import common, outputs, running
from fourcrowns.cli.game_flags import GameFlags, with_game_flags
from fourcrowns.cli.terminal import console, figure_table
from fourcrowns.engine.log import count
from fourcrowns.lab.analysis import card_worth, words
from fourcrowns.lab.analysis.card_stats import ENOUGH_GAMES
from fourcrowns.lab.analysis.worth_findings import worth_interval
from fourcrowns.lab.run.plan import make_plan, seed_or_fresh
from fourcrowns.lab.worth import Appraisal


@with_game_flags
def worth(
    flags: GameFlags,
    games: Annotated[
        int, typer.Option(min=ENOUGH_GAMES, help="How many deals. Each is replayed for each card.")
    ] = 2000,
    bots: Annotated[
        str, typer.Option(metavar="A,B", help=f"Of {running.BOT_NAMES}. Each is measured apart.")
    ] = "normal",
    card: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="Measure only this card. Repeatable.")
    ] = None,
    instead: Annotated[
        str | None,
        typer.Option(metavar="ID", help="Swap each --card for this card, and not for a blank."),
    ] = None,
    independent: Annotated[
        bool, typer.Option("--independent", help="Give the games without a card other seeds.")
    ] = False,
    seed: common.Seed = None,
    workers: running.Workers = None,
    scheduler: running.Scheduler = None,
    report: outputs.Report = None,
    csv: outputs.Csv = None,
    as_json: common.AsJson = False,
) -> int:
    """Measure what each card adds to its player's wins: the same games with and without it."""
    players = entrants.from_command_line(bots)
    plan = make_plan(flags.prepare(), players, seed_or_fresh(seed), len(flags.choices()))
    wanted = outputs.Outputs(report, csv, as_json)
    wanted.check(flags.inputs)
    appraisal = Appraisal(plan, card or (), instead, independent)
    with running.progress_bar(games) as progress:
        result = appraisal.play(games, workers, progress, scheduler)
    code = running.say_if_stopped(result["games"], games, ENOUGH_GAMES)
    wanted.hand_over(result, partial(show, flags.game.title), "worth", card_worth.table)
    if missed := len(appraisal.cards) - len(result["cards"]):
        common.say(f"warning: no deal had {count(missed, 'other card')}: play more --games")
    return code


def show(title: str, result: dict[str, Any]) -> None:
    console.print(
        f"{title}, {count(result['seats'], 'seat')}, pack {result['pack']}: "
        f"{result['games']:,} deals from seed {result['seed']}",
        style="bold",
    )
    console.print(words.about_worth(result))
    for place, bot in enumerate(result["bots"]):
        table = figure_table(f"With {bot} bots", "Worth", "95% interval", "Played", "Deals", "")
        for card in sorted(result["cards"], key=lambda card: -card["bots"][place]["worth"]):
            row = card["bots"][place]
            table.add_row(
                card["name"],
                words.points(row["worth"]),
                worth_interval(row),
                "" if row["play_rate"] is None else words.percent(row["play_rate"]),
                f"{row['games']:,}",
                card_worth.VERDICTS.get(row["verdict"], ""),
            )
        console.print("", table)
    for finding in result["findings"]:
        console.print(f"\n{finding}")
