"""How moves are spelt, why one was refused, and which one a time-out plays."""

from fourcrowns.engine.chance import Rng
from fourcrowns.engine.log import count
from fourcrowns.games.for_a_crown.catalogue import Names
from fourcrowns.games.for_a_crown.effect import rubies
from fourcrowns.games.for_a_crown.heuristic import Normal
from fourcrowns.games.for_a_crown.rules import moves as m
from fourcrowns.games.for_a_crown.rules.box import (
    ANY,
    CLOSED,
    EVENT_LEVEL,
    MOST_SEATS,
    RIVAL,
    TOP_LEVEL,
    Box,
    Effect,
)
from fourcrowns.games.for_a_crown.rules.court import Court
from fourcrowns.games.for_a_crown.rules.square import LOWEST_DECK

BARE = {
    m.PASS: "pass",
    m.SPEND_COIN: "spend coin",
    m.SPEND_RUBY: "spend ruby",
    m.GAIN_COIN: "gain coin",
    m.GAIN_RUBY: "gain ruby",
    m.ROLL: "roll",
}
OWED = {
    m.ASK_RECRUIT: "you must recruit a Mercenary",
    m.ASK_PAY: "you must pay for your recruit",
    m.ASK_CHOICE: "you must apply one of your card's two effects",
    m.ASK_TARGET: "you must aim the effect in play",
    m.ASK_BRIBE: "you may only pay off a Bandit, or pass",
    m.ASK_MAGES: "you may only pay the Mages, or pass",
}


def spellings(box: Box, names: Names) -> dict[int, str]:
    """Every move but the payments, whose Coins depend on the price."""
    spelt = dict(BARE)
    for seat, family in enumerate(names.families):
        spelt[m.ROB_RIVAL + seat] = f"rob {family}"
        spelt[m.SEND_BANDIT + seat] = f"bandit {family}"
        spelt[m.MOVE_LEFT + seat] = f"move {family} left"
        spelt[m.MOVE_RIGHT + seat] = f"move {family} right"
    for level in range(LOWEST_DECK, TOP_LEVEL + 1):
        spelt[m.RECRUIT_BLIND + level] = f"recruit blind {level}"
    for kind, card in enumerate(names.cards):
        if box.cards[kind].level != EVENT_LEVEL:
            spelt[m.RECRUIT + kind] = f"recruit {card}"
    if any(effect.target == RIVAL and m.verb_for(effect) == m.TARGET for effect in box.effects):
        spelt |= {m.TARGET + seat: f"target {family}" for seat, family in enumerate(names.families)}
    if any(card.numbered for card in box.cards):
        spelt |= {m.FIRST_OPTION: "option 1", m.SECOND_OPTION: "option 2"}
    return spelt


def payment(coins: int, gems: int) -> list[str]:
    parts = [coins and count(coins, "Coin"), gems and rubies(gems)]
    return [part for part in parts if part]


def spell_payment(court: Court, move: int) -> str:
    gems = move - m.PAY
    return " ".join(["pay", *payment(court.price(court.picked) - gems, gems)]).lower()


def payment_name(move: int) -> str | None:
    return f"pay with {rubies(move - m.PAY).lower()}" if m.PAY <= move < m.RECRUIT_BLIND else None


def why_not(court: Court, seat: int, move: int) -> str:
    me, question = court.families[seat], court.question
    if question == m.ASK_RECRUIT and m.RECRUIT_BLIND <= move < m.TARGET:
        price = court.price(move)
        if price == CLOSED:
            return f"the cost track has not reached level {court.level(move)} yet"
        if price > me.coins + me.wealth():
            return f"it costs {price}, which is more than all you own"
        return "that card is not in the Square" if move >= m.RECRUIT else "that deck is empty"
    if question in (m.ASK_BRIBE, m.ASK_MAGES) and move in (m.SPEND_COIN, m.SPEND_RUBY):
        return f"you have no {'Coin' if move == m.SPEND_COIN else 'Ruby'} to spend"
    if question == m.ASK_CHOICE and court.in_play().numbered:
        return "you must pick option 1 or option 2"
    if any(_aims(move, court.box.effects[number]) for number in _effects_on_offer(court)):
        if court.families[m.target_of(move)].out:
            return "that family has been eliminated"
        if not m.MOVE_LEFT <= move < m.PAY:
            return "choose a rival, not yourself"
        return "that Portrait has no free space on that side"
    return OWED[question]


def _aims(move: int, effect: Effect) -> bool:
    if effect.target == RIVAL:
        return 0 <= move - m.verb_for(effect) < MOST_SEATS
    return effect.target == ANY and m.MOVE_LEFT <= move < m.PAY


def _effects_on_offer(court: Court) -> list[int]:
    if court.question == m.ASK_CHOICE:
        return [court.in_play().effects[-1], court.in_play().other[-1]]
    return court.effects[-1:]


def safe_move(court: Court, seat: int) -> int:
    """The cheapest face-up recruit, Coins first, no extras; else help oneself or hit the top."""
    legal = court.moves(seat)
    if court.question == m.ASK_RECRUIT:
        return min(legal, key=lambda move: (move < m.RECRUIT, court.price(move)))
    if court.question not in (m.ASK_CHOICE, m.ASK_TARGET):
        return legal[0]
    if m.FIRST_OPTION in legal:  # which may be a drawback, so it takes some judgement
        return Normal(court.box, len(court.families)).choose(
            court.resample(seat, Rng(0, 0, 0)), seat, legal, Rng(0, 0, 0)
        )
    wishes = [m.GAIN_RUBY, m.GAIN_COIN, m.MOVE_RIGHT + seat, m.ROLL]
    for rival in reversed(court.gallery.rising()):
        if rival != seat:
            wishes += [
                m.ROB_RIVAL + rival,
                m.SEND_BANDIT + rival,
                m.MOVE_LEFT + rival,
                m.TARGET + rival,
            ]
    return next((move for move in wishes if move in legal), legal[-1])
