"""The figures that a target may name, each read from a tally."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from fourcrowns.lab.analysis.feel import WAYS_TO_WIN
from fourcrowns.lab.analysis.statistics import Interval, Moments, wilson, z_for
from fourcrowns.lab.run.plan import Plan
from fourcrowns.lab.run.playable import playable_cards
from fourcrowns.lab.run.tally import WHOLE_WIN, Group, Tally

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Part:
    """A mean over some games. Most figures have one; `least_played` has one for each card."""

    value: float
    games: int
    sd: float | None = None
    """None for a rate."""

    def interval(self, z: float) -> Interval:
        if self.sd is None:
            return wilson(self.value, self.games, z)
        margin = z * self.sd / self.games**0.5
        return self.value - margin, self.value + margin


Parts = dict[str, Part]


@dataclass(frozen=True)
class Measure:
    read: Callable[[Plan, Tally], Parts]
    takes: Literal["least", "spread"] = "least"
    """How the figure comes from its parts: the lowest, or the highest less the lowest."""
    is_rate: bool = True
    in_depth: bool = False
    cooperative: bool | None = None
    """Which games have it, if not all."""

    def value(self, parts: Parts) -> float:
        values = [part.value for part in parts.values()]
        return min(values) if self.takes == "least" else max(values) - min(values)

    def behind(self, parts: Parts) -> list[str]:
        """The cards or setups that give the figure: the lowest, or the best and the worst."""
        ranked = sorted(filter(None, parts), key=lambda name: parts[name].value)
        if self.takes == "spread":
            return [*ranked[-1:], *ranked[:-1][:1]]
        return [name for name in ranked if parts[name].value == parts[ranked[0]].value]

    def miss(self, parts: Floats, aim: Interval) -> Floats:
        """How far the figure is from the aim. The parts run along the first axis.

        Every card that is played too little counts, or curing one of two would seem to do nothing.
        """
        low, high = aim
        if self.takes == "least":
            short, over = np.maximum(0, low - parts).sum(axis=0), parts.min(axis=0) - high
        else:
            spread = np.ptp(parts, axis=0)
            short, over = np.maximum(0, low - spread), spread - high
        missed: Floats = short + np.maximum(0, over)
        return missed

    def interval(self, parts: Parts, z: float | None = None) -> Interval:
        """Without a `z`, it is at 95% for all the parts together."""
        z = z or z_for(len(parts))
        lows, highs = zip(*(part.interval(z) for part in parts.values()), strict=True)
        if self.takes == "least":
            return min(lows), min(highs)
        return max(0.0, max(lows) - min(highs)), max(highs) - min(lows)


def _wins(tally: Tally, group: Group) -> Part:
    return Part(tally.wins[group] / WHOLE_WIN / tally.seats[group], tally.appearances[group])


def _length(plan: Plan, tally: Tally) -> Parts:
    lengths = Moments.of(tally.lengths)
    return {"": Part(lengths.mean, lengths.size, lengths.sd)}


def _share_of_wins(way: str, plan: Plan, tally: Tally) -> Parts:
    won = max(1, tally.deficits.total())
    return {"": Part(tally.ways_won[way] / won, won)}


def _play_rates(plan: Plan, tally: Tally) -> Parts:
    cards = playable_cards(plan.game, plan.setups_in(tally.games))
    rates = {name: tally.piece_games[name] / tally.games for name, can in cards.items() if can}
    return {name: Part(rate, tally.games) for name, rate in (rates or {"": 0.0}).items()}


def _setups(plan: Plan, tally: Tally) -> Parts:
    return {group[1]: _wins(tally, group) for group in sorted(tally.seats) if group[0] == "setup"}


MEASURES = {
    "first_player": Measure(lambda _, t: {"": _wins(t, ("position", "0"))}, cooperative=False),
    "team_wins": Measure(lambda _, t: {"": _wins(t, ("all", ""))}, cooperative=True),
    "length": Measure(_length, is_rate=False),
    **{
        way: Measure(partial(_share_of_wins, way), in_depth=True, cooperative=False)
        for way in WAYS_TO_WIN
    },
    "least_played": Measure(_play_rates, in_depth=True),
    "setup_spread": Measure(_setups, takes="spread"),
}
