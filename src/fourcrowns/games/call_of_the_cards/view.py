"""What a seat may see."""

from typing_extensions import TypedDict

from fourcrowns.engine.events import NOBODY
from fourcrowns.games.call_of_the_cards.rules.box import NO_LIMIT
from fourcrowns.games.call_of_the_cards.rules.state import Race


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
