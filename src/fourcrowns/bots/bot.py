"""Bots by name."""

from typing import Any

from fourcrowns.bots.policy import HeuristicPolicy, Policy, decide
from fourcrowns.bots.search import Search
from fourcrowns.engine.chance import Rng, seeded_rng
from fourcrowns.engine.errors import IllegalMove, unknown
from fourcrowns.engine.match import Match
from fourcrowns.engine.ruleset import Ruleset
from fourcrowns.engine.state import Budget, State

LEVELS = ("random", "easy", "normal", "hard")


def check_level(level: str) -> str:
    if level not in LEVELS:
        raise unknown("bot", level, LEVELS)
    return level


def policy_for(level: str, ruleset: Ruleset[Any], budget: Budget | None = None) -> Policy:
    if check_level(level) == "random":
        return Policy()
    if level == "hard":
        return Search(ruleset.heuristic("normal"), budget or ruleset.budget)
    return HeuristicPolicy(ruleset.heuristic("easy" if level == "easy" else "normal"))


class Bot:
    def __init__(self, level: str, seed: str) -> None:
        self.level = check_level(level)
        self._rng = seeded_rng(f"bot {seed}")

    def choose(self, match: Match, seat: int) -> str:
        """The move that it would make for the seat. The match is left as it was."""
        if seat not in match.to_act:
            raise IllegalMove(f"seat {seat} has no decision to make now")
        return match.ruleset.spell(match.state, seat, self.decide(match.ruleset, match.state, seat))

    def decide(self, ruleset: Ruleset[Any], state: State, seat: int) -> int:
        return decide(policy_for(self.level, ruleset), state, seat, self._rng)

    def __getstate__(self) -> tuple[str, tuple[int, ...]]:
        """A compiled generator cannot be pickled as it is."""
        rng = self._rng
        return self.level, (rng.a, rng.b, rng.c, rng.counter)

    def __setstate__(self, saved: tuple[str, tuple[int, ...]]) -> None:
        rng = self._rng = Rng(0, 0, 0)
        self.level, (rng.a, rng.b, rng.c, rng.counter) = saved
