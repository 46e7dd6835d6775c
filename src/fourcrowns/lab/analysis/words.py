"""Figures as the lab says them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


@dataclass(frozen=True)
class Finding:
    topic: str
    headline: str
    evidence: str

    def __str__(self) -> str:
        return f"{self.headline} {self.evidence}"


def percent(rate: float) -> str:
    """Rounding never turns "hardly ever" into "never"."""
    if 1e-9 < rate < 0.0005:
        return "<0.1%"
    return ">99.9%" if 1e-9 < 1 - rate < 0.0005 else f"{rate:.1%}"


def level(value: float, is_rate: bool) -> str:
    return percent(value) if is_rate else f"{value:.2f}"


def points(difference: float) -> str:
    """A difference of rates, in percentage points."""
    return f"{round(difference * 100, 1) + 0.0:+.1f}"  # adding 0.0 turns -0.0 into 0.0


def points_between(interval: Sequence[float]) -> str:
    return " to ".join(map(points, interval))


def between(interval: Sequence[float]) -> str:
    return f"{percent(interval[0])} to {percent(interval[1])}"


def with_interval(rate: float, interval: Sequence[float]) -> str:
    return f"{percent(rate)} ({between(interval)})"


def listed(items: Sequence[str], most: int = 6) -> str:
    shown = [*items[: most - 1], f"{len(items) - most + 1} more"] if len(items) > most else items
    return " and ".join(filter(None, [", ".join(shown[:-1]), shown[-1]]))


def elo(rating: float) -> str:
    return f"{round(rating):+d}" if round(rating) else "0"


def elo_between(interval: Sequence[float]) -> str:
    return " to ".join(map(elo, interval))


def about_scores(cooperative: bool) -> str:
    """What a tournament's score means."""
    if cooperative:
        return (
            "Each bot played every seat of the same deals. A score is 50%, plus half of the gap "
            "between the two bots' win rates."
        )
    return (
        "Each deal was played twice, with the two bots' seats swapped. A score is the share of "
        "games won, with a draw as half."
    )


def about_worth(result: dict[str, Any]) -> str:
    """What a card's worth means."""
    side = "the team" if result["cooperative"] else "one seat"
    games = "the same deals" if result["paired"] else "other deals"
    return (
        f"A card's worth is how many points of win rate {side} loses when it plays {games} with "
        f"{result['instead'] or 'a blank'} in place of every copy."
    )
