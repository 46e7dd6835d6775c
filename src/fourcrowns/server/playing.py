"""Routes for looking at a table, playing at it, and taking its record away."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request
from fastapi.responses import JSONResponse
from pydantic import BaseModel

from fourcrowns.bots.bot import LEVELS
from fourcrowns.engine.choices import SeatChoices
from fourcrowns.engine.record import Record
from fourcrowns.server import bodies
from fourcrowns.server.bodies import Stored
from fourcrowns.server.context import NO_FIELDS, Live, Seat, TheHall, Token
from fourcrowns.server.guards import spend
from fourcrowns.table import feedback
from fourcrowns.table.commands import play
from fourcrowns.table.refusals import Conflict, NotAllowed
from fourcrowns.table.snapshot import Snapshot, snapshot
from fourcrowns.table.table import Status
from fourcrowns.table.upkeep import exported

router = APIRouter()
TOO_SOON = "it holds every secret, so it is given out only after the end"


class Pieces(BaseModel):
    catalogue: dict[str, Any]
    choices: SeatChoices | None


class Summary(BaseModel):
    game: str
    status: Status
    names: list[str]
    your_turn: bool


@router.get("/{table}", response_model=Snapshot)
async def look(live: Live, token: Token, since: Annotated[int, Query(ge=0)] = 0) -> JSONResponse:
    return JSONResponse(snapshot(live.table, live.table.seat_of(token), since))


@router.get("/{table}/summary")
async def summary(table: str, hall: TheHall, token: Token) -> Summary:
    """For a list of tables. Unlike the other routes, it does not wake a sleeping one."""
    found = await hall.peek(table)
    seen = snapshot(found, found.seat_of(token), since=2**31)
    names = [seat["name"] for seat in seen["seats"] if seat["name"]]
    turn = seen["decision"] is not None
    return Summary(game=seen["game"], status=seen["status"], names=names, your_turn=turn)


@router.get("/{table}/pieces")
async def pieces(live: Live) -> Pieces:
    """The faces of this table's cards, and what its seats may choose between."""
    game, setup = live.table.game, live.table.setup
    return Pieces(catalogue=dict(game.ruleset(setup).catalogue()), choices=game.offer(setup))


@router.post("/{table}/reveal")
async def reveal(live: Live, seat: Seat, body: bodies.Reveal) -> Stored:
    await live.do(lambda table: play.reveal(table, seat, body.contribution))
    return Stored()


@router.post("/{table}/moves", response_model=Stored)
async def move(live: Live, seat: Seat, body: bodies.Play) -> JSONResponse:
    """Answers once the move is stored. Sending it again does no harm."""
    try:
        await live.do(lambda table: play.move(table, seat, body.decision, body.move))
    except Conflict as refusal:
        return JSONResponse({"detail": str(refusal), "snapshot": snapshot(live.table, seat)}, 409)
    return JSONResponse({"ok": True})


@router.post("/{table}/undo")
async def undo(live: Live, seat: Seat, body: bodies.Undo) -> Stored:
    await live.do(lambda table: play.undo(table, seat, body.decision))
    return Stored()


@router.post("/{table}/concede", dependencies=NO_FIELDS)
async def concede(live: Live, seat: Seat) -> Stored:
    await live.do(lambda table: play.concede(table, seat))
    return Stored()


@router.post("/{table}/hint", dependencies=NO_FIELDS)
async def hint(live: Live, seat: Seat, hall: TheHall, request: Request) -> bodies.Play:
    """What the strongest bot would do, seeing only what this seat sees."""
    spend(request, "hints", f"{live.table.id} {seat}")
    match = play.playing(live.table)
    if not live.table.hints:
        raise NotAllowed("the host has not allowed hints at this table")
    if seat not in match.to_act:
        raise Conflict("you have no decision to make now")
    decision = match.decision_ids[seat]
    return bodies.Play(decision=decision, move=await hall.pool.choose(match, seat, LEVELS[-1]))


@router.post("/{table}/feedback")
async def give_feedback(live: Live, seat: Seat, body: feedback.Opinion, hall: TheHall) -> Stored:
    slip = feedback.fill_in(live.table, seat, body)
    await hall.store.transact(lambda link: feedback.save(link, slip))
    return Stored()


@router.get("/{table}/record", response_model=Record)
async def record(live: Live) -> JSONResponse:
    if not live.table.ended:
        raise Conflict(f"there is no record yet: {TOO_SOON}")
    if live.table.match is None:
        raise Conflict("this table was closed without a game that can be replayed")
    return JSONResponse(live.table.match.record())


@router.get("/{table}/export")
async def export(live: Live, hall: TheHall) -> dict[str, Any]:
    """The table's stored entries, even if they cannot be replayed."""
    if not live.table.ended:
        raise Conflict(f"there is no export yet: {TOO_SOON}")
    return exported(live.table.id, await hall.store.read(live.table.id))
