"""Random play, cloning and search, beside OpenSpiel's C++ in one run. Run it with `make bench`.

Everything is on one core, in CPU time. A decision counts only if it had two or more legal moves.
"""

import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

import pyspiel

from fourcrowns.bots.policy import Policy, decide, play_out
from fourcrowns.bots.search import Search
from fourcrowns.engine.build import COMPILED
from fourcrowns.engine.chance import FastChance, seeded_rng
from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.engine.state import State
from fourcrowns.registry import NAMES, find_game

ROUNDS = 7
SECONDS = 0.15
BATCH = 50
ISMCTS_SIMULATIONS = 1000
HEARTS_PASSED = 1 + 52 + 12
"""Moves until hearts' cards are dealt and passed. Before that, OpenSpiel's ISMCTS can crash."""

TARGETS = {"call-of-the-cards": 2, "for-a-crown": 1, "old-kings-crown": 0.5, "thrones": 0.1}
SEATS = {"for-a-crown": 4}

Work = Callable[[], int]
"""Does a little, and says how many units that was."""


@dataclass
class Contender:
    name: str
    games: Work
    clones: Work
    decisions_a_game: float
    simulations: Work | None = None


def ours(name: str) -> Contender:
    game = find_game(name)
    seats = SEATS.get(name, 2)
    ruleset = game.ruleset(game.prepare(seats))
    rng, policies = seeded_rng("speed"), [Policy()] * seats
    ctx = Context(FastChance(rng))
    search = Search(ruleset.heuristic("normal"), ruleset.budget)

    def positions() -> list[State]:
        """Every real decision of one game between `normal` bots."""
        state, normal, found = ruleset.start(ctx), ruleset.heuristic("normal"), []
        while (seat := state.actor()) != NOBODY:
            moves = state.moves(seat)
            if len(moves) > 1:
                found.append(state.clone())
                moves = [normal.choose(state, seat, moves, rng)]
            state.apply(seat, moves[0], ctx)
        return found

    states = [state for _ in range(20) for state in positions()]

    def games() -> int:
        for _ in range(BATCH):
            play_out(ruleset.start(ctx), policies, ctx, rng)
        return BATCH

    def simulations() -> int:
        state, before = states[rng.below(len(states))], search.simulations
        decide(search, state, state.actor(), rng)
        return search.simulations - before

    decisions = sum(play_out(ruleset.start(ctx), policies, ctx, rng) for _ in range(2000))
    clones = cloning(states[len(states) // 2].clone)
    return Contender(f"{name}, {seats} seats", games, clones, decisions / 2000, simulations)


def theirs(name: str) -> Contender:
    """`evaluate_bots` plays each game wholly inside C++."""
    game, seeds = pyspiel.load_game(name), count()
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]

    def games() -> int:
        for _ in range(BATCH):
            pyspiel.evaluate_bots(game.new_initial_state(), bots, next(seeds))
        return BATCH

    def positions() -> list[Any]:
        """Every real decision of one such game, found by replaying it off the clock."""
        played, state, found = game.new_initial_state(), game.new_initial_state(), []
        pyspiel.evaluate_bots(played, bots, next(seeds))
        for action in played.history():
            if not state.is_chance_node() and len(state.legal_actions()) > 1:
                found.append(state.clone())
            state.apply_action(action)
        return found

    states = positions()
    decisions = sum(len(positions()) for _ in range(2000))
    contender = Contender(
        f"OpenSpiel {name}", games, cloning(states[len(states) // 2].clone), decisions / 2000
    )
    if name == "hearts":
        states = [state for _ in range(20) for state in positions()]
        contender.simulations = ismcts([s for s in states if s.move_number() >= HEARTS_PASSED])
    return contender


def ismcts(states: Sequence[Any]) -> Work:
    """OpenSpiel's C++ bot, with one random rollout a simulation."""
    rng, evaluator = seeded_rng("ismcts"), pyspiel.RandomRolloutEvaluator(1, 0)
    final = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
    bot = pyspiel.ISMCTSBot(0, evaluator, 2.0, ISMCTS_SIMULATIONS, -1, final, False, False)

    def simulations() -> int:
        bot.step(states[rng.below(len(states))])
        return ISMCTS_SIMULATIONS

    return simulations


def cloning(clone: Callable[[], object]) -> Work:
    """Both sides are called from Python, one clone at a time."""

    def clones() -> int:
        for _ in range(1000):
            clone()
        return 1000

    return clones


def rates(works: Sequence[Work]) -> dict[Work, float]:
    """Units a second. The works take turns, so that a busy spell falls on all of them alike."""
    units, seconds = dict.fromkeys(works, 0), dict.fromkeys(works, 0.0)
    for _ in range(ROUNDS):
        for work in works:
            started = time.process_time()
            while (spent := time.process_time() - started) < SECONDS:
                units[work] += work()
            seconds[work] += spent
    return {work: units[work] / seconds[work] for work in works}


def main() -> None:
    if not COMPILED:
        sys.exit("This needs the compiled build: run make bench.")
    names = sys.argv[1:] or NAMES
    eights, hearts = theirs("crazy_eights"), theirs("hearts")
    field = [eights, hearts, *map(ours, names)]
    rate = rates([w for c in field for w in (c.games, c.clones, c.simulations) if w is not None])
    assert hearts.simulations is not None
    yardstick = rate[eights.games] * eights.decisions_a_game

    print("| Random play | Games/s | Decisions/s | Ratio | Target | Clones/s |")
    print("| --- | ---: | ---: | ---: | ---: | ---: |")
    for each, target in zip(field, ["", "", *(TARGETS[name] for name in names)], strict=True):
        decisions = rate[each.games] * each.decisions_a_game
        print(
            f"| {each.name} | {rate[each.games]:,.0f} | {decisions:,.0f} "
            f"| {decisions / yardstick:.2f} | {target} | {rate[each.clones]:,.0f} |"
        )
    print("\n| Search | Simulations/s | Ratio |\n| --- | ---: | ---: |")
    for each in field:
        if each.simulations is not None:
            ratio = rate[each.simulations] / rate[hearts.simulations]
            print(f"| {each.name} | {rate[each.simulations]:,.0f} | {ratio:.2f} |")


if __name__ == "__main__":
    main()
