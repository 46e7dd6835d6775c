"""Fits the weights in The Old King's Crown's heuristic/chances.py, and scores those it has now.

python -m benchmarks.old_kings_crown_chances [GAMES]
"""

import sys
from typing import Any

import numpy as np

from benchmarks.old_kings_crown_balance import rulesets
from fourcrowns.engine.chance import FastChance, seeded_rng
from fourcrowns.engine.events import Context
from fourcrowns.games.old_kings_crown.heuristic.chances import chance_of_winning, facts, stage

STAGES = ("seeking", "besieging", "fleeing")
ONE_IN = 8
"""Positions in one game are much alike, so few are kept."""
RIDGE = 1.0

Sample = tuple[int, list[float], float, bool]
"""A position's stage, facts and present value, and whether the party went on to win."""


def samples(games: int) -> list[Sample]:
    found: list[Sample] = []
    for seats in (2, 3, 4):
        for number, ruleset in enumerate(rulesets(games, seats, "standard", None)):
            rng = seeded_rng(f"chances {seats} {number}")
            ctx, normal, seen = Context(FastChance(rng)), ruleset.heuristic("normal"), []
            state = ruleset.start(ctx)
            while (seat := state.actor()) >= 0:
                if rng.below(ONE_IN) == 0:
                    seen.append((stage(state), facts(state), chance_of_winning(state)))
                move = normal.choose(state.resample(seat, rng), seat, state.moves(seat), rng)
                state.apply(seat, move, ctx)
            found += [(*position, bool(state.ending().winners)) for position in seen]
    return found


def fit(known: Any, won: Any) -> list[float]:
    """Logistic regression, by Newton's method."""
    weights, ridge = np.zeros(known.shape[1]), RIDGE * np.eye(known.shape[1])
    for _ in range(12):
        chance = 1 / (1 + np.exp(-known @ weights))
        curvature = (known.T * (chance * (1 - chance))) @ known + ridge
        weights += np.linalg.solve(curvature, known.T @ (won - chance) - ridge @ weights)
    return [round(float(weight), 3) for weight in weights]


def main(games: int) -> None:
    found = samples(games)
    for number, name in enumerate(STAGES):
        rows = [row for row in found if row[0] == number]
        known, values, won = (np.array([row[n] for row in rows], float) for n in (1, 2, 3))
        error = np.mean((values - won) ** 2)
        print(f"# {name}: Brier score {error:.3f} now, {np.var(won):.3f} for a constant guess")
        print(f"{fit(known, won)},")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 10_000)
