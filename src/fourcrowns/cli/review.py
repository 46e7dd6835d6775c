"""fourcrowns review"""

import json
from statistics import fmean
from typing import Annotated

import typer

from fourcrowns.cli import common
from fourcrowns.cli.running import progress_bar
from fourcrowns.cli.terminal import console, one_line, show_indented
from fourcrowns.coach.reasons import percent
from fourcrowns.coach.review import Review, Reviewer
from fourcrowns.engine.log import count
from fourcrowns.engine.record import read_record
from fourcrowns.registry import find_game

COSTLIEST = 3
BAR_WIDTH = 30


def review(
    file: common.RecordFile,
    seat: Annotated[int, typer.Option(help="Whose decisions to judge, from 0.")] = 0,
    as_json: common.AsJson = False,
) -> None:
    """Show where a finished game turned, and a seat's costliest decisions."""
    record = read_record(file)
    reviewer = Reviewer(find_game(record.game), record, seat)
    findings = []
    with progress_bar(reviewer.length, "Reviewing") as show:
        for finding in reviewer.findings():
            findings.append(finding)
            show(len(findings))
    found = reviewer.review(findings)
    if as_json:
        print(json.dumps(found, indent=2))
        return
    name, decisions = one_line(record.players[seat].name), len(reviewer.decisions)
    mistakes = count(len(found["mistakes"]), "clear mistake")
    console.print(f"{name}, seat {seat}: {count(decisions, 'decision')}, {mistakes}.", style="bold")
    if decisions:
        _show_graph(found)
        _show_mistakes(found)


def _show_graph(found: Review) -> None:
    rows: dict[str, list[int]] = {}
    for place, moment in enumerate(found["moments"]):
        rows.setdefault(moment["when"], []).append(place)
    console.print(f"\n{'':9} {'Chance of winning':{BAR_WIDTH + 5}} {'Mistakes':>8} {'Luck':>5}")
    for when, places in rows.items():
        chance = fmean(found["chances"][place] for place in places)
        cost = sum(found["moments"][place]["cost"] for place in places)
        luck = sum(found["moments"][place]["luck"] for place in places)
        bar = "#" * round(BAR_WIDTH * chance)
        console.print(
            f"{when:9} {chance:4.0%} {bar:{BAR_WIDTH}} {_points(-cost):>8} {_points(luck):>5}"
        )
    console.print("Changes are in points of that chance. Luck includes the other players' moves.")


def _points(change: float) -> str:
    return f"{round(100 * change):+}" if round(100 * change) else ""


def _show_mistakes(found: Review) -> None:
    for rank, mistake in enumerate(found["mistakes"][:COSTLIEST], start=1):
        when = found["moments"][mistake["moment"]]["when"]
        before = found["chances"][mistake["moment"]]
        fall = f"{percent(before)} to {percent(before - mistake['cost'])}"
        console.print(f"\n{rank}. {when}, move {mistake['number']}: from {fall}", style="bold")
        for line in (
            f"Played: {mistake['words']}",
            f"Better: {mistake['better_words']}",
            mistake["reason"],
        ):
            show_indented(f"   {one_line(line)}")
