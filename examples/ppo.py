"""Trains masked PPO on Call of the Cards. Needs the `rl` extra, and sb3-contrib.

python ppo.py
fourcrowns tournament call-of-the-cards --bots ppo.py:Agent,random,easy,normal
fourcrowns serve --bot PPO=ppo.py:Agent --limit worker_megabytes=2000
"""

import sys
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import torch
from gymnasium.spaces import Box
from gymnasium.wrappers import TransformObservation
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import fourcrowns

GAME = "call-of-the-cards"
MODEL = Path(__file__).with_name("ppo.zip")
STEPS = 200_000

torch.set_num_threads(1)  # the network is too small to gain from more


def features(seen: Any) -> Any:
    return np.log1p(seen["observation"], dtype=np.float32)


def new_env() -> Any:
    env = fourcrowns.adapters.gymnasium.env(GAME, rivals="easy")
    return TransformObservation(env, features, Box(0, np.inf, (len(env.observation_names),)))


def train(steps: int) -> None:
    envs = make_vec_env(new_env, n_envs=32, seed=1)
    model = MaskablePPO(
        "MlpPolicy", envs, learning_rate=1e-3, n_steps=128, batch_size=512, n_epochs=4, seed=1
    )
    model.learn(steps).save(MODEL)
    print(f"Saved {MODEL}")


@cache
def trained() -> Any:
    """A bot is made anew for each game, so its model is loaded apart from it."""
    return MaskablePPO.load(MODEL, device="cpu")


class Agent:
    def choose(self, position: fourcrowns.Position, seat: int) -> int:
        seen = position.observation(seat)
        mask = seen["action_mask"].astype(bool)
        return int(trained().predict(features(seen), action_masks=mask, deterministic=True)[0])


if __name__ == "__main__":
    train(int(sys.argv[1]) if sys.argv[1:] else STEPS)
