"""What a seat may see."""

from typing import Literal

from typing_extensions import TypedDict

from fourcrowns.engine.events import NOBODY
from fourcrowns.games.call_of_the_cards.pack import CallOfTheCardsPack, CardEntry, CompanionEntry
from fourcrowns.games.call_of_the_cards.rules.box import NO_LIMIT
from fourcrowns.games.call_of_the_cards.rules.state import Race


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
    target_vp: int
    turn_limit: int
    cycle_draws: bool


class RacerView(TypedDict):
    vp: int
    power: int
    party_power: int
    quest_discount: int
    quest_vp: int
    party: list[str]
    artifacts: list[str]
    quests: list[str]
    discards: list[str]
    hand_size: int
    deck_size: int


class ActionsLeft(TypedDict):
    """The active player's. None is no limit."""

    recruits: int
    artifacts: int | None
    discards: int | None
    quests: int | None
    peeks: int


class CallOfTheCardsView(TypedDict):
    turn: int
    """0 during the mulligan."""
    first: int
    active: int | None
    players: list[RacerView]
    centre: list[str]
    quest_deck_size: int
    left: ActionsLeft
    hand: list[str] | None
    top_card: str | None
    """What the Crown has shown this seat."""
    set_aside: list[str]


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


def view(race: Race, seat: int, cards: list[str], quests: list[str]) -> CallOfTheCardsView:
    box = race.box
    me = None if seat == NOBODY else race.players[seat]
    return {
        "turn": race.turn,
        "first": race.first,
        "active": None if race.active == NOBODY else race.active,
        "players": [_racer(race, each, cards, quests) for each in (0, 1)],
        "centre": [quests[quest] for quest in race.centre],
        "quest_deck_size": len(race.quest_deck),
        "left": {
            "recruits": race.recruits_left,
            "artifacts": None if box.artifacts_per_turn == NO_LIMIT else race.artifacts_left,
            "discards": None if box.discards_per_turn == NO_LIMIT else race.discards_left,
            "quests": None if box.quests_per_turn == NO_LIMIT else race.quests_left,
            "peeks": race.peeks_left,
        },
        "hand": _listed(me.hand, cards) if me else None,
        "top_card": cards[me.deck[-1]] if me and me.knows_top else None,
        "set_aside": [cards[card] for card in race.set_aside] if seat == race.active else [],
    }


def _racer(race: Race, seat: int, cards: list[str], quests: list[str]) -> RacerView:
    player, split = race.players[seat], race.box.first_artifact
    return {
        "vp": player.vp,
        "power": player.power(),
        "party_power": player.party_power,
        "quest_discount": player.quest_discount,
        "quest_vp": player.quest_vp,
        "party": _listed(player.in_play[:split], cards[:split]),
        "artifacts": _listed(player.in_play[split:], cards[split:]),
        "quests": [quests[claim // 2] for claim in race.claims if claim % 2 == seat],
        "discards": [cards[card] for card in player.discards],
        "hand_size": player.hand_size,
        "deck_size": len(player.deck),
    }


def _listed(counts: list[int], cards: list[str]) -> list[str]:
    return [card for card, copies in zip(cards, counts, strict=True) for _ in range(copies)]


def observe(view: CallOfTheCardsView, seat: int, cards: list[str], quests: list[str]) -> list[int]:
    left = view["left"]
    limits = (left["recruits"], left["artifacts"], left["discards"], left["quests"], left["peeks"])
    numbers = [view["turn"], int(view["first"] == seat), int(view["active"] == seat)]
    numbers += [NO_LIMIT if limit is None else limit for limit in limits]
    numbers += map(view["centre"].count, quests)
    for pile in (view["hand"] or [], view["set_aside"], [view["top_card"]]):
        numbers += map(pile.count, cards)
    for player in (view["players"][seat], view["players"][1 - seat]):
        numbers += (player["vp"], player["power"], player["hand_size"], player["deck_size"])
        numbers += map((player["party"] + player["artifacts"]).count, cards)
        numbers += map(player["discards"].count, cards)
        numbers += map(player["quests"].count, quests)
    return numbers
