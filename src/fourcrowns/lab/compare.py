"""Plays variants of a game on the same seeds, and says what differs between them."""

from collections import defaultdict
from collections.abc import Mapping
from functools import partial
from itertools import zip_longest
from typing import Any, NamedTuple

from fourcrowns.bots.entrants import Entrant
from fourcrowns.engine.setup import Setup
from fourcrowns.lab.analysis.comparison import HAPPENINGS, Focus, Measure, Paired, Pairs, comparison
from fourcrowns.lab.analysis.differences import verdict
from fourcrowns.lab.pack_diff import Change, changes
from fourcrowns.lab.run.lineup import Played, cutting_off_endless_games, lineups
from fourcrowns.lab.run.plan import Plan, make_plan, picks_of
from fourcrowns.lab.run.scheduler import Progress, schedule
from fourcrowns.lab.run.workers import hire

MOST_FOLLOWED = 8
"""Changed cards. Each adds figures, and every figure widens the intervals of all."""


class Side(NamedTuple):
    """The baseline, or a variant."""

    setup: Setup
    chosen: int
    """How many of the first seats keep what the setup gives them."""


def plan_sides(
    sides: Mapping[str, Side], bots: tuple[Entrant, ...], seed: str, independent: bool
) -> dict[str, Plan]:
    """All sides meet the same field, on the same seeds unless they are `independent`."""
    spoken_for = {pick for setup, chosen in sides.values() for pick in picks_of(setup, chosen)}
    seeds = [f"{seed}/variant-{n}" if independent and n else seed for n in range(len(sides))]
    return {
        title: make_plan(setup, bots, own_seed, chosen, spoken_for)
        for (title, (setup, chosen)), own_seed in zip(sides.items(), seeds, strict=True)
    }


def compare(
    plans: Mapping[str, Plan],
    games: int,
    workers: int | None = None,
    progress: Progress = lambda played: None,
    scheduler: str | None = None,
) -> dict[str, Any]:
    """Hold each named plan against the first."""
    total: Paired = defaultdict(Pairs)
    played = 0

    def collect(batch: Paired, so_far: int) -> None:
        nonlocal played
        for key, pairs in batch.items():
            total[key].add(pairs)
        played = so_far
        progress(played)

    each = tuple(plans.values())
    edits = [changes(each[0].game, each[0].setups[0].pack, p.setups[0].pack) for p in each[1:]]
    focus = _focus(each, edits)
    schedule(partial(play_pairs, each, focus), games, hire(workers, scheduler), collect)
    result = comparison(plans, edits, focus, total, played)
    for variant in result["variants"]:
        variant["verdict"] = verdict(variant, played, result["bots"])
    return result


def _focus(plans: tuple[Plan, ...], edits: list[list[Change]]) -> Focus:
    changed = {change.names for edit in edits for change in edit}
    words = frozenset().union(*changed)
    cards = words if len(changed) <= MOST_FOLLOWED else frozenset()
    by_seat = zip_longest(*(plan.chosen for plan in plans), fillvalue="Any")
    return Focus(words, cards, tuple(" / ".join(dict.fromkeys(names)) for names in by_seat))


def play_pairs(plans: tuple[Plan, ...], focus: Focus, numbers: range) -> Paired:
    paired: Paired = defaultdict(Pairs)
    seated = [(lineups(plan, numbers), plan.cycle) for plan in plans]
    unit, listening = plans[0].game.length_unit, bool(focus.changed)
    with cutting_off_endless_games():
        for number in numbers:
            games = (Played(each[number % cycle], number, listening) for each, cycle in seated)
            baseline, *variants = (_measure(game, unit, focus) for game in games)
            for place, variant in enumerate(variants, start=1):
                for key in baseline.keys() | variant.keys():
                    if key[0] in HAPPENINGS or (key in baseline and key in variant):
                        paired[place, key].note(baseline.get(key, 0), variant.get(key, 0))
    return paired


def _measure(game: Played, unit: str, focus: Focus) -> dict[Measure, int]:
    lineup = game.lineup
    figures = {("length", unit): game.length, ("forced_turns", ""): game.forced}
    figures["ending", game.reason] = 1
    groups: defaultdict[Measure, list[int]] = defaultdict(list)
    for seat, share in enumerate(game.shares):
        if seat < len(focus.seats):
            if not lineup.cooperative:
                groups["chosen", str(seat)].append(share)
        elif lineup.labels[seat]:
            groups["setup", lineup.labels[seat]].append(share)
        if not lineup.cooperative:
            groups["position", str(game.state.starting_position(seat))].append(share)
            if len(set(lineup.bots)) > 1:
                groups["bot", lineup.bots[seat]].append(share)
    for seat, names in enumerate(game.plays().by_seat if focus.changed else ()):
        for name in focus.changed.intersection(names):
            figures["played", name] = 1
            if name in focus.cards:
                groups["played_wins", name].append(game.shares[seat])
    figures |= {group: sum(shares) // len(shares) for group, shares in groups.items()}
    if lineup.cooperative:
        figures["team", ""] = game.shares[0]
    else:
        figures["lead_changes", ""] = game.course.lead_changes
        if game.winners:
            figures["comeback", ""] = int(game.deficit > 0)
            sudden = "one_turn_wins" in game.ways_won()
            figures["one_turn_wins", unit.removesuffix("s")] = int(sudden)
    return figures
