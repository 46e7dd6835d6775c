"""Memory over a million games, ten million steps and a search. Run it with `make bench`."""

import sys
import tracemalloc
from typing import Any

import numpy as np
import psutil

from fourcrowns.adapters.gymnasium import vector_env
from fourcrowns.bots.bot import policy_for
from fourcrowns.bots.policy import Policy, decide, play_out
from fourcrowns.engine.build import COMPILED
from fourcrowns.engine.chance import FastChance, seeded_rng
from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.engine.ruleset import Ruleset
from fourcrowns.registry import NAMES, find_game

GAMES = 1_000_000
STEPS = 10_000_000
VECTOR = 256
MEGABYTE = 2**20
SEARCHES = 30


def resident_after(ruleset: Ruleset[Any], seats: int, games: int) -> float:
    rng, policies = seeded_rng(f"memory {games}"), [Policy()] * seats
    for _ in range(games):
        ctx = Context(FastChance(rng))
        play_out(ruleset.start(ctx), policies, ctx, rng)
    return psutil.Process().memory_info().rss / MEGABYTE


def resident_in_training(name: str) -> tuple[float, float]:
    """After the first 1% of the steps, and after all."""
    games, rng, sizes = vector_env(name, VECTOR), np.random.default_rng(1), []
    masks = games.reset(seed=1)[0]["action_mask"]
    order = np.arange(masks.shape[1])
    for steps in (STEPS // 100, STEPS - STEPS // 100):
        for _ in range(steps // VECTOR + 1):
            rng.shuffle(order)
            masks = games.step(order[masks[:, order].argmax(1)])[0]["action_mask"]
        sizes.append(psutil.Process().memory_info().rss / MEGABYTE)
    return sizes[0], sizes[1]


def search_peak(ruleset: Ruleset[Any]) -> float:
    """The most that `hard` holds at once. Compiled code allocates through Python, so it shows."""
    rng, hard = seeded_rng("memory"), policy_for("hard", ruleset)
    ctx = Context(FastChance(rng))
    state = ruleset.start(ctx)
    tracemalloc.start()
    for _ in range(SEARCHES):
        if (seat := state.actor()) != NOBODY:
            state.apply(seat, decide(hard, state, seat, rng), ctx)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / MEGABYTE


def main() -> None:
    if not COMPILED:
        sys.exit("This needs the compiled build: run make bench.")
    print("| Game | Random games | MB after the first 1% | MB after all | MB held by a search |")
    print("| --- | ---: | ---: | ---: | ---: |")
    for name in sys.argv[1:] or NAMES:
        game = find_game(name)
        ruleset, seats = game.ruleset(game.prepare()), game.default_seats
        early = resident_after(ruleset, seats, GAMES // 100)
        late = resident_after(ruleset, seats, GAMES - GAMES // 100)
        peak = search_peak(ruleset)
        print(f"| {game.title} | {GAMES:,} | {early:.1f} | {late:.1f} | {peak:.2f} |", flush=True)
    print("\n| Game | `vector_env` steps | MB after the first 1% | MB after all |")
    print("| --- | ---: | ---: | ---: |")
    for name in sys.argv[1:] or NAMES:
        early, late = resident_in_training(name)
        print(f"| {find_game(name).title} | {STEPS:,} | {early:.1f} | {late:.1f} |", flush=True)


if __name__ == "__main__":
    main()
