"""Plays every pairing of some bots on mirrored deals, and rates them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations
from typing import Any

from fourcrowns.bots.entrants import Entrant
from fourcrowns.bots.policy import play_out
from fourcrowns.engine.setup import Setup
from fourcrowns.errors import BadInput
from fourcrowns.lab.analysis.ratings import Pairing, rate
from fourcrowns.lab.analysis.statistics import Moments
from fourcrowns.lab.analysis.summary import what_was_played
from fourcrowns.lab.run.lineup import Lineup, cutting_off_endless_games, lineups
from fourcrowns.lab.run.plan import Plan, make_plan
from fourcrowns.lab.run.scheduler import Progress, schedule
from fourcrowns.lab.run.tally import WHOLE_WIN
from fourcrowns.lab.run.workers import hire

MOST_BOTS = 32

Deals = Counter[tuple[int, int]]
"""A pairing's deals, by the parts of a win that each bot took from their two games."""


class Tournament:
    def __init__(self, setup: Setup, bots: Sequence[Entrant], seed: str, chosen: int) -> None:
        self.names = list(map(str, bots))
        if not 2 <= len(bots) <= MOST_BOTS:
            raise BadInput(f"a tournament takes 2 to {MOST_BOTS} bots, not {len(bots)}")
        if twice := [name for name, times in Counter(self.names).items() if times > 1]:
            raise BadInput(f"{twice[0]} is entered twice")
        self.field = make_plan(setup, tuple(bots), seed, chosen)
        self.plans = [self._pairing(pair) for pair in combinations(bots, 2)]

    def _pairing(self, pair: tuple[Entrant, ...]) -> Plan:
        """Its deals are its own, and depend on no other entrant and on no order of entry."""
        first, second = sorted(pair, key=str)
        seed = f"{self.field.seed}/{first}/{second}"
        return replace(self.field, bots=(first, second), seed=seed, mirrored=True)

    def play(
        self,
        games: int,
        workers: int | None = None,
        progress: Progress = lambda played: None,
        scheduler: str | None = None,
    ) -> list[Deals]:
        """So many games a pairing, made even. After Ctrl-C all have played equally few."""
        totals: list[Deals] = [Counter() for _ in self.plans]

        def collect(batch: list[Deals], deals: int) -> None:
            for total, more in zip(totals, batch, strict=True):
                total.update(more)
            progress(2 * deals)

        job = partial(play_deals, self.plans)
        schedule(job, even(games) // 2, hire(workers, scheduler), collect)
        return totals

    def summarise(self, played: list[Deals]) -> dict[str, Any]:
        """The figures that `tournament --json` prints."""
        names = self.names
        pairs = [self._pair(plan, deals) for plan, deals in zip(self.plans, played, strict=True)]
        pairings = [
            Pairing(names.index(a), names.index(b), p["games"], p["score"], tuple(p["interval"]))
            for p in pairs
            for a, b in [p["bots"]]
        ]
        ratings = sorted(zip(rate(len(names), pairings), names, strict=True), reverse=True)
        return what_was_played(self.field) | {
            "cooperative": self.field.game.cooperative,
            "bots": names,
            "games": pairs[0]["games"],
            "pairs": pairs,
            "ratings": [
                {"name": name, "rating": rating, "interval": list(interval)}
                for (rating, interval), name in ratings
            ],
        }

    def _pair(self, plan: Plan, deals: Deals) -> dict[str, Any]:
        """The bot that was entered first comes first."""
        names = list(map(str, plan.bots))
        order = sorted((0, 1), key=lambda side: self.names.index(names[side]))
        widest_gap = WHOLE_WIN if plan.game.cooperative else 2 * WHOLE_WIN
        scores: Counter[int] = Counter()
        for won, times in deals.items():
            scores[widest_gap + won[order[0]] - won[order[1]]] += times
        moments = Moments.of(scores)
        wins = [sum(won[side] * times for won, times in deals.items()) for side in order]
        return {
            "bots": [names[side] for side in order],
            "games": 2 * deals.total(),
            "wins": [parts / WHOLE_WIN for parts in wins],
            "score": moments.mean / (2 * widest_gap),
            "interval": list(moments.share_interval(2 * widest_gap)),
        }


def even(games: int) -> int:
    return games + games % 2


def play_deals(plans: list[Plan], deals: range) -> list[Deals]:
    with cutting_off_endless_games():
        return [_play_pairing(plan, deals) for plan in plans]


def _play_pairing(plan: Plan, deals: range) -> Deals:
    seated, cycle = lineups(plan, range(2 * deals.start, 2 * deals.stop)), plan.cycle
    first, second = map(str, plan.bots)
    results: Deals = Counter()
    for deal in deals:
        won: Counter[str] = Counter()
        for number in (2 * deal, 2 * deal + 1):
            won += _wins(seated[number % cycle], number)
        results[won[first], won[second]] += 1
    return results


def _wins(lineup: Lineup, number: int) -> Counter[str]:
    state, ctx, rng = lineup.deal(number, listening=False)
    play_out(state, lineup.policies(number), ctx, rng)
    won: Counter[str] = Counter()
    for bot, share in zip(lineup.bots, lineup.shares(state.ending().winners), strict=True):
        won[bot] = share if lineup.cooperative else won[bot] + share
    return won


def head_to_head(summary: dict[str, Any]) -> dict[tuple[str, str], tuple[float, list[float]]]:
    """Each bot's score against each other, with its interval."""
    table = {}
    for pair in summary["pairs"]:
        (first, second), (low, high) = pair["bots"], pair["interval"]
        table[first, second] = pair["score"], [low, high]
        table[second, first] = 1 - pair["score"], [1 - high, 1 - low]
    return table
