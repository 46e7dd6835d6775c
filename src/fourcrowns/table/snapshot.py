"""All that one viewer is ever told about a table."""

from typing import Any

from typing_extensions import TypedDict

from fourcrowns.engine.log import LogEntry
from fourcrowns.engine.outcome import OutcomeInfo
from fourcrowns.table.table import Status, Table


class Decision(TypedDict):
    id: int
    moves: list[str]


class SeatInfo(TypedDict):
    name: str | None
    """None while the seat is free."""
    bot: str | None
    choice: Any
    conceded: bool


class Commitment(TypedDict):
    seat: int
    hash: str


class Snapshot(TypedDict):
    table: str
    game: str
    preset: str
    options: dict[str, Any]
    status: Status
    seat: int | None
    host: int
    seats: list[SeatInfo]
    view: dict[str, Any] | None
    log: list[LogEntry]
    log_start: int
    """The number of the first entry in `log`."""
    decision: Decision | None
    undo: int | None
    """The decision id to send with an undo, when one is possible."""
    waiting_for: list[int]
    outcome: OutcomeInfo | None
    fingerprint: str
    setup_hash: str | None
    commitments: list[Commitment]
    seed: str | None


def snapshot(table: Table, seat: int | None, since: int = 0) -> Snapshot:
    match, status = table.match, table.status
    outcome = match.outcome if match else None
    since = min(since, len(match.events(seat))) if match else 0
    decision: Decision | None = None
    undo = None
    if match and seat is not None and not table.bot_in(seat):
        if seat in match.to_act:
            decision = {"id": match.decision_ids[seat], "moves": match.moves(seat)}
        if match.can_undo(seat):
            undo = match.decision_ids[seat]
    return {
        "table": table.id,
        "game": table.game.name,
        "preset": table.setup.preset,
        "options": table.setup.options,
        "status": status,
        "seat": seat,
        "host": table.host,
        "seats": [_seat_info(table, number) for number in range(table.setup.seats)],
        "view": match.view(seat) if match else None,
        "log": match.log(seat, since) if match else [],
        "log_start": since,
        "decision": decision,
        "undo": undo,
        "waiting_for": match.ruleset.waiting_for(match.state) if match and not outcome else [],
        "outcome": outcome.to_json() if outcome else None,
        "fingerprint": table.fingerprint,
        "setup_hash": None if status == "lobby" else table.setup.hash,
        "commitments": [{"seat": part.seat, "hash": part.hash} for part in table.contributions()],
        "seed": table.seed if status == "over" else None,
    }


def _seat_info(table: Table, number: int) -> SeatInfo:
    seat = table.seats[number]
    return {
        "name": table.players[number].name if table.players else seat.name,
        "bot": table.bot_in(number),
        "choice": table.setup.seat_setups[number] if table.players else seat.choice,
        "conceded": table.match is not None and number in table.match.conceded,
    }
