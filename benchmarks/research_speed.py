"""The speeds that a researcher gets, beside OpenSpiel, PettingZoo and, if installed, Pgx.

Everything is in CPU time, taking turns, and includes choosing each action at random.
"""

import random
import sys
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from itertools import count
from typing import Any

import numpy as np
import pyspiel
from pettingzoo.classic.connect_four import connect_four

import fourcrowns
from benchmarks.speed import Work, cloning, rates, theirs
from fourcrowns.adapters import gymnasium, pettingzoo
from fourcrowns.engine.build import COMPILED

GAMES = {"call-of-the-cards": 2, "for-a-crown": 4, "old-kings-crown": 2, "thrones": 2}
SIMULATED = {
    "call-of-the-cards": 8000,
    "for-a-crown": 3000,
    "old-kings-crown": 3000,
    "thrones": 120,
}
VECTOR = 256
PGX_GAMES = ("backgammon", "leduc_holdem")


def random_actions(masks: Any, rng: np.random.Generator) -> Any:
    """One random number a game, as on the other side."""
    legal = np.flatnonzero(masks.view(bool))
    starts = np.searchsorted(legal, np.arange(len(masks) + 1) * masks.shape[1])
    return legal[rng.integers(starts[:-1], starts[1:])] % masks.shape[1]


def vector_steps(name: str) -> Work:
    games, rng = gymnasium.vector_env(name, VECTOR, seats=GAMES[name]), np.random.default_rng(1)
    seen = games.reset(seed=1)[0]

    def steps() -> int:
        nonlocal seen
        seen = games.step(random_actions(seen["action_mask"], rng))[0]
        return VECTOR

    return steps


def eights_steps() -> Work:
    game, rng = pyspiel.load_game("crazy_eights"), random.Random(1)

    def steps() -> int:
        state, made = game.new_initial_state(), 0
        while not state.is_terminal():
            if not state.is_chance_node():
                state.observation_tensor()
                state.legal_actions_mask()
                made += 1
            state.apply_action(rng.choice(state.legal_actions()))
        return made

    return steps


def pettingzoo_steps(env: Any) -> Work:
    """The loop of PettingZoo's own manual."""
    env.reset(seed=1)

    def steps() -> int:
        env.reset()
        made = 0
        for agent in env.agent_iter():
            seen, _, over, _, _ = env.last()
            env.step(None if over else env.action_space(agent).sample(seen["action_mask"]))
            made += not over
        return made

    return steps


def position_clones(name: str) -> Work:
    """Halfway through a game between `normal` bots, with luck already drawn on."""
    position = fourcrowns.new_match(name, GAMES[name], seed=1).position(0, seed=1)
    bot, passed = fourcrowns.bot("normal", 1), []
    while position.to_act:
        passed.append(position.clone())
        position.play(position.to_act[0], bot.choose(position, position.to_act[0]))
    return cloning(passed[len(passed) // 2].clone)


class Simulations:
    """Its rate is the one that `simulate --bots random --json` reports."""

    def __init__(self, name: str) -> None:
        self.name, self.seeds = name, count()
        self.decisions, self.seconds = 0, 0.0

    def __call__(self) -> int:
        name = self.name
        run = fourcrowns.simulate(name, SIMULATED[name], "random", GAMES[name], next(self.seeds))
        self.decisions += run["decisions"]
        self.seconds += run["cpu_seconds"]
        return 1


def pgx_steps(name: str) -> Work:
    """Batched, compiled and resetting itself, as its manual advises."""
    import jax
    import pgx
    from pgx.experimental import act_randomly, auto_reset

    env = pgx.make(name)
    step = jax.vmap(auto_reset(env.step, env.init))

    def advance(key: Any, state: Any) -> Any:
        key, choice, luck = jax.random.split(key, 3)
        actions = act_randomly(choice, state.legal_action_mask)
        return key, step(state, actions, jax.random.split(luck, VECTOR))

    compiled, key = jax.jit(advance), jax.random.PRNGKey(1)
    carried = jax.vmap(env.init)(jax.random.split(key, VECTOR))

    def steps() -> int:
        nonlocal key, carried
        key, carried = jax.block_until_ready(compiled(key, carried))
        return VECTOR

    for _ in range(3):  # compiling is off the clock
        steps()
    return steps


def main() -> None:
    if not COMPILED:
        sys.exit("This needs the compiled build: run make bench.")
    eights = theirs("crazy_eights")
    stepped, four = eights_steps(), pettingzoo_steps(connect_four.env())
    makers: list[Callable[[str], Work]] = [
        vector_steps,
        lambda name: pettingzoo_steps(pettingzoo.env(name, GAMES[name])),
        position_clones,
    ]
    vector, zoo, clones = ([make(name) for name in GAMES] for make in makers)
    runs = [Simulations(name) for name in GAMES]
    pgx = {name: pgx_steps(name) for name in PGX_GAMES if find_spec("pgx")}
    works: list[Work] = [stepped, *vector, *pgx.values(), four, *zoo, eights.games, *runs]
    rate = rates([*works, eights.clones, *clones])
    rate[eights.games] *= eights.decisions_a_game
    rate |= {run: run.decisions / run.seconds for run in runs}

    print(f"| A second (ratio; target) | Yardstick | {' | '.join(GAMES)} |")
    print("| --- | ---: | ---: | ---: | ---: | ---: |")
    rows: list[tuple[str, Work, Sequence[Work], Sequence[float]]] = [
        ("`vector_env` steps", stepped, vector, (2.5, 1, 1.5, 0.25)),
        ("PettingZoo steps", four, zoo, (3, 2, 2, 1)),
        ("`simulate` decisions", eights.games, runs, (2.2, 1.6, 1.1, 0.2)),
        ("`Position.clone()`", eights.clones, clones, (0.3, 0.3, 0.3, 0.1)),
    ]
    for title, yardstick, ours, targets in rows:
        cells = (
            f"{rate[work]:,.0f} ({rate[work] / rate[yardstick]:.2f}; {target})"
            for work, target in zip(ours, targets, strict=True)
        )
        print(f"| {title} | {rate[yardstick]:,.0f} | {' | '.join(cells)} |")
    for name, work in pgx.items():
        print(f"\nPgx {name}: {rate[work]:,.0f} steps a second ({rate[work] / rate[stepped]:.2f})")


if __name__ == "__main__":
    main()
