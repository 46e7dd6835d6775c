"""What only the host may do."""

import time
from typing import Literal

from fourcrowns.engine.record import Player
from fourcrowns.table.commands.seats import BOT_NAMES, require_lobby, setup_with
from fourcrowns.table.entries import (
    ClockChanged,
    Closed,
    Dealt,
    Entry,
    Sealed,
    SeatChanged,
    TimerSet,
)
from fourcrowns.table.refusals import Conflict, NotAllowed
from fourcrowns.table.table import Table

LONG_PAUSE_SECONDS = 300

SeatAction = Literal["free", "mute", "unmute", "make-host"]
KINDS: dict[SeatAction, Literal["freed", "muted", "unmuted", "host"]] = {
    "free": "freed",
    "mute": "muted",
    "unmute": "unmuted",
    "make-host": "host",
}


def start(table: Table, seat: int) -> list[Entry]:
    _require_host(table, seat, "start the game")
    require_lobby(table)
    setup = setup_with(table, [each.choice for each in table.seats])
    names, level = iter(BOT_NAMES), table.opened.bot
    players = [
        Player(name=each.name) if each.name else Player(name=next(names), bot=level)
        for each in table.seats
    ]
    sealed = Sealed(setup=setup.to_json(), players=players)
    return [sealed] if table.contributions() else [sealed, Dealt()]


def pause(table: Table, seat: int, paused: bool) -> list[Entry]:
    since = table.clock.paused_at
    if paused == (since is not None):
        return []
    if since is None:
        _require_host(table, seat, "pause the timer")
    elif time.time() < since + LONG_PAUSE_SECONDS:  # after that, the host may have left
        _require_host(table, seat, "end a pause in its first five minutes")
    return [ClockChanged(kind="paused" if paused else "resumed")]


def set_timer(table: Table, seat: int, seconds: float | None) -> list[Entry]:
    _require_host(table, seat, "change the timer")
    return [] if seconds == table.clock.seconds else [TimerSet(seconds=seconds)]


def change_seat(table: Table, seat: int, other: int, action: SeatAction) -> list[Entry]:
    _require_host(table, seat, "do that")
    if seat != table.host and action in ("free", "make-host"):
        raise NotAllowed("only the host in person can free a seat or hand over hosting")
    if other not in range(table.setup.seats) or not table.seats[other].token_hash:
        raise Conflict("nobody has that seat")
    if action == "free" and other == table.host:
        raise Conflict("hand over hosting before the host's seat is freed")
    if action == "free" and table.status == "sealing":
        raise Conflict("wait for the deal")
    return [SeatChanged(kind=KINDS[action], seat=other)]


def close(table: Table, seat: int) -> list[Entry]:
    """End the table for good, with no result. Its seed is revealed."""
    if seat != table.host:
        raise NotAllowed("only the host can close the table")
    return [] if table.ended else [Closed()]


def _require_host(table: Table, seat: int, deed: str) -> None:
    if not table.in_charge(seat):
        raise NotAllowed(f"only the host can {deed}")
