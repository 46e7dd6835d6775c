"""The faces of the cards, which views name by id."""

from typing import Literal

from typing_extensions import TypedDict

from fourcrowns.engine.rulebook import Section
from fourcrowns.games.call_of_the_cards.ability import Deed
from fourcrowns.games.call_of_the_cards.options import Options
from fourcrowns.games.call_of_the_cards.pack import (
    CallOfTheCardsPack,
    CardEntry,
    CompanionEntry,
    QuestEntry,
)
from fourcrowns.games.call_of_the_cards.rulebook import rulebook


class CardFace(TypedDict):
    name: str
    kind: Literal["gold", "companion", "artifact"]
    cost: int
    power: int
    text: str
    icon: str | None


class QuestFace(TypedDict):
    name: str
    power: int
    vp: int
    copies: int
    text: str
    """Its abilities, if it has any."""
    icon: str | None


class AbilityFace(TypedDict):
    source: str
    """The name of its card or quest."""
    do: Deed
    amount: int
    card: Literal["any", "gold", "companion", "artifact"]
    lasts: Literal["turn", "game"]


class CallOfTheCardsCatalogue(TypedDict):
    cards: dict[str, CardFace]
    quests: dict[str, QuestFace]
    abilities: list[AbilityFace]
    deck_size: int
    starting_hand: int
    """The first player's."""
    second_starting_hand: int
    quests_in_centre: int
    underdog_gap: int
    target_vp: int
    turn_limit: int
    cycle_draws: bool
    rulebook: list[Section]


def catalogue(pack: CallOfTheCardsPack, options: Options) -> CallOfTheCardsCatalogue:
    gold = CardFace(
        name="Gold", kind="gold", cost=0, power=0, text="Pays for your cards.", icon="two-coins"
    )
    cards = [*pack.companions, *pack.artifacts]
    return {
        "cards": {"gold": gold} | {card.id: _face(card) for card in cards},
        "quests": {quest.id: _quest_face(quest) for quest in pack.quests},
        "abilities": [
            AbilityFace(source=card.name, do=a.do, amount=a.amount, card=a.card, lasts=a.lasts)
            for card, a in pack.abilities()
        ],
        "deck_size": pack.deck_size(),
        "starting_hand": pack.starting_hand[0],
        "second_starting_hand": pack.starting_hand[1],
        "quests_in_centre": pack.quests_in_centre,
        "underdog_gap": pack.underdog_gap,
        "target_vp": pack.target_vp,
        "turn_limit": pack.turn_limit,
        "cycle_draws": options.cycle_draws,
        "rulebook": rulebook(pack, options, on_paper=False),
    }


def _quest_face(quest: QuestEntry) -> QuestFace:
    return {
        "name": quest.name,
        "power": quest.power,
        "vp": quest.vp,
        "copies": quest.copies,
        "text": quest.text(),
        "icon": quest.icon,
    }


def _face(card: CardEntry) -> CardFace:
    return {
        "name": card.name,
        "kind": "companion" if isinstance(card, CompanionEntry) else "artifact",
        "cost": card.cost,
        "power": card.power if isinstance(card, CompanionEntry) else 0,
        "text": card.text(),
        "icon": card.icon,
    }
