"""Forecasts the figures of versions that have not been played, and picks the most promising.

Optuna's samplers see one score a trial. Here each figure, and each card's or deck's part in it, has
a Gaussian process of its own, which also knows how many games a trial played. That learns from far
fewer games that, say, one hero's health moves that hero's wins.
"""

from collections.abc import Collection, Sequence
from itertools import product
from math import prod

import numpy as np
from scipy.linalg import cholesky, solve_triangular
from scipy.spatial.distance import cdist

from fourcrowns.lab.analysis.statistics import Interval
from fourcrowns.lab.tuning.knobs import Knobs, Point
from fourcrowns.lab.tuning.measures import Floats, Part
from fourcrowns.lab.tuning.targets import Target
from fourcrowns.lab.tuning.trials import STEP_COST, Trial

DRAWS = 128
EXTREME_PARTS = 12
"""A lowest or a spread depends only on the parts at its ends."""
WHOLE_GRID = 2000
"""So many versions can all be forecast. Among more, it climbs from the best trials."""
CLIMBS, CLIMBERS, NEIGHBOURS = 6, 3, 100
MISFIT = 0.03
"""What no smooth model explains, as a share of a figure's spread over the trials."""


class Process:
    """One part. A rate is modelled by its angle, whose noise does not depend on the rate."""

    def __init__(self, likeness: Floats, rows: list[int], parts: list[Part]) -> None:
        self.rows, self.is_rate = rows, parts[0].sd is None
        values, games = np.array([p.value for p in parts]), np.array([p.games for p in parts])
        if self.is_rate:
            seen, noise = np.arcsin(np.sqrt(values)), 0.25 / games
        else:
            seen, noise = (
                np.log1p(values),
                (np.array([p.sd for p in parts]) / (1 + values)) ** 2 / games,
            )
        self.mean = float(seen.mean())
        self.variance = max(float(seen.var()), 0.03**2)
        doubt = np.diag(noise / self.variance + MISFIT**2)
        self.root = cholesky(likeness[np.ix_(rows, rows)] + doubt, lower=True)
        self.weights = solve_triangular(self.root, seen - self.mean, lower=True)

    def draw(self, likeness: Floats, own: Floats, luck: Floats) -> Floats:
        """For each version, a likely value for each draw of luck."""
        known = solve_triangular(self.root, likeness[self.rows], lower=True, check_finite=False)
        left = np.maximum(own - (known**2).sum(axis=0), 0) + MISFIT**2
        drawn = (self.mean + self.weights @ known)[:, None] + np.outer(
            np.sqrt(left * self.variance), luck
        )
        values: Floats = np.sin(drawn.clip(0, np.pi / 2)) ** 2 if self.is_rate else np.expm1(drawn)
        return values


