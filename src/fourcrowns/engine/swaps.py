"""The contract for measuring a card: the same game, with another card in its place for one seat."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

from fourcrowns.engine.events import Context
from fourcrowns.engine.setup import Setup
from fourcrowns.engine.state import State

SEAT = 0
"""Whose cards are measured. In a co-operative game they are the whole team's."""


@dataclass(frozen=True)
class Holding:
    """A card that the seat has, or may get."""

    id: str
    name: str
    kind: str
    """Such as "artifact". A card is held against the others of its kind."""
    copies: int
    played_as: str | None
    """The name that its plays are counted under. None if nobody chooses to play it."""
    hostile: bool = False
    """It works against the seat, as a monster does."""


@dataclass(frozen=True)
class Swapped:
    setup: Setup
    start: Callable[[Context], State]
    """In place of the ruleset's. No record can replay such a game."""
    usual_moves: Callable[[State], list[int]] | None = None
    """If the swap takes a move from the seat, those that it would have had. A bot is shown these
    first, so that its game stays the same until it wants the card."""


class Swaps(ABC):
    """A stand-in takes the card's places in every shuffle, so both games have the same luck."""

    setup: Setup
    """The game with every card, to hold the others against."""

    @abstractmethod
    def cards(self) -> list[Holding]: ...

    @abstractmethod
    def swap(self, card: Holding, instead: str | None) -> Swapped:
        """`instead` is another card's id, or None for a blank, which does nothing."""
