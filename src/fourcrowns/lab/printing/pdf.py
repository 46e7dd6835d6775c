"""Hands a game's kit to Typst. The kit travels as JSON, so a designer's text is never markup."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from importlib import import_module
from pathlib import Path
from types import ModuleType

import typst

from fourcrowns.engine.errors import BadInput
from fourcrowns.engine.game import AnyGame
from fourcrowns.engine.kit import Face, Kit
from fourcrowns.engine.setup import Setup
from fourcrowns.lab import icons
from fourcrowns.lab.reach import card_source

TEMPLATE = Path(__file__).with_name("sheets.typ")
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
STAND_IN_ICON = "uncertainty"


def kit_for(game: AnyGame, setup: Setup) -> Kit:
    pack, catalogue = game.load_pack(setup.pack)[1], game.ruleset(setup).catalogue()
    options = game.options_type.model_validate(setup.options)
    kit: Kit = _printing(game).kit(setup, options, pack, catalogue)
    return kit


def spares_for(game: AnyGame, setup: Setup) -> list[Face]:
    """The pack's cards that this setup's kit leaves out, in a game whose seats bring decks."""
    if not game.reads_cards:
        return []
    pack, catalogue = game.load_pack(setup.pack)[1], game.ruleset(setup).catalogue()
    return list(_printing(game).spares(pack, catalogue))


def _printing(game: AnyGame) -> ModuleType:
    return import_module(f"fourcrowns.games.{game.name.replace('-', '_')}.printing")


def icons_in(kit: Kit) -> Iterator[str]:
    yield kit.emblem
    for cutouts in kit.cutouts:
        for face in cutouts.faces:
            yield from filter(None, (face.icon, *face.symbols))
    for board in kit.boards:
        yield from (space.icon for space in board.spaces if space.icon)


def render(game: AnyGame, setup: Setup, kit: Kit, paper: str) -> bytes:
    if not icons.installed():
        raise BadInput("the icons come with the browser client, which is not built: make client")
    stand_in, source = icons.outline(STAND_IN_ICON), card_source(game, [setup])
    data = asdict(kit) | {
        "title": game.title,
        "summary": game.summary,
        "credit": game.credit,
        "complaints": list(game.complaints),
        "edition": f"{source[0].upper()}{source[1:]}, preset {setup.preset}",
        "paper": PAPERS[paper],
        "icons": {name: icons.outline(name) or stand_in for name in icons_in(kit)},
    }
    return typeset(TEMPLATE, {"kit": json.dumps(data)})


def typeset(source: Path, inputs: dict[str, str]) -> bytes:
    """Typst only warns of a font that it cannot load, so a warning is an error here.

    PDF/A makes it refuse a letter that no font has, where it would print an empty box.
    """
    try:
        pdf, warnings = typst.compile_with_warnings(
            source, sys_inputs=inputs, pdf_standards=["a-2b"]
        )
    except typst.TypstError as error:
        raise BadInput(f"cannot typeset the sheets: {error.message}") from None
    if warnings:
        raise BadInput(f"cannot typeset the sheets: {warnings[0].message}")
    assert isinstance(pdf, bytes)
    return pdf
