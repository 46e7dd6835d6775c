"""Routes for looking at a table, playing at it, and taking its record away."""

import json
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field
from pydantic_core import to_json

from fourcrowns.engine.choices import SeatChoices
from fourcrowns.engine.preview import preview
from fourcrowns.engine.record import Record
from fourcrowns.server import bodies
from fourcrowns.server.answers import json_response
from fourcrowns.server.bodies import Stored
from fourcrowns.server.context import NO_FIELDS, Caller, Live, Seat, TheHall, Token
from fourcrowns.server.guards import spend
from fourcrowns.table import feedback
from fourcrowns.table.commands import play
from fourcrowns.table.refusals import Conflict, NotAllowed
from fourcrowns.table.snapshot import Decision, Snapshot, decision_of, snapshot
from fourcrowns.table.storage.upkeep import exported
from fourcrowns.table.table import Status

router = APIRouter()
TOO_SOON = "it holds every secret, so it is given out only after the end"


class Pieces(BaseModel):
    catalogue: dict[str, Any]
    choices: SeatChoices | None


class Played(Stored):
    decision: Decision | None = None
    """With `?next=true`: the seat's next decision, if it has one at once."""


class Advice(BaseModel):
    decision: int
    move: str
    words: str = Field(description="The move in plain words.")
    reason: str = Field(description="A sentence on what the move gains over another.")
    chance: float = Field(description="Of winning after it, from 0 to 1.")


class Summary(BaseModel):
    game: str
    status: Status
    names: list[str]
    your_turn: bool
    lesson: str | None
    """The id of the lesson that is being taken there."""


@router.get("/{table}", response_model=Snapshot)
async def look(live: Live, token: Token, since: Annotated[int, Query(ge=0)] = 0) -> Response:
    return json_response(await live.look(token, since))


@router.get("/{table}/summary")
async def summary(table: str, hall: TheHall, token: Token, caller: Caller) -> Summary:
    """For a list of tables. Unlike the other routes, it does not wake a sleeping one."""
    found = await hall.peek(table, caller)
    seen = snapshot(found, found.seat_of(token), since=2**31)
    names = [seat["name"] for seat in seen["seats"] if seat["name"]]
    in_a_step = found.guided and found.running and seen["seat"] is not None
    return Summary(
        game=seen["game"],
        status=seen["status"],
        names=names,
        your_turn=in_a_step or seen["decision"] is not None,
        lesson=seen["lesson"]["id"] if seen["lesson"] else None,
    )


@router.get("/{table}/pieces", response_model=Pieces)
async def pieces(live: Live, hall: TheHall, caller: Caller) -> Response:
    """The faces of this table's cards, and what its seats may choose between."""
    return json_response(await hall.setups.pieces(caller, live.table.setup))


@router.post("/{table}/reveal")
async def reveal(live: Live, seat: Seat, body: bodies.Reveal) -> Stored:
    await live.do(lambda table: play.reveal(table, seat, body.contribution))
    return Stored()


@router.post("/{table}/moves", response_model=Played)
async def move(
    live: Live,
    seat: Seat,
    token: Token,
    body: bodies.Play,
    wants_next: Annotated[bool, Query(alias="next")] = False,
) -> Response:
    """Answers once the move is stored. Sending it again does no harm."""
    try:
        await live.do(lambda table: play.move(table, seat, body.decision, body.move))
    except Conflict as refusal:
        detail, fresh = json.dumps(str(refusal)), await live.look(token)
        return json_response(f'{{"detail":{detail},"snapshot":{fresh}}}', 409)
    more = {"decision": decision_of(live.table, seat)} if wants_next else {}
    return JSONResponse({"ok": True, **more})


@router.post("/{table}/preview")
async def preview_picks(live: Live, seat: Seat, body: bodies.Picks) -> dict[str, Any]:
    """The view that these picks would lead to, such as attackers with their total STR."""
    match = play.playing(live.table)
    if seat not in match.to_act or body.decision != match.decision_ids[seat]:
        raise Conflict("that decision is no longer yours to make")
    return preview(match.ruleset, match.state, seat, body.moves)


@router.post("/{table}/undo")
async def undo(live: Live, seat: Seat, body: bodies.Undo) -> Stored:
    await live.do(lambda table: play.undo(table, seat, body.decision))
    return Stored()


@router.post("/{table}/concede", dependencies=NO_FIELDS)
async def concede(live: Live, seat: Seat) -> Stored:
    await live.do(lambda table: play.concede(table, seat))
    return Stored()


@router.post("/{table}/hint", dependencies=NO_FIELDS)
async def hint(live: Live, seat: Seat, hall: TheHall, caller: Caller, request: Request) -> Advice:
    """What the strongest bot would do and why, seeing only what this seat sees."""
    spend(request, "hints", f"{live.table.id} {seat}")
    match = play.playing(live.table)
    if live.table.guided:
        raise Conflict("hints begin once the lesson's steps are done")
    if not live.table.hints:
        raise NotAllowed("the host has not allowed hints at this table")
    if seat not in match.to_act:
        raise Conflict("you have no decision to make now")
    decision = match.decision_ids[seat]
    found = await hall.pool.hint(match, seat, caller)
    return Advice(decision=decision, **found._asdict())


@router.post("/{table}/feedback")
async def give_feedback(live: Live, seat: Seat, body: feedback.Opinion, hall: TheHall) -> Stored:
    slip = feedback.fill_in(live.table, seat, body)
    await hall.store.transact(lambda link: feedback.save(link, slip))
    return Stored()


@router.get("/{table}/record", response_model=Record)
async def record(live: Live, hall: TheHall, caller: Caller) -> Response:
    if not live.table.ended:
        raise Conflict(f"there is no record yet: {TOO_SOON}")
    if (match := live.table.match) is None:
        raise Conflict("this table was closed without a game that can be replayed")
    return json_response(await hall.chores.run(caller, lambda: to_json(match.record())))


@router.get("/{table}/export", response_model=dict[str, Any])
async def export(live: Live, hall: TheHall, caller: Caller) -> Response:
    """The table's stored entries, even if they cannot be replayed."""
    if not live.table.ended:
        raise Conflict(f"there is no export yet: {TOO_SOON}")
    table_id, stored = live.table.id, await hall.store.read(live.table.id)
    return json_response(await hall.chores.run(caller, lambda: to_json(exported(table_id, stored))))
