"""fourcrowns simulate"""

import json
import shutil
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import IO, Annotated

import typer

from fourcrowns.cli import common, running
from fourcrowns.engine import files
from fourcrowns.engine.errors import BadInput
from fourcrowns.engine.log import count
from fourcrowns.lab import extras, rows, words
from fourcrowns.lab import simulate as lab
from fourcrowns.lab.findings import findings
from fourcrowns.lab.samples import sample_records
from fourcrowns.lab.summary import Figures, summarise
from fourcrowns.registry import find_game


def simulate(
    name: common.GameName,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 1000,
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
    report: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write findings and charts as one web page.")
    ] = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a row a game.")] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Save some notable games as records.")
    ] = None,
    find: Annotated[
        bool, typer.Option("--findings", help="Follow leads, choices and cards, and say so.")
    ] = False,
    events: Annotated[bool, typer.Option("--events", help="Count each kind of event.")] = False,
    as_json: running.AsJson = False,
) -> int:
    """Play many games between bots, and report who wins and how."""
    game = find_game(name)
    prepared = common.prepare(game, seats, preset, option, pack, setup, cards, deck)
    plan = replace(
        running.plan_for(game, prepared, bool(setup or deck), bots, running.seed_or_fresh(seed)),
        count_events=events,
        in_depth=bool(find or report or csv or records),
        keep_rows=bool(csv),
    )
    files.check_apart([report, csv], [pack, common.card_file(cards), *(deck or [])])
    _check_outputs(report, csv, records)
    with tempfile.TemporaryFile("w+", encoding="utf-8", newline="") as spool:
        spool.write(rows.header(plan))
        with running.progress_bar(games) as progress:
            tally = lab.simulate(plan, games, workers, progress, scheduler, spool.write)
        code = running.say_if_stopped(tally.games, games)
        summary = summarise(plan, tally)
        if plan.in_depth:
            summary["findings"] = [str(finding).strip() for finding in findings(summary)]
        if as_json:
            print(json.dumps(summary, indent=2))
        else:
            show(game.title, summary)
        if csv:
            _save_rows(spool, csv)
    samples = sample_records(plan, tally) if report or records else {}
    if records:
        for file_name, text in samples.items():
            files.write(records / file_name, text)
    if report:
        from fourcrowns.lab.report.page import render

        files.write(report, render(plan, summary, samples))
    for path in filter(None, (report, csv, records)):
        print(f"Wrote {path}", file=sys.stderr)
    return code


def _check_outputs(report: Path | None, csv: Path | None, records: Path | None) -> None:
    if report:
        extras.require("lab", "--report")
    for path in filter(None, (report, csv)):
        files.check_writable(path)
    if records:
        try:
            records.mkdir(exist_ok=True)
        except OSError as error:
            raise BadInput(f"cannot make the folder {records}: {error.strerror}") from None
        files.check_writable(records / "longest.json")


def _save_rows(spool: IO[str], path: Path) -> None:
    spool.seek(0)
    try:
        with path.open("w", encoding="utf-8", newline="") as file:
            shutil.copyfileobj(spool, file)
    except OSError as error:
        raise BadInput(f"cannot write {path}: {error.strerror}") from None


def show(title: str, summary: Figures) -> None:
    console = running.plain_console()
    games, length = summary["games"], summary["length"]
    console.print(
        f"{title}, {count(summary['seats'], 'seat')}, preset {summary['preset']}: "
        f"{games:,} games from seed {summary['seed']}",
        style="bold",
    )
    starts = [(words.ORDINALS[row["position"]], row) for row in summary["positions"]]
    for heading, column, figures in (
        ("Bot", "Wins", [(row["name"], row) for row in summary["bots"]]),
        ("Starts", "Wins", [] if "team" in summary else starts),
        ("Setup", "Wins", [(row["name"], row) for row in summary["setups"]]),
        ("Ending", "Share", [(row["reason"], row) for row in summary["endings"]]),
    ):
        if figures:
            table = running.table(heading, column, "95% interval", "Games")
            for label, row in figures:
                rate = words.percent(row.get("win_rate", row.get("rate")))
                table.add_row(label, rate, words.between(row["interval"]), f"{row['games']:,}")
            console.print("", table)
    if "events" in summary:
        table = running.table("Event", "A game", "In all")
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
