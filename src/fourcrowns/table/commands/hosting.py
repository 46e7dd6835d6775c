"""What only the host may do, and how a guest takes over from one who has gone."""

import math
import time
from typing import Literal

from fourcrowns.engine.log import count
from fourcrowns.engine.record import Player
from fourcrowns.engine.setup import Json, Setup
from fourcrowns.table.commands.seats import BOT_NAMES, require_lobby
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
HOST_ANSWER_SECONDS = 60

SeatAction = Literal["free", "mute", "unmute", "make-host"]
KINDS: dict[SeatAction, Literal["freed", "muted", "unmuted", "host"]] = {
    "free": "freed",
    "mute": "muted",
    "unmute": "unmuted",
    "make-host": "host",
}


def choices_at_start(table: Table, seat: int) -> list[Json]:
    _require_host(table, seat, "start the game")
    require_lobby(table)
    return [each.choice for each in table.seats]


def check_choosing_for_bot(table: Table, seat: int, other: int) -> None:
    _require_host(table, seat, "choose for a bot")
    if other not in range(table.setup.seats) or table.seats[other].name:
        raise Conflict("no bot will have that seat")


def start(table: Table, seat: int, setup: Setup | None = None) -> list[Entry]:
    """`setup` has the seats' choices, if they were checked beforehand."""
    choices = choices_at_start(table, seat)
    setup = setup or table.game.reseat(table.setup, choices)
    names, level = iter(BOT_NAMES), table.opened.bot
    players = [
        Player(name=each.name) if each.name else Player(name=next(names), bot=level)
        for each in table.seats
    ]
    sealed = Sealed.of(setup, players=players)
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
    if table.guide and seconds:
        raise Conflict("a lesson has no timer")
    return [] if seconds == table.clock.seconds else [TimerSet(seconds=seconds)]


def change_seat(table: Table, seat: int, other: int, action: SeatAction) -> list[Entry]:
    _require_host(table, seat, "do that")
    if seat != table.host and action in ("free", "make-host"):
        raise NotAllowed("only the host in person can free a seat or hand over hosting")
    if other not in range(table.setup.seats):
        raise Conflict("nobody has that seat")
    kept = table.status == "lobby" and table.seats[other].kept_for
    if not (table.seats[other].token_hash or (kept and action == "free")):
        raise Conflict("nobody has that seat")
    if action == "free" and other == table.host:
        raise Conflict("hand over hosting before the host's seat is freed")
    if action == "free" and table.status == "sealing":
        raise Conflict("wait for the deal")
    return [SeatChanged(kind=KINDS[action], seat=other)]


def take_over(table: Table, seat: int) -> list[Entry]:
    """Ask whether the host is still there, and act when sent again after no answer.

    In a lobby the guest becomes the host. In a game, where a host could see a seat's secrets by
    freeing it, a bot only sits in, as after time-outs.
    """
    playing = table.status == "playing"
    if not playing:
        require_lobby(table)
    if table.in_charge(seat):
        return []
    if playing and table.clock.seconds:
        raise Conflict("the timer will give an absent host's seat to a bot")
    if playing and table.bot_in(seat):
        raise Conflict("a bot has this seat")
    if table.would_host is None:
        return [SeatChanged(kind="would-host", seat=seat)]
    left = table.would_host.at + _time_to_answer(table) - time.time()
    if left > 0:
        raise Conflict(f"the host has {_more_time(left)} to answer")
    if playing:
        return [SeatChanged(kind="away", seat=table.host)]
    return [SeatChanged(kind="host", seat=seat)]


def _time_to_answer(table: Table) -> float:
    """A game played over days gives its host days."""
    if table.status == "lobby":
        return HOST_ANSWER_SECONDS
    return max(LONG_PAUSE_SECONDS, 2 * table.longest_wait)


def _more_time(seconds: float) -> str:
    for unit, length in (("hour", 3600), ("minute", 60)):
        if seconds > 2 * length:
            return count(math.ceil(seconds / length), f"more {unit}")
    return count(math.ceil(seconds), "more second")


def close(table: Table, seat: int) -> list[Entry]:
    """End the table for good, with no result. Its seed is revealed."""
    if seat != table.host:
        raise NotAllowed("only the host can close the table")
    return [] if table.ended else [Closed()]


def _require_host(table: Table, seat: int, deed: str) -> None:
    if not table.in_charge(seat):
        raise NotAllowed(f"only the host can {deed}")
