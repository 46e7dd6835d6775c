"""Bots by name."""

import re
from collections.abc import Sequence
from typing import Any

from fourcrowns.bots.policy import HeuristicPolicy, Policy, decide, play_out
from fourcrowns.bots.search import Search
from fourcrowns.engine.chance import Rng, seeded_rng
from fourcrowns.engine.events import Context
from fourcrowns.engine.in_play import InPlay
from fourcrowns.engine.outcome import Outcome, outcome_of
from fourcrowns.engine.position import Position
from fourcrowns.engine.ruleset import Ruleset
from fourcrowns.engine.state import Budget, State
from fourcrowns.errors import BadInput, IllegalMove, shorten, unknown

LEVELS = ("random", "easy", "normal", "hard")
MOST_SIMULATIONS = 1_000_000


def check_level(level: str, offered: Sequence[str] = LEVELS) -> str:
    if level not in offered:
        raise unknown("bot", level, offered)
    return level


def check_name(name: str) -> str:
    """A level, or `hard:BUDGET`. A table takes only levels, lest a guest order endless search."""
    _level_and_budget(name)
    return name


def _level_and_budget(name: str) -> tuple[str, int | None]:
    if not isinstance(name, str) or not name.startswith("hard:"):
        return check_level(name), None
    digits = name.removeprefix("hard:")
    if not re.fullmatch("[0-9]{1,7}", digits) or not 1 <= int(digits) <= MOST_SIMULATIONS:
        raise BadInput(
            f"hard's budget is 1 to {MOST_SIMULATIONS:,} simulations a move, as in hard:500, "
            f"not {shorten(digits)}"
        )
    return "hard", int(digits)


def policy_for(name: str, ruleset: Ruleset[Any], budget: Budget | None = None) -> Policy:
    level, simulations = _level_and_budget(name)
    if level == "random":
        return Policy()
    if level == "hard":
        budget = budget or ruleset.budget
        if simulations:
            budget = Budget(simulations, budget.horizon, budget.caution)
        return Search(ruleset.heuristic("normal"), budget)
    return HeuristicPolicy(ruleset.heuristic("easy" if level == "easy" else "normal"))


class Bot:
    def __init__(self, level: str, seed: str) -> None:
        self.level = check_name(level)
        self._rng = seeded_rng(f"bot {seed}")

    def choose(self, match: InPlay, seat: int) -> str:
        """The move that it would make for the seat. The match or position is left as it was."""
        if not isinstance(match, InPlay):
            raise BadInput(f"a bot chooses in a match or a position, not {shorten(match)}")
        if seat not in match.to_act:
            raise IllegalMove(f"seat {seat} has no decision to make now")
        return match.ruleset.spell(match.state, seat, self.decide(match.ruleset, match.state, seat))

    def play_out(self, position: Position) -> Outcome:
        """How a copy of the position ends if it plays every seat, all in compiled code."""
        if not isinstance(position, Position):
            raise BadInput("a bot plays out a Position: get one from match.position(seat)")
        if outcome := position.outcome:
            return outcome
        state, seats = position.state.clone(), position.setup.seats
        policies = [policy_for(self.level, position.ruleset)] * seats
        play_out(state, policies, Context(position.luck.clone()), self._rng)
        return outcome_of(state.ending(), seats, position.game.cooperative)

    def decide(self, ruleset: Ruleset[Any], state: State, seat: int) -> int:
        return decide(policy_for(self.level, ruleset), state, seat, self._rng)

    def __getstate__(self) -> tuple[str, tuple[int, ...]]:
        rng = self._rng
        return self.level, (rng.a, rng.b, rng.c, rng.counter)

    def __setstate__(self, saved: tuple[str, tuple[int, ...]]) -> None:
        self.level, self._rng = saved[0], Rng(*saved[1])
