"""Judgement that was learnt by self-play: a policy for moves and a value for positions."""

from math import exp
from typing import Final

from mypy_extensions import i64

from fourcrowns.bots.network import MoveNetwork, Network
from fourcrowns.engine.chance import Rng
from fourcrowns.engine.inputs import Features
from fourcrowns.engine.state import Heuristic, State

LOOSENESS: Final = 4.0
"""What `Loose` divides the policy's scores by. Undivided, they all but rule out a second choice."""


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


class Loose(Heuristic):
    """Draws its moves at random: the more the policy likes one, the likelier it is."""

    def __init__(self, learned: Learned) -> None:
        self.learned = learned

    def choose(self, state: State, seat: i64, moves: list[i64], rng: Rng) -> i64:
        scores = self.learned.scores(state, seat, moves, rng)
        return moves[draw(odds_of(scores, LOOSENESS), rng)]


def odds_of(scores: list[float], looseness: float) -> list[float]:
    """Relative to the best move's, which are 1."""
    best = scores[highest(scores)]
    return [exp((score - best) / looseness) for score in scores]


def draw(odds: list[float], rng: Rng) -> i64:
    chosen: i64 = 0
    total = 0.0
    for index in range(i64(len(odds))):
        total += odds[index]
        if rng.fraction() * total < odds[index]:
            chosen = index
    return chosen


def highest(scores: list[float]) -> i64:
    best: i64 = 0
    for index in range(i64(1), i64(len(scores))):
        if scores[index] > scores[best]:
            best = index
    return best
