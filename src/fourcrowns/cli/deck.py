"""fourcrowns deck"""

import json
from dataclasses import asdict, replace
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from fourcrowns.cli import common
from fourcrowns.engine.errors import unknown
from fourcrowns.engine.log import count
from fourcrowns.games.thrones.community.deck_check import check_reading, with_stand_ins
from fourcrowns.games.thrones.community.deck_reading import Reading, read_deck
from fourcrowns.games.thrones.community.deck_writing import write_deck
from fourcrowns.games.thrones.community.library import Library
from fourcrowns.games.thrones.game import GAME
from fourcrowns.games.thrones.pack import DECK_SIZES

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
    as_json: Annotated[bool, typer.Option("--json", help="Print the findings as JSON.")] = False,
) -> int:
    """List all of a deck's problems. Exits with 1 if it is not legal."""
    library = Library(GAME.load_pack(pack)[1], common.card_file(cards))
    reading = read_deck(path, library)
    report = _report(_in_format(reading, deck_format or reading.deck.format), library)
    print(json.dumps(report, indent=2) if as_json else "\n".join(_lines(report)))
    return 1 if report["problems"] else 0


@app.command()
def export(
    name: Annotated[str, typer.Argument(metavar="DECK", help="A starter deck, such as stark.")],
    pack: common.PackFile = None,
) -> None:
    """Print a starter deck as a list to edit."""
    library = Library(GAME.load_pack(pack)[1])
    decks = {deck.id: deck for deck in library.pack.decks}
    if name.lower() not in decks:
        raise unknown("deck", name, decks)
    print(write_deck(decks[name.lower()], library), end="")


def _in_format(reading: Reading, deck_format: str) -> Reading:
    return replace(reading, deck=reading.deck.model_copy(update={"format": deck_format}))


def _report(reading: Reading, library: Library) -> dict[str, Any]:
    deck, _ = with_stand_ins(reading)
    return {
        "name": deck.name,
        "house": deck.house if reading.names_house else None,
        "agenda": library.cards[deck.agenda].name if deck.agenda else None,
        "plots": len(deck.plots),
        "cards": sum(deck.cards.values()),
        "format": deck.format,
        "legal_in": [
            each
            for each in DECK_SIZES
            if not check_reading(_in_format(reading, each), library).problems
        ],
        **asdict(check_reading(reading, library)),
        "notes": list(reading.notes),
    }


def _lines(report: dict[str, Any]) -> list[str]:
    house = report["house"].title() if report["house"] else "no House"
    sizes = [count(report["plots"], "plot"), count(report["cards"], "card")]
    lines = [f"{report['name']}: {', '.join(filter(None, [house, report['agenda'], *sizes]))}"]
    if report["problems"]:
        lines.append(f"Not legal in the {report['format']} format:")
        lines += [f"  - {problem}" for problem in report["problems"]]
    elif "standard" in report["legal_in"]:
        lines.append(f"Legal in the {report['format']} format.")
    else:
        needs = f"standard needs {DECK_SIZES['standard']} cards"
        lines.append(f"Legal in the {report['format']} format only: {needs}.")
    headings = {
        "warnings": "Warnings:",
        "unimplemented": "Abilities not implemented (play with --option allow_unimplemented=yes):",
        "notes": "How the file was read:",
    }
    for field, heading in headings.items():
        if report[field]:
            lines += [heading, *(f"  - {each}" for each in report[field])]
    return lines
