"""Arguments that mean the same in every command."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

from fourcrowns.cli.terminal import harmless
from fourcrowns.engine import build
from fourcrowns.engine.game import AnyGame
from fourcrowns.engine.setup import Json
from fourcrowns.errors import BadInput, unknown
from fourcrowns.packs.content import MAX_PACK_BYTES, pack_header
from fourcrowns.packs.files import read_bytes, write
from fourcrowns.packs.mistakes import MOST_MISTAKES
from fourcrowns.packs.reading import parse_pack
from fourcrowns.registry import NAMES, find_game

GameName = Annotated[str, typer.Argument(metavar="GAME", help=", ".join(NAMES))]
RecordFile = Annotated[Path, typer.Argument(metavar="FILE", help="A game's record, in JSON.")]
Seed = Annotated[str | None, typer.Option(metavar="TEXT", help="Any text. Repeats the same deals.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print it all as JSON.")]
PackFile = Annotated[
    Path | None,
    typer.Option("--pack", metavar="FILE", help="Your own cards, in TOML or a workbook."),
]
CardFile = Annotated[
    Path | None,
    typer.Option(
        "--cards",
        metavar="FILE",
        help="The published cards of Thrones. Default: FOURCROWNS_CARDS, or else the fetched file.",
    ),
]
Output = Annotated[Path | None, typer.Option(metavar="FILE", help="Default: standard output.")]
Force = Annotated[bool, typer.Option("--force", help="Replace an edited file.")]


def export(content: str | bytes, output: Path | None, force: bool, checker: str) -> None:
    """Hand over something to edit, without losing an earlier copy's edits."""
    if output is None:
        print(content, end="")
        return
    save(content, output, force)
    print(f"Wrote {output}. Edit it, then run: fourcrowns {checker} {output}")


def save(content: str | bytes, output: Path, force: bool) -> None:
    data = content.encode() if isinstance(content, str) else content
    if output.is_file() and output.read_bytes() not in (b"", data) and not force:
        raise BadInput(f"{output} holds something else: choose another name, or add --force")
    write(output, data)


def read_any_pack(path: Path) -> tuple[AnyGame, dict[str, Json]]:
    """A checked pack, and the game that it says it is for."""

    def game_called(name: str) -> AnyGame:
        if name not in NAMES:
            raise BadInput(f"{path}: {unknown('game', name, NAMES)}")
        return find_game(name)

    file = read_bytes(path, MAX_PACK_BYTES)
    data = parse_pack(file, str(path), lambda name: game_called(name).pack_type, MOST_MISTAKES)
    game = game_called(pack_header(data, str(path)))
    game.check_pack(data, str(path))
    return game, data


def packs_by_game(paths: Iterable[Path]) -> dict[str, dict[str, Json]]:
    packs: dict[str, dict[str, Json]] = {}
    for path in paths:
        game, data = read_any_pack(path)
        if game.name in packs:
            warn(path, [f"replaces an earlier --pack for {game.title}, which can have only one"])
        packs[game.name] = data
    return packs


def card_file(given: Path | None) -> Path | None:
    if named := given or os.environ.get("FOURCROWNS_CARDS"):
        return Path(named).expanduser()
    return fetched_cards() if fetched_cards().is_file() else None


def fetched_cards() -> Path:
    return user_data_path("fourcrowns", appauthor=False) / "agot1.json"


def say_if_slow() -> None:
    if not build.COMPILED:
        why = build.why_interpreted()
        say(f"note: the rules are running uncompiled and slowly: {why}.")


def warn(path: Path | None, warnings: Iterable[str]) -> None:
    for warning in warnings:
        say(f"warning: {path}: {warning}")


def say(message: str) -> None:
    """One line, kept apart from the command's results."""
    print(harmless(" ".join(message.splitlines())), file=sys.stderr)
