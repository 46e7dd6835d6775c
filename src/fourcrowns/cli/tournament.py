"""fourcrowns tournament"""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from fourcrowns.bots import entrants
from fourcrowns.cli import common, running
from fourcrowns.cli.game_flags import GameFlags, with_game_flags
from fourcrowns.cli.terminal import console, figure_table
from fourcrowns.engine.log import count
from fourcrowns.lab import extras
from fourcrowns.lab.analysis import words
from fourcrowns.lab.run.plan import seed_or_fresh
from fourcrowns.lab.tournament import Tournament, even, head_to_head
from fourcrowns.packs import files


@with_game_flags
def tournament(
    flags: GameFlags,
    bots: Annotated[
        str, typer.Option(metavar="A,B,C", help=f"Two or more of {running.BOT_NAMES}.")
    ] = "random,easy,normal",
    games: Annotated[
        int, typer.Option(min=1, help="For each pairing. Every deal is played twice.")
    ] = 200,
    seed: common.Seed = None,
    workers: running.Workers = None,
    scheduler: running.Scheduler = None,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the results as one web page.")
    ] = None,
    as_json: common.AsJson = False,
) -> int:
    """Play every pairing of some bots on the same deals from both sides, and rate them."""
    event = Tournament(
        flags.prepare(), entrants.from_command_line(bots), seed_or_fresh(seed), len(flags.choices())
    )
    if report:
        extras.require("lab", "--report")
        files.check_apart([report], flags.inputs)
        files.check_writable(report)
    with running.progress_bar(even(games)) as progress:
        played = event.play(games, workers, progress, scheduler)
    code = running.say_if_stopped(2 * played[0].total(), even(games))
    summary = event.summarise(played)
    try:
        if as_json:
            print(json.dumps(summary, indent=2))
        else:
            show(flags.game.title, summary)
    finally:  # even if the reader has gone, as `head` does
        if report:
            from fourcrowns.lab.report.page import render_tournament

            files.write(report, render_tournament(flags.game.title, summary))
            common.say(f"Wrote {report}")
    return code


def show(title: str, summary: dict[str, Any]) -> None:
    console.print(
        f"{title}, {count(summary['seats'], 'seat')}, preset {summary['preset']}: "
        f"{summary['games']:,} games a pairing from seed {summary['seed']}",
        style="bold",
    )
    ratings = figure_table("Bot", "Rating", "95% interval")
    for row in summary["ratings"]:
        ratings.add_row(row["name"], words.elo(row["rating"]), words.elo_between(row["interval"]))
    console.print("", ratings)

    ranked, scores = [row["name"] for row in summary["ratings"]], head_to_head(summary)
    pairs = figure_table("Bot", "Against", "Score", "95% interval")
    pairs.columns[1].justify, pairs.columns[1].no_wrap = "left", False
    for column in (*pairs.columns[:2], ratings.columns[0]):
        column.overflow = "fold"
    for place, name in enumerate(ranked):
        for rival in ranked[place + 1 :]:
            score, interval = scores[name, rival]
            pairs.add_row(name, rival, words.percent(score), words.between(interval))
    console.print("", pairs)
    console.print(f"\n{words.about_scores(summary['cooperative'])}")
