"""What a game lends to hints and reviews: words for its moves, and things worth counting."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from fourcrowns.engine.log import Who
from fourcrowns.engine.state import State

S = TypeVar("S", bound=State)


class Fact(NamedTuple):
    """Something that the seat wants more of, and how to say that one move gives more of it."""

    clause: str
    """Follows the move's name. The amount takes the place of `#`: "scores # more VP"."""
    weight: float
    """What one of it is worth, against the game's other facts. It only picks which to mention."""
    plural: str = ""
    """The clause for an amount above 1, if it differs."""

    def say(self, amount: int) -> str:
        clause = self.plural if amount > 1 and self.plural else self.clause
        return clause.replace("#", str(amount), 1)


class Milestone(NamedTuple, Generic[S]):
    """A later moment that play reaches whichever move is made, so moves can be compared there."""

    words: str
    """Such as "by the end of the round"."""
    is_reached: Callable[[S], bool]


class Commentator(ABC, Generic[S]):
    """It is only ever shown resampled states, so it cannot tell a secret."""

    idle: frozenset[str]
    """The spellings of the moves that do no more than let play go on, such as ending a turn."""

    @abstractmethod
    def say(self, state: S, seat: int, move: int, who: Who) -> str:
        """A legal move as an order, with its verb first and in lower case: "end your turn"."""

    @abstractmethod
    def facts(self, state: S, seat: int, who: Who) -> dict[Fact, int]:
        """How much of each the seat has. What it wants less of is counted below zero."""

    @abstractmethod
    def milestones(self, state: S, seat: int) -> list[Milestone[S]]:
        """Nearest first."""
