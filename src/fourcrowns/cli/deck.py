"""fourcrowns deck. Thrones is imported late, so other commands and workers start without it."""

import json
from pathlib import Path
from typing import Annotated, Literal

import typer

from fourcrowns.cli import common
from fourcrowns.engine import files
from fourcrowns.engine.errors import unknown

app = typer.Typer(help="Check and export decks for Thrones.")


@app.command()
def check(
    path: Annotated[Path, typer.Argument(metavar="FILE", help="An OCTGN .o8d or a typed list.")],
    cards: common.CardFile = None,
    pack: common.PackFile = None,
    deck_format: Annotated[
        Literal["standard", "core"] | None,
        typer.Option("--format", help="Default: core for a Core Set deck of under 60 cards."),
    ] = None,
    as_json: common.AsJson = False,
) -> int:
    """List all of a deck's problems. Exits with 1 if it is not legal."""
    from fourcrowns.games.thrones.community.deck_reading import read_deck
    from fourcrowns.games.thrones.community.deck_report import deck_report, in_format, report_lines
    from fourcrowns.games.thrones.community.library import Library
    from fourcrowns.games.thrones.game import GAME

    library = Library(GAME.load_pack(pack)[1], common.card_file(cards))
    reading = read_deck(path, library)
    report = deck_report(in_format(reading, deck_format or reading.deck.format), library)
    print(json.dumps(report, indent=2) if as_json else "\n".join(report_lines(report)))
    return 1 if report["problems"] else 0


@app.command()
def export(
    name: Annotated[str, typer.Argument(metavar="DECK", help="A starter deck, such as stark.")],
    pack: common.PackFile = None,
    output: common.Output = None,
    force: common.Force = False,
) -> None:
    """Write a starter deck as a list to edit."""
    from fourcrowns.games.thrones.community.deck_writing import write_deck
    from fourcrowns.games.thrones.community.library import Library
    from fourcrowns.games.thrones.game import GAME

    library = Library(GAME.load_pack(pack)[1])
    decks = {deck.id: deck for deck in library.pack.decks}
    if name.lower() not in decks:
        raise unknown("deck", name, decks)
    files.check_apart([output], [pack])
    checker = f"deck check --pack {pack}" if pack else "deck check"
    common.export(write_deck(decks[name.lower()], library), output, force, checker)
