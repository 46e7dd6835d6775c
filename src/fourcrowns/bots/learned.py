"""Judgement that was learnt by self-play: a policy for moves and a value for positions."""

from math import exp

from mypy_extensions import i64

from fourcrowns.bots.network import MoveNetwork, Network
from fourcrowns.engine.chance import Rng
from fourcrowns.engine.inputs import Features
from fourcrowns.engine.state import Heuristic, State


class Learned(Heuristic):
    def __init__(self, features: Features, policy: MoveNetwork, value: Network) -> None:
        self.features = features
        self.policy_network = policy
        self.value_network = value

    def scores(self, state: State, seat: i64, moves: list[i64], rng: Rng) -> list[float]:
        """For each move, the logarithm of how much the policy likes it."""
        network = self.policy_network
        network.clear()
        self.features.position(state, seat, network)
        network.end_position()
        self.features.moves(state, seat, moves, rng, network)
        return network.scores

    def choose(self, state: State, seat: i64, moves: list[i64], rng: Rng) -> i64:
        return moves[highest(self.scores(state, seat, moves, rng))]

    def value(self, state: State, seat: i64) -> float:
        """It was learnt only for a seat that has a choice to make."""
        network = self.value_network
        network.clear()
        self.features.position(state, seat, network)
        return 1.0 / (1.0 + exp(-max(-30.0, min(network.output(), 30.0))))


def highest(scores: list[float]) -> i64:
    best: i64 = 0
    for index in range(i64(1), i64(len(scores))):
        if scores[index] > scores[best]:
            best = index
    return best
