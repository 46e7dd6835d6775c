"""Taking, moving and leaving seats, and talking from them."""

import time

from fourcrowns.engine.fairness import fingerprint
from fourcrowns.engine.setup import Json
from fourcrowns.table.entries import Claimed, Entry, Joined, Offered, Said, SeatChanged
from fourcrowns.table.names import told_apart
from fourcrowns.table.refusals import Conflict, NotAllowed, NotSeated
from fourcrowns.table.table import Table

CODE_SECONDS = 300
BOT_NAMES = ("Bot Ash", "Bot Briar", "Bot Corvin", "Bot Dunstan")


def seated(table: Table, token: str | None) -> int:
    seat = table.seat_of(token)
    if seat is None:
        raise NotSeated("only a seated player can do that")
    return seat


def join(table: Table, name: str, token: str, commitment: str | None) -> list[Entry]:
    free = [seat for seat in range(table.setup.seats) if table.is_free(seat)]
    if not free:
        lobby = table.status == "lobby"
        if lobby and any(seat.kept_for for seat in table.seats):
            raise Conflict("the empty seats are kept for the players of the last game")
        raise Conflict("every seat is taken" if lobby else "the game has already started")
    taken = {"You", *BOT_NAMES, *(seat.name or seat.kept_for for seat in table.seats)}
    name = told_apart(name, filter(None, taken))
    return [Joined(seat=free[0], name=name, token_hash=fingerprint(token), commitment=commitment)]


def choices_with(table: Table, seat: int, choice: Json) -> list[Json]:
    require_lobby(table)
    return [choice if number == seat else each.choice for number, each in enumerate(table.seats)]


def offer(table: Table, seat: int, code: str) -> list[Entry]:
    return [Offered(seat=seat, code_hash=_code_hash(code))]


def claim(table: Table, code: str, token: str, commitment: str | None) -> list[Entry]:
    """Move a seat to the device that has its code. The old token stops working."""
    for number, seat in enumerate(table.seats):
        offered = seat.offer
        if (
            offered
            and offered.code_hash == _code_hash(code)
            and time.time() < offered.at + CODE_SECONDS
        ):
            return [Claimed(seat=number, token_hash=fingerprint(token), commitment=commitment)]
    raise NotAllowed("that code is wrong, used or more than five minutes old")


def leave(table: Table, seat: int) -> list[Entry]:
    require_lobby(table)
    if seat == table.host:
        raise Conflict("hand over hosting, or close the table")
    return [SeatChanged(kind="left", seat=seat)]


def come_back(table: Table, seat: int) -> list[Entry]:
    away = table.seats[seat].away and table.status == "playing"
    missed = seat == table.host and table.would_host is not None
    return [SeatChanged(kind="back", seat=seat)] if away or missed else []


def say(table: Table, seat: int, text: str) -> list[Entry]:
    if table.seats[seat].muted:
        raise NotAllowed("the host has muted you")
    return [Said(seat=seat, text=text)]


def require_lobby(table: Table) -> None:
    if table.status != "lobby":
        raise Conflict("the table is closed" if table.closed else "the game has already started")


def _code_hash(code: str) -> str:
    return fingerprint("".join(filter(str.isalnum, code.upper())))
