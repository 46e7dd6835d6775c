"""The public faces of the cards, families, die and Gallery."""

from dataclasses import dataclass
from typing import get_args

from typing_extensions import TypedDict

from fourcrowns.games.for_a_crown.pack import Effect, EventKind, ForACrownPack, MercenaryEntry
from fourcrowns.games.for_a_crown.rules.box import EVENT_LEVEL

EFFECTS: tuple[Effect, ...] = get_args(Effect)
EVENT_KINDS: tuple[EventKind, ...] = get_args(EventKind)


@dataclass(frozen=True)
class Names:
    """The ids behind the rules' numbers: of each kind of card, and of each seat's family."""

    cards: list[str]
    families: list[str]


class CourtCardFace(TypedDict):
    name: str
    level: int
    """0 for an Event."""
    copies: int
    starting: int
    """How many of an Event's copies begin in the shared deck."""
    effects: list[Effect]
    or_else: list[Effect]
    event: EventKind | None
    text: str
    icon: str | None


class FamilyFace(TypedDict):
    name: str
    colour: str
    icon: str | None


class EffectFace(TypedDict):
    name: str
    text: str
    icon: str


class GalleryZone(TypedDict):
    spaces: int
    scandal: int


class ForACrownCatalogue(TypedDict):
    cards: dict[str, CourtCardFace]
    families: dict[str, FamilyFace]
    effects: dict[str, EffectFace]
    die: list[list[Effect]]
    gallery: list[GalleryZone]
    first_space: int
    """Counted from 1."""
    cost_tiles: list[int]
    rounds: int
    opening_passes: int
    starting_rubies: int
    starting_coins: list[int]
    """Of the most influential family, of those between, and of the least."""
    heirloom: int
    burglary: int


EFFECT_FACES: dict[str, EffectFace] = {
    "move": {
        "name": "Move",
        "text": "Slide a Portrait of your choice left or right, as far as the first gap.",
        "icon": "horizontal-flip",
    },
    "coin": {"name": "Coin", "text": "Gain 1 Coin.", "icon": "two-coins"},
    "ruby": {"name": "Ruby", "text": "Gain 1 Ruby.", "icon": "cut-diamond"},
    "rob": {
        "name": "Rob",
        "text": "A rival of your choice loses 1 Ruby. You do not gain it.",
        "icon": "plain-dagger",
    },
    "bandit": {
        "name": "Bandit",
        "text": "Send a rival a Masked Bandit. Holding the most costs Rubies.",
        "icon": "domino-mask",
    },
    "die": {
        "name": "Magic die",
        "text": "Roll the die and apply the face that comes up.",
        "icon": "perspective-dice-six-faces-random",
    },
}


def by_level(pack: ForACrownPack) -> list[MercenaryEntry]:
    return sorted(pack.mercenaries, key=lambda card: card.level)


def catalogue(pack: ForACrownPack) -> ForACrownCatalogue:
    """Its cards are in the order that the rules number them."""
    cards: dict[str, CourtCardFace] = {}
    for event in pack.events:
        cards[event.id] = {
            "name": event.name,
            "level": EVENT_LEVEL,
            "copies": event.starting + event.copies,
            "starting": event.starting,
            "effects": [],
            "or_else": [],
            "event": event.effect,
            "text": event.text(pack.burglary),
            "icon": event.icon,
        }
    for card in by_level(pack):
        cards[card.id] = {
            "name": card.name,
            "level": card.level,
            "copies": card.copies,
            "starting": 0,
            "effects": card.effects,
            "or_else": card.or_else,
            "event": None,
            "text": card.text(),
            "icon": card.icon,
        }
    return {
        "cards": cards,
        "families": {
            family.id: {"name": family.name, "colour": family.colour, "icon": family.icon}
            for family in pack.families
        },
        "effects": EFFECT_FACES,
        "die": pack.die,
        "gallery": [{"spaces": zone.spaces, "scandal": zone.scandal} for zone in pack.gallery],
        "first_space": pack.first_space,
        "cost_tiles": pack.cost_tiles,
        "rounds": pack.rounds,
        "opening_passes": pack.opening_passes,
        "starting_rubies": pack.starting_rubies,
        "starting_coins": pack.starting_coins.by_influence(),
        "heirloom": pack.heirloom,
        "burglary": pack.burglary,
    }
