"""fourcrowns print"""

from pathlib import Path
from typing import Annotated

import typer

from fourcrowns.cli import common
from fourcrowns.cli.terms import Terms, with_terms
from fourcrowns.engine import files
from fourcrowns.engine.errors import BadInput, unknown
from fourcrowns.lab import extras, trial, words


@with_terms
def print_and_play(
    terms: Terms,
    output: Annotated[Path, typer.Option(metavar="FILE", help="The PDF to write.")],
    paper: Annotated[str, typer.Option(metavar="SIZE", help="a4 or letter.")] = "a4",
    changed: Annotated[
        bool, typer.Option("--changed", help="Only what --pack changes from the built-in pack.")
    ] = False,
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Only this card, tile, token or board. Repeatable."),
    ] = None,
) -> None:
    """Write print-and-play sheets: cards, boards, tokens, feedback slips and rules."""
    game = terms.game
    extras.require("print", "print")
    from fourcrowns.lab.printing import pdf, selection

    size = paper.strip().lower()
    if size not in pdf.PAPERS:
        raise unknown("paper", paper, pdf.PAPERS)
    if changed and not terms.pack:
        raise BadInput("--changed needs your own --pack, to hold against the built-in one")
    prepared = terms.prepare()
    files.check_apart([output], terms.inputs)
    files.check_writable(output)
    if changed or only:
        kit = selection.select(game, prepared, only or (), changed)
    else:
        kit = pdf.kit_for(game, prepared)
    files.write(output, pdf.render(game, prepared, kit, size))
    common.warn(terms.pack, trial.icon_warnings(prepared.pack))
    what = f", with only {words.listed(selection.names(kit))}" if changed or only else ""
    print(f'Wrote {output}{what}. Print it at 100%, not "fit to page".')
