"""What `--target` asks for, and how far a figure is from it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from math import inf, sqrt

from fourcrowns.engine.game import option_name
from fourcrowns.errors import BadInput, shorten, unknown
from fourcrowns.lab.analysis import words
from fourcrowns.lab.analysis.statistics import Interval
from fourcrowns.lab.run.plan import Plan
from fourcrowns.lab.tuning.measures import MEASURES, Measure

TOLERANCE = 2
"""A single value is met within so many units, and the search aims for half of that."""
LENGTHS_SD, SETUPS_SD = 0.4, 1.3
"""Roughly, for one game: of a length as a share of its mean, and of the gap between two setups.
They set only how far inside a range to aim."""


@dataclass(frozen=True)
class Target:
    name: str
    low: float
    high: float
    """Either end may be open, and is then infinite. For a single value the two are equal."""

    @property
    def measure(self) -> Measure:
        return MEASURES[self.name]

    @property
    def unit(self) -> float:
        """Misses are added up in these: a point of a rate, or 2% of a length."""
        if self.measure.is_rate:
            return 0.01
        return 0.02 * max(1.0, self.low if self.high == inf else self.high)

    @property
    def accepted(self) -> Interval:
        slack = TOLERANCE * self.unit if self.low == self.high else 0.0
        return self.low - slack, self.high + slack

    def aim(self, games: int) -> Interval:
        """Narrower than what is accepted, so that a lucky result still holds on fresh seeds."""
        if self.low == self.high:
            return self.low - self.unit, self.high + self.unit

        def margin(end: float) -> float:
            if abs(end) == inf or end == 0 or (self.measure.is_rate and end == 1):
                return 0.0
            sd = sqrt(end * (1 - end)) if self.measure.is_rate else LENGTHS_SD * end
            sd = SETUPS_SD if self.measure.takes == "spread" else sd
            return min(2 * sd / sqrt(games), (self.high - max(0.0, self.low)) / 4)

        return self.low + margin(self.low), self.high - margin(self.high)

    def __str__(self) -> str:
        low, high = (words.level(end, self.measure.is_rate) for end in (self.low, self.high))
        if self.low == -inf or self.high == inf:
            return f"at most {high}" if self.low == -inf else f"at least {low}"
        return low if self.low == self.high else f"{low} to {high}"


def gap(figure: Interval, wanted: Interval) -> float:
    """How far apart two ranges are. 0 if they touch."""
    return max(0.0, wanted[0] - figure[1], figure[0] - wanted[1])


def read_targets(texts: Sequence[str], plan: Plan) -> list[Target]:
    targets = [_target(text, plan.game.cooperative) for text in texts]
    names, game = [target.name for target in targets], plan.game
    for target in targets:
        if names.count(target.name) > 1:
            raise BadInput(f"--target {target.name} is given twice: give one range, as LOW..HIGH")
        if target.measure.cooperative not in (None, game.cooperative):
            others = "team_wins" if game.cooperative else "first_player"
            kind = "is" if game.cooperative else "is not"
            raise BadInput(
                f"{game.title} {kind} co-operative, so it has no {target.name}: try {others}"
            )
        if target.name == "setup_spread" and not game.offer(plan.setups[0]):
            raise BadInput(
                f"seats have nothing to choose in {game.title}, so it has no setup_spread"
            )
    return targets


def _target(text: str, cooperative: bool) -> Target:
    given, _, wanted = text.partition("=")
    if (name := option_name(given)) not in MEASURES:
        offered = (key for key, each in MEASURES.items() if each.cooperative in (None, cooperative))
        raise unknown("target", given, list(offered))
    number = r"\s*((?:\d+(?:\.\d+)?|\.\d+)%?)?\s*"
    found = re.fullmatch(rf"{number}\.\.{number}", wanted) or re.fullmatch(number, wanted)
    if not found or not any(found.groups()):
        raise BadInput(
            f"--target takes NAME=VALUE, LOW..HIGH, LOW.. or ..HIGH, not {shorten(text)}"
        )
    ends = [_amount(end) for end in found.groups()]
    low, high = -inf if ends[0] is None else ends[0], inf if ends[-1] is None else ends[-1]
    if MEASURES[name].is_rate and any(end and end > 1 for end in ends):
        raise BadInput(f"{name} is a rate, from 0 to 1: write 0.5 or 50%, not {shorten(wanted)}")
    if low > high:
        raise BadInput(f"--target {name}: put the lower end first, not {shorten(wanted)}")
    return Target(name, low, high)


def _amount(text: str | None) -> float | None:
    if text is None:
        return None
    return float(text[:-1]) / 100 if text.endswith("%") else float(text)
