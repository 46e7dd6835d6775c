"""Reads a designer's pack, and writes it again in the form that they gave it."""

import filecmp
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import typer

from fourcrowns.cli import common
from fourcrowns.engine.game import AnyGame
from fourcrowns.engine.setup import Json
from fourcrowns.errors import BadInput
from fourcrowns.lab.pack_diff import entries
from fourcrowns.packs import files
from fourcrowns.packs.content import MAX_PACK_BYTES
from fourcrowns.packs.extending import as_changes, laid_over
from fourcrowns.packs.mistakes import Mistakes, field_of


def pictures_left(game: AnyGame, pack: dict[str, Json], path: Path, output: Path) -> Iterator[str]:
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


def read(path: Path) -> tuple[AnyGame, dict[str, Json]]:
    with each_mistake_said():
        return common.read_any_pack(path)


@contextmanager
def each_mistake_said() -> Iterator[None]:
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


def whole_pack(game: AnyGame, data: dict[str, Json]) -> dict[str, Json]:
    return laid_over(_base(game, data), data)


def written(
    game: AnyGame,
    data: dict[str, Json],
    whole: dict[str, Json],
    path: Path,
    output: Path | None,
    warn: Callable[[str], None] = lambda _: None,
    afresh: bool = False,
) -> str | bytes:
    """The pack `whole`, as the output's name says, and in the form that `data` has in `path`.

    With `afresh`, a workbook gets our own layout.
    """
    from fourcrowns.packs import toml_edit
    from fourcrowns.packs.sheets.update import updated
    from fourcrowns.packs.sheets.write import workbook

    files.check_format(output, ".toml", ".xlsx")
    file = files.read_bytes(path, MAX_PACK_BYTES)
    if output and output.suffix.lower() == ".xlsx":
        if afresh or not files.is_workbook(file):
            return workbook(whole, game.pack_type)
        return updated(file, whole, game.pack_type, str(path), warn)
    text = "" if files.is_workbook(file) else files.decode(file, str(path))
    guide = path.with_name("guide.txt")  # a released pack's own comments are never edited
    if path in game.builtin_packs().values() and guide.exists():
        text += files.read_text(guide)
    spelt = as_changes(base, data, whole) if (base := _base(game, data)) else whole
    if base and game.check_pack(spelt, str(path)) != game.check_pack(whole, str(path)):
        raise BadInput(f"{path}: an expansion cannot clear a built-in value: give 0, or another")
    return toml_edit.rewrite(text, spelt, str(path))
