"""Turns a pack into the plain numbers that the rules read."""

from typing import get_args

from fourcrowns.games.old_kings_crown.catalogue import (
    PRINTED_ROOMS,
    MonsterFace,
    OldKingsCrownCatalogue,
)
from fourcrowns.games.old_kings_crown.pack import EffectEntry, EffectName, OldKingsCrownPack
from fourcrowns.games.old_kings_crown.rules import box
from fourcrowns.games.old_kings_crown.rules.box import Box, Effect, HeroCard, MonsterCard, Room

ROOM_KINDS = {"hall": box.HALL, "lair": box.LAIR, "trap": box.TRAP, "chest": box.CHEST}


def fill_box(
    pack: OldKingsCrownPack, faces: OldKingsCrownCatalogue, party: list[tuple[int, str]]
) -> Box:
    """The party is each hero's seat and id."""
    skills = {hero.id: _effect(hero) for hero in pack.heroes}
    heroes = [
        HeroCard(
            seat, faces["heroes"][hero]["health"], skills[hero], faces["heroes"][hero]["needs"]
        )
        for seat, hero in party
    ]
    rooms = [Room(box.HALL, 0, False) for _ in PRINTED_ROOMS]
    rooms += [Room(ROOM_KINDS[room.kind], room.wounds, room.poisons) for room in pack.rooms]
    monsters = [_monster_card(n, face) for n, face in enumerate(faces["monsters"].values())]
    filled = Box(heroes, monsters, rooms, [_effect(item) for item in pack.items])
    for number, room in enumerate(pack.rooms, len(PRINTED_ROOMS)):
        filled.room_tiles += [number] * room.copies
    for number, item in enumerate(pack.items):
        filled.item_deck += [number] * item.copies
    filled.waking_strike = pack.king.waking_strike
    filled.pull = pack.king.pull
    return filled


def _effect(entry: EffectEntry) -> Effect:
    kind = get_args(EffectName).index(entry.effect)  # the box numbers them in the same order
    return Effect(kind, entry.amount, entry.reach, entry.toll, entry.cures)


def _monster_card(number: int, face: MonsterFace) -> MonsterCard:
    first_copy = number - face["copy"] + 1
    card = MonsterCard(first_copy, face["guard"], face["health"], face["damage"], face["speed"])
    card.poisons = face["poisons"]
    card.dread = face["dread"]
    return card
