"""A card as printed, and a card on the table."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.games.thrones.rules.language import Ability, Selector
from fourcrowns.games.thrones.rules.terms import NONE, PLAY, SHADOW

NOTHING: Final[list[i64]] = []
"""Shared, like every list of numbers in a piece or a frame: replace those, never edit them."""

EVEN_ICONS: Final = 0x404040
"""The tally of a piece that has neither gained nor lost an icon."""


class Card:
    """One player's copies of a card. Piles hold its number, so copies cannot be told apart."""

    def __init__(self, number: i64, owner: i64, kind: i64, title: i64) -> None:
        self.number = number
        self.owner = owner
        self.kind = kind
        self.title = title
        self.houses: i64 = 0
        self.unique = False
        self.cost: i64 = 0  # for a Shadows card, of bringing it out
        self.penalty: i64 = 0  # out of House, for its owner
        self.strength: i64 = 0
        self.marks: i64 = 0
        self.traits: i64 = 0
        self.income: i64 = 0
        self.initiative: i64 = 0
        self.influence: i64 = 0
        self.claim: i64 = 0
        self.prized: i64 = 0
        self.host: Selector | None = None
        self.allowed_attachments: i64 = 0  # traits that get past No Attachments
        self.triggered: list[Ability] = []
        self.passives: list[Ability] = []
        self.constants: list[Ability] = []
        self.timing: i64 = 0  # of the triggered abilities that work in play
        self.pile_timing: i64 = 0  # of those that work elsewhere
        self.passive_timing: i64 = 0
        self.layers: i64 = 0
        self.depends: i64 = 0

    def printed_cost(self) -> i64:
        return self.cost + 2 if self.marks & SHADOW else self.cost


class Piece:
    """A card in play, a revealed plot, an agenda, or an event being played."""

    def __init__(self, card: Card, slot: i64, controller: i64) -> None:
        self.card = card
        self.slot = slot
        self.controller = controller
        self.kind = card.kind
        self.kneeling = False
        self.power: i64 = 0
        self.gold: i64 = 0
        self.strength_changed = False  # this phase; kept only if its own ability asks
        self.host: i64 = NONE
        self.duplicates = NOTHING
        self.role: i64 = 0
        self.bypassed = False
        self.doom: i64 = PLAY  # where it will go unless it is saved
        self.fate: i64 = PLAY  # where it goes when the action ends: it is moribund
        # What `stats.refresh` works out.
        self.strength = card.strength
        self.marks = card.marks
        self.traits = card.traits
        self.blank = False
        self.icon_tally: i64 = EVEN_ICONS
        self.lost: i64 = 0

    def as_printed(self) -> None:
        card = self.card
        self.strength = card.strength
        self.marks = card.marks
        self.traits = card.traits
        self.blank = False
        self.icon_tally = EVEN_ICONS
        self.lost = 0

    def influence(self) -> i64:
        return 0 if self.blank or self.kneeling else self.card.influence

    def clone(self) -> "Piece":
        copy = Piece(self.card, self.slot, self.controller)
        copy.kind = self.kind
        copy.kneeling = self.kneeling
        copy.power = self.power
        copy.gold = self.gold
        copy.strength_changed = self.strength_changed
        copy.host = self.host
        copy.duplicates = self.duplicates
        copy.role = self.role
        copy.bypassed = self.bypassed
        copy.doom = self.doom
        copy.fate = self.fate
        copy.strength = self.strength
        copy.marks = self.marks
        copy.traits = self.traits
        copy.blank = self.blank
        return copy

    def encode(self) -> list[i64]:
        return [
            self.card.number, self.slot, self.controller, self.kind, i64(self.kneeling), self.power,
            self.host, self.role, i64(self.bypassed), self.doom, self.fate, self.gold,
            i64(self.strength_changed), *self.duplicates,
        ]  # fmt: skip


def decode_piece(cards: list[Card], row: list[i64]) -> Piece:
    piece = Piece(cards[row[0]], row[1], row[2])
    piece.kind, piece.kneeling, piece.power, piece.host = row[3], row[4] == 1, row[5], row[6]
    piece.role, piece.bypassed, piece.doom, piece.fate = row[7], row[8] == 1, row[9], row[10]
    piece.gold, piece.strength_changed, piece.duplicates = row[11], row[12] == 1, row[13:]
    return piece


# A ref names a card wherever it is: a piece by its slot, any other by pile and number.

PILED: Final = 1024


def pile_ref(zone: i64, holder: i64, card: i64) -> i64:
    return (zone * 4 + holder) * PILED + card


def zone_of(ref: i64) -> i64:
    return ref >> 12


def holder_of(ref: i64) -> i64:
    return (ref >> 10) & 3


def card_of(ref: i64) -> i64:
    return ref & (PILED - 1)
