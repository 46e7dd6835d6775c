"""What a game tells the bots that learn about a position and its moves. Compiled."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.chance import Rng
from fourcrowns.engine.state import State

LARGEST: Final = 6.0
"""Inputs are cut off here, so that a pack's wild numbers cannot swamp a network."""


class Inputs:
    """Takes a row of numbers, most of them between -1 and 1. Zeros cost nothing."""

    def __init__(self) -> None:
        self.next: i64 = 0

    def take(self, index: i64, value: float) -> None:
        raise NotImplementedError

    def end_move(self) -> None:
        raise NotImplementedError

    def put(self, value: float) -> None:
        if value != 0.0:
            self.take(self.next, max(-LARGEST, min(value, LARGEST)))
        self.next += 1

    def count(self, value: i64, typical: float = 1.0) -> None:
        self.put(float(value) / typical)

    def flag(self, holds: bool) -> None:
        if holds:
            self.take(self.next, 1.0)
        self.next += 1

    def one_of(self, index: i64, size: i64) -> None:
        """So many flags, of which only this one holds; or none, if it is out of their range."""
        if 0 <= index < size:
            self.take(self.next + index, 1.0)
        self.next += size

    def section(self, applies: bool, size: i64) -> bool:
        """If it applies, the caller puts so many numbers next. If not, they are left as zeros."""
        if not applies:
            self.next += size
        return applies


class Features:
    """Describes cards by what they do and never by id, so that what is learnt fits any pack.

    It is shown only resampled states, and reads only what the seat can know. Every position
    takes the same many numbers, and so does every move.
    """

    def is_team_game(self) -> bool:
        return False

    def plausibility(self, deal: State, seat: i64) -> float:
        """From 0 to 1: how well a guess at the rivals' secrets fits the way that people play."""
        return 1.0

    def position(self, state: State, seat: i64, out: Inputs) -> None:
        raise NotImplementedError

    def moves(self, state: State, seat: i64, moves: list[i64], rng: Rng, out: Inputs) -> None:
        """Follows `position`. Each move begins with whether `normal` would make it, and ends
        with `end_move`."""
        raise NotImplementedError
