"""Arguments that mean the same in every command."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from fourcrowns.engine import build
from fourcrowns.engine.content import MAX_PACK_BYTES, pack_header
from fourcrowns.engine.errors import BadInput, unknown
from fourcrowns.engine.files import read_text, write
from fourcrowns.engine.game import AnyGame
from fourcrowns.engine.mistakes import MOST_MISTAKES
from fourcrowns.engine.setup import Json
from fourcrowns.engine.toml_text import parse_toml
from fourcrowns.registry import NAMES, find_game

GameName = Annotated[str, typer.Argument(metavar="GAME", help=", ".join(NAMES))]
RecordFile = Annotated[Path, typer.Argument(metavar="FILE", help="A game's record, in JSON.")]
Seed = Annotated[str | None, typer.Option(metavar="TEXT", help="Any text. Repeats the same deals.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print it all as JSON.")]
PackFile = Annotated[
    Path | None, typer.Option("--pack", metavar="FILE", help="Your own cards, in TOML.")
]
CardFile = Annotated[
    Path | None,
    typer.Option(
        "--cards", metavar="FILE", help="The published cards of Thrones. Default: FOURCROWNS_CARDS."
    ),
]
Output = Annotated[Path | None, typer.Option(metavar="FILE", help="Default: standard output.")]
Force = Annotated[bool, typer.Option("--force", help="Replace an edited file.")]


def export(text: str, output: Path | None, force: bool, checker: str) -> None:
    """Hand over something to edit, without losing an earlier copy's edits."""
    if output is None:
        print(text, end="")
        return
    if output.is_file() and output.read_bytes() not in (b"", text.encode()) and not force:
        raise BadInput(f"{output} holds something else: choose another name, or add --force")
    write(output, text)
    print(f"Wrote {output}. Edit it, then run: fourcrowns {checker} {output}")


def bot_levels(bots: str) -> tuple[str, ...]:
    return tuple(level.strip().lower() for level in bots.split(","))


def read_any_pack(path: Path) -> tuple[AnyGame, dict[str, Json]]:
    """A checked pack, and the game that it says it is for."""
    data = parse_toml(read_text(path, MAX_PACK_BYTES), str(path), MOST_MISTAKES)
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
        say(f"note: the rules are running uncompiled and slowly: {why}.")


def warn(path: Path | None, warnings: Iterable[str]) -> None:
    for warning in warnings:
        say(f"warning: {path}: {warning}")


def say(message: str) -> None:
    """One line, kept apart from the command's results."""
    print(" ".join(message.splitlines()), file=sys.stderr)
