"""fourcrowns print"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from fourcrowns.cli import common
from fourcrowns.engine import files
from fourcrowns.engine.errors import unknown
from fourcrowns.lab import extras, trial
from fourcrowns.registry import find_game


def print_and_play(
    name: common.GameName,
    output: Annotated[Path, typer.Option(metavar="FILE", help="The PDF to write.")],
    paper: Annotated[str, typer.Option(metavar="SIZE", help="a4 or letter.")] = "a4",
    seats: common.Seats = None,
    preset: common.PresetName = None,
    option: common.Options = None,
    pack: common.PackFile = None,
    setup: common.SeatSetups = None,
) -> None:
    """Write print-and-play sheets: cards, boards, tokens, feedback slips and rules."""
    game = find_game(name)
    extras.require("print", "print")
    from fourcrowns.lab.printing import pdf

    size = paper.strip().lower()
    if size not in pdf.PAPERS:
        raise unknown("paper", paper, pdf.PAPERS)
    prepared = common.prepare(game, seats, preset, option, pack, setup)
    files.check_apart([output], [pack])
    files.check_writable(output)
    files.write(output, pdf.render(game, prepared, size))
    for warning in trial.icon_warnings(prepared.pack):
        print(f"warning: {pack}: {warning}", file=sys.stderr)
    print(f'Wrote {output}. Print it at 100%, not "fit to page".')
