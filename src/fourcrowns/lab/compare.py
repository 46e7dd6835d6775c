"""Plays variants of a game on the same seeds, and says what differs between them."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import zip_longest
from typing import Any, NamedTuple

from fourcrowns.bots.entrants import Entrant
from fourcrowns.engine.setup import Setup
from fourcrowns.lab.analysis.differences import verdict
from fourcrowns.lab.analysis.statistics import Interval, Moments, Z, z_for
from fourcrowns.lab.analysis.summary import what_was_played
from fourcrowns.lab.analysis.words import ORDINALS
from fourcrowns.lab.pack_diff import Change, changes
from fourcrowns.lab.run.lineup import Played, cutting_off_endless_games, lineups
from fourcrowns.lab.run.plan import Plan, make_plan, picks_of
from fourcrowns.lab.run.playable import playable_cards
from fourcrowns.lab.run.scheduler import Progress, schedule
from fourcrowns.lab.run.tally import WHOLE_GAME, WHOLE_WIN
from fourcrowns.lab.run.workers import hire

FEWEST_GAMES = 30
MOST_FOLLOWED = 8
"""Changed cards. Each adds figures, and every figure widens the intervals of all."""

Measure = tuple[str, str]
"""A kind of figure, and which of that kind: ("position", "0") or ("length", "")."""

KINDS: dict[str, tuple[str, int | None]] = {
    "team": ("Team wins", WHOLE_WIN),
    "chosen": ("{} wins", WHOLE_WIN),
    "played": ("{} is played", 1),
    "played_wins": ("Wins with {}", WHOLE_WIN),
    "position": ("{} player wins", WHOLE_WIN),
    "bot": ("The {} bot wins", WHOLE_WIN),
    "setup": ("{} wins", WHOLE_WIN),
    "length": ("Length in {}", None),
    "comeback": ("Won from behind", 1),
    "one_turn_wins": ("Won from 0 in one {}", 1),
    "lead_changes": ("Lead changes", None),
    "forced_turns": ("Turns with no choice", WHOLE_GAME),
    "ending": ("Ends in {}", 1),
}
"""Each kind's title, and how many parts make its whole, if it is a share."""

HAPPENINGS = ("ending", "played")
"""A game without such a figure counts as 0. A pair that lacks any other is left out of it."""


@dataclass(frozen=True)
class Focus:
    """What the designer changed or chose, which gets figures of its own."""

    changed: frozenset[str]
    """The words of every changed card."""
    cards: frozenset[str]
    """The same, if they are few enough for figures."""
    seats: tuple[str, ...]
    """A name for each of the first seats, which covers what it has in every plan."""


@dataclass
class Pairs:
    """One figure over pairs of games: the baseline's, and a variant's with the same number."""

    baseline: Moments = field(default_factory=Moments)
    variant: Moments = field(default_factory=Moments)
    change: Moments = field(default_factory=Moments)

    def note(self, baseline: int, variant: int) -> None:
        self.baseline.note(baseline)
        self.variant.note(variant)
        self.change.note(variant - baseline)

    def add(self, other: "Pairs") -> None:
        self.baseline.add(other.baseline)
        self.variant.add(other.variant)
        self.change.add(other.change)


Paired = defaultdict[tuple[int, Measure], Pairs]
"""By the variant's place among the plans, and the figure."""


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
    result = _judge(plans, edits, focus, total, played)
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


def _judge(
    plans: Mapping[str, Plan], edits: list[list[Change]], focus: Focus, paired: Paired, games: int
) -> dict[str, Any]:
    (baseline_name, baseline), *variants = plans.items()
    unplayed = []
    for place, (_, plan) in enumerate(variants, start=1):
        played = {name for at, (kind, name) in paired if (at, kind) == (place, "played")}
        unplayed.append(_unplayed(baseline, plan, edits[place - 1], games, played))
        paired |= {(place, ("played", name)): Pairs() for name in unplayed[-1]}
    for (_, (kind, _)), pairs in paired.items():
        if kind in HAPPENINGS:  # pairs in which it happened in neither game were not noted
            pairs.baseline.size = pairs.variant.size = pairs.change.size = games
    shown = [_worth_showing(paired, place, focus) for place in range(1, len(plans))]
    claims = sum(pairs.change.squares > 0 for figures in shown for pairs in figures.values())
    z = z_for(claims)
    return what_was_played(baseline) | {
        "bots": list(map(str, baseline.bots)),
        "paired": all(plan.seed == baseline.seed for plan in plans.values()),
        "games": games,
        "claims": claims,
        "baseline": baseline_name,
        "variants": [
            {
                "name": name,
                "pack_changes": [change.text for change in edit],
                "unplayed": [name for name, playable in cards.items() if playable],
                "unplayable": [name for name, playable in cards.items() if not playable],
                "differences": [_difference(*each, focus, z) for each in figures.items()],
            }
            for (name, _), edit, figures, cards in zip(
                variants, edits, shown, unplayed, strict=True
            )
        ],
    }


def _unplayed(
    baseline: Plan, variant: Plan, edit: list[Change], games: int, played: set[str]
) -> dict[str, bool]:
    """The changed cards that neither side played, and whether either could have."""
    before, after = (
        playable_cards(plan.game, plan.setups_in(games)) for plan in (baseline, variant)
    )
    found = {}
    for change in edit:
        if not change.names & played:
            for name in sorted(change.names & after.keys() or change.names & before.keys()):
                found[name] = before.get(name, False) or after.get(name, False)
    return found


def _worth_showing(paired: Paired, place: int, focus: Focus) -> dict[Measure, Pairs]:
    """In order, without figures from too few games, or that only mirror the one before."""
    figures: dict[Measure, Pairs] = {}
    for kind in KINDS:
        found = sorted((key for at, key in paired if at == place and key[0] == kind))
        if kind in ("played", "played_wins"):
            found = [key for key in found if key[1] in focus.cards]
        elif len(found) == 2 and _mirrored(paired[place, found[0]], paired[place, found[1]]):
            found.pop()
        figures |= {key: paired[place, key] for key in found}
    return {key: pairs for key, pairs in figures.items() if pairs.change.size >= FEWEST_GAMES}


def _mirrored(one: Pairs, other: Pairs) -> bool:
    return one.change == Moments(other.change.size, -other.change.total, other.change.squares)


def _difference(measure: Measure, pairs: Pairs, focus: Focus, z: float) -> dict[str, Any]:
    kind, which = measure
    if kind == "position":
        which = ORDINALS[int(which)].title()
    elif kind == "chosen":
        which = focus.seats[int(which)]
    title, whole = KINDS[kind]

    def interval(moments: Moments, z: float, least: float) -> Interval:
        if whole is None:
            return moments.interval(z)
        low, high = moments.share_interval(whole, z)
        return max(least, low), min(1.0, high)

    low, high = interval(pairs.change, z, least=-1.0)
    return {
        "kind": kind,
        "name": title.format(which),
        "is_rate": whole is not None,
        "games": pairs.change.size,
        "baseline": pairs.baseline.mean / (whole or 1),
        "baseline_interval": list(interval(pairs.baseline, Z, least=0.0)),
        "variant": pairs.variant.mean / (whole or 1),
        "variant_interval": list(interval(pairs.variant, Z, least=0.0)),
        "difference": pairs.change.mean / (whole or 1),
        "interval": [low, high],
        "differs": not low <= 0 <= high,
    }
