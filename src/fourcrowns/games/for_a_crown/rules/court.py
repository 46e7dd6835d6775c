"""All that is on the table, and whose decision it waits for."""

from collections.abc import Iterator

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY
from fourcrowns.engine.state import Rows, State
from fourcrowns.games.for_a_crown.rules import moves as m
from fourcrowns.games.for_a_crown.rules.box import (
    NOTHING,
    Card,
)
from fourcrowns.games.for_a_crown.rules.deck import SharedDeck, kind_of
from fourcrowns.games.for_a_crown.rules.family import Family
from fourcrowns.games.for_a_crown.rules.gallery import Gallery
from fourcrowns.games.for_a_crown.rules.square import Square


class Court(State):
    def __init__(
        self, families: list[Family], gallery: Gallery, square: Square, deck: SharedDeck
    ) -> None:
        self.box = square.box
        self.families = families
        self.gallery = gallery
        self.square = square
        self.deck = deck
        self.round: i64 = 0
        self.passes: i64 = 0  # of recruiting, this one included; 0 while cards are revealed
        self.active: i64 = NOBODY
        self.question: i64 = m.NO_QUESTION
        self.picked: i64 = NOTHING  # the recruit that is being paid for, as its move
        self.effects: list[i64] = []  # what the active seat has yet to apply, next one last
        self.queue: list[i64] = []  # who has yet to recruit or answer an Event, next one last
        self.eliminated: i64 = 0

    def level(self, recruit: i64) -> i64:
        if recruit < m.RECRUIT:
            return recruit - m.RECRUIT_BLIND
        return self.box.cards[recruit - m.RECRUIT].level

    def price(self, recruit: i64) -> i64:
        return self.box.price(self.level(recruit), self.round)

    def in_play(self) -> Card:
        return self.box.cards[kind_of(self.deck.revealed[-1])]

    def rivals(self) -> i64:
        return len(self.families) - self.eliminated - 1

    def actor(self) -> i64:
        return self.active

    def length(self) -> i64:
        return self.round

    def starting_position(self, seat: i64) -> i64:
        return self.families[seat].start

    def encode(self) -> Rows:
        deck, square = self.deck, self.square
        rows = [[self.round, self.passes, self.eliminated, self.active, self.question, self.picked]]
        rows += [self.effects, self.queue, self.gallery.spaces]
        rows += [deck.cards, deck.revealed, deck.unseen, square.slots, *square.piles]
        return [row.copy() for row in rows] + [family.encode() for family in self.families]

    def decode(self, rows: Iterator[list[i64]]) -> None:
        row = next(rows)
        self.round, self.passes, self.eliminated, self.active, self.question, self.picked = row
        self.effects, self.queue, self.gallery = next(rows), next(rows), Gallery(next(rows))
        self.deck = SharedDeck(next(rows), next(rows), next(rows))
        self.square.slots = next(rows)
        self.square.piles = [next(rows) for _ in self.box.piles]
        for family in self.families:
            family.decode(next(rows))
