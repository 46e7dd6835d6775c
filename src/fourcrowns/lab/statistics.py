"""Intervals, at 95%."""

from collections import Counter
from math import sqrt
from statistics import NormalDist

Z = NormalDist().inv_cdf(0.975)


def wilson(rate: float, games: int, z: float = Z) -> tuple[float, float]:
    """Wilson's interval, which stays honest near 0 and 1."""
    spread = z * z / games
    centre = (rate + spread / 2) / (1 + spread)
    margin = sqrt(rate * (1 - rate) * spread + spread * spread / 4) / (1 + spread)
    return max(0.0, min(rate, centre - margin)), min(1.0, max(rate, centre + margin))


def mean_and_sd(counts: Counter[int]) -> tuple[float, float]:
    size = counts.total()
    total = sum(value * count for value, count in counts.items())
    squares = sum(value * value * count for value, count in counts.items())
    variance = (size * squares - total * total) / (size * (size - 1)) if size > 1 else 0.0
    return total / size, sqrt(variance)
