"""All that a record shows when it is replayed. The release and the checkout both run this."""

import json
from typing import Any, TypedDict

import fourcrowns

VIEW_EVERY = 25
"""Decisions between the views that are kept. A view costs as much as many moves."""

Record = dict[str, Any]


class Transcript(TypedDict):
    record: Record
    offers: list[list[Any]]
    """Before each of the record's moves and after the last: each seat to act, with its moves."""
    logs: dict[str, list[dict[str, Any]]]
    """By viewer, as are the views."""
    views: dict[str, Any]
    result: dict[str, Any]
    catalogue: Any
    error: str | None
    """Why the replay stopped short."""


def transcribe(record: Record, catalogue: bool = False) -> Transcript:
    seen = Transcript(
        record=record, offers=[], logs={}, views={}, result={}, catalogue=None, error=None
    )
    viewers = {"the spectator": None} | {f"seat {n}": n for n in range(record["seats"])}
    try:
        match = fourcrowns.replay(record | {"moves": []})
    except fourcrowns.BadInput as error:
        seen["error"] = f"the record does not open: {error}"
        return seen
    for number, entry in enumerate(record["moves"], start=1):
        seen["offers"].append([[seat, match.moves(seat)] for seat in match.to_act])
        if number % VIEW_EVERY == 0:
            seen["views"][f"seat {entry['seat']} before move {number}"] = match.view(entry["seat"])
        try:
            _enter(match, entry["seat"], entry["move"])
        except fourcrowns.IllegalMove as error:
            seen["error"] = f"move {number} is refused: {error}"
            break
    else:
        seen["offers"].append([[seat, match.moves(seat)] for seat in match.to_act])
        seen["views"] |= {f"{name} at the end": match.view(seat) for name, seat in viewers.items()}
        replayed = match.record()
        seen["result"] = {key: replayed[key] for key in ("setup_hash", "outcome", "transcript")}
    for name, seat in viewers.items():
        seen["logs"][name] = [
            {"kind": each["kind"], "seat": each["seat"], "data": each["data"], "text": each["text"]}
            for each in match.log(seat)
        ]
    if catalogue:  # public as the route /pieces, which would need a server
        seen["catalogue"] = json.loads(json.dumps(match.ruleset.catalogue()))
    return seen


def _enter(match: fourcrowns.Match, seat: int, move: str) -> None:
    if move == "undo":
        match.undo(seat)
    elif move == "concede":
        match.concede(seat)
    else:
        match.play(seat, move)
