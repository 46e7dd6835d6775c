"""The objects that users may pickle, and a short use of each that shows it whole."""

from hashlib import sha256

import numpy as np

import fourcrowns
from fourcrowns.adapters import openspiel, pettingzoo

STEPS = 6


def digest(numbers):
    return sha256(np.asarray(numbers, "<i4").tobytes()).hexdigest()[:16]


def play_match(pair):
    match, bot = pair
    for _ in range(STEPS):
        seat = match.to_act[0]
        match.play(seat, bot.choose(match, seat))
    return [entry["move"] for entry in match.record()["moves"]]


def play_env(env):
    seen = []
    for agent in env.agent_iter(STEPS):
        observed = env.observe(agent)
        seen.append([agent, digest(observed["observation"]), digest(observed["action_mask"])])
        env.step(int(observed["action_mask"].argmax()))
    return seen


def play_parallel_env(env):
    observed, _ = env.reset(seed=2)
    for _ in range(STEPS):
        observed, *_ = env.step({a: int(observed[a]["action_mask"].argmax()) for a in env.agents})
    return {agent: digest(each["observation"]) for agent, each in observed.items()}


def play_openspiel(pair):
    game, bot = pair
    state = game.new_initial_state()
    for _ in range(STEPS):
        state.apply_action(bot.step(state))
    return [game.num_distinct_actions(), state.history(), digest(state.observation_tensor(0))]


PLAY_ON = {
    "match-and-bot": play_match,
    "pettingzoo-env": play_env,
    "pettingzoo-parallel-env": play_parallel_env,
    "openspiel-game-and-bot": play_openspiel,
}


def objects_in_use(game, pack):
    env = pettingzoo.env(game)
    env.reset(seed=1)
    objects = {
        "match-and-bot": (fourcrowns.new_match(game, seed=1), fourcrowns.bot("random", 1)),
        "pettingzoo-env": env,
        "pettingzoo-parallel-env": pettingzoo.parallel_env(game, pack=pack),
        "openspiel-game-and-bot": (
            openspiel.game(game, seed=1, pack=pack),
            openspiel.bot("random", 1),
        ),
    }
    play_match(objects["match-and-bot"])
    play_env(env)
    return objects
