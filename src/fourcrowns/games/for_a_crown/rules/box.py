"""What is in the box: cards, the die and the numbers that the rules read. Never changed in play."""

from typing import Final

from mypy_extensions import i64

# The six effects
MOVE: Final = 0
COIN: Final = 1
RUBY: Final = 2
ROB: Final = 3
BANDIT: Final = 4
DIE: Final = 5

# The five kinds of Event
SCANDAL: Final = 0
BURGLARY: Final = 1
BRIBERY: Final = 2
MAGES: Final = 3
HELPING_HAND: Final = 4

NOTHING: Final = -1
CLOSED: Final = -1
"""The price of a column that the cost track has not reached."""

EVENT_LEVEL: Final = 0
TOP_LEVEL: Final = 5
FACE_UP: Final = 2
MOST_SEATS: Final = 5
MOST_PRICE: Final = 9


class Card:
    """Effects are listed last to first, ready to go on a stack."""

    def __init__(self, level: i64, copies: i64, effects: list[i64], other: list[i64]) -> None:
        self.level = level
        self.copies = copies
        self.effects = effects
        self.other = other  # what the owner may choose instead
        self.event: i64 = NOTHING


class Box:
    """Cards are numbered by kind, in order of level, with the Events as level 0."""

    def __init__(self, cards: list[Card], die: list[list[i64]], scandal: list[i64]) -> None:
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

    def price(self, level: i64, round_number: i64) -> i64:
        """Each round a 0 tile slides in from the left and pushes the others one column on."""
        tile = level - round_number
        if tile < 0:
            return 0
        return self.cost_tiles[tile] if tile < len(self.cost_tiles) else CLOSED
