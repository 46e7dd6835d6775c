"""What to print: a whole kit, or the part that a designer has not printed before."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from fourcrowns.engine.game import AnyGame, PackSource
from fourcrowns.engine.print_kit import Board, Face, Kit
from fourcrowns.engine.setup import Json, Setup
from fourcrowns.errors import BadInput, unknown
from fourcrowns.lab.pack_diff import with_additions
from fourcrowns.packs.mistakes import loose

if TYPE_CHECKING:  # `pack check` reads the cards without the print extra
    from fourcrowns.lab.printing.art import Art


def kit_for(game: AnyGame, setup: Setup) -> Kit:
    options = game.options_type.model_validate(setup.options)
    pack, catalogue = game.load_pack(setup.pack)[1], game.ruleset(setup).catalogue()
    return game.print_kit(setup, options, pack, catalogue)


def names(kit: Kit) -> list[str]:
    faces = [face.name for face in _faces(kit) if face.copies]
    return list(dict.fromkeys([*faces, *(board.title for board in kit.boards)]))


def every_face(game: AnyGame, setup: Setup) -> list[Face]:
    """The kit's, and those of the cards that no seat has."""
    return [*_faces(kit_for(game, setup)), *_spares(game, setup)]


def select(
    game: AnyGame,
    setup: Setup,
    art: "Art",
    pack: Path | None = None,
    only: Sequence[str] = (),
    changed: bool = False,
    against: Path | None = None,
) -> Kit:
    """A part has no rules or slips, and may hold any card of the pack, even if no seat has it.

    `pack` and `against` are the files of this pack and an earlier one. None is the built-in pack.
    """
    if not (only or changed):
        return art.illustrate_kit(kit_for(game, setup), pack)
    spares = _spares(game, setup)
    whole = _with_cards(kit_for(game, setup), spares)
    part = art.illustrate_kit(_named(whole, only) if only else whole, pack)
    if not changed:
        return part
    earlier, added = _before(game, setup, against)
    before = art.illustrate_kit(kit_for(game, earlier), against)
    unseated = [art.illustrate(face, against) for face in _spares(game, earlier)]
    part = _changed(part, [replace(face, image="") for face in spares], before, unseated, added)
    if not names(part):
        other = against or "the built-in pack"
        raise BadInput(f"nothing that this would print differs from {other}")
    return part


def _spares(game: AnyGame, setup: Setup) -> list[Face]:
    return game.spare_cards(game.load_pack(setup.pack)[1], game.ruleset(setup).catalogue())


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


def _changed(
    kit: Kit, spares: Sequence[Face], before: Kit, unseated: Sequence[Face], added: set[str]
) -> Kit:
    """What is new or looks different, and further copies of what does not."""
    owned = [face for face in _faces(before) if face.name not in added]
    looks = [_look(face) for face in (*owned, *unseated) if face.name not in added]

    def lacking(face: Face) -> Face:
        if replace(face, image="") in spares:
            return replace(face, copies=0) if _look(face) in looks else face
        same = (old for old in owned if replace(old, copies=face.copies) == face)
        return replace(face, copies=face.copies - sum(old.copies for old in same))

    faces = [list(map(lacking, each.faces)) for each in kit.cutouts]
    return _part(kit, faces, [board for board in kit.boards if board not in before.boards])


def _before(game: AnyGame, setup: Setup, against: Path | None) -> tuple[Setup, set[str]]:
    """The same seats under the earlier pack, as far as it has what they chose.

    A player's own deck may hold cards that the earlier pack lacks. Those are added to that pack,
    and their names are returned too.
    """

    def prepare(pack: PackSource, choices: list[Json]) -> Setup:
        return game.prepare(setup.seats, setup.preset, setup.options, pack, None, choices)

    def if_possible(choice: Json) -> Json:
        try:
            prepare(grown if isinstance(choice, Mapping) else earlier, [choice])
        except BadInput:
            return None
        return choice

    earlier = game.load_pack(against)[0]
    grown, added = with_additions(game, earlier, setup.pack)
    choices = list(map(if_possible, setup.seat_setups))
    if any(isinstance(choice, Mapping) for choice in choices):
        return prepare(grown, choices), added
    return prepare(earlier, choices), set()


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
