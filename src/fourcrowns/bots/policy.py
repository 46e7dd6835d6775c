"""Ways of choosing a move, and the loop that plays whole games with them."""

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.chance import Rng
from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.engine.state import Heuristic, State

MAX_MOVES: Final = 200_000
"""Far beyond any real game. Compiled loops ignore Ctrl-C, so none may be endless."""


class EndlessGame(Exception):
    """It went on past MAX_MOVES."""


class Policy:
    """Chooses at random. Subclasses look at the state, but only through `resample`."""

    def choose(self, state: State, seat: i64, moves: list[i64], rng: Rng) -> i64:
        return rng.pick(moves)


class HeuristicPolicy(Policy):
    def __init__(self, heuristic: Heuristic) -> None:
        self.heuristic = heuristic

    def choose(self, state: State, seat: i64, moves: list[i64], rng: Rng) -> i64:
        return self.heuristic.choose(state.resample(seat, rng), seat, moves, rng)


class Consulting(Policy):
    """Asks plain Python, which must resample the state before a bot sees it."""

    def __init__(self, ask: Callable[[State, int, Rng], int]) -> None:
        self.ask = ask

    def choose(self, state: State, seat: i64, moves: list[i64], rng: Rng) -> i64:
        return self.ask(state, seat, rng)


def decide(policy: Policy, state: State, seat: i64, rng: Rng) -> i64:
    moves = state.moves(seat)
    return moves[0] if len(moves) == 1 else policy.choose(state, seat, moves, rng)


def step(state: State, seat: i64, policy: Policy, ctx: Context, rng: Rng) -> bool:
    """Make the seat's move, and say whether it had two or more to choose from."""
    moves = state.moves(seat)
    had_choice = len(moves) > 1
    state.apply(seat, policy.choose(state, seat, moves, rng) if had_choice else moves[0], ctx)
    return had_choice


def play_out(state: State, policies: list[Policy], ctx: Context, rng: Rng) -> i64:
    """Play to the end, and count the decisions."""
    decisions: i64 = 0
    for _ in range(i64(MAX_MOVES)):
        seat = state.actor()
        if seat == NOBODY:
            return decisions
        if step(state, seat, policies[seat], ctx, rng):
            decisions += 1
    raise EndlessGame
