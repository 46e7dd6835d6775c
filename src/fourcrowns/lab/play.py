"""Plays a batch of a plan's games and counts what happened."""

import gc
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from fourcrowns.bots.policy import play_out
from fourcrowns.engine.events import NOBODY, Event
from fourcrowns.engine.state import State
from fourcrowns.lab import rows
from fourcrowns.lab.plan import Plan
from fourcrowns.lab.sitting import Played, Sitting, cutting_off_endless_games, sittings
from fourcrowns.lab.tally import WHOLE_GAME, Group, Tally

Results = Counter[tuple[Sitting, tuple[int, ...], tuple[int, ...]]]
"""Games by sitting, starting positions and winners. Few differ, so they are grouped afterwards."""


@dataclass
class Batch:
    tally: Tally
    csv: str


def play_batch(plan: Plan, numbers: range) -> Batch:
    tally = Tally(games=len(numbers))
    results: Results = Counter()
    kept: list[rows.Row] = []
    seated, cycle = sittings(plan, numbers), plan.cycle
    started = time.thread_time()
    with cutting_off_endless_games(), _collector_paused():
        for number in numbers:
            sitting = seated[number % cycle]
            if not (plan.in_depth or plan.keep_rows):
                state, ctx, rng = sitting.deal(number, plan.count_events)
                tally.decisions += play_out(state, sitting.policies, ctx, rng)
                _count_result(sitting, state, ctx.events, tally, results)
                continue
            game = Played(sitting, number, listening=plan.in_depth or plan.count_events)
            tally.decisions += game.course.decisions
            _count_result(sitting, game.state, game.events, tally, results)
            if plan.in_depth:
                _count_in_depth(game, tally)
            if plan.keep_rows:
                kept.append(rows.row(game))
    tally.cpu_seconds = time.thread_time() - started
    _group(results, tally)
    return Batch(tally, rows.as_csv(kept))


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A game's hundreds of events would wake it again and again, to find nothing."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def _count_result(
    sitting: Sitting, state: State, events: list[Event], tally: Tally, results: Results
) -> None:
    ending = state.ending()
    tally.endings[ending.reason] += 1
    tally.lengths[state.length()] += 1
    results[sitting, tuple(map(state.starting_position, sitting.seats)), tuple(ending.winners)] += 1
    if sitting.plan.count_events:
        tally.events.update(event.kind for event in events)


def _count_in_depth(game: Played, tally: Tally) -> None:
    tally.forced[game.forced] += 1
    tally.offer_example("shortest", game.length, game.number)
    tally.offer_example("longest", -game.length, game.number)
    tally.offer_example(f"ending-{game.reason}", 0, game.number)
    _count_pieces(game, tally)
    if not game.sitting.cooperative:
        _count_leads(game, tally)


def _count_leads(game: Played, tally: Tally) -> None:
    tally.lead_changes[game.course.lead_changes] += 1
    if game.winners:
        tally.deficits[game.deficit] += 1
    if game.deficit:
        tally.offer_example("biggest-comeback", -game.deficit, game.number)
    for stage, leader in enumerate(game.course.stage_leaders(), start=1):
        if leader != NOBODY:
            tally.leads[stage] += 1
            tally.leads_held[stage] += game.shares[leader]


def _count_pieces(game: Played, tally: Tally) -> None:
    sitting = game.sitting
    plays = game.plays()
    tally.idle[WHOLE_GAME * plays.idle_turns // max(1, game.turns)] += 1
    by_seat = plays.by_seat
    by_anyone = [name for names in by_seat for name in names]
    tally.piece_plays.update(by_anyone)
    tally.piece_games.update(set(by_anyone))
    if sitting.cooperative:
        sides = [(by_anyone, "", game.shares[0])]
    else:
        sides = list(zip(by_seat, sitting.labels, game.shares, strict=True))
    tally.piece_sides.update(
        [((name, label), share) for names, label, share in sides for name in set(names)]
    )


def _group(results: Results, tally: Tally) -> None:
    for (sitting, positions, winners), games in results.items():
        present: set[Group] = set()
        for seat, share in enumerate(sitting.shares(winners)):
            groups = [("all", ""), ("bot", sitting.bots[seat]), ("position", str(positions[seat]))]
            if sitting.labels[seat]:
                groups.append(("setup", sitting.labels[seat]))
            present.update(groups)
            for group in groups:
                tally.seats[group] += games
                tally.wins[group] += games * share
        tally.appearances.update(dict.fromkeys(present, games))
