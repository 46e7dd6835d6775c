"""Arguments that mean the same in every command."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from fourcrowns.engine import build
from fourcrowns.engine.content import MAX_PACK_BYTES, pack_header, parse_toml
from fourcrowns.engine.errors import BadInput, shorten, unknown
from fourcrowns.engine.files import read_text
from fourcrowns.engine.game import AnyGame
from fourcrowns.engine.setup import Json, Setup
from fourcrowns.registry import NAMES, find_game

GameName = Annotated[str, typer.Argument(metavar="GAME", help=", ".join(NAMES))]
RecordFile = Annotated[Path, typer.Argument(metavar="FILE", help="A game's record, in JSON.")]
Seats = Annotated[int | None, typer.Option("--seats", help="How many play.")]
Seed = Annotated[str | None, typer.Option("--seed", help="Any text. Repeats the same deals.")]
PresetName = Annotated[str | None, typer.Option("--preset", help="A named set of options.")]
Options = Annotated[
    list[str] | None,
    typer.Option("--option", metavar="KEY=VALUE", help="Change one option. Repeatable."),
]
PackFile = Annotated[
    Path | None, typer.Option("--pack", metavar="FILE", help="Your own cards, in TOML.")
]
CardFile = Annotated[
    Path | None,
    typer.Option(
        "--cards", metavar="FILE", help="The published cards of Thrones. Default: FOURCROWNS_CARDS."
    ),
]
DeckFiles = Annotated[
    list[Path] | None,
    typer.Option(
        "--deck", metavar="FILE", help="The next seat's deck, before any --setup. Repeatable."
    ),
]
SeatSetups = Annotated[
    list[str] | None,
    typer.Option(
        "--setup",
        metavar="CHOICE",
        help="The next seat's family, hero or deck; join two heroes with a comma. Repeatable.",
    ),
]


def parse_options(pairs: list[str] | None) -> dict[str, str]:
    options = {}
    for pair in pairs or []:
        key, equals, value = pair.partition("=")
        if not equals:
            raise BadInput(f"--option takes KEY=VALUE, not {shorten(pair)}")
        options[key] = value
    return options


def prepare(
    game: AnyGame,
    seats: int | None,
    preset: str | None,
    options: list[str] | None,
    pack: Path | None,
    setups: list[str] | None,
    cards: Path | None = None,
    decks: list[Path] | None = None,
) -> Setup:
    if decks and not game.reads_cards:
        raise BadInput(f"{game.title} takes no deck files")
    if decks:
        cards = card_file(cards)
    if game.reads_cards and any("." in each for each in setups or []):
        raise BadInput("--setup takes a starter deck's id: give a deck's file with --deck")
    choices: list[Json] = [each.split(",") if "," in each else each for each in setups or []]
    return game.prepare(
        seats, preset, parse_options(options), pack, cards, [*(decks or []), *choices]
    )


def read_any_pack(path: Path) -> tuple[AnyGame, dict[str, Json]]:
    """A checked pack, and the game that it says it is for."""
    data = parse_toml(read_text(path, MAX_PACK_BYTES), str(path))
    if (name := pack_header(data, str(path))) not in NAMES:
        raise BadInput(f"{path}: {unknown('game', name, NAMES)}")
    game = find_game(name)
    game.check_pack(data, str(path))
    return game, data


def card_file(given: Path | None) -> Path | None:
    named = os.environ.get("FOURCROWNS_CARDS")
    return given or (Path(named).expanduser() if named else None)


def say_if_slow() -> None:
    if not build.COMPILED:
        why = build.why_interpreted()
        print(f"note: the rules are running uncompiled and slowly: {why}.", file=sys.stderr)
