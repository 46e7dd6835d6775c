"""The bots' two levels of play."""

from math import exp

from mypy_extensions import i64

from fourcrowns.engine.chance import Rng
from fourcrowns.engine.state import Heuristic, State
from fourcrowns.games.thrones.heuristic.abilities import planned_picks
from fourcrowns.games.thrones.heuristic.judgement import move_worth
from fourcrowns.games.thrones.heuristic.tactics import follow_plan, plan_attack, plan_defence
from fourcrowns.games.thrones.heuristic.worth import position_worth
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.moves import (
    ASK_ATTACKERS,
    ASK_CARDS,
    ASK_PLOT,
    ASK_SETUP,
    is_declaration,
    pick_move,
)
from fourcrowns.games.thrones.rules.model.vocabulary import NONE


def planned_move(board: Board, seat: i64, moves: list[i64]) -> i64:
    """Where several picks belong together, the next of them. Elsewhere, NONE."""
    challenge = board.challenge
    if board.question == ASK_ATTACKERS:
        plan = plan_attack(board, seat, challenge.target, challenge.icon)
        return follow_plan(board, plan.pieces, moves)
    if is_declaration(board.question):
        return follow_plan(board, plan_defence(board, seat, board.stack[-1].count), moves)
    picks = planned_picks(board) if board.question == ASK_CARDS else None
    if picks is not None:
        for ref in picks:
            if pick_move(board.box, ref) in moves:
                return pick_move(board.box, ref)
        return moves[-1]
    return NONE


class Normal(Heuristic):
    def choose(self, state: State, seat: i64, moves: list[i64], rng: Rng) -> i64:
        assert isinstance(state, Board)
        planned = planned_move(state, seat, moves)
        if planned != NONE:
            return planned
        # The last move is the one that does nothing, so it wins a tie.
        best = moves[-1]
        best_worth = move_worth(state, seat, best)
        for index in range(i64(len(moves) - 1)):
            worth = move_worth(state, seat, moves[index])
            if worth > best_worth:
                best, best_worth = moves[index], worth
        return best

    def value(self, state: State, seat: i64) -> float:
        assert isinstance(state, Board)
        mine = position_worth(state, seat)
        odds = 0.0
        for other in range(state.seats):
            odds += exp(min(float(position_worth(state, other) - mine) / 110.0, 30.0))
        return 1.0 / odds


class Easy(Normal):
    """Marshals soundly, but picks plots on a whim and often misjudges a challenge."""

    def choose(self, state: State, seat: i64, moves: list[i64], rng: Rng) -> i64:
        assert isinstance(state, Board)
        careless = state.question > ASK_SETUP and rng.below(3) == 0
        if careless or state.question == ASK_PLOT:
            return rng.pick(moves)
        return super().choose(state, seat, moves, rng)
