"""fourcrowns pack"""

import filecmp
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from fourcrowns.cli import common
from fourcrowns.cli.terminal import show_changes
from fourcrowns.engine.game import AnyGame
from fourcrowns.engine.setup import Json
from fourcrowns.errors import BadInput, warn
from fourcrowns.lab import pack_check
from fourcrowns.lab.analysis.statistics import Moments
from fourcrowns.lab.pack_diff import changes, entries
from fourcrowns.packs import files
from fourcrowns.packs.content import MAX_PACK_BYTES
from fourcrowns.packs.extending import as_changes, laid_over
from fourcrowns.packs.mistakes import Mistakes, field_of
from fourcrowns.registry import NAMES, find_game

app = typer.Typer(help="Make and check your own cards.")
PACK = "A pack: TOML or a workbook."


@app.command()
def export(
    name: common.GameName,
    output: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A .toml or an .xlsx file. Default: standard output."),
    ] = None,
    force: common.Force = False,
    pack: Annotated[
        Path | None,
        typer.Option("--pack", metavar="FILE", help="Convert this pack, not the built-in one."),
    ] = None,
) -> None:
    """Write a game's cards and numbers to edit: commented TOML, or a workbook."""
    game = find_game(name)
    path = pack or game.builtin_packs()[game.default_pack]
    found, data = _read(path)
    if found is not game:
        raise BadInput(f"{path}: this pack is for {found.name}, not {game.name}")
    written = _written(game, data, _whole(game, data), path, output)
    common.export(written, output, force, "pack check")
    if output:
        common.warn(output, _pictures_left(game, data, path, output))


@app.command()
def merge(
    pack: Annotated[
        str, typer.Argument(metavar="PACK", help=f"{PACK} Or a game, for its built-in pack.")
    ],
    sheet: Annotated[
        Path, typer.Argument(metavar="SHEET", help="A CSV file or a workbook of changes.")
    ],
    output: Annotated[Path, typer.Option(metavar="FILE", help="A .toml or an .xlsx file.")],
    into: Annotated[
        str,
        typer.Option("--list", metavar="NAME", help="The list of its cards, if that is unclear."),
    ] = "",
    force: common.Force = False,
) -> None:
    """Lay a sheet with only some columns and rows over a pack, and keep the pack's comments."""
    from fourcrowns.packs.sheets import read

    path = Path(pack)
    if pack in NAMES and not path.is_file():
        path = find_game(pack).builtin_packs()[find_game(pack).default_pack]
    if output.resolve() == sheet.resolve():
        raise BadInput(f"cannot write {output}: this command already uses that file")
    game, data = _read(path)
    file = files.read_bytes(sheet, MAX_PACK_BYTES)
    with _each_mistake_said():
        merged = read.merge(_whole(game, data), game.pack_type, file, str(sheet), into, warn)
    common.save(_written(game, data, merged, path, output), output, force)
    show_changes(f"From {pack}", [change.text for change in changes(game, data, merged)])
    print(f"Wrote {output}. To try it, run: fourcrowns pack check {output}")
    common.warn(output, _pictures_left(game, merged, path, output))


def _pictures_left(game: AnyGame, pack: dict[str, Json], path: Path, output: Path) -> Iterator[str]:
    """An `image` is a path from its pack's folder, so a pack that moves leaves it behind."""

    def is_left(name: str) -> bool:
        old, new = _picture(path, name), _picture(output, name)
        return old is not None and (new is None or not filecmp.cmp(old, new))

    names = dict.fromkeys(card["image"] for card in entries(game, pack) if card.get("image"))
    if left := list(filter(is_left, names)):
        more = f" and {len(left) - 1} more" if left[1:] else ""
        yield (
            f"its folder lacks the cards' pictures ({left[0]}{more}): copy them from "
            f"{path.parent.absolute()} under the same paths, or write the pack there"
        )


def _picture(pack: Path, name: str) -> Path | None:
    try:
        file = files.beside(pack, name)
    except BadInput:
        return None
    return file if os.access(file, os.R_OK) else None


def _read(path: Path) -> tuple[AnyGame, dict[str, Json]]:
    with _each_mistake_said():
        return common.read_any_pack(path)


@contextmanager
def _each_mistake_said() -> Iterator[None]:
    try:
        yield
    except Mistakes as mistakes:
        for line in mistakes.lines:
            common.say(f"error: {line}")
        raise typer.Exit(2) from None


def _base(game: AnyGame, data: dict[str, Json]) -> dict[str, Json]:
    """What an expansion extends, as its author wrote it. Any other pack extends nothing."""
    name = field_of(data, "extends")
    return common.read_any_pack(game.builtin_packs()[name])[1] if name else {}


def _whole(game: AnyGame, data: dict[str, Json]) -> dict[str, Json]:
    return laid_over(_base(game, data), data)


def _written(
    game: AnyGame, data: dict[str, Json], whole: dict[str, Json], path: Path, output: Path | None
) -> str | bytes:
    """The pack `whole`, as the output's name says. TOML keeps the form of `data`, from `path`."""
    from fourcrowns.packs import toml_edit
    from fourcrowns.packs.sheets.write import workbook

    files.check_format(output, ".toml", ".xlsx")
    if output and output.suffix.lower() == ".xlsx":
        return workbook(whole, game.pack_type)
    file = files.read_bytes(path, MAX_PACK_BYTES)
    text = "" if files.is_workbook(file) else files.decode(file, str(path))
    guide = path.with_name("guide.txt")  # a released pack's own comments are never edited
    if path in game.builtin_packs().values() and guide.exists():
        text += files.read_text(guide)
    written = as_changes(base, data, whole) if (base := _base(game, data)) else whole
    if base and game.check_pack(written, str(path)) != game.check_pack(whole, str(path)):
        raise BadInput(f"{path}: an expansion cannot clear a built-in value: give 0, or another")
    return toml_edit.rewrite(text, written, str(path))


@app.command()
def check(path: Annotated[Path, typer.Argument(metavar="FILE", help=PACK)]) -> None:
    """Check a pack's every field, and play a few games with it."""
    game, data = _read(path)
    stored, pack = game.load_pack(data)
    try:
        tally = pack_check.play_trial(game, stored)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None
    endings = ", ".join(f"{games} {reason}" for reason, games in tally.endings.most_common())
    print(f"{path}: {pack.name!r} is a valid pack for {game.title}.")
    changed = [change.text for change in changes(game, None, stored)]
    show_changes("From the built-in pack", changed)
    print(
        f"{tally.games} trial games lasted {Moments.of(tally.lengths).mean:.1f} "
        f"{game.length_unit} on average. Endings: {endings}."
    )
    common.warn(path, pack_check.ending_warnings(game, tally))
    common.warn(path, pack_check.card_warnings(game, stored))
    common.warn(path, pack_check.icon_warnings(stored))
    common.warn(path, pack_check.image_warnings(game, stored, path))
