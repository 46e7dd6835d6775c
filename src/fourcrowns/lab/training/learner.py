"""Learning by self-play, with proximal policy optimisation (PPO). See docs/training.md."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fourcrowns.bots.self_play import Recorder, SelfPlay
from fourcrowns.bots.weights import WeightsFile
from fourcrowns.engine.chance import FastChance, seeded_rng
from fourcrowns.engine.events import Context
from fourcrowns.engine.ruleset import FeatureShape
from fourcrowns.engine.setup import Setup
from fourcrowns.lab.training.model import Floats, Model
from fourcrowns.registry import find_game

Indices = NDArray[np.intp]

POLICY_WIDTHS = (48, 16)
VALUE_WIDTHS = (64, 16)
ROUND = 32_768
"""Decisions that are played before each bout of learning."""
BATCH = 1024
MOVES_A_DECISION = 8
"""Room is kept for so many on average. A round that needs more ends early."""
WARM_UP = 6
"""Rounds in which only a fresh value learns, since until then it would mislead the policy."""
CLIP = 0.2
"""How far one round may change a move's odds, as a share of them."""


@dataclass(frozen=True)
class Pace:
    rate: float = 0.004
    """Adam's, at first. It falls to nothing by the last round."""
    curiosity: float = 0.01
    """The reward for keeping several moves likely."""
    passes: int = 2
    """How often each decision is learnt from."""
    policy_trust: float = 0.25
    value_trust: float = 0.1
    """1 - lambda, in the returns that each network learns from."""


@dataclass(frozen=True)
class Experience:
    """A row or an entry for each decision, but in `moves` a row for each move on offer."""

    positions: Floats
    moves: Floats
    options: Indices
    first_move: Indices
    chosen: Indices
    odds: Floats
    advantages: Floats
    returns: Floats


class Learner:
    def __init__(
        self, setups: Sequence[Setup], start: WeightsFile | None, seed: str, pace: Pace
    ) -> None:
        game = find_game(setups[0].game)
        rulesets = [game.ruleset(setup) for setup in setups]
        self.tables = cycle(
            (ruleset, setup.seats, ruleset.learning_features())
            for ruleset, setup in zip(rulesets, setups, strict=True)
        )
        self.shape, self.pace = rulesets[0].feature_shape, pace
        self.rng = seeded_rng(f"self-play {seed}")
        self.numpy_rng = np.random.default_rng(self.rng.bits())
        if start is None:
            self.policy = _like_normal(self.shape, self.numpy_rng)
            self.value = Model.fresh((self.shape.position, *VALUE_WIDTHS, 1), self.numpy_rng)
        else:
            self.policy, self.value = map(Model.from_stored, (start.policy, start.value))
        self._positions = np.zeros((ROUND, self.shape.position), np.float32)
        self._moves = np.zeros((ROUND * MOVES_A_DECISION, self.shape.move), np.float32)
        self._moves_used = 0
        self.games = 0
        self.warm_up = 0 if start else WARM_UP

    def weights(self) -> WeightsFile:
        return WeightsFile(
            game=self.shape.game, policy=self.policy.stored(), value=self.value.stored()
        )

    def practise(self, left: float, decisions: int = ROUND) -> None:
        """Play a round and learn from it. `left` is the share of the training still to come."""
        seen = self.play(decisions)
        order = np.concatenate(
            [self.numpy_rng.permutation(len(seen.chosen)) for _ in range(self.pace.passes)]
        )
        for batch in np.array_split(order, max(1, len(order) // BATCH)) if len(order) else ():
            positions = seen.positions[batch]
            self._improve_value(positions, seen.returns[batch], left)
            if self.warm_up <= 0:
                self._improve_policy(positions, seen, batch, left)
        self.warm_up -= 1

    def play(self, decisions: int) -> Experience:
        self._positions[:], self._moves[: self._moves_used] = 0, 0
        buffers: list[Any] = [self._positions[:decisions].ravel().data, self._moves.ravel().data]
        play = SelfPlay(Recorder(self.policy.layers(), self.shape.position, *buffers))
        for _ in range(decisions):  # so that it ends even if the games offer no choice
            ruleset, seats, features = next(self.tables)
            ctx = Context(FastChance(self.rng))
            play.play(ruleset.start(ctx), seats, features, ctx, self.rng)
            self.games += 1
            if play.is_full:
                break
        options = np.array(play.options, np.intp)
        self._moves_used = int(options.sum())
        positions = self._positions[: len(options)]
        values = _sigmoid(self.value.forward(positions @ self.value.weights[0]))
        by_policy, by_value = (
            np.array(play.returns(values.tolist(), trust), np.float32)
            for trust in (self.pace.policy_trust, self.pace.value_trust)
        )
        gains = by_policy - values
        spread = float(np.sqrt(gains @ gains / max(len(gains), 1)))
        return Experience(
            positions,
            self._moves,
            options,
            first_move=np.cumsum(options) - options,
            chosen=np.array(play.chosen, np.intp),
            odds=np.array(play.odds, np.float32),
            advantages=(gains - gains.sum() / max(len(gains), 1)) / max(spread, 0.01),
            returns=by_value,
        )

    def _improve_value(self, positions: Floats, returns: Floats, left: float) -> None:
        model = self.value
        errors = _sigmoid(model.forward(positions @ model.weights[0])) - returns
        slope, others = model.backward(errors / len(errors))
        model.descend([positions.T @ slope, *others], self.pace.rate * left)

    def _improve_policy(
        self, positions: Floats, seen: Experience, batch: Indices, left: float
    ) -> None:
        model, size = self.policy, self.shape.position
        options = seen.options[batch]
        starts = np.cumsum(options) - options
        owner = np.repeat(np.arange(len(batch)), options)
        moves = seen.moves[np.arange(len(owner)) + (seen.first_move[batch] - starts)[owner]]
        first = model.weights[0]
        scores = model.forward((positions @ first[:size])[owner] + moves @ first[size:])

        scores = scores - np.maximum.reduceat(scores, starts)[owner]
        logs = scores - np.log(np.add.reduceat(np.exp(scores), starts))[owner]
        odds, made = np.exp(logs), starts + seen.chosen[batch]
        ratio, advantage = odds[made] / seen.odds[batch], seen.advantages[batch]
        far_enough = np.where(advantage > 0, ratio > 1 + CLIP, ratio < 1 - CLIP)
        push = np.where(far_enough, 0, np.minimum(ratio, 3) * advantage)
        entropy = -np.add.reduceat(odds * logs, starts)
        slope = odds * (push[owner] + self.pace.curiosity * (logs + entropy[owner]))
        slope[made] -= push

        slope, others = model.backward(slope / len(batch))
        of_first = np.vstack([positions.T @ np.add.reduceat(slope, starts), moves.T @ slope])
        model.descend([of_first, *others], self.pace.rate * left)


def _like_normal(shape: FeatureShape, rng: np.random.Generator) -> Model:
    """A fresh policy leans to `normal`'s move: its first unit in each layer carries that flag."""
    model = Model.fresh((shape.position + shape.move, *POLICY_WIDTHS, 1), rng)
    for weights in model.weights:
        weights[:, 0] = 0
    model.weights[0][shape.position, 0] = 1.75
    for weights in model.weights[1:]:
        weights[0, 0] = 1.75
    return model


def _sigmoid(values: Floats) -> Floats:
    return np.asarray((1 + np.tanh(values / 2)) / 2, np.float32)
