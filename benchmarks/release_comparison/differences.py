"""Where two transcripts of one record part. Views and a log's data may gain keys."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from benchmarks.release_comparison.deals import PINNED
from benchmarks.release_comparison.transcript import Transcript, transcribe

WORDING_KEYS = {"text", "label", "notes", "barred", "summary"}
ABSENT = "(absent)"

Keys = tuple[str | int, ...]


@dataclass
class Differences:
    """The first difference in each part of a game, in words."""

    play: list[str] = field(default_factory=list)
    wording: list[str] = field(default_factory=list)
    new_kinds: set[str] = field(default_factory=set)
    """Of log entry. A release never wrote them, so they are passed over."""

    def compare(self, part: str, then: Any, now: Any) -> None:
        first: dict[bool, str] = {}
        for keys, old, new in changes(then, now):
            reworded = "text" in keys or (
                not WORDING_KEYS.isdisjoint(keys) and isinstance(old, str) and new is not ABSENT
            )
            first.setdefault(reworded, _contrast(f"{part}: {_place(keys, then)}", old, new))
            if not reworded:
                break
        for reworded, text in first.items():
            (self.wording if reworded else self.play).append(text)


def replay_and_compare(then: Transcript) -> Differences:
    """Between a release's transcript and the checkout's replay of the same record."""
    now = transcribe(then["record"], catalogue=then["catalogue"] is not None)
    found = Differences(play=list(_first_changed_offer(then, now)))
    if now["error"]:
        found.play.append(now["error"])
    for viewer, log in now["logs"].items():
        old = then["logs"][viewer]
        known = released_kinds()[then["record"]["game"]] | {entry["kind"] for entry in old}
        found.new_kinds |= {entry["kind"] for entry in log} - known
        new = [entry for entry in log if entry["kind"] in known]
        if not any(text.startswith("the log") for text in found.play):
            found.compare(f"the log of {viewer}", old[: len(new)] if now["error"] else old, new)
    reached = {name: view for name, view in then["views"].items() if name in now["views"]}
    found.compare("the view", reached, now["views"])
    if not now["error"]:
        found.compare("the result", then["result"], now["result"])
        found.compare("the catalogue", then["catalogue"], now["catalogue"])
    return found


@cache
def released_kinds() -> dict[str, set[str]]:
    listed = json.loads((PINNED / "log-kinds.json").read_text("utf-8"))
    return {game: set(kinds) for game, kinds in listed.items()}


def changes(then: Any, now: Any, keys: Keys = ()) -> Iterator[tuple[Keys, Any, Any]]:
    """Each value of `then` that `now` lacks or has otherwise: its keys, and both values."""
    if then == now:
        return
    if isinstance(then, dict) and isinstance(now, dict):
        for key, part in then.items():
            yield from changes(part, now.get(key, ABSENT), (*keys, key))
    elif isinstance(then, list) and isinstance(now, list):
        for index in range(max(len(then), len(now))):
            yield from changes(_item(then, index), _item(now, index), (*keys, index))
    else:
        yield keys, then, now


def _first_changed_offer(then: Transcript, now: Transcript) -> Iterator[str]:
    for number, (old, new) in enumerate(zip(then["offers"], now["offers"], strict=False)):
        if old != new:
            before = then["record"]["moves"][max(number - 3, 0) : number]
            moves = "; ".join(f"seat {each['seat']} {each['move']}" for each in before)
            yield _contrast(
                f"the moves offered after move {number} ({moves})", dict(old), dict(new)
            )
            return


def _item(items: list[Any], index: int) -> Any:
    return items[index] if index < len(items) else ABSENT


def _place(keys: Keys, then: Any) -> str:
    place = " > ".join(map(str, keys))
    if isinstance(then, list) and keys:  # a log, in which a sentence is easier to find
        entry = then[min(int(keys[0]), len(then) - 1)]
        return f"entry {place} ({entry['text']!r})"
    return place


def _contrast(where: str, old: Any, new: Any) -> str:
    return f"{where}\n    release:  {old}\n    checkout: {new}"
