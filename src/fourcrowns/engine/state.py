"""The state contract: plain, mutable data with integer moves."""

from collections.abc import Iterator
from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.chance import Rng
from fourcrowns.engine.events import NOBODY, Context

Rows = list[list[i64]]
"""A state's encoding."""

TO_THE_END: Final = 1_000_000
"""A search horizon that no game reaches."""

MOVE_STEPS: Final = 250_000
"""What one move may set off. Records rely on it, and on how each game counts its steps."""

ENDLESS: Final = "endless"


class Ending:
    """Who won, and the game's own word for why. No winners is a draw, or a team's loss."""

    def __init__(self, winners: list[i64], reason: str) -> None:
        self.winners = winners
        self.reason = reason


def endless() -> Ending:
    """How a game ends when a move runs out of steps: nobody wins."""
    return Ending([], ENDLESS)


class State:
    """A game in progress. It holds no chance, no callbacks and no generators."""

    def actor(self) -> i64:
        """The first seat that owes a decision, or NOBODY once the game is over."""
        raise NotImplementedError

    def to_act(self) -> list[i64]:
        """Every seat that owes a decision. Games with simultaneous choices override this."""
        seat = self.actor()
        return [] if seat == NOBODY else [seat]

    def moves(self, seat: i64) -> list[i64]:
        """The legal moves of a seat that owes a decision: never none, and in a fixed order."""
        raise NotImplementedError

    def apply(self, seat: i64, move: i64, ctx: Context) -> None:
        """Play a legal move, and run on to the next decision, for at most MOVE_STEPS."""
        raise NotImplementedError

    def ending(self) -> Ending:
        """How the game ended, once it has."""
        raise NotImplementedError

    def clone(self) -> "State":
        raise NotImplementedError

    def resample(self, seat: i64, rng: Rng) -> "State":
        """A fresh deal that fits all the seat knows, and depends on nothing that it does not."""
        raise NotImplementedError

    def encode(self) -> Rows:
        """All of the state, so that two states are the same if their rows are."""
        raise NotImplementedError

    def decode(self, rows: Iterator[list[i64]]) -> None:
        """Become the state that gave these rows. The lists become the state's own."""
        raise NotImplementedError

    def length(self) -> i64:
        """Turns or rounds so far, in the game's `length_unit`."""
        raise NotImplementedError

    def starting_position(self, seat: i64) -> i64:
        """0 for the seat that went first, 1 for the next, and so on."""
        raise NotImplementedError

    def score(self, seat: i64) -> i64:
        """What the lab counts leads and comebacks by. It may be a secret."""
        raise NotImplementedError


class Heuristic:
    """A game's own judgement. It is only ever shown resampled states."""

    def choose(self, state: State, seat: i64, moves: list[i64], rng: Rng) -> i64:
        """One of two or more legal moves. The state is left as it was."""
        raise NotImplementedError

    def value(self, state: State, seat: i64) -> float:
        """Roughly the seat's chance of winning an unfinished game, from 0 to 1."""
        raise NotImplementedError

    def shortlist(self, state: State, seat: i64, moves: list[i64]) -> list[i64]:
        """The moves that are worth the search's time, besides the one that `choose` gives."""
        return moves


class Budget:
    """How `hard` or `expert` searches one game."""

    def __init__(
        self,
        simulations: i64,
        horizon: i64,
        caution: float,
        breadth: i64 = 0,
        rounds: i64 = 0,
        varied: bool = False,
    ) -> None:
        self.simulations = simulations  # for one decision; every move gets at least one
        self.horizon = horizon  # when `value` is asked: in turns or rounds, for `hard`
        self.caution = caution  # standard errors by which a move must beat the heuristic's
        self.breadth = breadth  # if set, `expert` tests so many moves, whatever its policy thinks
        self.rounds = rounds  # if set, `expert` also plays on until so many more have begun
        self.varied = varied  # if set, `expert` imagines players of several styles
