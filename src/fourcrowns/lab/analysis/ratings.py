"""Bradley-Terry ratings on Elo's scale, from the scores of pairings. See docs/lab.md."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import exp, hypot, log

from fourcrowns.lab.analysis.statistics import Interval

ELO = 400 / log(10)
PRIOR_GAMES = 1.0
"""A drawn game is added to each pairing, so that a bot that never loses has a finite rating."""
MOST_PASSES = 1000
CLOSE_ENOUGH = 1e-7


@dataclass(frozen=True)
class Pairing:
    first: int
    second: int
    games: int
    score: float
    """The first bot's, from 0 to 1."""
    interval: Interval


def rate(bots: int, pairings: Sequence[Pairing]) -> list[tuple[float, Interval]]:
    """Each bot's rating, of which the mean is 0, and its interval.

    Each pairing's score is moved to both ends of its own interval. The pairings are independent,
    so the shifts that this makes in a rating add in quadrature, upwards and downwards apart.
    """
    ratings = _fit(bots, pairings)
    below, above = [0.0] * bots, [0.0] * bots
    for place, pairing in enumerate(pairings):
        others = [*pairings[:place], *pairings[place + 1 :]]
        ends = [_fit(bots, [*others, replace(pairing, score=end)]) for end in pairing.interval]
        for bot, rating in enumerate(ratings):
            shifts = [0.0, *(end[bot] - rating for end in ends)]
            below[bot], above[bot] = hypot(below[bot], min(shifts)), hypot(above[bot], max(shifts))
    return [(r, (r - down, r + up)) for r, down, up in zip(ratings, below, above, strict=True)]


def _fit(bots: int, pairings: Sequence[Pairing]) -> list[float]:
    """By Newman's iteration for the likeliest strengths."""
    met: list[list[tuple[int, float, float]]] = [[] for _ in range(bots)]
    for each in pairings:
        won = each.games * each.score + PRIOR_GAMES / 2
        lost = each.games + PRIOR_GAMES - won
        met[each.first].append((each.second, won, lost))
        met[each.second].append((each.first, lost, won))
    strengths = [1.0] * bots
    for _ in range(MOST_PASSES):
        before = strengths.copy()
        for bot, rivals in enumerate(met):
            own = strengths[bot]
            wins = sum(won * strengths[n] / (own + strengths[n]) for n, won, _ in rivals)
            losses = sum(lost / (own + strengths[n]) for n, _, lost in rivals)
            strengths[bot] = wins / losses
        mean = exp(sum(map(log, strengths)) / bots)
        strengths = [strength / mean for strength in strengths]
        if all(
            abs(new / old - 1) < CLOSE_ENOUGH for new, old in zip(strengths, before, strict=True)
        ):
            break
    return [ELO * log(strength) for strength in strengths]
