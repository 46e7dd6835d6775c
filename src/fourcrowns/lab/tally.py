"""Counts over games. They are whole numbers, so the order of adding them changes nothing."""

from collections import Counter
from dataclasses import dataclass, field

WHOLE_WIN = 60
"""A win in parts that any number of seats can share evenly."""

Group = tuple[str, str]
"""What seats are grouped by, and which group: ("bot", "normal") or ("position", "0")."""


@dataclass
class Tally:
    games: int = 0
    decisions: int = 0
    cpu_seconds: float = 0.0
    lengths: Counter[int] = field(default_factory=Counter)
    endings: Counter[str] = field(default_factory=Counter)
    events: Counter[str] = field(default_factory=Counter)
    appearances: Counter[Group] = field(default_factory=Counter)
    """Games in which the group had a seat."""
    seats: Counter[Group] = field(default_factory=Counter)
    wins: Counter[Group] = field(default_factory=Counter)

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.decisions += other.decisions
        self.cpu_seconds += other.cpu_seconds
        for name in ("lengths", "endings", "events", "appearances", "seats", "wins"):
            getattr(self, name).update(getattr(other, name))
