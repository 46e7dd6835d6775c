"""Steps through a record for the replay viewer. A record may come from anyone."""

import json
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import Field
from typing_extensions import TypedDict

from fourcrowns.engine import replay
from fourcrowns.engine.content import Body
from fourcrowns.engine.errors import BadInput
from fourcrowns.engine.log import LogEntry
from fourcrowns.engine.outcome import OutcomeInfo
from fourcrowns.engine.record import Player, parse_record
from fourcrowns.registry import find_game
from fourcrowns.server.guards import address_of, spend

router = APIRouter()
PAGE = 100


class Wanted(Body):
    record: Any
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


def unroll(data: Any, seat: int | None, page: int) -> str:
    """Runs in a worker."""
    record = parse_record(data)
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


@router.post("/api/replays", response_model=Replay)
async def step_through(body: Wanted, request: Request) -> Response:
    spend(request, "replays", address_of(request))
    try:
        text = await request.app.state.replayer.run(unroll, body.record, body.seat, body.page)
    except BadInput:
        raise
    except Exception:
        raise BadInput("this record cannot be replayed") from None
    return Response(text, media_type="application/json")
