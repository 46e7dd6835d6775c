"""Part of a kit, for a designer who has printed the rest before. It has no rules or slips."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from fourcrowns.engine.errors import BadInput, unknown
from fourcrowns.engine.game import AnyGame, PackSource
from fourcrowns.engine.kit import Board, Face, Kit
from fourcrowns.engine.mistakes import loose
from fourcrowns.engine.setup import Json, Setup
from fourcrowns.lab.changes import builtin_with_additions
from fourcrowns.lab.printing.pdf import kit_for, spares_for


def names(kit: Kit) -> list[str]:
    faces = [face.name for face in _faces(kit) if face.copies]
    return list(dict.fromkeys([*faces, *(board.title for board in kit.boards)]))


def select(game: AnyGame, setup: Setup, only: Sequence[str], changed: bool) -> Kit:
    """Either way, any card of the pack may be printed, whether or not a seat has it."""
    kit, spares = kit_for(game, setup), spares_for(game, setup)
    whole = _with_cards(kit, spares)
    part = _named(whole, only) if only else whole
    return _changed(game, setup, part, spares) if changed else part


def _named(kit: Kit, wanted: Sequence[str]) -> Kit:
    every = [*(face.name for face in _faces(kit)), *(board.title for board in kit.boards)]
    known = {loose(name): name for name in every}
    for name in wanted:
        if loose(name) not in known:
            raise unknown("piece", name, known.values())
    keep, stocked = set(map(loose, wanted)), names(kit)
    faces = [
        [
            face if face.name in stocked else replace(face, copies=1)
            for face in each.faces
            if loose(face.name) in keep
        ]
        for each in kit.cutouts
    ]
    return _part(kit, faces, [board for board in kit.boards if loose(board.title) in keep])


def _changed(game: AnyGame, setup: Setup, kit: Kit, spares: Sequence[Face]) -> Kit:
    """What is new or looks different, and further copies of what does not."""
    earlier, added = _before(game, setup)
    before = kit_for(game, earlier)
    owned = [face for face in _faces(before) if face.name not in added]
    unseated = [face for face in spares_for(game, earlier) if face.name not in added]
    looks = [_look(face) for face in (*owned, *unseated)]

    def lacking(face: Face) -> Face:
        if face in spares:
            return replace(face, copies=0) if _look(face) in looks else face
        same = (old for old in owned if replace(old, copies=face.copies) == face)
        return replace(face, copies=face.copies - sum(old.copies for old in same))

    faces = [list(map(lacking, each.faces)) for each in kit.cutouts]
    part = _part(kit, faces, [board for board in kit.boards if board not in before.boards])
    if not names(part):
        raise BadInput("nothing that this would print differs from the built-in pack")
    return part


def _before(game: AnyGame, setup: Setup) -> tuple[Setup, set[str]]:
    """The same seats under the built-in pack, as far as it has what they chose.

    A deck of one's own may hold new cards, which are then lent to that pack: these are their names.
    """

    def prepare(pack: PackSource, choices: list[Json]) -> Setup:
        return game.prepare(setup.seats, setup.preset, setup.options, pack, None, choices)

    def if_possible(choice: Json) -> Json:
        try:
            prepare(grown if isinstance(choice, Mapping) else None, [choice])
        except BadInput:
            return None
        return choice

    grown, added = builtin_with_additions(game, setup.pack)
    choices = list(map(if_possible, setup.seat_setups))
    if any(isinstance(choice, Mapping) for choice in choices):
        return prepare(grown, choices), added
    return prepare(None, choices), set()


def _faces(kit: Kit) -> list[Face]:
    return [face for cutouts in kit.cutouts for face in cutouts.faces]


def _look(face: Face) -> Face:
    return replace(face, copies=1, mark="")


def _with_cards(kit: Kit, more: Sequence[Face]) -> Kit:
    cards, *others = kit.cutouts
    return replace(kit, cutouts=[replace(cards, faces=[*cards.faces, *more]), *others])


def _part(kit: Kit, faces: list[list[Face]], boards: list[Board]) -> Kit:
    cutouts = [
        replace(each, faces=[face for face in kept if face.copies > 0])
        for each, kept in zip(kit.cutouts, faces, strict=True)
    ]
    return replace(kit, cutouts=cutouts, boards=boards, rules=())
