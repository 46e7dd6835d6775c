"""What a seat may see."""

from typing_extensions import TypedDict

from fourcrowns.engine.events import NOBODY
from fourcrowns.games.call_of_the_cards.notation import why_not
from fourcrowns.games.call_of_the_cards.rules.abilities import chooser
from fourcrowns.games.call_of_the_cards.rules.box import GOLD, NO_LIMIT
from fourcrowns.games.call_of_the_cards.rules.changes import Changes
from fourcrowns.games.call_of_the_cards.rules.moves import PLAY, QUEST, move_of
from fourcrowns.games.call_of_the_cards.rules.state import Race


class ChangesView(TypedDict):
    """What abilities have added."""

    power: int
    companion_cost: int
    artifact_cost: int


class CardChoice(TypedDict):
    """An ability is waiting for a card to be chosen."""

    ability: int
    """Its place in the catalogue."""
    chooser: int
    holder: int
    """The seat whose card it will be."""
    left: int
    """How many of that seat's cards, this one included."""


class RacerView(TypedDict):
    vp: int
    power: int
    party_power: int
    quest_discount: int
    quest_vp: int
    for_the_turn: ChangesView
    """Until this player next ends a turn."""
    for_the_game: ChangesView
    party: list[str]
    companion_power: dict[str, int]
    """What each companion in the party adds to `power`, with the party's bonus."""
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
    choice: CardChoice | None
    prices: dict[str, int]
    """What each card in this seat's hand costs it now."""
    barred: dict[str, str]
    """For the seat to act: why it cannot buy a card in its hand, or complete a quest, by move."""


def view(
    race: Race, seat: int, cards: list[str], quests: list[str], spellings: dict[int, str]
) -> CallOfTheCardsView:
    box = race.box
    me = None if seat == NOBODY else race.players[seat]
    for_sale = [kind for kind, held in enumerate(me.hand) if held and kind != GOLD] if me else []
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
        "choice": _choice(race) if race.picks else None,
        "prices": {cards[kind]: me.cost(box, kind) for kind in for_sale} if me else {},
        "barred": {
            spellings[move]: why_not(race, seat, move) for move in _barred(race, seat, for_sale)
        },
    }


def _barred(race: Race, seat: int, for_sale: list[int]) -> list[int]:
    if seat == NOBODY or seat != race.actor():
        return []
    wishes = [move_of(PLAY, kind) for kind in for_sale] + [move_of(QUEST, n) for n in race.centre]
    legal = race.moves(seat)
    return [move for move in wishes if move not in legal]


def _choice(race: Race) -> CardChoice:
    holder = race.picks[0]
    left = race.picks.count(holder)
    return {"ability": race.resolving, "chooser": chooser(race), "holder": holder, "left": left}


def _changes(changes: Changes) -> ChangesView:
    return {
        "power": changes.power,
        "companion_cost": changes.companion_cost,
        "artifact_cost": changes.artifact_cost,
    }


def _racer(race: Race, seat: int, cards: list[str], quests: list[str]) -> RacerView:
    player, split = race.players[seat], race.box.first_artifact
    return {
        "vp": player.vp,
        "power": player.power(),
        "party_power": player.party_power,
        "quest_discount": player.quest_discount,
        "quest_vp": player.quest_vp,
        "for_the_turn": _changes(player.for_the_turn),
        "for_the_game": _changes(player.for_the_game),
        "party": _listed(player.in_play[:split], cards[:split]),
        "companion_power": {
            cards[kind]: race.box.cards[kind].power + player.party_power
            for kind in range(split)
            if player.in_play[kind]
        },
        "artifacts": _listed(player.in_play[split:], cards[split:]),
        "quests": [quests[quest] for quest in race.quests_of(seat)],
        "discards": [cards[card] for card in player.discards],
        "hand_size": player.hand_size,
        "deck_size": len(player.deck),
    }


def _listed(counts: list[int], cards: list[str]) -> list[str]:
    return [card for card, copies in zip(cards, counts, strict=True) for _ in range(copies)]
