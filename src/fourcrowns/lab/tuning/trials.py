"""One version of the pack, the games that it has played, and how near it comes to the targets."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from fourcrowns.lab.analysis.statistics import Interval
from fourcrowns.lab.run.batch import Batch, play_batch
from fourcrowns.lab.run.plan import Plan
from fourcrowns.lab.run.scheduler import batch_size, hand_out
from fourcrowns.lab.run.tally import Tally
from fourcrowns.lab.run.workers import Workers
from fourcrowns.lab.tuning.knobs import Point
from fourcrowns.lab.tuning.measures import Parts
from fourcrowns.lab.tuning.targets import Target, gap

DOUBT = 1.7
"""The standard errors by which a version must miss before it stops playing."""
STEP_COST = 0.1
"""Among versions that miss, ten more steps of change weigh as much as missing by one more unit."""


class Trial:
    def __init__(self, point: Point, size: int, plan: Plan, targets: Sequence[Target]) -> None:
        self.point, self.size, self.plan, self.targets = point, size, plan, targets
        self.tally = Tally()
        self.parts: dict[Target, Parts] = {}

    @property
    def games(self) -> int:
        return self.tally.games

    def play(self, games: int, workers: Workers, stopped: Callable[[], bool], like: Tally) -> None:
        """Play on until it has so many games. They should take about as long as those of `like`."""

        def collect(batch: Batch, _: int) -> None:
            self.tally.add(batch.tally)

        job, size = partial(play_batch, self.plan), batch_size(like.games, like.cpu_seconds)
        try:
            hand_out(job, range(self.games, games), workers, collect, stopped, size)
        finally:
            if self.games:
                self.parts = {t: t.measure.read(self.plan, self.tally) for t in self.targets}

    def value(self, target: Target) -> float:
        return target.measure.value(self.parts[target])

    def interval(self, target: Target) -> Interval:
        return target.measure.interval(self.parts[target])

    def miss(self, aims: dict[Target, Interval]) -> float:
        """In the targets' units, added up. 0 if every figure is where it should be."""
        values = {t: np.array([part.value for part in self.parts[t].values()]) for t in aims}
        return sum(float(t.measure.miss(values[t], aim)) / t.unit for t, aim in aims.items())

    def may_hit(self, aims: dict[Target, Interval]) -> bool:
        return not any(gap(t.measure.interval(self.parts[t], DOUBT), aims[t]) for t in aims)

    def loss(self, aims: dict[Target, Interval]) -> float:
        return self.miss(aims) + STEP_COST * self.size
