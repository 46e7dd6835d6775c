"""Runs a search within its budget, and confirms its answer on seeds that it never saw."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace
from math import isfinite
from time import monotonic
from typing import Any

from fourcrowns.engine.setup import Json
from fourcrowns.errors import BadInput
from fourcrowns.lab.analysis.card_stats import ENOUGH_GAMES
from fourcrowns.lab.analysis.summary import what_was_played
from fourcrowns.lab.run.scheduler import noting_ctrl_c
from fourcrowns.lab.run.workers import Workers
from fourcrowns.lab.tuning.search import Problem, Search
from fourcrowns.lab.tuning.targets import Target, gap
from fourcrowns.lab.tuning.trials import Trial

SEARCH_ENDS, PLAY_OFF_ENDS = 0.7, 0.85
"""As shares of the time allowed. The rest is kept for the confirmation."""


@dataclass(frozen=True)
class Tuned:
    result: dict[str, Any]
    """What `tune --json` prints."""
    pack: dict[str, Json]
    failure: BadInput | None
    """What cut the search short, such as the loss of a cluster. The best so far is still kept."""


def tune(
    problem: Problem,
    most_trials: int,
    minutes: float,
    workers: Workers,
    progress: Callable[[Search], None] = lambda search: None,
) -> Tuned | None:
    """None if Ctrl-C came before any version had played."""
    knobs, began = problem.knobs, monotonic()
    stopped_by, failure, fresh = None, None, None
    with closing(workers), noting_ctrl_c() as interrupted:

        def until(share: float) -> Callable[[], bool]:
            def stopped() -> bool:
                nonlocal stopped_by
                if interrupted.is_set():
                    stopped_by = "interrupt"
                elif monotonic() - began > share * 60 * minutes:
                    stopped_by = "minutes"
                else:
                    return False
                return True

            return stopped

        before = problem.trial(knobs.start, dict(knobs.data))
        search = Search(problem, before.plan.seed, workers)
        try:
            search.run(most_trials, until(SEARCH_ENDS), lambda: progress(search))
            stopped_by = stopped_by or ("trials" if len(search.trials) >= most_trials else None)
            search.play_off(until(PLAY_OFF_ENDS))
            if best := search.best:
                fresh = problem.trial(best.point)
                fresh.plan = replace(fresh.plan, seed=f"{fresh.plan.seed}/fresh")
                search.play(fresh, problem.games, until(1))
            search.play(before, problem.games // 2, until(1))
        except BadInput as error:
            stopped_by, failure = "error", error
    before = max([before, *(t for t in search.trials if not t.size)], key=lambda t: t.games)
    if not (best := search.best):
        if stopped_by == "interrupt":
            return None
        raise failure or _nothing_played(search, minutes)
    if not search.trials[1:] and search.refusals and not search.hit and not stopped_by:
        raise _nothing_played(search, minutes)
    confirmed = fresh if fresh and fresh.games >= ENOUGH_GAMES else None
    result = _result(search, before, best, confirmed) | {"stopped_by": stopped_by}
    return Tuned(result, knobs.pack_at(best.point), failure)


def _nothing_played(search: Search, minutes: float) -> BadInput:
    if search.refusals:
        return BadInput(f"no change that was tried gives a valid pack. {search.refusals[-1]}")
    return BadInput(f"{minutes:g} minutes are too few to play one version: give more --minutes")


def _result(search: Search, before: Trial, best: Trial, fresh: Trial | None) -> dict[str, Any]:
    knobs, plan = search.knobs, before.plan
    targets = [_target(target, before, best, fresh) for target in search.problem.targets]
    return what_was_played(plan) | {
        "bots": list(map(str, plan.bots)),
        "games": search.problem.games,
        "met": all(target["met"] for target in targets),
        "targets": targets,
        "steps": best.size,
        "changes": [
            {"name": knob.name, "from": knob.present, "to": value}
            for knob, value in knobs.changes(best.point).items()
        ],
        "fresh_seed": fresh and fresh.plan.seed,
        "chosen": search.trials.index(best),
        "refused": len(search.refusals),
        "trials": [
            {
                "games": trial.games,
                "steps": trial.size,
                "values": {knob.name: value for knob, value in knobs.values(trial.point).items()},
                "figures": {target.name: trial.value(target) for target in trial.targets},
            }
            for trial in search.trials
        ],
    }


def _target(target: Target, before: Trial, best: Trial, fresh: Trial | None) -> dict[str, Any]:
    def figure(trial: Trial | None) -> dict[str, Any] | None:
        if not trial or not trial.games:
            return None
        interval = list(trial.interval(target))
        return {"value": trial.value(target), "interval": interval, "games": trial.games}

    off = gap((fresh.value(target),) * 2, target.accepted) if fresh else None
    return {
        "name": target.name,
        "wanted": str(target),
        "is_rate": target.measure.is_rate,
        "accepted": [end if isfinite(end) else None for end in target.accepted],
        "before": figure(before),
        "in_search": figure(best),
        "after": figure(fresh),
        "set_by": target.measure.behind((fresh or best).parts[target]),
        "met": off is not None and off < 1e-9,
    }
