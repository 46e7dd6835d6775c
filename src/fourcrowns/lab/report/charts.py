"""The geometry of the report's charts. The template draws them in HTML, so they fit any screen."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor

MOST_BARS = 40
MOST_LABELS = 10
GRID_STEPS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.25)


@dataclass(frozen=True)
class Bar:
    values: str
    share: float
    label: str


@dataclass(frozen=True)
class Histogram:
    bars: list[Bar]
    grid: list[float]
    """The shares that have a line, from 0 to the top of the chart."""


def histogram(counts: Sequence[Sequence[int]]) -> Histogram:
    """Shares of games, from sorted pairs of a value and its count."""
    width = (counts[-1][0] - counts[0][0]) // MOST_BARS + 1
    bins: Counter[int] = Counter()
    for value, count in counts:
        bins[value // width] += count
    span = range(min(bins), max(bins) + 1)
    every = next(n for n in (1, 2, 5) if len(span) <= n * MOST_LABELS)
    bars = [
        Bar(
            values=str(n) if width == 1 else f"{n * width} to {n * width + width - 1}",
            share=bins[n] / bins.total(),
            label="" if n % every else str(n * width),
        )
        for n in span
    ]
    tallest = max(bar.share for bar in bars)
    step = next(step for step in GRID_STEPS if tallest <= 4 * step)
    return Histogram(bars, [n * step for n in range(ceil(tallest / step) + 1)])


def scale(intervals: Sequence[Sequence[float]], mark: float | None) -> tuple[float, float]:
    """The ends of an axis that shows the intervals and the mark, in steps of five points."""
    values = [bound for interval in intervals for bound in interval] + [mark or 0.0]
    low, high = floor(min(values) * 20), ceil(max(values) * 20)
    return low / 20, max(high, low + 1) / 20
