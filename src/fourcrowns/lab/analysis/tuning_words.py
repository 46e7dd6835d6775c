"""Says in words what a search found, from what `tune --json` prints."""

import json
from collections.abc import Iterator
from math import inf
from typing import Any

from fourcrowns.engine.log import count
from fourcrowns.lab.analysis import words
from fourcrowns.lab.analysis.statistics import Figures, Interval
from fourcrowns.lab.run.rows import Row

MOST_NAMED = 6
STOPS = {
    "minutes": "The search used all its --minutes, so more may find a better answer.",
    "trials": "The search used all its --trials, so more may find a better answer.",
    "interrupt": "The search was stopped, and this is its best so far.",
    "error": "The search failed, and this is its best so far.",
}


def spelt(value: Any) -> str:
    return "none" if value is None else json.dumps(value)


def change(row: Figures) -> str:
    return f"{row['name']} from {spelt(row['from'])} to {spelt(row['to'])}"


def figure(target: Figures, when: str) -> str:
    return words.level(target[when]["value"], target["is_rate"]) if target[when] else ""


def interval(target: Figures, when: str) -> str:
    ends = target[when]["interval"] if target[when] else ()
    return " to ".join(words.level(end, target["is_rate"]) for end in ends)


def outcome(target: Figures) -> str:
    return "met" if target["met"] else "missed" if target["after"] else "unconfirmed"


def verdict(result: Figures) -> list[str]:
    """The first sentence is the headline."""
    targets, stop = result["targets"], STOPS.get(result["stopped_by"])
    if not targets[0]["after"]:
        return ["The answer is not confirmed on fresh seeds.", *filter(None, [stop])]
    games = f"{targets[0]['after']['games']:,} fresh games"
    if result["met"]:
        said = [f"{'Every' if targets[1:] else 'The'} target is met in {games}."]
        if doubtful := [target["name"] for target in targets if not _is_sure(target)]:
            said.append(
                f"For {words.listed(doubtful)}, part of the interval lies outside the target: "
                "more --games would narrow it."
            )
        return said + list(filter(None, [stop]))
    missed = [target for target in targets if not target["met"]]
    each = (f"{t['name']} is {figure(t, 'after')}, not {t['wanted']}" for t in missed)
    cure = "This is the nearest version that was found. Try wider ranges, or other numbers."
    if all(map(_may_be_chance, missed)):
        cure = (
            f"With this many games, chance could explain that. Try --games {4 * result['games']}."
        )
    causes = map(_cause, missed)
    return [f"Missed in {games}: {'; '.join(each)}.", *filter(None, [cure, stop, *causes])]


def _cause(target: Figures) -> str:
    names = target["set_by"]
    if target["name"] == "setup_spread":
        return f"The gap is between {names[0]}, the best, and {names[1]}." if names[1:] else ""
    cards = "cards are" if names[1:] else "card is"
    return f"The least played {cards} {words.listed(names, MOST_NAMED)}." if names else ""


def _accepted(target: Figures) -> Interval:
    least, most = target["accepted"]
    return -inf if least is None else least, inf if most is None else most


def _is_sure(target: Figures) -> bool:
    least, most = _accepted(target)
    return all(least <= end <= most for end in target["after"]["interval"])


def _may_be_chance(target: Figures) -> bool:
    """The check may have been unlucky, or luck may have led the search to the wrong version."""
    least, most = _accepted(target)
    intervals = (target[when]["interval"] for when in ("in_search", "after"))
    return any(low <= most and least <= high for low, high in intervals)


def effort(result: Figures) -> str:
    games = sum(trial["games"] for trial in result["trials"])
    refused = f", and {result['refused']:,} were not valid packs" if result["refused"] else ""
    return f"{count(len(result['trials']), 'version')} played {games:,} games{refused}."


def note_for_the_pack(result: Figures) -> str:
    """As TOML's comments. It holds only ids and numbers, so no user's text can break out of it."""
    goals = [
        f"{target['name']} {target['wanted']} ({outcome(target)})" for target in result["targets"]
    ]
    lines = ["Tuned for:", *(f"  {goal}" for goal in goals), "Changes:"]
    lines += [f"  {change(row)}" for row in result["changes"]] or ["  none"]
    return "".join(f"# {line}\n" for line in lines) + "\n"


def table(result: Figures) -> Iterator[Row]:
    """A row for each version that played."""
    first = result["trials"][0]
    yield ["trial", "chosen", "games", "steps", *first["figures"], *first["values"]]
    for number, trial in enumerate(result["trials"]):
        chosen = "yes" if number == result["chosen"] else "no"
        figures = (round(value, 6) for value in trial["figures"].values())
        values = map(spelt, trial["values"].values())
        yield [number, chosen, trial["games"], trial["steps"], *figures, *values]
