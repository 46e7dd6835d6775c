"""The deal, moves and time-outs."""

import time

from fourcrowns.engine.fairness import fingerprint
from fourcrowns.engine.match import CONCEDE, UNDO, Match
from fourcrowns.engine.record import By
from fourcrowns.errors import IllegalMove
from fourcrowns.table.entries import ClockChanged, Dealt, Entry, Moved, Revealed, SeatChanged
from fourcrowns.table.refusals import Conflict
from fourcrowns.table.table import Table

MISSES_UNTIL_AWAY = 2


def reveal(table: Table, seat: int, value: str) -> list[Entry]:
    if table.seats[seat].contribution == value:
        return []
    if table.status != "sealing":
        raise Conflict("contributions are revealed between the start and the deal")
    if fingerprint(value) != table.seats[seat].commitment:
        raise Conflict("this contribution does not match the hash that the seat sent")
    others_done = all(part.value or part.seat == seat for part in table.contributions())
    return [Revealed(seat=seat, value=value), *([Dealt()] if others_done else [])]


def deal(table: Table) -> list[Entry]:
    """Go on without the browsers that have not revealed."""
    return [Dealt()] if table.status == "sealing" else []


def move(table: Table, seat: int, decision: int, text: str, by: By = "person") -> list[Entry]:
    if by == "person" and table.seats[seat].answers.get(decision) == " ".join(text.lower().split()):
        return []
    match = playing(table)
    if (by == "bot") != bool(table.bot_in(seat)):
        raise Conflict("a bot has this seat" if by == "person" else "its player is back")
    if decision != match.decision_ids[seat]:
        raise Conflict("that decision is no longer open")
    try:
        spelling = match.check(seat, text)[0]
    except IllegalMove as error:
        raise Conflict(str(error)) from None
    if table.guide and not table.guide.allows(seat, spelling):
        raise Conflict(f"not in this step of the lesson. {table.guide.instruction()}")
    return [Moved(seat=seat, move=spelling, by=by)]


def undo(table: Table, seat: int, decision: int) -> list[Entry]:
    if table.seats[seat].answers.get(decision) == UNDO:
        return []
    match = playing(table)
    if decision != match.decision_ids[seat]:
        raise Conflict("the game has moved on")
    if table.guide and not table.guide.allows_undo:
        raise Conflict("a lesson's steps cannot be undone")
    try:
        match.check_undo(seat)
    except IllegalMove as error:
        raise Conflict(str(error)) from None
    return [Moved(seat=seat, move=UNDO, by="person")]


def concede(table: Table, seat: int) -> list[Entry]:
    """Sent again, it counts a team's votes again."""
    voted = table.match is not None and seat in table.match.conceded
    if voted and table.status != "playing":
        return []
    match = playing(table)
    votes: list[Entry] = [] if voted else [Moved(seat=seat, move=CONCEDE, by="person")]
    if table.game.cooperative:
        people = [n for n, player in enumerate(table.players) if not player.bot]
        undecided = [n for n in people if n != seat and n not in match.conceded]
        if all(map(table.bot_in, undecided)):  # those who have left cannot hold the team here
            votes += [Moved(seat=each, move=CONCEDE, by="bot") for each in undecided]
    return votes


def deadlines(table: Table) -> dict[int, float]:
    """For the people who owe a decision, while time is running."""
    if table.status != "playing":
        return {}
    times = {seat: table.clock.deadline(seat) for seat in table.clock.asked_at}
    return {seat: at for seat, at in times.items() if at is not None and not table.bot_in(seat)}


def time_out(table: Table) -> list[Entry]:
    """Play the safe move for one seat whose time has run out, if there still is one."""
    for seat, deadline in deadlines(table).items():
        if deadline <= time.time():
            moved = Moved(seat=seat, move=playing(table).safe_move(seat), by="timeout")
            gone = table.seats[seat].missed + 1 >= MISSES_UNTIL_AWAY
            return [moved, SeatChanged(kind="away", seat=seat)] if gone else [moved]
    return []


def time_is_short(table: Table) -> bool:
    """Whether someone who owes a decision has less than a quarter of their time."""
    least = time.time() + (table.clock.seconds or 0) / 4
    return any(deadline < least for deadline in deadlines(table).values())


def give_fresh_time(table: Table) -> list[Entry]:
    return [ClockChanged(kind="restarted")] if deadlines(table) else []


def too_quick(table: Table, seconds: float | None, least: float) -> bool:
    """Whether the timer is so short that a host could use time-outs to play other people's
    seats."""
    people = sum(seat.token_hash is not None for seat in table.seats)
    return people > 1 and 0 < (seconds or 0) < least


def playing(table: Table) -> Match:
    if table.match is None or table.status != "playing":
        why = {"over": "the game is over", "closed": "the table is closed"}
        why["damaged"] = "this table's stored game cannot be replayed"
        raise Conflict(why.get(table.status, "the game has not started"))
    return table.match
