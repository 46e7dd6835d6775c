"""The public faces of cards, decks and titles, which views name by id."""

from collections.abc import Sequence
from typing import Literal, cast

from typing_extensions import TypedDict

from fourcrowns.engine.rulebook import Section
from fourcrowns.games.thrones.content.compile import house_card
from fourcrowns.games.thrones.content.deck import DeckEntry
from fourcrowns.games.thrones.content.pack import StarterDeck, ThronesPack
from fourcrowns.games.thrones.content.seat_decks import SeatDeck, cards_in_use
from fourcrowns.games.thrones.language.card import CardEntry
from fourcrowns.games.thrones.language.text import card_text
from fourcrowns.games.thrones.language.words.marks import ICONS
from fourcrowns.games.thrones.language.words.terms import TYPES
from fourcrowns.games.thrones.options import Options
from fourcrowns.games.thrones.rules.actions.titles import opposes, supported_title
from fourcrowns.games.thrones.rules.model.vocabulary import NONE, PERMANENT, TITLES
from fourcrowns.games.thrones.views.reminders import (
    HOUSE_ICONS,
    TITLE_FACES,
    keyword_name,
    keyword_reminders,
)
from fourcrowns.games.thrones.views.rulebook import rulebook

HouseId = Literal["stark", "lannister", "baratheon", "targaryen", "greyjoy", "martell", "neutral"]
CardType = Literal["character", "location", "attachment", "event", "plot", "agenda", "house"]
ChallengeType = Literal["military", "intrigue", "power"]


class CardFace(TypedDict):
    name: str
    type: CardType
    houses: list[HouseId]
    """Empty for a neutral card."""
    unique: bool
    cost: int | None
    """With the Shadow crest, of bringing it out. None for an event, a plot or an agenda."""
    strength: int | None
    icons: list[ChallengeType]
    naval: list[ChallengeType]
    crests: list[str]
    traits: list[str]
    keywords: list[str]
    prized: int
    income: int
    """A plot's own value, as with initiative; on other cards, a bonus."""
    initiative: int
    influence: int
    claim: int
    text: list[str]
    """Paragraphs, with keywords and bonuses in the first."""
    icon: str | None
    unimplemented: bool


class DeckFace(TypedDict):
    name: str
    house: HouseId
    agenda: str | None
    plots: list[str]
    cards: dict[str, int]
    summary: str
    icon: str


class HouseFace(TypedDict):
    name: str
    icon: str


class TitleFace(TypedDict):
    name: str
    text: str
    icon: str
    supports: str | None
    opposes: list[str]


class KeywordFace(TypedDict):
    name: str
    text: str
    """What it does under this table's options."""


class ThronesCatalogue(TypedDict):
    cards: dict[str, CardFace]
    decks: dict[str, DeckFace]
    """The starter decks."""
    seats: list[DeckFace]
    """The deck in each seat. Lists are open."""
    houses: dict[str, HouseFace]
    titles: dict[str, TitleFace]
    keywords: dict[str, KeywordFace]
    options: dict[str, bool]
    victory_power: int
    round_limit: int
    rulebook: list[Section]


def catalogue(
    pack: ThronesPack, options: Options, seat_decks: Sequence[SeatDeck], house_cards: bool = False
) -> ThronesCatalogue:
    cards = pack.cards_by_id | cards_in_use(seat_decks, pack)
    for house in (each.deck.house for each in seat_decks if house_cards):
        card = house_card(house).model_copy(update={"icon": HOUSE_ICONS[house]})
        cards[card.id] = card
    return {
        "cards": {card.id: card_face(card) for card in cards.values()},
        "decks": {deck.id: _deck_face(deck) for deck in pack.decks},
        "seats": [_deck_face(seat_deck.deck) for seat_deck in seat_decks],
        "houses": {
            each: {"name": each.title(), "icon": icon} for each, icon in HOUSE_ICONS.items()
        },
        "titles": {title: _title_face(number) for number, title in enumerate(TITLES)},
        "keywords": {
            keyword: {"name": keyword_name(keyword), "text": text}
            for keyword, text in keyword_reminders(options).items()
        },
        "options": dict(options),
        "victory_power": pack.victory_power,
        "round_limit": pack.round_limit,
        "rulebook": rulebook(pack, options, on_paper=False),
    }


def card_face(card: CardEntry) -> CardFace:
    costs_gold = TYPES[card.type].number & PERMANENT or "shadow" in card.crests
    return {
        "name": card.name,
        "type": cast(CardType, card.type),
        "houses": cast(list[HouseId], list(card.house)),
        "unique": card.unique,
        "cost": card.cost if costs_gold else None,
        "strength": card.strength if card.type == "character" else None,
        "icons": cast(list[ChallengeType], [i for i in ICONS if i in card.icons + card.naval]),
        "naval": cast(list[ChallengeType], list(card.naval)),
        "crests": list(card.crests),
        "traits": list(card.traits),
        "keywords": list(card.keywords),
        "prized": card.prized,
        "income": card.income,
        "initiative": card.initiative,
        "influence": card.influence,
        "claim": card.claim,
        "text": card_text(card),
        "icon": card.icon,
        "unimplemented": card.unimplemented,
    }


def _deck_face(deck: DeckEntry) -> DeckFace:
    starter = deck if isinstance(deck, StarterDeck) else None
    return {
        "name": deck.name,
        "house": cast(HouseId, deck.house),
        "agenda": deck.agenda,
        "plots": list(deck.plots),
        "cards": dict(deck.cards),
        "summary": starter.summary if starter else "",
        "icon": (starter.icon if starter else None) or HOUSE_ICONS[deck.house],
    }


def _title_face(title: int) -> TitleFace:
    name, text, icon = TITLE_FACES[TITLES[title]]
    supported = supported_title(title)
    return {
        "name": name,
        "text": text,
        "icon": icon,
        "supports": None if supported == NONE else TITLES[supported],
        "opposes": [other for number, other in enumerate(TITLES) if opposes(title, number)],
    }
