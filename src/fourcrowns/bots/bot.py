"""Bots by name."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from fourcrowns.bots.expert import Expert
from fourcrowns.bots.learned import Loose
from fourcrowns.bots.policy import HeuristicPolicy, Policy, decide, play_out
from fourcrowns.bots.search import Search
from fourcrowns.bots.weights import built_in_weights, read_weights
from fourcrowns.engine.chance import Rng, seeded_rng
from fourcrowns.engine.events import Context
from fourcrowns.engine.in_play import InPlay
from fourcrowns.engine.outcome import Outcome, outcome_of
from fourcrowns.engine.position import Position
from fourcrowns.engine.ruleset import Ruleset
from fourcrowns.engine.state import Budget, State
from fourcrowns.errors import BadInput, IllegalMove, shorten, unknown

LEVELS = ("random", "easy", "normal", "learned", "hard", "expert")
TABLE_LEVELS = ("random", "easy", "normal", "hard", "expert")
"""`learned` is for the lab, where speed matters. At a table it would be one choice too many."""
SEARCHERS = ("hard", "expert")
LEARNERS = ("learned", "expert")
MOST_SIMULATIONS = 1_000_000


class BotName(NamedTuple):
    level: str
    simulations: int | None = None
    weights: Path | None = None


def check_level(level: str, offered: Sequence[str] = LEVELS) -> str:
    if level not in offered:
        raise unknown("bot", level, offered)
    return level


def check_name(name: str) -> str:
    """A level, with any `:BUDGET` and `:FILE`. A table takes only levels, lest a guest order
    endless search or name a file."""
    if path := _parse(name).weights:
        read_weights(path)
    return name


def _parse(name: str) -> BotName:
    level, colon, rest = name.partition(":") if isinstance(name, str) else (name, "", "")
    if not colon or level not in (*SEARCHERS, *LEARNERS):
        return BotName(check_level(name))
    digits, _, file = rest.partition(":")
    if level == "hard":
        return BotName(level, _simulations(level, rest))
    if level == "expert" and digits.isdecimal():
        return BotName(level, _simulations(level, digits), Path(file) if file else None)
    if not rest or rest.isdecimal():
        raise BadInput(f"after {level}: give a file from fourcrowns train, as in {level}:mine.json")
    return BotName(level, weights=Path(rest))


def _simulations(level: str, digits: str) -> int:
    if not re.fullmatch("[0-9]{1,7}", digits) or not 1 <= int(digits) <= MOST_SIMULATIONS:
        raise BadInput(
            f"{level}'s budget is 1 to {MOST_SIMULATIONS:,} simulations a move, as in {level}:500, "
            f"not {shorten(digits)}"
        )
    return int(digits)


def resized(budget: Budget, simulations: int, reach: int = 1) -> Budget:
    """The same search with so many simulations, each looking `reach` times as far ahead."""
    horizon, rounds = budget.horizon * reach, budget.rounds * reach
    return Budget(simulations, horizon, budget.caution, budget.breadth, rounds, budget.varied)


def policy_for(name: str, ruleset: Ruleset[Any], budget: Budget | None = None) -> Policy:
    level, simulations, path = _parse(name)
    if level == "random":
        return Policy()
    budget = budget or (ruleset.expert_budget if level == "expert" else ruleset.budget)
    if simulations:
        budget = resized(budget, simulations)
    if level in LEARNERS:
        weights = read_weights(path) if path else built_in_weights(ruleset.feature_shape.game)
        learned = weights.judge(ruleset)
        if level == "learned":
            return HeuristicPolicy(learned)
        others = [Loose(learned), ruleset.heuristic("normal")] if budget.varied else []
        return Expert(learned, budget, [learned, *others])
    if level == "hard":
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
