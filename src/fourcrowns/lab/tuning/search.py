"""The search, which is an Optuna study. Every version plays the same deals."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import count
from math import prod

import numpy as np
import optuna
from optuna.distributions import BaseDistribution, IntDistribution
from optuna.trial import TrialState
from threadpoolctl import ThreadpoolController

from fourcrowns.engine.chance import seeded_rng
from fourcrowns.engine.setup import Json
from fourcrowns.errors import BadInput
from fourcrowns.lab.analysis.card_stats import ENOUGH_GAMES
from fourcrowns.lab.run.plan import Plan
from fourcrowns.lab.run.tally import Tally
from fourcrowns.lab.run.workers import Workers
from fourcrowns.lab.tuning.forecast import Forecast
from fourcrowns.lab.tuning.knobs import Knobs, Point
from fourcrowns.lab.tuning.targets import Target
from fourcrowns.lab.tuning.trials import Trial

HEATS = (64, 32, 16, 8, 4, 2, 1)
"""A version plays 1/64 of the games, then 1/32, and so on, while it may yet hit the targets."""
FEWEST_IN_A_HEAT = 100
FIRST_TRIALS = 6
"""Optuna's sampler proposes these, and then one in `SAMPLERS_TURN`. The forecast has the rest."""
SAMPLERS_TURN = 4
HOPELESS = 0.005
FINALISTS = 3
MOST_REFUSALS = 500
"""Of proposals that the pack's own rules refuse."""


@dataclass(frozen=True)
class Problem:
    knobs: Knobs
    targets: Sequence[Target]
    plan_for: Callable[[dict[str, Json]], Plan]
    """From a pack. It raises BadInput for one that is not valid."""
    games: int

    def trial(self, point: Point, pack: dict[str, Json] | None = None) -> Trial:
        deep = any(target.measure.in_depth for target in self.targets)
        plan = self.plan_for(pack or self.knobs.pack_at(point))
        plan = replace(plan, in_depth=deep, weigh_skill=False)
        return Trial(point, self.knobs.size(point), plan, self.targets)


class Search:
    def __init__(self, problem: Problem, seed: str, workers: Workers) -> None:
        self.problem, self.knobs, self.workers = problem, problem.knobs, workers
        self.aims = {target: target.aim(problem.games) for target in problem.targets}
        self.trials: list[Trial] = []
        self.tried: set[Point] = set()
        self.refusals: list[str] = []
        self.pace = Tally()
        self.threads = ThreadpoolController()
        self.hit: Trial | None = None
        """The smallest change that has played all its games and hit every target."""
        number = seeded_rng(seed).bits()
        self.rng = np.random.default_rng(number)
        optuna.logging.set_verbosity(optuna.logging.ERROR)
        sampler = optuna.samplers.TPESampler(seed=number, n_startup_trials=FIRST_TRIALS)
        self.study = optuna.create_study(sampler=sampler)
        self.space: dict[str, BaseDistribution] = {
            knob.name: IntDistribution(0, len(knob.values) - 1) for knob in self.knobs.each
        }

    @property
    def best(self) -> Trial | None:
        """A version that has played few games may look good by luck, so the others come first."""
        whole = [trial for trial in self.trials if trial.games == self.problem.games]
        return self.hit or min(whole or self.trials, key=lambda t: t.loss(self.aims), default=None)

    def run(self, most: int, stopped: Callable[[], bool], progress: Callable[[], None]) -> None:
        """Until no smaller change is likely to hit the targets, or so many versions have played."""
        versions = prod(len(knob.values) for knob in self.knobs.each)
        self._queue(self.knobs.start)
        for turn in count():
            if stopped() or len(self.trials) >= most or len(self.tried) == versions:
                return
            if len(self.refusals) >= MOST_REFUSALS or self._is_least():
                return
            forecasts = turn >= FIRST_TRIALS and turn % SAMPLERS_TURN and self.trials
            if forecasts and not self._queue_the_most_promising():
                return
            asked = self.study.ask(self.space)
            if trial := self._try(tuple(asked.params[name] for name in self.space), stopped):
                self.study.tell(asked, trial.loss(self.aims))
                progress()
            else:
                self.study.tell(asked, state=TrialState.PRUNED)

    def _is_least(self) -> bool:
        return bool(self.hit and self.hit.size == self.knobs.size(self.knobs.start))

    def _queue(self, point: Point) -> None:
        self.study.enqueue_trial(dict(zip(self.space, point, strict=True)))

    def _queue_the_most_promising(self) -> bool:
        with self.threads.limit(limits=1):  # its sums are small, and threads only slow them
            forecast = Forecast(self.knobs, self.trials, self.aims, self.rng)
            found = forecast.best_untried(self.tried, self.hit)
        if not found or (self.hit and found[1] < HOPELESS):
            return False
        self._queue(found[0])
        return True

    def _try(self, point: Point, stopped: Callable[[], bool]) -> Trial | None:
        if point in self.tried or (self.hit and self.knobs.size(point) >= self.hit.size):
            return None
        self.tried.add(point)
        try:
            trial = self.problem.trial(point)
        except BadInput as error:
            self.refusals.append(str(error))
            return None
        games = self.problem.games
        for so_many in sorted({max(FEWEST_IN_A_HEAT, games // heat) for heat in HEATS}):
            self.play(trial, min(games, so_many), stopped)
            if trial.games < ENOUGH_GAMES:
                return None
            if not trial.may_hit(self.aims):
                break
        self.trials.append(trial)
        self._judge(trial)
        return trial

    def play(self, trial: Trial, games: int, stopped: Callable[[], bool]) -> None:
        trial.play(games, self.workers, stopped, self.pace)
        self.pace = trial.tally

    def _judge(self, trial: Trial) -> None:
        hits = trial.games == self.problem.games and not trial.miss(self.aims)
        if hits and not (self.hit and self.hit.size <= trial.size):
            self.hit = trial

    def play_off(self, stopped: Callable[[], bool]) -> None:
        """If none hit the targets, the nearest few play all their games, to find the closest."""
        for trial in sorted(self.trials, key=lambda trial: trial.loss(self.aims))[:FINALISTS]:
            if not self.hit:
                self.play(trial, self.problem.games, stopped)
                self._judge(trial)
