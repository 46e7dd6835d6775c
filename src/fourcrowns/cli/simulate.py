"""fourcrowns simulate"""

import json
import shutil
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import IO, Annotated

import typer

from fourcrowns.bots import entrants
from fourcrowns.cli import common, outputs, running
from fourcrowns.cli.game_flags import GameFlags, with_game_flags
from fourcrowns.cli.terminal import console, figure_table
from fourcrowns.engine.log import count
from fourcrowns.errors import BadInput, warn
from fourcrowns.lab import simulate as lab
from fourcrowns.lab.analysis import words
from fourcrowns.lab.analysis.statistics import Figures
from fourcrowns.lab.run import rows
from fourcrowns.lab.run.plan import Plan, make_plan, seed_or_fresh
from fourcrowns.lab.run.samples import record_of, sample_records
from fourcrowns.packs import files


@with_game_flags
def simulate(
    flags: GameFlags,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 1000,
    bots: running.Bots = "normal",
    seed: common.Seed = None,
    workers: running.Workers = None,
    scheduler: running.Scheduler = None,
    report: outputs.Report = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a row a game.")] = None,
    records: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Save some notable games. Implies --findings."),
    ] = None,
    numbers: Annotated[
        list[int] | None,
        typer.Option(
            "--game", metavar="N", min=0, help="Play only this game, into --records. Repeatable."
        ),
    ] = None,
    find: Annotated[
        bool, typer.Option("--findings", help="Follow leads, choices and cards, and say so.")
    ] = False,
    events: Annotated[bool, typer.Option("--events", help="Count each kind of event.")] = False,
    as_json: common.AsJson = False,
) -> int:
    """Play many games between bots, and report who wins and how."""
    plan = replace(
        make_plan(
            flags.prepare(),
            entrants.from_command_line(bots),
            seed_or_fresh(seed),
            chosen=len(flags.choices()),
        ),
        count_events=events,
        in_depth=bool(find or report or records),
        keep_rows=bool(csv),
    )
    if numbers:
        if seed is None or records is None or any((report, csv, find, events, as_json)):
            raise BadInput(
                "--game saves one game of a run, so it needs that run's --seed, and --records as "
                "its only output. For how many games to play, give --games"
            )
        _save_games(plan, numbers, records)
        return 0
    outputs.Outputs(report, csv).check(flags.inputs)
    _check_folder(records)
    with tempfile.TemporaryFile("w+", encoding="utf-8", newline="") as spool:
        spool.write(rows.header(plan))
        with running.progress_bar(games) as progress:
            tally = lab.simulate(plan, games, workers, progress, scheduler, spool.write)
        code = running.say_if_stopped(tally.games, games)
        summary = lab.figures(plan, tally)
        try:
            if as_json:
                print(json.dumps(summary, indent=2))
            else:
                show(plan, summary)
        finally:  # even if the reader has gone, as `head` does
            if csv:
                _save_rows(spool, csv)
            if report or records:
                _save_pages(plan, summary, sample_records(plan, tally), report, records)
    for path in filter(None, (report, csv, records)):
        common.say(f"Wrote {path}")
    return code


def _check_folder(records: Path | None) -> None:
    if records:
        try:
            records.mkdir(exist_ok=True)
        except OSError as error:
            raise BadInput(f"cannot make the folder {records}: {error.strerror}") from None
        files.check_writable(records / "longest.json")
        if earlier := len(list(records.glob("*.json"))):
            warn(
                f"{records} already holds {count(earlier, 'record')}: this run's will replace "
                "any of the same name, and mix with the rest"
            )


def _save_games(plan: Plan, numbers: list[int], records: Path) -> None:
    _check_folder(records)
    for number in numbers:
        path = records / f"game-{number}.json"
        files.write(path, record_of(plan, number))
        print(f"Wrote {path}. To read it, run: fourcrowns replay {path}")


def _save_pages(
    plan: Plan, summary: Figures, samples: dict[str, str], report: Path | None, records: Path | None
) -> None:
    if records:
        for file_name, text in samples.items():
            files.write(records / file_name, text)
    if report:
        from fourcrowns.lab.report.page import render

        files.write(report, render(plan, summary, samples))


def _save_rows(spool: IO[str], path: Path) -> None:
    spool.seek(0)
    try:
        with path.open("w", encoding="utf-8", newline="") as file:
            shutil.copyfileobj(spool, file)
    except OSError as error:
        raise BadInput(f"cannot write {path}: {error.strerror}") from None


def show(plan: Plan, summary: Figures) -> None:
    games, length = summary["games"], summary["length"]
    console.print(
        f"{plan.game.title}, {count(summary['seats'], 'seat')}, {summary['card_source']}, "
        f"preset {summary['preset']}: {games:,} games from seed {summary['seed']}",
        style="bold",
    )
    starts = [(words.ORDINALS[row["position"]], row) for row in summary["positions"]]
    bots = [(row["name"], row) for row in summary["bots"]]
    for heading, column, figures in (
        ("Side", "Wins", [("the team", summary["team"])] if "team" in summary else []),
        ("Bot", "Wins", bots if len(bots) > 1 else []),
        ("Starts", "Wins", [] if "team" in summary else starts),
        (plan.setup_noun.title(), "Wins", [(row["name"], row) for row in summary["setups"]]),
        ("Ending", "Share", [(row["reason"], row) for row in summary["endings"]]),
    ):
        if figures:
            table = figure_table(heading, column, "95% interval", "Games")
            for label, row in figures:
                rate = words.percent(row.get("win_rate", row.get("rate")))
                table.add_row(label, rate, words.between(row["interval"]), f"{row['games']:,}")
            console.print("", table)
    if "events" in summary:
        table = figure_table("Event", "A game", "In all")
        for kind, times in summary["events"].items():
            table.add_row(kind, f"{times / games:.2f}", f"{times:,}")
        console.print("", table)
    console.print(
        f"\nLength: {length['mean']:.1f} {length['unit']} on average "
        f"(sd {length['sd']:.1f}, from {length['min']} to {length['max']}).\n"
        f"{summary['decisions']:,} decisions in {summary['cpu_seconds']:.2f} CPU seconds."
    )
    for finding in summary.get("findings", []):
        console.print(f"\n{finding}")
