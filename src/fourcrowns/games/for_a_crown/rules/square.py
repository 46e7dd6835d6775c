"""The Royal Square: three stacks of level 1, and a deck and a face-up column for each other."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.chance import Stream
from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.games.for_a_crown.rules.box import CLOSED, FACE_UP, NOTHING, TOP_LEVEL, Box
from fourcrowns.games.for_a_crown.rules.moves import RECRUIT, RECRUIT_BLIND

LOWEST_DECK: Final = 2
DECKS: Final = [Stream(f"level{level}", level + 2) for level in range(LOWEST_DECK, TOP_LEVEL + 1)]


def stream_of(level: i64) -> Stream:
    return DECKS[level - LOWEST_DECK]


def first_slot(level: i64) -> i64:
    return (level - LOWEST_DECK) * FACE_UP


class Square:
    def __init__(self, box: Box, piles: list[list[i64]], slots: list[i64]) -> None:
        self.box = box
        self.piles = piles  # by level; those of level 0 are the Events still to come
        self.slots = slots  # the face-up cards of levels 2 to 5, column by column

    def shuffle(self, ctx: Context) -> None:
        for level in range(i64(LOWEST_DECK), TOP_LEVEL + 1):
            ctx.shuffle(stream_of(level), self.piles[level])

    def refill(self, ctx: Context) -> None:
        """A deck that has run out leaves its spaces empty."""
        for level in range(i64(LOWEST_DECK), TOP_LEVEL + 1):
            pile, first = self.piles[level], first_slot(level)
            for slot in range(first, first + FACE_UP):
                if self.slots[slot] == i64(NOTHING) and pile:
                    kind = self.slots[slot] = pile.pop()
                    ctx.announce("refill", NOBODY, kind, slot - first)
                    ctx.cite_card(stream_of(level), kind, len(pile))

    def offers(self, round_number: i64, means: i64) -> list[i64]:
        """The recruits that cost no more than a family's means."""
        moves: list[i64] = []
        for level in range(i64(1), TOP_LEVEL + 1):
            price = self.box.price(level, round_number)
            if price == CLOSED or price > means:
                continue
            if level == 1:
                offer_each_kind(self.piles[1], 0, len(self.piles[1]), moves)
            else:
                first = first_slot(level)
                offer_each_kind(self.slots, first, first + FACE_UP, moves)
                if self.piles[level]:
                    moves.append(RECRUIT_BLIND + level)
        return moves

    def has_offer(self, round_number: i64, means: i64) -> bool:
        if self.piles[1] and self.box.price(1, round_number) <= means:
            return True  # nearly always, and much quicker than listing them
        return len(self.offers(round_number, means)) > 0

    def take_face_up(self, kind: i64) -> i64:
        """Returns the card's row in its column."""
        level = self.box.cards[kind].level
        if level == 1:
            self.piles[1].remove(kind)
            return self.box.stacks.index(kind)
        slot: i64 = self.slots.index(kind)
        self.slots[slot] = NOTHING
        return slot - first_slot(level)

    def clone(self) -> "Square":
        return Square(self.box, [pile.copy() for pile in self.piles], self.slots.copy())


def offer_each_kind(cards: list[i64], start: i64, stop: i64, moves: list[i64]) -> None:
    """Twins lie side by side, whether in a stack or in a column of two."""
    last: i64 = NOTHING
    for place in range(start, stop):
        kind = cards[place]
        if kind != last and kind != NOTHING:
            moves.append(RECRUIT + kind)
            last = kind


def new_square(box: Box) -> Square:
    slots = [i64(NOTHING)] * (len(DECKS) * FACE_UP)
    return Square(box, [pile.copy() for pile in box.piles], slots)
