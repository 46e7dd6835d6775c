"""The shared deck. A card in it is its kind and its sleeve, and nothing tells twins apart."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.chance import Rng
from fourcrowns.engine.events import NOBODY
from fourcrowns.games.for_a_crown.rules.square import Square

KIND_BITS: Final = 7
MOST_KINDS: Final = 128


def sleeve(kind: i64, seat: i64) -> i64:
    """An Event is NOBODY's."""
    return (seat + 1) << KIND_BITS | kind


def kind_of(card: i64) -> i64:
    return card & (MOST_KINDS - 1)


def owner_of(card: i64) -> i64:
    return (card >> KIND_BITS) - 1


def copies_in(cards: list[i64], wanted: i64) -> i64:
    copies: i64 = 0
    for card in cards:
        if card == wanted:
            copies += 1
    return copies


class SharedDeck:
    def __init__(self, cards: list[i64], revealed: list[i64], unseen: list[i64]) -> None:
        self.cards = cards
        self.revealed = revealed  # this round's, oldest first
        self.unseen = unseen  # those of `cards` that went in face down and have yet to show

    def add_unseen(self, card: i64) -> None:
        self.cards.append(card)
        self.unseen.append(card)

    def reveal(self) -> i64:
        card = self.cards.pop()
        self.revealed.append(card)
        # While a known twin could account for this card, nobody has learnt the unseen one.
        unseen = copies_in(self.unseen, card)
        if unseen > 0 and unseen > copies_in(self.cards, card):
            self.unseen.remove(card)
        return card

    def gather(self) -> None:
        self.cards, self.revealed = self.revealed, self.cards

    def secrets_from(self, seat: i64) -> list[i64]:
        """In order of owner and level, both of which are public."""
        return sorted([card for card in self.unseen if seat == NOBODY or owner_of(card) != seat])

    def redeal(self, seat: i64, square: Square, rng: Rng) -> None:
        """Put what the seat has not seen back on its pile, shuffle everything, and draw again."""
        secrets, kinds = self.secrets_from(seat), square.box.cards
        for card in secrets:
            self.cards.remove(card)
            self.unseen.remove(card)
            square.piles[kinds[kind_of(card)].level].append(kind_of(card))
        for level, pile in enumerate(square.piles):
            if level != 1:
                pile.sort()
                rng.shuffle(pile)
        for card in secrets:
            pile = square.piles[kinds[kind_of(card)].level]
            self.add_unseen(sleeve(pile.pop(), owner_of(card)))
        self.unseen.sort()
        self.cards.sort()
        rng.shuffle(self.cards)

    def clone(self) -> "SharedDeck":
        return SharedDeck(self.cards.copy(), self.revealed.copy(), self.unseen.copy())
