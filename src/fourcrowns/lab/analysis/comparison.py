"""Pairs of games as the figures that `compare --json` prints."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from fourcrowns.lab.analysis.card_stats import ENOUGH_GAMES
from fourcrowns.lab.analysis.statistics import Interval, Moments, Z, z_for
from fourcrowns.lab.analysis.summary import what_was_played
from fourcrowns.lab.analysis.words import ORDINALS
from fourcrowns.lab.pack_diff import Change
from fourcrowns.lab.run.plan import Plan
from fourcrowns.lab.run.playable import playable_cards
from fourcrowns.lab.run.tally import WHOLE_GAME, WHOLE_WIN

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


def comparison(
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
    return {key: pairs for key, pairs in figures.items() if pairs.change.size >= ENOUGH_GAMES}


def _mirrored(one: Pairs, other: Pairs) -> bool:
    return one.change == Moments(other.change.size, -other.change.total, other.change.squares)


def _difference(measure: Measure, pairs: Pairs, focus: Focus, z: float) -> dict[str, Any]:
    kind, which = measure
    if kind == "position":
        which = ORDINALS[int(which)].title()
    elif kind == "chosen":
        which = focus.seats[int(which)]
    title, whole = KINDS[kind]

    def interval(moments: Moments, z: float, floor: float = 0.0) -> Interval:
        return moments.interval(z) if whole is None else moments.share_interval(whole, z, floor)

    low, high = interval(pairs.change, z, floor=-1.0)
    return {
        "kind": kind,
        "name": title.format(which),
        "is_rate": whole is not None,
        "games": pairs.change.size,
        "baseline": pairs.baseline.mean / (whole or 1),
        "baseline_interval": list(interval(pairs.baseline, Z)),
        "variant": pairs.variant.mean / (whole or 1),
        "variant_interval": list(interval(pairs.variant, Z)),
        "difference": pairs.change.mean / (whole or 1),
        "interval": [low, high],
        "differs": not low <= 0 <= high,
    }
