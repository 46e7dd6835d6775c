"""fourcrowns deck"""

import json
import os
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from fourcrowns.cli import common
from fourcrowns.cli.terminal import harmless
from fourcrowns.engine.decks import DeckBuilder
from fourcrowns.errors import BadInput, unknown
from fourcrowns.packs import files
from fourcrowns.registry import find_game

GAME = "thrones"
NO_READY_DECKS = "the ready decks need a card file: run fourcrowns cards fetch, or give --cards"

Deck = Annotated[
    str,
    typer.Argument(
        metavar="DECK", help="A starter or ready deck's id, an OCTGN .o8d file or a typed list."
    ),
]

app = typer.Typer(help="Check and export decks for Thrones.")


@app.command()
def check(
    name: Deck,
    cards: common.CardFile = None,
    pack: common.PackFile = None,
    deck_format: Annotated[
        Literal["standard", "core", "box"] | None,
        typer.Option("--format", help="Default: core or box for a one-box deck of under 60 cards."),
    ] = None,
    as_json: common.AsJson = False,
) -> int:
    """List all of a deck's problems. Exits with 1 if it is not legal."""
    builder, deck = _find(name, pack, cards, file_first=True)
    report = builder.report(deck, deck_format)
    print(json.dumps(report.facts, indent=2) if as_json else harmless(report.text))
    return 0 if report.is_legal else 1


@app.command()
def export(
    name: Deck,
    pack: common.PackFile = None,
    cards: common.CardFile = None,
    output: common.Output = None,
    force: common.Force = False,
) -> None:
    """Write a deck as a list to edit, or for OCTGN if the output's name ends in .o8d."""
    builder, deck = _find(name, pack, cards, file_first=False)
    source = deck if isinstance(deck, Path) else None
    deck = builder.load(source) if source else deck
    files.check_apart([output], [pack, source, common.card_file(cards)])
    files.check_format(output, ".txt", ".o8d")
    text = builder.write(deck, "o8d" if output and output.suffix.lower() == ".o8d" else "txt")
    common.export(text, output, force, f"deck check --pack {pack}" if pack else "deck check")


def _find(
    name: str, pack: Path | None, cards: Path | None, *, file_first: bool
) -> tuple[DeckBuilder[Any], Any]:
    """A builder that knows the deck's cards, and the deck or the path of its file.

    `file_first` says which is meant if a file has the same name as a deck's id.
    """
    game, path, cards = find_game(GAME), Path(name), common.card_file(cards)
    exists = os.path.exists(name)  # noqa: PTH110  (Path.exists raises on an overlong name)
    if set(name) & set("./\\") or (file_first and exists and not path.is_dir()):
        return game.deck_builder(pack, cards), path
    builder = game.deck_builder(pack, None)  # a starter deck needs no card file
    if starter := builder.starters().get(name.lower()):
        return builder, starter
    builder = game.deck_builder(pack, cards)
    decks = {**builder.starters(), **{each.id: each.deck for each in builder.ready()}}
    if name.lower() in decks or exists:
        return builder, decks.get(name.lower(), path)
    refusal = unknown("deck", name, decks)
    raise refusal if cards else BadInput(f"{refusal} ({NO_READY_DECKS})")
