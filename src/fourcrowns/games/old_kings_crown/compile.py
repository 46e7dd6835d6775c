"""Turns a pack into the plain numbers that the rules read."""

from itertools import pairwise
from typing import get_args

from fourcrowns.games.old_kings_crown.catalogue import (
    PRINTED_ROOMS,
    MonsterFace,
    OldKingsCrownCatalogue,
)
from fourcrowns.games.old_kings_crown.effect import Target
from fourcrowns.games.old_kings_crown.pack import OldKingsCrownPack, UsableEntry
from fourcrowns.games.old_kings_crown.rules import box
from fourcrowns.games.old_kings_crown.rules.box import Box, Effect, HeroCard, MonsterCard, Room

ROOM_KINDS = {"hall": box.HALL, "lair": box.LAIR, "trap": box.TRAP, "chest": box.CHEST}
EFFECT_KINDS = {
    "heal": box.HEAL,
    "shield": box.SHIELD,
    "raise": box.RAISE,
    "wound": box.WOUND,
    "blast": box.WOUND,
    "stun": box.STUN,
    "push": box.PUSH,
    "dash": box.DASH,
    "rethrow": box.RETHROW,
    "sharpen": box.SHARPEN,
    "relight": box.RELIGHT,
}


def fill_box(
    pack: OldKingsCrownPack, faces: OldKingsCrownCatalogue, party: list[tuple[int, str]]
) -> Box:
    """The party is each hero's seat and id."""
    later_effects: list[Effect] = []
    entries = {hero.id: hero for hero in pack.heroes}
    skills = {hero.id: _effects(hero, later_effects) for hero in pack.heroes}
    items = [_effects(item, later_effects) for item in pack.items]
    heroes = []
    for seat, hero in party:
        card = HeroCard(seat, faces["heroes"][hero]["health"], skills[hero], entries[hero].needs)
        card.skill_uses = entries[hero].limit or 0
        heroes.append(card)
    rooms = [Room(box.HALL, 0, False) for _ in PRINTED_ROOMS]
    rooms += [Room(ROOM_KINDS[room.kind], room.wounds, room.poisons) for room in pack.rooms]
    monsters = [_monster_card(n, face) for n, face in enumerate(faces["monsters"].values())]
    filled = Box(heroes, monsters, rooms, items)
    filled.later_effects = later_effects
    for number, room in enumerate(pack.rooms, len(PRINTED_ROOMS)):
        filled.room_tiles += [number] * room.copies
    for number, item in enumerate(pack.items):
        filled.item_deck += [number] * item.copies
    filled.waking_strike = pack.king.waking_strike
    filled.pull = pack.king.pull
    return filled


def _effects(entry: UsableEntry, later_effects: list[Effect]) -> Effect:
    """The first, linked to those that follow it, which are numbered and added to the list."""
    effects: list[Effect] = []
    for part in entry.effects():
        target = "all" if part.effect == "blast" else part.target or "one"
        kind, whom = EFFECT_KINDS[part.effect], get_args(Target).index(target)
        effects.append(Effect(kind, part.amount, part.reach, whom, part.cures))
        if kind == box.PUSH:
            effects.append(Effect(box.LANDING, part.amount, 0, box.ONE, False))
    for effect, following in pairwise(effects):
        effect.then, following.number = following, len(later_effects)
        later_effects.append(following)
    effects[0].toll = entry.toll
    return effects[0]


def _monster_card(number: int, face: MonsterFace) -> MonsterCard:
    first_copy = number - face["copy"] + 1
    card = MonsterCard(first_copy, face["guard"], face["health"], face["damage"], face["speed"])
    card.poisons = face["poisons"]
    card.dread = face["dread"]
    return card
