"""Figures as the lab says them."""

from collections.abc import Sequence

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


def percent(rate: float) -> str:
    """Rounding never turns "hardly ever" into "never"."""
    if 1e-9 < rate < 0.0005:
        return "<0.1%"
    return ">99.9%" if 1e-9 < 1 - rate < 0.0005 else f"{rate:.1%}"


def points(difference: float) -> str:
    """A difference of rates, in percentage points."""
    return f"{round(difference * 100, 1) + 0.0:+.1f}"  # adding 0.0 turns -0.0 into 0.0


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
