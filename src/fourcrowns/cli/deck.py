"""fourcrowns deck"""

import json
from pathlib import Path
from typing import Annotated, Literal

import typer

from fourcrowns.cli import common
from fourcrowns.cli.terminal import harmless
from fourcrowns.errors import BadInput, unknown
from fourcrowns.packs import files
from fourcrowns.registry import find_game

GAME = "thrones"
NO_READY_DECKS = "the ready decks need a card file: run fourcrowns cards fetch, or give --cards"

app = typer.Typer(help="Check and export decks for Thrones.")


@app.command()
def check(
    path: Annotated[Path, typer.Argument(metavar="FILE", help="An OCTGN .o8d or a typed list.")],
    cards: common.CardFile = None,
    pack: common.PackFile = None,
    deck_format: Annotated[
        Literal["standard", "core", "box"] | None,
        typer.Option("--format", help="Default: core or box for a one-box deck of under 60 cards."),
    ] = None,
    as_json: common.AsJson = False,
) -> int:
    """List all of a deck's problems. Exits with 1 if it is not legal."""
    report = find_game(GAME).deck_builder(pack, common.card_file(cards)).report(path, deck_format)
    print(json.dumps(report.facts, indent=2) if as_json else harmless(report.text))
    return 0 if report.is_legal else 1


@app.command()
def export(
    name: Annotated[
        str, typer.Argument(metavar="DECK", help="A starter deck, a ready deck, or a deck's file.")
    ],
    pack: common.PackFile = None,
    cards: common.CardFile = None,
    output: common.Output = None,
    force: common.Force = False,
) -> None:
    """Write a deck as a list to edit, or for OCTGN if the output's name ends in .o8d."""
    game, source = find_game(GAME), Path(name) if "." in name else None
    builder = game.deck_builder(pack, None)
    deck = builder.starters().get(name.lower())
    if deck is None:
        builder = game.deck_builder(pack, common.card_file(cards))
        decks = {**builder.starters(), **{each.id: each.deck for each in builder.ready()}}
        deck = builder.load(source) if source else decks.get(name.lower())
        if deck is None:
            refusal = unknown("deck", name, decks)
            raise refusal if common.card_file(cards) else BadInput(f"{refusal} ({NO_READY_DECKS})")
    files.check_apart([output], [pack, source, common.card_file(cards)])
    files.check_format(output, ".txt", ".o8d")
    text = builder.write(deck, "o8d" if output and output.suffix.lower() == ".o8d" else "txt")
    common.export(text, output, force, f"deck check --pack {pack}" if pack else "deck check")
