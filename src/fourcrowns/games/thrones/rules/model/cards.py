"""A card as printed, and a card on the table."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fourcrowns.games.thrones.rules.model.ability import Ability, Selector
from fourcrowns.games.thrones.rules.model.vocabulary import (
    CANNOT_KNEEL,
    NONE,
    PERMANENT,
    PLAY,
    SHADOW,
)

NOTHING: Final[list[i64]] = []
"""Shared, like every list of numbers in a piece or a frame: replace those, never edit them."""

NO_ABILITIES: Final[list[Ability]] = []

# A card's quirks, which hold where no other ability of its would.
FITS_ANY_SEARCH: Final = 1
BUYS_MULLIGAN: Final = 2
EMERGES_UNATTACHED: Final = 4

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
        self.house_only = False
        self.unique = False
        self.cost: i64 = 0  # for a Shadows card, of bringing it out
        self.penalty: i64 = 0  # out of House, for its owner
        self.strength: i64 = 0
        self.marks: i64 = 0
        self.traits: int = 0  # one bit each, and there may be more than 63
        self.income: i64 = 0
        self.initiative: i64 = 0
        self.influence: i64 = 0
        self.claim: i64 = 0
        self.prized: i64 = 0
        self.entry_tokens: i64 = 0
        self.host: Selector | None = None
        self.first_host: Selector | None = None  # what it must also go on as it enters play
        self.allowed_attachments: int = 0  # traits that get past No Attachments
        self.refused_attachments: int = 0
        self.guise: int = 0  # traits that it seems to have, to the cards of `guise_to`
        self.guise_to: Selector | None = None
        self.quirks: i64 = 0
        self.provides = False  # its own ability makes it give gold or influence
        self.triggered: list[Ability] = []
        self.passives: list[Ability] = []
        self.constants: list[Ability] = []
        self.timing: i64 = 0  # of the triggered abilities that work in play
        self.pile_timing: i64 = 0  # of those that work elsewhere
        self.passive_timing: i64 = 0
        self.shared = False  # any player may trigger one of its abilities
        self.constant_steps: i64 = 0
        self.layers: i64 = 0
        self.depends: i64 = 0

    def has_cost(self) -> bool:
        return self.kind & PERMANENT != 0 or self.marks & SHADOW != 0

    def printed_cost(self) -> i64:
        return self.cost + 2 if self.marks & SHADOW else self.cost


@mypyc_attr(acyclic=True)
class Piece:
    """A card in play, a revealed plot, an agenda, or an event being played."""

    def __init__(self, card: Card, slot: i64, controller: i64) -> None:
        self.card = card
        self.slot = slot
        self.controller = controller
        self.form = card.kind  # its type, before any lasting change
        self.kneeling = False
        self.power: i64 = 0
        self.gold: i64 = 0  # that can be spent
        self.tokens: i64 = 0  # gold that only counts things
        self.was_weakened: i64 = 0
        self.spent_seats: i64 = 0  # those that have had the one card from hand that it allows
        self.strength_changed = False  # this phase; kept only if its own ability asks
        self.host: i64 = NONE
        self.any_host = False  # an effect attached it, whatever its text asks of a host
        self.duplicates = NOTHING
        self.face_down: i64 = 0  # a bit for each duplicate that nobody has seen
        self.role: i64 = 0
        self.bypassed = False
        self.doom: i64 = PLAY  # where it will go unless it is saved
        self.fate: i64 = PLAY  # where it goes when the action ends: it is moribund
        # What `refresh` works out.
        self.kind = card.kind
        self.granted = NO_ABILITIES
        self.copied: Card | None = None
        self.income: i64 = 0  # these three are besides the printed
        self.initiative: i64 = 0
        self.more_influence: i64 = 0
        self.more_prized: i64 = 0
        self.weakened: i64 = 0  # by so much STR
        self.shortfall: i64 = 0  # how far below 0 its STR would be
        self.strength = card.strength
        self.marks = card.marks
        self.traits = card.traits
        self.lost_traits: int = 0
        self.houses = card.houses
        self.blank = False
        self.icons_given: i64 = 0
        self.icon_tally: i64 = EVEN_ICONS
        self.lost: i64 = 0

    def as_printed(self) -> None:
        card = self.card
        self.kind = self.form
        self.copied = None
        self.granted = NO_ABILITIES
        self.income = 0
        self.initiative = 0
        self.more_influence = 0
        self.more_prized = 0
        self.weakened = 0
        self.strength = card.strength
        self.marks = card.marks
        self.traits = card.traits
        self.lost_traits = 0
        self.houses = card.houses
        self.blank = False
        self.icons_given = 0
        self.icon_tally = EVEN_ICONS
        self.lost = 0

    def influence(self) -> i64:
        if self.kneeling or self.marks & CANNOT_KNEEL:
            return 0
        return max((0 if self.blank else self.card.influence) + self.more_influence, 0)

    def change_traits(self, gained: int, lost: int) -> None:
        """A loss outweighs a gain, whatever their order."""
        self.lost_traits |= lost
        self.traits = (self.traits | gained) & ~self.lost_traits

    def pop_duplicate(self) -> i64:
        card, self.duplicates = self.duplicates[-1], self.duplicates[:-1]
        self.face_down &= (1 << len(self.duplicates)) - 1
        return card

    def become(self, kind: i64) -> None:
        self.form = kind
        self.kind = kind

    def clone(self) -> "Piece":
        copy = Piece(self.card, self.slot, self.controller)
        copy.form = self.form
        copy.kind = self.kind
        copy.tokens = self.tokens
        copy.was_weakened = self.was_weakened
        copy.any_host = self.any_host
        copy.granted = self.granted
        copy.copied = self.copied
        copy.spent_seats = self.spent_seats
        copy.income = self.income
        copy.initiative = self.initiative
        copy.more_influence = self.more_influence
        copy.more_prized = self.more_prized
        copy.weakened = self.weakened
        copy.kneeling = self.kneeling
        copy.power = self.power
        copy.gold = self.gold
        copy.strength_changed = self.strength_changed
        copy.host = self.host
        copy.duplicates = self.duplicates
        copy.face_down = self.face_down
        copy.shortfall = self.shortfall
        copy.role = self.role
        copy.bypassed = self.bypassed
        copy.doom = self.doom
        copy.fate = self.fate
        copy.strength = self.strength
        copy.marks = self.marks
        copy.traits = self.traits
        copy.houses = self.houses
        copy.blank = self.blank
        return copy

    def encode(self) -> list[i64]:
        return [
            self.card.number, self.slot, self.controller, self.form, i64(self.kneeling), self.power,
            self.host, self.role, i64(self.bypassed), self.doom, self.fate, self.gold,
            i64(self.strength_changed), self.tokens, self.was_weakened, i64(self.any_host),
            self.spent_seats, self.face_down, *self.duplicates,
        ]  # fmt: skip


def decode_piece(cards: list[Card], row: list[i64]) -> Piece:
    piece = Piece(cards[row[0]], row[1], row[2])
    piece.form, piece.kneeling, piece.power, piece.host = row[3], row[4] == 1, row[5], row[6]
    piece.role, piece.bypassed, piece.doom, piece.fate = row[7], row[8] == 1, row[9], row[10]
    piece.gold, piece.strength_changed, piece.duplicates = row[11], row[12] == 1, row[18:]
    piece.spent_seats, piece.face_down = row[16], row[17]
    piece.tokens, piece.was_weakened, piece.any_host = row[13], row[14], row[15] == 1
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
