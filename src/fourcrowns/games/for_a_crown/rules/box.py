"""What is in the box: cards, the die and the numbers that the rules read. Never changed in play."""

from typing import Final

from mypy_extensions import i64

# What an effect does. The rulebook's six icons are also the box's first six effects.
MOVE: Final = 0
COIN: Final = 1
RUBY: Final = 2
ROB: Final = 3
BANDIT: Final = 4
DIE: Final = 5
STEAL: Final = 6
STEAL_COIN: Final = 7

# Whom it happens to
YOU: Final = 0
EVERY_RIVAL: Final = 1
RIVAL: Final = 2
ANY: Final = 3

# The rulebook's five kinds of Event, and the kind that a pack makes of who and what
SCANDAL: Final = 0
BURGLARY: Final = 1
BRIBERY: Final = 2
MAGES: Final = 3
HELPING_HAND: Final = 4
CUSTOM: Final = 5

# Whom such an Event touches
EVERYONE: Final = 0
MOST_INFLUENTIAL: Final = 1
LEAST_INFLUENTIAL: Final = 2
MOST_BANDITS: Final = 3
ANY_BANDITS: Final = 4
NO_BANDITS: Final = 5
HEIRLOOM_KEPT: Final = 6
HEIRLOOM_SOLD: Final = 7

NOTHING: Final = -1
CLOSED: Final = -1
"""The price of a column that the cost track has not reached."""

EVENT_LEVEL: Final = 0
TOP_LEVEL: Final = 5
FACE_UP: Final = 2
MOST_SEATS: Final = 5
MOST_PRICE: Final = 9


class Effect:
    def __init__(self, kind: i64, amount: i64, target: i64) -> None:
        self.kind = kind
        self.amount = amount
        self.target = target


class Card:
    """Effects are places in the box's list, last to first, ready to go on a stack."""

    def __init__(self, level: i64, copies: i64, effects: list[i64], other: list[i64]) -> None:
        self.level = level
        self.copies = copies
        self.effects = effects
        self.other = other  # what the owner may choose instead
        self.event: i64 = NOTHING
        self.who: i64 = EVERYONE
        # Aiming its first icon picks a side. Where that would not do, a side is picked by number.
        self.numbered = bool(other) and (effects[-1] == other[-1] or max(effects + other) > DIE)


class Box:
    """Cards are numbered by kind, in order of level, with the Events as level 0."""

    def __init__(
        self, effects: list[Effect], cards: list[Card], die: list[list[i64]], scandal: list[i64]
    ) -> None:
        self.effects = effects
        self.cards = cards
        self.die = die
        self.scandal = scandal  # the Rubies that a Scandal costs on each space, from the left
        self.spaces: i64 = len(scandal)
        self.piles: list[list[i64]] = [[] for _ in range(TOP_LEVEL + 1)]
        for kind, card in enumerate(cards):
            self.piles[card.level] += [i64(kind)] * card.copies
        self.stacks: list[i64] = [kind for kind, card in enumerate(cards) if card.level == 1]
        self.starting_events: list[i64] = []
        self.cost_tiles: list[i64] = []
        self.starting_coins: list[i64] = []  # the most influential, those between, the least
        self.starting_rubies: i64 = 0
        self.heirloom: i64 = 0
        self.burglary: i64 = 0
        self.first_space: i64 = 0
        self.rounds: i64 = 0
        self.opening_passes: i64 = 0
        # Only for measuring a card's worth: one seat gets another card, or NOTHING, in its place.
        self.swap_seat: i64 = NOTHING
        self.swapped: i64 = NOTHING
        self.stand_in: i64 = NOTHING

    def price(self, level: i64, round_number: i64) -> i64:
        """Each round a 0 tile slides in from the left and pushes the others one column on."""
        tile = level - round_number
        if tile < 0:
            return 0
        return self.cost_tiles[tile] if tile < len(self.cost_tiles) else CLOSED
