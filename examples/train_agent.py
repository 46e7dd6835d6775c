"""Trains an agent on Call of the Cards until it beats `random`. Needs the `rl` extra.

The agent is a linear softmax policy, and it learns by REINFORCE from wins and losses alone.
"""

import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

import fourcrowns

Array = NDArray[np.float64]

GAMES_A_STEP = 20
STEPS_A_TRIAL = 10
TRIAL_GAMES = 200
TRIALS = 40
GOAL = 0.75
LEARNING_RATE = 0.5


def play(env: Any, weights: Array, learner: str, rng: np.random.Generator) -> tuple[float, Array]:
    """One game against random moves: the learner's reward, and the gradient of its choices."""
    gradient, result = np.zeros_like(weights), 0.0
    env.reset()
    for agent in env.agent_iter():
        seen, reward, over, _, _ = env.last()
        legal = np.flatnonzero(seen["action_mask"])
        if over:
            result = reward if agent == learner else result
            env.step(None)
        elif agent != learner:
            env.step(rng.choice(legal))
        else:
            features = np.append(np.log1p(seen["observation"]) / 10, 1.0)
            scores = weights[legal] @ features
            chances = np.exp(scores - scores.max())
            chances /= chances.sum()
            choice = rng.choice(len(legal), p=chances)
            gradient[legal] -= np.outer(chances, features)
            gradient[legal[choice]] += features
            env.step(legal[choice])
    return result, gradient


def train(goal: float = GOAL, seed: int = 0) -> bool:
    env, rng = fourcrowns.adapters.pettingzoo.env("call-of-the-cards"), np.random.default_rng(seed)
    env.reset(seed=seed)
    size = env.observation_space("player_0")["observation"].shape[0]
    weights = np.zeros((env.action_space("player_0").n, size + 1))

    def games(count: int) -> tuple[Array, Array]:
        played = [play(env, weights, f"player_{n % 2}", rng) for n in range(count)]
        return np.array([each[0] for each in played]), np.array([each[1] for each in played])

    for trial in range(1, TRIALS + 1):
        for _ in range(STEPS_A_TRIAL):
            rewards, gradients = games(GAMES_A_STEP)
            advantages = (rewards - rewards.mean()) / GAMES_A_STEP
            weights += LEARNING_RATE * np.tensordot(advantages, gradients, 1)
        won = np.mean(games(TRIAL_GAMES)[0] > 0)
        trained = trial * STEPS_A_TRIAL * GAMES_A_STEP
        print(f"After {trained} games it wins {won:.0%} of {TRIAL_GAMES} against random.")
        if won >= goal:
            return True
    return False


if __name__ == "__main__":
    sys.exit(0 if train() else "It did not reach the goal.")
