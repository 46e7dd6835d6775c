"""Ways of choosing a move, and the loop that plays whole games with them."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.chance import Rng
from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.engine.state import Heuristic, State

MAX_MOVES: Final = 200_000
"""Far beyond any real game. Compiled loops ignore Ctrl-C, so none may be endless."""


class Policy:
    """Chooses at random. Subclasses look at the state, but only through `resample`."""

    def choose(self, state: State, seat: i64, moves: list[i64], rng: Rng) -> i64:
        return rng.pick(moves)


class HeuristicPolicy(Policy):
    def __init__(self, heuristic: Heuristic) -> None:
        self.heuristic = heuristic

    def choose(self, state: State, seat: i64, moves: list[i64], rng: Rng) -> i64:
        return self.heuristic.choose(state.resample(seat, rng), seat, moves, rng)


def decide(policy: Policy, state: State, seat: i64, rng: Rng) -> i64:
    moves = state.moves(seat)
    return moves[0] if len(moves) == 1 else policy.choose(state, seat, moves, rng)


def play_out(state: State, policies: list[Policy], ctx: Context, rng: Rng) -> i64:
    """Play to the end, and count the decisions that had two or more legal moves."""
    decisions: i64 = 0
    played: i64 = 0
    while played < MAX_MOVES:
        seat = state.actor()
        if seat == NOBODY:
            return decisions
        moves = state.moves(seat)
        if len(moves) == 1:
            state.apply(seat, moves[0], ctx)
        else:
            state.apply(seat, policies[seat].choose(state, seat, moves, rng), ctx)
            decisions += 1
        played += 1
    raise RuntimeError(f"a game did not end within {MAX_MOVES} moves")
