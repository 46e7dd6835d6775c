"""Plays a batch of a plan's games and counts what happened."""

import gc
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass

from fourcrowns.engine.events import NOBODY
from fourcrowns.lab.run import rows
from fourcrowns.lab.run.lineup import Lineup, Played, cutting_off_endless_games, lineups
from fourcrowns.lab.run.plan import Plan
from fourcrowns.lab.run.results import Results
from fourcrowns.lab.run.skill import replay_with_others
from fourcrowns.lab.run.tally import WHOLE_GAME, Group, Tally


@dataclass
class Batch:
    tally: Tally
    csv: str


def play_batch(plan: Plan, numbers: range) -> Batch:
    tally = Tally(games=len(numbers))
    kept: list[rows.Row] = []
    seated, cycle = lineups(plan, numbers), plan.cycle
    results = {lineup: Results(len(lineup.seats)) for lineup in seated.values()}
    watched = plan.in_depth or plan.keep_rows or plan.count_events or plan.has_own_bots
    started = time.thread_time()
    with cutting_off_endless_games(), nullcontext() if plan.has_own_bots else _collector_paused():
        if watched:
            for number in numbers:
                lineup = seated[number % cycle]
                game = Played(lineup, number, listening=plan.in_depth or plan.count_events)
                results[lineup].note(game.state, game.course.decisions)
                if plan.count_events:
                    tally.events.update(event.kind for event in game.events)
                if plan.in_depth:
                    _count_in_depth(game, tally)
                if plan.keep_rows:
                    kept.append(rows.row(game))
        else:
            for first in numbers[:cycle]:
                lineup = seated[first % cycle]
                seeds = list(map(plan.game_seed, range(first, numbers.stop, cycle)))
                results[lineup].play(lineup.ruleset.start, lineup.policies(first), seeds)
    tally.cpu_seconds = time.thread_time() - started
    for lineup, counted in results.items():
        _group(lineup, counted, tally)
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


def _count_in_depth(game: Played, tally: Tally) -> None:
    tally.forced[game.forced] += 1
    tally.offer_example("shortest", game.length, game.number)
    tally.offer_example("longest", -game.length, game.number)
    tally.offer_example(f"ending-{game.reason}", 0, game.number)
    _count_pieces(game, tally)
    if not game.lineup.cooperative:
        _count_leads(game, tally)
    if game.lineup.plan.weigh_skill:
        replay_with_others(game, tally)


def _count_leads(game: Played, tally: Tally) -> None:
    tally.lead_changes[game.course.lead_changes] += 1
    if game.winners:
        tally.deficits[game.deficit] += 1
        tally.ways_won.update(game.ways_won())
    if game.deficit:
        tally.offer_example("biggest-comeback", -game.deficit, game.number)
    for stage, leader in enumerate(game.course.stage_leaders(), start=1):
        if leader != NOBODY:
            tally.leads[stage] += 1
            tally.leads_held[stage] += game.shares[leader]


def _count_pieces(game: Played, tally: Tally) -> None:
    lineup = game.lineup
    plays = game.plays()
    tally.idle[WHOLE_GAME * plays.idle_turns // max(1, game.turns)] += 1
    by_seat = plays.by_seat
    by_anyone = [name for names in by_seat for name in names]
    tally.piece_plays.update(by_anyone)
    tally.piece_games.update(set(by_anyone))
    if lineup.cooperative:
        sides = [(by_anyone, "", game.shares[0])]
    else:
        sides = list(zip(by_seat, lineup.labels, game.shares, strict=True))
    tally.piece_sides.update(
        [((name, label), share) for names, label, share in sides for name in set(names)]
    )


def _group(lineup: Lineup, results: Results, tally: Tally) -> None:
    tally.decisions += results.decisions
    tally.endings.update(results.endings)
    tally.lengths.update(results.lengths)
    for (positions, winners), games in results.by_placing():
        present: set[Group] = set()
        for seat, share in enumerate(lineup.shares(winners)):
            groups = [("all", ""), ("bot", lineup.bots[seat]), ("position", str(positions[seat]))]
            if lineup.labels[seat]:
                groups.append(("setup", lineup.labels[seat]))
            present.update(groups)
            for group in groups:
                tally.seats[group] += games
                tally.wins[group] += games * share
        tally.appearances.update(dict.fromkeys(present, games))
