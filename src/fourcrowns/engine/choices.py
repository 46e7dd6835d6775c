"""What a seat picks before the deal: a family, heroes or a deck."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from fourcrowns.engine.setup import Json
from fourcrowns.errors import BadInput, shorten, unknown


class Choice(TypedDict):
    id: str
    name: str
    summary: str


class SeatChoices(TypedDict):
    """What a lobby offers each seat. A seat's setup is one id, or a list if it picks several."""

    noun: str
    picks: int
    exclusive: bool
    choices: list[Choice]


def share_out(offer: SeatChoices, wanted: Sequence[Json]) -> list[Json]:
    """Give each seat what it named, and fill its other picks with the first that nobody has."""
    chosen = [_named(offer, wish) for wish in wanted]
    taken = [pick for picks in chosen for pick in picks]
    if twice := [pick for pick in taken if taken.count(pick) > 1]:
        raise BadInput(f"setup: the {offer['noun']} {twice[0]!r} is chosen twice")
    free = (choice["id"] for choice in offer["choices"] if choice["id"] not in taken)
    for picks in chosen:
        picks += [next(free) for _ in range(offer["picks"] - len(picks))]
    return [picks[0] if offer["picks"] == 1 else picks for picks in chosen]


def names_in(wish: Json) -> Sequence[Json]:
    """The ids in a seat's choice: one id, a list of them, or ids joined by commas or plus signs."""
    if isinstance(wish, str):
        return wish.replace("+", ",").split(",")
    return wish if isinstance(wish, list | tuple) else [wish]


def _named(offer: SeatChoices, wish: Json) -> list[str]:
    if wish is None:
        return []
    noun, most, names = offer["noun"], offer["picks"], names_in(wish)
    if len(names) > most or not all(isinstance(name, str) for name in names):
        picks = f"one {noun}" if most == 1 else f"{most} at most"
        raise BadInput(f"setup: a seat picks {picks} here, not {shorten(wish)}")
    known = [choice["id"] for choice in offer["choices"]]
    ids = ["-".join(name.lower().split()) for name in names]
    for pick in ids:
        if pick not in known:
            raise unknown(noun, pick, known)
    return ids
