"""Reads a record's file, and steps through it for the viewer. A record may come from anyone."""

import json
from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Response
from pydantic import Base64Bytes, Field
from typing_extensions import TypedDict

from fourcrowns.engine import replay
from fourcrowns.engine.log import LogEntry
from fourcrowns.engine.outcome import OutcomeInfo
from fourcrowns.engine.record import Player, Record, parse_record, record_from_text
from fourcrowns.errors import BadInput, FailedCheck
from fourcrowns.packs.content import Body
from fourcrowns.packs.files import decode
from fourcrowns.registry import find_game
from fourcrowns.server.answers import json_response
from fourcrowns.server.guards import spend
from fourcrowns.server.uploads import Upload, Uploaded, takes
from fourcrowns.table.process_pool import WorkFailed

router = APIRouter()
PAGE = 100


class RecordFile(Body):
    file: Base64Bytes = Field(description="In Base64.")


class SentRecord(Body):
    record: Any


class Wanted(SentRecord):
    seat: int | None = None
    page: Annotated[int, Field(ge=0)] = 0


class Step(TypedDict):
    told: int
    """How much of the log has happened."""
    waiting_for: list[int]


class Replay(TypedDict):
    game: str
    options: dict[str, Any]
    players: list[Player]
    catalogue: dict[str, Any]
    log: list[LogEntry]
    outcome: OutcomeInfo | None
    steps: list[Step]
    """One for each move that showed, so that every seat has the same steps."""
    page_size: int
    views: list[dict[str, Any]]
    """For the steps on the page that was asked for."""


class RecordCheck(TypedDict):
    fault: str | None
    """The first thing in the record that does not hold."""
    result: str | None
    """How the game ended, in words. Null if it is unfinished or has a fault."""


def check_record(body: SentRecord) -> str:
    """Whether a record holds, as JSON. Runs in a worker."""
    record = parse_record(body.record)
    try:
        match = replay.verify(find_game(record.game), record)
    except FailedCheck as fault:
        return json.dumps(RecordCheck(fault=str(fault), result=None))
    result = match.log(None)[-1]["text"] if match.outcome else None
    return json.dumps(RecordCheck(fault=None, result=result))


def replay_page(body: Wanted) -> str:
    """A record's log and steps, and one page of its views, as JSON. Runs in a worker."""
    record, seat, page = parse_record(body.record), body.seat, body.page
    steps: list[Step] = []
    views, public = [], 0
    for match in replay.steps(find_game(record.game), record):
        told = len(match.events(seat))
        if steps and len(match.events(None)) == public:
            continue
        public = len(match.events(None))
        if len(steps) // PAGE == page:
            views.append(match.view(seat))
        waiting_for = [] if match.outcome else match.ruleset.waiting_for(match.state)
        steps.append({"told": told, "waiting_for": waiting_for})
    whole: Replay = {
        "game": record.game,
        "options": record.options,
        "players": record.players,
        "catalogue": dict(match.ruleset.catalogue()),
        "log": match.log(seat),
        "outcome": match.outcome.to_json() if match.outcome else None,
        "steps": steps,
        "page_size": PAGE,
        "views": views,
    }
    return json.dumps(whole, default=Player.model_dump)


def record_text(body: RecordFile) -> bytes:
    """A record file's text, once it has been checked. Runs in a worker."""
    text = decode(body.file, "the file")
    record_from_text(text, "the file")
    return text.encode()


@router.post("/api/records/read", response_model=Record, openapi_extra=takes(RecordFile))
async def read_record_file(upload: Uploaded) -> Response:
    """The record in a file. It goes back as it was written, since its setup is hashed."""
    return json_response(await upload.give(record_text, RecordFile))


@router.post("/api/records/verify", response_model=RecordCheck, openapi_extra=takes(SentRecord))
async def verify_record(upload: Uploaded) -> Response:
    """Replays the record's moves, and compares its hashes, its chance and its result."""
    return await replayed(upload, check_record, SentRecord)


@router.post("/api/replays", response_model=Replay, openapi_extra=takes(Wanted))
async def step_through(upload: Uploaded) -> Response:
    return await replayed(upload, replay_page, Wanted)


async def replayed(upload: Upload, work: Callable[[Any], str], model: type[Body]) -> Response:
    spend(upload.request, "replays", upload.caller)
    try:
        return json_response(await upload.give(work, model))
    except WorkFailed:
        raise BadInput("this record cannot be replayed") from None
