"""Plays a batch of a plan's games and counts what happened."""

import time
from collections import Counter

from fourcrowns.bots.bot import policy_for
from fourcrowns.bots.policy import play_out
from fourcrowns.engine.chance import FastChance, seeded_rng
from fourcrowns.engine.events import Context
from fourcrowns.lab.plan import Plan
from fourcrowns.lab.tally import WHOLE_WIN, Group, Tally
from fourcrowns.registry import find_game


def play_batch(plan: Plan, numbers: range) -> Tally:
    game = find_game(plan.setups[0].game)
    tally = Tally(games=len(numbers))
    # Few games differ in these, so they are counted first and spread into groups afterwards.
    results: Counter[tuple[int, tuple[int, ...], tuple[int, ...]]] = Counter()
    cycle = len(plan.bots) * len(plan.setups)
    seats = range(plan.setups[0].seats)
    for first in numbers[:cycle]:
        ruleset = game.ruleset(plan.setup(first))
        policies = [policy_for(level, ruleset) for level in plan.seating(first)]
        started = time.process_time()
        for number in range(first, numbers.stop, cycle):
            rng = seeded_rng(plan.game_seed(number))
            ctx = Context(FastChance(rng), plan.count_events)
            state = ruleset.start(ctx)
            tally.decisions += play_out(state, policies, ctx, rng)
            ending = state.ending()
            tally.endings[ending.reason] += 1
            tally.lengths[state.length()] += 1
            results[first, tuple(map(state.starting_position, seats)), tuple(ending.winners)] += 1
            if plan.count_events:
                tally.events.update(event.kind for event in ctx.events)
        tally.cpu_seconds += time.process_time() - started

    for (number, positions, winners), games in results.items():
        ruleset, bots = game.ruleset(plan.setup(number)), plan.seating(number)
        share = WHOLE_WIN if game.cooperative else WHOLE_WIN // max(1, len(winners))
        present: set[Group] = set()
        for seat in seats:
            groups = [("bot", bots[seat]), ("position", str(positions[seat]))]
            if label := ruleset.seat_label(seat):
                groups.append(("setup", label))
            present.update(groups)
            for group in groups:
                tally.seats[group] += games
                tally.wins[group] += games * share * (seat in winners)
        tally.appearances.update(dict.fromkeys(present, games))
    return tally
