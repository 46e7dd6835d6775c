"""Adapts weights to a pack or to options, and measures what that gained."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count

from threadpoolctl import threadpool_limits

from fourcrowns.bots.policy import HeuristicPolicy, Policy, play_out
from fourcrowns.bots.weights import Weights, ready_to_play
from fourcrowns.engine.chance import FastChance, seeded_rng
from fourcrowns.engine.events import Context
from fourcrowns.engine.setup import Setup
from fourcrowns.lab.training.learner import Learner, Pace
from fourcrowns.registry import find_game

PACE = Pace(rate=0.001)
MOST_TRIAL_GAMES = 4000
TRIAL_DECISIONS = 250_000
"""A trial ends once it has taken so many, so that long games do not make it slow."""


@dataclass(frozen=True)
class Adapted:
    weights: Weights
    rounds: int
    games: int


def adapt(
    setups: Sequence[Setup], start: Weights, rounds: int, seed: str, progress: Callable[[int], None]
) -> Adapted:
    """Ctrl-C ends it early, with what has been learnt by then."""
    learner, done = Learner(setups, start.stored, seed, PACE), 0
    # One thread is quicker for matrices this small, and adds up in the same order every time.
    with threadpool_limits(1):
        try:
            while done < rounds:
                learner.practise(left=1 - done / rounds)
                done += 1
                progress(done)
        except KeyboardInterrupt:
            pass
    return Adapted(ready_to_play(learner.weights(), "the new weights"), done, learner.games)


def trial(setups: Sequence[Setup], weights: Weights, seed: str, games: int = 0) -> list[bool]:
    """Whether `learned` won each game against `normal`, from each seat in turn; in a team game,
    as the whole team. Given no number of games, it plays a few seconds' worth."""
    game, seats = find_game(setups[0].game), setups[0].seats
    won: list[bool] = []
    decisions = 0
    for number in count():
        turn, seat = divmod(number, seats)
        enough = seat == 0 and (decisions >= TRIAL_DECISIONS or number >= MOST_TRIAL_GAMES)
        if number == games if games else enough:
            break
        ruleset = game.ruleset(setups[turn % len(setups)])
        ours = HeuristicPolicy(weights.judge(ruleset))
        theirs = ours if game.cooperative else HeuristicPolicy(ruleset.heuristic("normal"))
        policies: list[Policy] = [ours if each == seat else theirs for each in range(seats)]
        rng = seeded_rng(f"trial {seed}/{number}")
        ctx = Context(FastChance(rng))
        state = ruleset.start(ctx)
        decisions += play_out(state, policies, ctx, rng)
        won.append(seat in state.ending().winners)
    return won
