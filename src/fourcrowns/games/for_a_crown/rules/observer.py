"""What a seat sees, as numbers. `observation.py` names them, in the same order."""

from typing import cast

from mypy_extensions import i64

from fourcrowns.engine.observer import Numbers, Observer
from fourcrowns.engine.state import State
from fourcrowns.games.for_a_crown.rules import moves as m
from fourcrowns.games.for_a_crown.rules.box import CLOSED, EVENT_LEVEL, NOTHING, TOP_LEVEL
from fourcrowns.games.for_a_crown.rules.court import Court
from fourcrowns.games.for_a_crown.rules.deck import copies_in, kind_of, owner_of


class CourtObserver(Observer):
    def write(self, state: State, seat: i64, out: Numbers) -> None:
        court = cast(Court, state)
        me = court.families[seat]
        out.put(court.round)
        out.put(court.passes)
        out.put(len(court.square.piles[EVENT_LEVEL]))
        out.put(me.coins)
        out.put(me.rubies)
        for question in range(i64(m.ASK_RECRUIT), m.ASK_MAGES + 1):
            out.flag(court.question == question)
        out.count(court.effects[-1:], len(court.box.effects))
        out.count(court.effects, len(court.box.effects))
        write_square(court, out)
        write_card_in_play(court, out)
        for family in court.families:
            out.flag(family.seat == seat)
            out.flag(family.seat == court.active)
            out.put(copies_in(court.queue, family.seat))
            out.put(0 if family.out else family.space + 1)
            out.put(family.bandits)
            out.flag(family.heirloom > 0)
        write_shared_deck(court, seat, out)


def faces(court: Court) -> i64:
    """A pile has an entry for each kind of card, then one for the unknown cards of each level."""
    return len(court.box.cards) + TOP_LEVEL + 1


def write_square(court: Court, out: Numbers) -> None:
    square = court.square
    for level in range(i64(1), TOP_LEVEL + 1):
        price = court.box.price(level, court.round)
        out.flag(price == CLOSED)
        out.put(price)
        out.put(0 if level == 1 else len(square.piles[level]))
    on_offer = out.next
    out.count(square.piles[1], len(court.box.cards))
    for kind in square.slots:
        if kind != NOTHING:
            out.add(on_offer + kind, 1)


def write_card_in_play(court: Court, out: Numbers) -> None:
    """The recruit that is being paid for, or else the card last revealed."""
    first = out.reserve(faces(court))
    if court.picked >= m.RECRUIT:
        out.add(first + court.picked - m.RECRUIT, 1)
    elif court.picked != NOTHING:
        out.add(first + len(court.box.cards) + court.level(court.picked), 1)
    elif court.deck.revealed:
        out.add(first + kind_of(court.deck.revealed[-1]), 1)


def write_shared_deck(court: Court, seat: i64, out: Numbers) -> None:
    """For the Events and then each family: its cards yet to come, and those revealed."""
    pile, kinds = faces(court), court.box.cards
    events = out.reserve(2 * pile * (len(court.families) + 1))
    first_family = events + 2 * pile
    for card in court.deck.cards:
        out.add(first_family + 2 * pile * owner_of(card) + kind_of(card), 1)
    for card in court.deck.revealed:
        out.add(first_family + 2 * pile * owner_of(card) + pile + kind_of(card), 1)
    for card in court.deck.unseen:
        if owner_of(card) != seat:
            to_come = first_family + 2 * pile * owner_of(card)
            out.add(to_come + kind_of(card), -1)
            out.add(to_come + len(kinds) + kinds[kind_of(card)].level, 1)
