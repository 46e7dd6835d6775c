"""A pack as people read it: each card's face, with its numbers set for one party."""

from typing import Literal

from typing_extensions import TypedDict

from fourcrowns.engine.rulebook import Section
from fourcrowns.games.old_kings_crown.effect import Aim, EffectName, capitalised
from fourcrowns.games.old_kings_crown.options import Options
from fourcrowns.games.old_kings_crown.pack import (
    PARTY_SIZES,
    FoeEntry,
    HeroEntry,
    OldKingsCrownPack,
    UsableEntry,
)
from fourcrowns.games.old_kings_crown.rulebook import WANDERER_NOTCHES, rulebook
from fourcrowns.games.old_kings_crown.rules.barrow import LAST_NOTCH


class HeroFace(TypedDict):
    name: str
    health: int
    skill: str
    needs: int
    effect: EffectName
    """The first, if it has several."""
    aim: Aim | None
    """What the move that uses it names."""
    text: str
    icon: str | None


class MonsterFace(TypedDict):
    """One card, with its numbers for this party."""

    name: str
    kind: Literal["king", "guardian", "monster"]
    copy: int
    """From 1. A later copy is in play only if it woke while the earlier ones were awake."""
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
    aim: Aim | None
    text: str
    icon: str | None


class LaterEffectFace(TypedDict):
    """An effect that follows another. Where a pushed monster lands is one too."""

    source: str
    """The name of its skill or item."""
    aim: Aim | None
    text: str


class OldKingsCrownCatalogue(TypedDict):
    heroes: dict[str, HeroFace]
    monsters: dict[str, MonsterFace]
    rooms: dict[str, RoomFace]
    items: dict[str, ItemFace]
    later_effects: list[LaterEffectFace]
    waking_strike: bool
    """The King strikes as soon as the crown is lifted."""
    last_notch: int
    wanderer_notches: list[int]
    rulebook: list[Section]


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
                "health": hero_health(hero, options),
                "skill": hero.skill,
                "needs": hero.needs,
                "effect": hero.effect,
                "aim": hero.aim,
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
                "aim": item.aim,
                "text": item.does(),
                "icon": item.icon,
            }
            for item in pack.items
        },
        "later_effects": [
            *(face for hero in pack.heroes for face in _later_effects(hero, hero.skill)),
            *(face for item in pack.items for face in _later_effects(item, item.name)),
        ],
        "waking_strike": pack.king.waking_strike,
        "last_notch": LAST_NOTCH,
        "wanderer_notches": list(WANDERER_NOTCHES),
        "rulebook": rulebook(pack, on_paper=False),
    }


def _later_effects(entry: UsableEntry, source: str) -> list[LaterEffectFace]:
    """In the order that the rules number them."""
    faces: list[LaterEffectFace] = []
    for part in entry.effects():
        faces.append({"source": source, "aim": part.aim, "text": capitalised(part.sentence())})
        if part.effect == "push":
            faces.append({"source": source, "aim": "square", "text": "Pick where it lands."})
    return faces[1:]


def hero_health(hero: HeroEntry, options: Options) -> int:
    return max(1, hero.health + options.hero_health)


def _monster_faces(pack: OldKingsCrownPack, options: Options, size: int) -> dict[str, MonsterFace]:
    def face(foe: FoeEntry, name: str, shift: int, copy: int = 1) -> MonsterFace:
        return {
            "name": name,
            "kind": "king" if foe is king else "guardian" if foe is guardian else "monster",
            "copy": copy,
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
        for copy, (card, name) in enumerate(monster.cards(), 1):
            faces[card] = face(monster, name, options.monster_health, copy)
    return faces


class Ids:
    """What moves, views and records call the things that the rules number."""

    def __init__(self, faces: OldKingsCrownCatalogue, heroes: list[str]) -> None:
        self.heroes = heroes
        self.monsters = list(faces["monsters"])
        self.rooms = list(faces["rooms"])
        self.items = list(faces["items"])
        self.squares = [file + rank for rank in "12345" for file in "abcde"]