class Forecast:
    def __init__(
        self,
        knobs: Knobs,
        trials: Sequence[Trial],
        aims: dict[Target, Interval],
        rng: np.random.Generator,
    ) -> None:
        self.knobs, self.trials, self.aims, self.rng = knobs, trials, aims, rng
        self.tops = np.array([len(knob.values) - 1 for knob in knobs.each])
        self.played = self._placed([trial.point for trial in trials])
        likeness = _likeness(self.played, self.played)
        self.processes = {target: self._processes(target, likeness) for target in aims}
        self.luck = {t: rng.standard_normal((len(p), DRAWS)) for t, p in self.processes.items()}

    def _placed(self, points: Sequence[Point]) -> Floats:
        placed: Floats = (np.array(points) - self.knobs.start) / np.maximum(self.tops, 1)
        return placed

    def _processes(self, target: Target, likeness: Floats) -> list[Process]:
        best = min(self.trials, key=lambda trial: trial.loss(self.aims)).parts[target]
        names = sorted(best, key=lambda name: best[name].value)
        highest = names[EXTREME_PARTS:][-EXTREME_PARTS:] if target.measure.takes == "spread" else []
        found = []
        for name in names[:EXTREME_PARTS] + highest:
            rows = [row for row, trial in enumerate(self.trials) if name in trial.parts[target]]
            found.append(
                Process(likeness, rows, [self.trials[n].parts[target][name] for n in rows])
            )
        return found

    def misses(self, points: Sequence[Point]) -> Floats:
        """For each version, how far it would miss in each draw."""
        placed = self._placed(points)
        likeness, own = _likeness(self.played, placed), _own_likeness(placed)
        total = np.zeros((len(points), DRAWS))
        for target, aim in self.aims.items():
            each = zip(self.processes[target], self.luck[target], strict=True)
            parts = np.array([process.draw(likeness, own, luck) for process, luck in each])
            total += target.measure.miss(parts, aim) / target.unit
        return total

    def promise(self, points: Sequence[Point], hit: Trial | None) -> Floats:
        """The expected gain: in loss until the targets are hit, and then in steps saved."""
        misses, sizes = self.misses(points), np.array(list(map(self.knobs.size, points)))
        if hit:
            gains = (misses == 0) * np.sqrt(np.maximum(0, hit.size - sizes))[:, None]
        else:
            best = min(trial.loss(self.aims) for trial in self.trials)
            gains = np.maximum(0, best - misses - STEP_COST * sizes[:, None]) + (misses == 0)
        # Where nothing is promised, the climb still needs a slope.
        promise: Floats = gains.mean(axis=1) - 1e-6 * (misses.mean(axis=1) + sizes)
        return promise

    def best_untried(
        self, tried: Collection[Point], hit: Trial | None
    ) -> tuple[Point, float] | None:
        """With its promise. Once a version has hit the targets, only smaller changes count."""
        found: dict[Point, float] = {}

        def weigh(points: Collection[Point]) -> None:
            fresh = [point for point in points if point not in tried and point not in found]
            if fresh := [p for p in fresh if not hit or self.knobs.size(p) < hit.size]:
                found.update(zip(fresh, self.promise(fresh, hit).tolist(), strict=True))

        if prod(int(top) + 1 for top in self.tops) <= WHOLE_GRID:
            weigh(list(product(*(range(top + 1) for top in self.tops))))
        else:
            best = sorted(self.trials, key=lambda trial: trial.loss(self.aims))[:CLIMBERS]
            climbers = [self.knobs.start, *(trial.point for trial in [*best, hit] if trial)]
            for _ in range(CLIMBS):
                weigh(dict.fromkeys(near for point in climbers for near in self._near(point)))
                climbers = sorted(found, key=found.__getitem__)[-CLIMBERS:]
        return max(found.items(), key=lambda each: each[1], default=None)

    def _near(self, point: Point) -> list[Point]:
        """With one to three knobs nudged, put back as they were, or set anywhere."""
        rng, shape = self.rng, (NEIGHBOURS, len(point))
        reach = np.maximum(1, rng.integers(0, self.tops // 5 + 1, shape))
        nudged = np.clip(point + rng.choice([-1, 1], shape) * reach, 0, self.tops)
        ways = (
            nudged,
            np.broadcast_to(self.knobs.start, shape),
            rng.integers(0, self.tops + 1, shape),
        )
        moved = np.choose(rng.choice(3, shape, p=[0.6, 0.25, 0.15]), ways)
        which = rng.random(shape).argsort(axis=1) < rng.integers(1, 4, (NEIGHBOURS, 1))
        return list(map(tuple, np.where(which, moved, point).tolist()))


def _likeness(some: Floats, others: Floats) -> Floats:
    """A level, a slope for each knob, and a bend that fades as two versions differ more."""
    near = np.exp(-cdist(some, others, "sqeuclidean") * 2 - cdist(some, others, "cityblock") / 2)
    likeness: Floats = 1 + 2 * some @ others.T + 0.5 * near
    return likeness


def _own_likeness(placed: Floats) -> Floats:
    own: Floats = 1.5 + 2 * (placed**2).sum(axis=1)
    return own
