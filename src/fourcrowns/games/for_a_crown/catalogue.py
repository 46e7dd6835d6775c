"""The public faces of the cards, families, die and Gallery."""

from dataclasses import dataclass
from typing import Literal, get_args

from typing_extensions import TypedDict

from fourcrowns.engine.rulebook import Section
from fourcrowns.games.for_a_crown.effect import PRINTED, Deed, EffectEntry, Target, phrase
from fourcrowns.games.for_a_crown.pack import EventKind, ForACrownPack, MercenaryEntry
from fourcrowns.games.for_a_crown.rulebook import rulebook
from fourcrowns.games.for_a_crown.rules.box import EVENT_LEVEL
from fourcrowns.games.for_a_crown.symbols import SYMBOLS, explained

EVENT_KINDS: tuple[EventKind, ...] = get_args(EventKind)


@dataclass(frozen=True)
class Names:
    """The ids behind the rules' numbers: of each kind of card, seat's family and effect."""

    cards: list[str]
    families: list[str]
    effects: list[str]


class CourtCardFace(TypedDict):
    name: str
    level: int
    """0 for an Event."""
    copies: int
    starting: int
    """How many of an Event's copies begin in the shared deck."""
    effects: list[str]
    """Ids among the catalogue's effects."""
    or_else: list[str]
    options: list[str]
    """Each of the two lists in words, if one is picked by its number."""
    event: Literal[EventKind, "custom"] | None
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
    do: Deed
    amount: int
    target: Target


class GalleryZone(TypedDict):
    spaces: int
    scandal: int


class ForACrownCatalogue(TypedDict):
    cards: dict[str, CourtCardFace]
    families: dict[str, FamilyFace]
    effects: dict[str, EffectFace]
    die: list[list[str]]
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
    rulebook: list[Section]


def _effect_face(effect: EffectEntry) -> EffectFace:
    name, icon = SYMBOLS[effect.do]
    return {
        "name": name,
        "text": explained(effect),
        "icon": icon,
        "do": effect.do,
        "amount": effect.amount,
        "target": effect.aimed_at,
    }


def _ids(effects: list[EffectEntry]) -> list[str]:
    return [effect.id for effect in effects]


def _options(first: list[EffectEntry], second: list[EffectEntry]) -> list[str]:
    by_icon = _ids(first[:1]) != _ids(second[:1]) and {*_ids(first + second)} <= set(PRINTED)
    return [phrase(first), phrase(second)] if second and not by_icon else []


def in_words(effects: list[str], catalogue: ForACrownCatalogue) -> str:
    faces = [catalogue["effects"][effect] for effect in effects]
    return phrase([EffectEntry(do=f["do"], amount=f["amount"], target=f["target"]) for f in faces])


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
            "effects": _ids(event.what),
            "or_else": _ids(event.or_else),
            "options": _options(event.what, event.or_else),
            "event": event.effect or "custom",
            "text": event.text(pack.burglary),
            "icon": event.icon,
        }
    for card in by_level(pack):
        cards[card.id] = {
            "name": card.name,
            "level": card.level,
            "copies": card.copies,
            "starting": 0,
            "effects": _ids(card.effects),
            "or_else": _ids(card.or_else),
            "options": _options(card.effects, card.or_else),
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
        "effects": {name: _effect_face(effect) for name, effect in pack.effects().items()},
        "die": [_ids(face) for face in pack.die],
        "gallery": [{"spaces": zone.spaces, "scandal": zone.scandal} for zone in pack.gallery],
        "first_space": pack.first_space,
        "cost_tiles": pack.cost_tiles,
        "rounds": pack.rounds,
        "opening_passes": pack.opening_passes,
        "starting_rubies": pack.starting_rubies,
        "starting_coins": pack.starting_coins.by_influence(),
        "heirloom": pack.heirloom,
        "burglary": pack.burglary,
        "rulebook": rulebook(pack, on_paper=False),
    }
