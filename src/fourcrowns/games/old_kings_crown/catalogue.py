"""A pack twice over: as the faces that people read, and as the box that the rules read."""

from typing import Literal, get_args

from typing_extensions import TypedDict

from fourcrowns.games.old_kings_crown.options import Options
from fourcrowns.games.old_kings_crown.pack import (
    PARTY_SIZES,
    EffectEntry,
    EffectName,
    FoeEntry,
    OldKingsCrownPack,
)
from fourcrowns.games.old_kings_crown.rules import box
from fourcrowns.games.old_kings_crown.rules.barrow import LAST_NOTCH, WANDERER_EVERY
from fourcrowns.games.old_kings_crown.rules.box import Box, Effect, HeroCard, MonsterCard, Room

ROOM_KINDS = {"hall": box.HALL, "lair": box.LAIR, "trap": box.TRAP, "chest": box.CHEST}


class HeroFace(TypedDict):
    name: str
    health: int
    skill: str
    needs: int
    effect: EffectName
    text: str
    icon: str | None


class MonsterFace(TypedDict):
    """One card, with its numbers for this party."""

    name: str
    kind: Literal["king", "guardian", "monster"]
    guard: int
    health: int
    damage: int
    speed: int
    poisons: bool
    dread: int
    text: str
    icon: str | None


class RoomFace(TypedDict):
    name: str
    kind: Literal["entrance", "vault", "hall", "lair", "trap", "chest"]
    copies: int
    wounds: int
    text: str
    icon: str | None


class ItemFace(TypedDict):
    name: str
    copies: int
    effect: EffectName
    text: str
    icon: str | None


class OldKingsCrownCatalogue(TypedDict):
    heroes: dict[str, HeroFace]
    monsters: dict[str, MonsterFace]
    rooms: dict[str, RoomFace]
    items: dict[str, ItemFace]
    last_notch: int
    wanderer_notches: list[int]


PRINTED_ROOMS: dict[str, RoomFace] = {
    "entrance": {
        "name": "Entrance",
        "kind": "entrance",
        "copies": 0,
        "wounds": 0,
        "text": "Bring the crown here to win. Wanderers come in this way.",
        "icon": "crypt-entrance",
    },
    "vault": {
        "name": "Crown Vault",
        "kind": "vault",
        "copies": 1,
        "wounds": 0,
        "text": "When laid, its guardian wakes. With no monster here, a 5+ lifts the crown.",
        "icon": "stone-throne",
    },
}


def catalogue(pack: OldKingsCrownPack, options: Options, party: int) -> OldKingsCrownCatalogue:
    return {
        "heroes": {
            hero.id: {
                "name": hero.name,
                "health": max(1, hero.health + options.hero_health),
                "skill": hero.skill,
                "needs": hero.needs,
                "effect": hero.effect,
                "text": hero.text(),
                "icon": hero.icon,
            }
            for hero in pack.heroes
        },
        "monsters": _monster_faces(pack, options, PARTY_SIZES.index(party)),
        "rooms": PRINTED_ROOMS
        | {
            room.id: {
                "name": room.name,
                "kind": room.kind,
                "copies": room.copies,
                "wounds": room.wounds,
                "text": room.text(),
                "icon": room.icon,
            }
            for room in pack.rooms
        },
        "items": {
            item.id: {
                "name": item.name,
                "copies": item.copies,
                "effect": item.effect,
                "text": item.does(),
                "icon": item.icon,
            }
            for item in pack.items
        },
        "last_notch": LAST_NOTCH,
        "wanderer_notches": list(range(WANDERER_EVERY, LAST_NOTCH, WANDERER_EVERY)),
    }


def _monster_faces(pack: OldKingsCrownPack, options: Options, size: int) -> dict[str, MonsterFace]:
    def face(foe: FoeEntry, name: str, shift: int) -> MonsterFace:
        return {
            "name": name,
            "kind": "king" if foe is king else "guardian" if foe is guardian else "monster",
            "guard": foe.guard,
            "health": max(1, foe.health[size] + shift),
            "damage": foe.damage[size],
            "speed": foe.speed,
            "poisons": foe.poisons,
            "dread": foe.dread,
            "text": foe.text(),
            "icon": foe.icon,
        }

    king, guardian = pack.king, pack.guardian
    faces = {
        king.id: face(king, king.name, options.king_health),
        guardian.id: face(guardian, guardian.name, options.guardian_health),
    }
    for monster in pack.monsters:
        for card, name in monster.cards():
            faces[card] = face(monster, name, options.monster_health)
    return faces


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
    monsters = [_monster_card(face) for face in faces["monsters"].values()]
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


def _monster_card(face: MonsterFace) -> MonsterCard:
    card = MonsterCard(face["guard"], face["health"], face["damage"], face["speed"])
    card.poisons = face["poisons"]
    card.dread = face["dread"]
    return card


class Ids:
    """What moves, views and records call the things that the rules number."""

    def __init__(self, faces: OldKingsCrownCatalogue, heroes: list[str]) -> None:
        self.heroes = heroes
        self.monsters = list(faces["monsters"])
        self.rooms = list(faces["rooms"])
        self.items = list(faces["items"])
        self.squares = [file + rank for rank in "12345" for file in "abcde"]
