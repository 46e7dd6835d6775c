"""Intervals, at 95%. docs/lab.md says why these."""

from collections import Counter
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist
from typing import Any

Interval = tuple[float, float]
Figures = dict[str, Any]
"""Part of what a command's --json prints."""


def z_for(claims: int) -> float:
    """Bonferroni's allowance: so many intervals of this width all hold, 19 times in 20."""
    return NormalDist().inv_cdf(1 - 0.025 / max(1, claims))


Z = z_for(1)


def wilson(rate: float, games: int, z: float = Z) -> Interval:
    """Wilson's interval, which stays honest near 0 and 1."""
    spread = z * z / games
    centre = (rate + spread / 2) / (1 + spread)
    margin = sqrt(rate * (1 - rate) * spread + spread * spread / 4) / (1 + spread)
    return max(0.0, min(rate, centre - margin)), min(1.0, max(rate, centre + margin))


def rate_figures(games: int, out_of: int) -> Figures:
    rate = games / out_of
    return {"games": games, "rate": rate, "interval": list(wilson(rate, out_of))}


@dataclass
class Moments:
    """Enough of a sample of whole numbers to give its mean and spread exactly."""

    size: int = 0
    total: int = 0
    squares: int = 0

    @classmethod
    def of(cls, counts: Counter[int]) -> "Moments":
        return cls(
            counts.total(),
            sum(value * count for value, count in counts.items()),
            sum(value * value * count for value, count in counts.items()),
        )

    def note(self, value: int) -> None:
        self.size += 1
        self.total += value
        self.squares += value * value

    def add(self, other: "Moments") -> None:
        self.size += other.size
        self.total += other.total
        self.squares += other.squares

    @property
    def mean(self) -> float:
        return self.total / self.size

    @property
    def sd(self) -> float:
        if self.size < 2:
            return 0.0
        return sqrt((self.size * self.squares - self.total**2) / (self.size * (self.size - 1)))

    def interval(self, z: float = Z) -> Interval:
        """The means that a score test would not reject. Like Student's, wide when games are few."""
        margin = z * self.sd * sqrt((self.size - 1) / self.size / max(self.size - z * z, 0.1))
        return self.mean - margin, self.mean + margin

    def share_interval(self, whole: int, z: float = Z, floor: float = 0.0) -> Interval:
        """For parts of a whole. `floor` is -1 for a difference between two shares."""
        low, high = self.interval(z)
        # Even if every game so far came out the same, a rare one may yet differ.
        mean, least = self.mean / whole, z * z / (self.size + z * z)
        low, high = min(low / whole, mean - least), max(high / whole, mean + least)
        return max(floor, low), min(1.0, high)


def quantile(counts: Counter[int], share: float) -> int:
    """The least value that this share of the sample does not exceed."""
    left = share * counts.total()
    for value in sorted(counts):
        left -= counts[value]
        if left <= 0:
            break
    return value
