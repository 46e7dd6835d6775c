"""All that one viewer is ever told about a table."""

import time
from typing import Any

from typing_extensions import TypedDict

from fourcrowns.engine.log import LogEntry
from fourcrowns.engine.outcome import OutcomeInfo
from fourcrowns.table.guide import LessonProgress
from fourcrowns.table.table import Remark, SafeMove, Status, Table


class Decision(TypedDict):
    id: int
    moves: list[str]


class SeatInfo(TypedDict):
    name: str | None
    bot: str | None
    """The level of the bot that is playing the seat now."""
    free: bool
    kept_for: str | None
    """In a rematch's lobby, the player who has yet to take it."""
    person: bool
    """Someone holds the seat's token, even if they are away."""
    away: bool
    muted: bool
    conceded: bool
    choice: Any


class Commitment(TypedDict):
    seat: int
    hash: str


class Snapshot(TypedDict):
    table: str
    game: str
    preset: str
    options: dict[str, Any]
    pack: str | None
    """The name of the pack, unless it is a built-in one."""
    status: Status
    seat: int | None
    host: int
    would_host: int | None
    """The guest who has asked whether the host is still there."""
    in_charge: bool
    seats: list[SeatInfo]
    view: dict[str, Any] | None
    log: list[LogEntry]
    log_start: int
    """The number of the first entry in `log`."""
    decision: Decision | None
    safe_move: SafeMove | None
    """What the table played when this seat last ran out of time."""
    undo: int | None
    """The decision id to send with an undo, when one is possible."""
    waiting_for: list[int]
    timer_seconds: float | None
    paused: bool
    seconds_left: list[float | None]
    """For each seat, at the moment of sending. It includes time to watch the latest moves."""
    hints: bool
    bot: str
    """The level of the bots that take empty seats."""
    chat: list[Remark]
    outcome: OutcomeInfo | None
    rematch: str | None
    fingerprint: str
    setup_hash: str | None
    commitments: list[Commitment]
    seed: str | None
    lesson: LessonProgress | None


def decision_of(table: Table, seat: int | None) -> Decision | None:
    match = table.match if table.status == "playing" else None
    if match is None or seat is None or seat not in match.to_act or table.bot_in(seat):
        return None
    moves = match.moves(seat)
    if table.guide:
        moves = [move for move in moves if table.guide.allows(seat, move)]
    return {"id": match.decision_ids[seat], "moves": moves} if moves else None


def snapshot(table: Table, seat: int | None, since: int = 0) -> Snapshot:
    match, status, now = table.match, table.status, time.time()
    outcome = match.outcome if match else None
    since = min(since, len(match.events(seat))) if match else 0
    decision = decision_of(table, seat)
    undo, waiting_for = None, []
    if match and status == "playing":
        waiting_for = match.ruleset.waiting_for(match.state)
        if (
            seat is not None
            and not table.bot_in(seat)
            and match.can_undo(seat)
            and (not table.guide or table.guide.allows_undo)
        ):
            undo = match.decision_ids[seat]
    seats = [_seat_info(table, number) for number in range(table.setup.seats)]
    timed = [*waiting_for, seat] if decision else waiting_for
    pack = table.setup.pack
    return {
        "table": table.id,
        "game": table.game.name,
        "preset": table.setup.preset,
        "options": table.setup.options,
        "pack": None if isinstance(pack, str) else pack["name"],
        "status": status,
        "seat": seat,
        "host": table.host,
        "would_host": table.would_host.seat if table.would_host else None,
        "in_charge": seat is not None and table.in_charge(seat),
        "seats": seats,
        "view": match.view(seat) if match else None,
        "log": match.log(seat, since) if match else [],
        "log_start": since,
        "decision": decision,
        "safe_move": None if seat is None else table.seats[seat].safe_move,
        "undo": undo,
        "waiting_for": waiting_for,
        "timer_seconds": table.clock.seconds,
        "paused": table.clock.paused_at is not None,
        "seconds_left": [
            table.clock.left(number, now) if number in timed and not info["bot"] else None
            for number, info in enumerate(seats)
        ],
        "hints": table.hints,
        "bot": table.opened.bot,
        "chat": list(table.chat),
        "outcome": outcome.to_json() if outcome else None,
        "rematch": table.rematch,
        "fingerprint": table.fingerprint,
        "setup_hash": table.setup.hash if table.players else None,
        "commitments": [
            {"seat": number, "hash": each.commitment}
            for number, each in enumerate(table.seats)
            if each.commitment
        ],
        "seed": table.opened.seed if table.ended else None,
        "lesson": table.guide.progress(seat) if table.guide else None,
    }


def _seat_info(table: Table, number: int) -> SeatInfo:
    seat = table.seats[number]
    choice = table.setup.seat_setups[number] if table.players else seat.choice
    if isinstance(choice, dict):  # a whole deck is too much to send with every move
        choice = {key: part for key, part in choice.items() if not isinstance(part, list | dict)}
    return {
        "name": seat.name or (table.players[number].name if table.players else None),
        "bot": table.bot_in(number),
        "free": table.is_free(number),
        "kept_for": None if table.players else seat.kept_for,
        "person": seat.token_hash is not None,
        "away": seat.away,
        "muted": seat.muted,
        "conceded": table.match is not None and number in table.match.conceded,
        "choice": choice,
    }
