"""The faces of the cards, which views name by id."""

from typing import Literal

from typing_extensions import TypedDict

from fourcrowns.games.call_of_the_cards.pack import CallOfTheCardsPack, CardEntry, CompanionEntry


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
    icon: str | None


class CallOfTheCardsCatalogue(TypedDict):
    cards: dict[str, CardFace]
    quests: dict[str, QuestFace]
    deck_size: int
    starting_hand: int
    quests_in_centre: int
    underdog_gap: int
    target_vp: int
    turn_limit: int
    cycle_draws: bool


def catalogue(pack: CallOfTheCardsPack, cycle_draws: bool) -> CallOfTheCardsCatalogue:
    gold = CardFace(
        name="Gold", kind="gold", cost=0, power=0, text="Pays for your cards.", icon="two-coins"
    )
    cards = [*pack.companions, *pack.artifacts]
    return {
        "cards": {"gold": gold} | {card.id: _face(card) for card in cards},
        "quests": {
            quest.id: {"name": quest.name, "power": quest.power, "vp": quest.vp, "icon": quest.icon}
            for quest in pack.quests
        },
        "deck_size": pack.gold + sum(card.copies for card in cards),
        "starting_hand": pack.starting_hand,
        "quests_in_centre": pack.quests_in_centre,
        "underdog_gap": pack.underdog_gap,
        "target_vp": pack.target_vp,
        "turn_limit": pack.turn_limit,
        "cycle_draws": cycle_draws,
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
