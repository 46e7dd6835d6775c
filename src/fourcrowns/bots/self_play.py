"""Plays a policy against itself, and writes down each decision for training. Compiled."""

from typing import Any, Final

from mypy_extensions import i64

from fourcrowns.bots.learned import Learned, draw, odds_of
from fourcrowns.bots.network import Layer, MoveNetwork
from fourcrowns.bots.policy import Policy, play_out
from fourcrowns.engine.chance import Rng
from fourcrowns.engine.events import Context
from fourcrowns.engine.inputs import Features
from fourcrowns.engine.state import State

LAST: Final = -1


class Recorder(MoveNetwork):
    """Also copies its inputs into two flat buffers of zeros: a row a position, and a row a move."""

    def __init__(self, layers: list[Layer], position_size: i64, positions: Any, moves: Any) -> None:
        super().__init__(layers)
        self.position_size = position_size
        self.move_size = self.first.inputs - position_size
        self.positions = positions
        self.moves = moves
        self.most_positions: i64 = len(positions) // position_size
        self.most_moves: i64 = len(moves) // self.move_size
        self.position_row: i64 = -1
        self.move_row: i64 = 0

    def has_room_for(self, moves: i64) -> bool:
        spare = self.position_row + 1 < self.most_positions
        return spare and self.move_row + moves <= self.most_moves

    def clear(self) -> None:
        super().clear()
        self.position_row += 1

    def take(self, index: i64, value: float) -> None:
        super().take(index, value)
        if index < self.position_size:
            self.positions[self.position_row * self.position_size + index] = value
        else:
            self.moves[self.move_row * self.move_size + index - self.position_size] = value

    def end_move(self) -> None:
        super().end_move()
        self.move_row += 1


class SelfPlay(Policy):
    """Draws each move by the policy's odds. Its lists have an entry for each decision."""

    def __init__(self, recorder: Recorder) -> None:
        self.recorder = recorder
        self.learned = Learned(Features(), recorder, recorder)
        self.is_full = False
        self.options: list[i64] = []  # how many moves there were
        self.chosen: list[i64] = []  # which of them was made
        self.odds: list[float] = []  # the chance that it had of being made
        self.following: list[i64] = []  # the same side's next decision, or LAST
        self.won: list[bool] = []  # kept only for a LAST one
        self.latest: list[i64] = []  # each side's last decision in this game

    def play(self, state: State, seats: i64, features: Features, ctx: Context, rng: Rng) -> None:
        self.learned.features = features
        self.latest = [i64(LAST)] * seats
        everyone: list[Policy] = [self]
        play_out(state, everyone * seats, ctx, rng)
        for seat in state.ending().winners:
            if self.latest[seat] != LAST:
                self.won[self.latest[seat]] = True

    def choose(self, state: State, seat: i64, moves: list[i64], rng: Rng) -> i64:
        deal, learned = state.resample(seat, rng), self.learned
        if self.is_full or not self.recorder.has_room_for(len(moves)):
            self.is_full = True
            plain = MoveNetwork(self.recorder.layers)
            return Learned(learned.features, plain, plain).choose(deal, seat, moves, rng)
        self.pick(learned.scores(deal, seat, moves, rng), rng)
        side: i64 = 0 if learned.features.is_team_game() else seat
        if self.latest[side] != LAST:
            self.following[self.latest[side]] = len(self.following)
        self.latest[side] = len(self.following)
        self.following.append(LAST)
        self.won.append(False)
        return moves[self.chosen[-1]]

    def pick(self, scores: list[float], rng: Rng) -> None:
        odds = odds_of(scores, 1.0)
        chosen = draw(odds, rng)
        self.options.append(len(scores))
        self.chosen.append(chosen)
        self.odds.append(odds[chosen] / sum(odds))

    def returns(self, values: list[float], trust: float) -> list[float]:
        """What each decision led to, by TD(lambda): a blend of the side's later values and its
        result. The more `trust` in the values, the less the blend looks ahead."""
        returns = [0.0] * len(values)
        for index in range(i64(len(values)) - 1, -1, -1):
            after = self.following[index]
            if after == LAST:
                returns[index] = float(self.won[index])
            else:
                returns[index] = trust * values[after] + (1.0 - trust) * returns[after]
        return returns
