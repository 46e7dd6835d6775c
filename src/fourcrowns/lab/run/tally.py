"""Counts over games. They are whole numbers, so the order of adding them changes nothing."""

from collections import Counter
from dataclasses import dataclass, field

WHOLE_WIN = 60
"""A win in parts that any number of seats can share evenly."""

WHOLE_GAME = 10_000
"""A game's turns, in parts."""

Group = tuple[str, str]
"""What seats are grouped by, and which group: ("bot", "normal") or ("position", "0")."""

Use = tuple[str, str]
"""A card or hero, and the setup of the seat that played it."""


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

    # The rest is counted only in depth.
    forced: Counter[int] = field(default_factory=Counter)
    """Games, by the parts of their turns that offered no choice."""
    idle: Counter[int] = field(default_factory=Counter)
    lead_changes: Counter[int] = field(default_factory=Counter)
    deficits: Counter[int] = field(default_factory=Counter)
    """Games with a winner, by the furthest that the winner fell behind."""
    leads: Counter[int] = field(default_factory=Counter)
    """Games that had one leader, by stage."""
    leads_held: Counter[int] = field(default_factory=Counter)
    ways_won: Counter[str] = field(default_factory=Counter)
    replays: Counter[tuple[str, int, int]] = field(default_factory=Counter)
    """Deals played again, by the other bot, and its seat's parts of the win before and with it."""
    piece_plays: Counter[str] = field(default_factory=Counter)
    piece_games: Counter[str] = field(default_factory=Counter)
    piece_sides: Counter[tuple[Use, int]] = field(default_factory=Counter)
    """Seats (or teams) that played a piece at least once, by their parts of the win."""
    examples: dict[str, tuple[int, int]] = field(default_factory=dict)
    """For each kind of game worth a look, the best one's rank (lowest wins) and its number."""

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.decisions += other.decisions
        self.cpu_seconds += other.cpu_seconds
        for name, counts in vars(self).items():
            if isinstance(counts, Counter):
                counts.update(getattr(other, name))
        for kind, (rank, number) in other.examples.items():
            self.offer_example(kind, rank, number)

    def offer_example(self, kind: str, rank: int, number: int) -> None:
        if kind not in self.examples or (rank, number) < self.examples[kind]:
            self.examples[kind] = (rank, number)
