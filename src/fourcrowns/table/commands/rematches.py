"""Seats at a rematch. Each is kept for its player, who is known by their seat in the last game."""

from fourcrowns.engine.fairness import fingerprint
from fourcrowns.table.commands import seats
from fourcrowns.table.entries import Chose, Claimed, Entry, Joined, Kept
from fourcrowns.table.refusals import Conflict
from fourcrowns.table.table import Table


def keep_seats(old: Table, first: int) -> list[Entry]:
    """For a new table, whose seat 0 the player in the old seat `first` has taken."""
    others = [n for n, seat in enumerate(old.seats) if seat.token_hash and n != first]
    kept: list[Entry] = [
        Kept(seat=seat, name=old.seats[previous].name or "", previous=previous)
        for seat, previous in enumerate([first, *others])
    ]
    for_bots = [each.choice for each in old.seats if not each.name and each.choice is not None]
    return kept + [Chose(seat=n, choice=each) for n, each in enumerate(for_bots, len(kept))]


def take_seat(
    table: Table, previous: int, name: str, token: str, commitment: str | None
) -> list[Entry]:
    """Asked again, as after a lost answer, it gives the same seat a new token."""
    token_hash = fingerprint(token)
    for number, seat in enumerate(table.seats):
        if seat.previous == previous and seat.token_hash:
            return [Claimed(seat=number, token_hash=token_hash, commitment=commitment)]
        if seat.previous == previous and table.status == "lobby":
            return [Joined(seat=number, name=name, token_hash=token_hash, commitment=commitment)]
    if name in (seat.name for seat in table.seats):
        raise Conflict("you already have a seat at the rematch")
    return seats.join(table, name, token, commitment)
