"""How `easy` and `normal` play The Old King's Crown."""

from typing import Final, cast

from mypy_extensions import i64

from fourcrowns.engine.chance import Rng
from fourcrowns.engine.state import Heuristic, State
from fourcrowns.games.old_kings_crown.heuristic.chances import chance_of_winning
from fourcrowns.games.old_kings_crown.heuristic.plan import Plan
from fourcrowns.games.old_kings_crown.rules.barrow import Barrow
from fourcrowns.games.old_kings_crown.rules.moves import END

WHIM: Final = 160


class Normal(Heuristic):
    """Spends each die on what the party needs most, or keeps it as a guard."""

    def choose(self, state: State, seat: i64, moves: list[i64], rng: Rng) -> i64:
        plan = Plan(cast(Barrow, state))
        plan.choose_goal()
        return plan.best(moves)

    def value(self, state: State, seat: i64) -> float:
        return chance_of_winning(cast(Barrow, state))


class Easy(Normal):
    """A willing beginner: the same aims, weighed loosely, and no thought for guard dice."""

    def choose(self, state: State, seat: i64, moves: list[i64], rng: Rng) -> i64:
        plan = Plan(cast(Barrow, state))
        plan.choose_goal()
        best = moves[0]
        best_worth: i64 = 0
        for move in moves:
            worth = 0 if move == END else plan.worth(move) + rng.below(WHIM)
            if move == moves[0] or worth > best_worth:
                best, best_worth = move, worth
        return best
