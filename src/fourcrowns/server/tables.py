"""Routes for opening, joining and playing at tables."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request
from fastapi.responses import JSONResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel

from fourcrowns.engine.game import SeatChoices
from fourcrowns.engine.record import Record
from fourcrowns.registry import find_game
from fourcrowns.server import bodies
from fourcrowns.server.bodies import Problem, Stored
from fourcrowns.table import commands
from fourcrowns.table.hall import Hall, new_token
from fourcrowns.table.live import LiveTable
from fourcrowns.table.refusals import Conflict
from fourcrowns.table.snapshot import Snapshot, snapshot

router = APIRouter(prefix="/api/tables", responses={"4XX": {"model": Problem}})
bearer = HTTPBearer(auto_error=False, description="A seat's token. Without one, a spectator.")


async def the_hall(request: Request) -> Hall:
    hall: Hall = request.app.state.hall
    return hall


async def the_table(request: Request, table: str) -> LiveTable:
    return await (await the_hall(request)).find(table)


async def the_token(
    given: Annotated[HTTPAuthorizationCredentials | None, Depends(bearer)],
) -> str | None:
    return given.credentials if given else None


Live = Annotated[LiveTable, Depends(the_table)]
Token = Annotated[str | None, Depends(the_token)]


async def the_seat(live: Live, token: Token) -> int:
    return commands.seated(live.table, token)


Seat = Annotated[int, Depends(the_seat)]


class Pieces(BaseModel):
    catalogue: dict[str, Any]
    choices: SeatChoices | None


@router.post("")
async def open_table(
    body: bodies.Open, hall: Annotated[Hall, Depends(the_hall)]
) -> bodies.TableOpened:
    setup = find_game(body.game).prepare(body.seats, body.preset, body.options)
    token = new_token()
    table = (await hall.open(setup, body.bot or "normal", body.name, token, body.commitment)).table
    return bodies.TableOpened(table=table.id, seat=0, token=token, fingerprint=table.fingerprint)


@router.post("/{table}/join")
async def join(live: Live, body: bodies.Join) -> bodies.Seated:
    token = new_token()
    await live.do(lambda table: commands.join(table, body.name, token, body.commitment))
    return bodies.Seated(seat=commands.seated(live.table, token), token=token)


@router.post("/{table}/choice")
async def choose(live: Live, seat: Seat, body: bodies.Choose) -> Stored:
    """Pick the seat's family, heroes or deck."""
    await live.do(lambda table: commands.choose(table, seat, body.choice))
    return Stored()


@router.post("/{table}/start")
async def start(live: Live, seat: Seat) -> Stored:
    """Freeze the setup. Bots take the empty seats, and the deal follows the reveals."""
    await live.do(lambda table: commands.start(table, seat))
    return Stored()


@router.post("/{table}/reveal")
async def reveal(live: Live, seat: Seat, body: bodies.Reveal) -> Stored:
    await live.do(lambda table: commands.reveal(table, seat, body.contribution))
    return Stored()


@router.get("/{table}", response_model=Snapshot)
async def look(live: Live, token: Token, since: Annotated[int, Query(ge=0)] = 0) -> JSONResponse:
    return JSONResponse(snapshot(live.table, live.table.seat_of(token), since))


@router.get("/{table}/pieces")
async def pieces(live: Live) -> Pieces:
    """The faces of this table's cards, and what its seats may choose between."""
    game, setup = live.table.game, live.table.setup
    choices = game.seat_choices(game.load_pack(setup.pack)[1], setup.seats)
    return Pieces(catalogue=dict(game.ruleset(setup).catalogue()), choices=choices)


@router.post("/{table}/moves", response_model=Stored)
async def move(live: Live, seat: Seat, body: bodies.Play) -> JSONResponse:
    """Answers once the move is stored. Sending it again does no harm."""
    try:
        await live.do(lambda table: commands.move(table, seat, body.decision, body.move))
    except Conflict as refusal:
        return JSONResponse({"detail": str(refusal), "snapshot": snapshot(live.table, seat)}, 409)
    return JSONResponse({"ok": True})


@router.post("/{table}/undo")
async def undo(live: Live, seat: Seat, body: bodies.Undo) -> Stored:
    await live.do(lambda table: commands.undo(table, seat, body.decision))
    return Stored()


@router.post("/{table}/concede")
async def concede(live: Live, seat: Seat) -> Stored:
    await live.do(lambda table: commands.concede(table, seat))
    return Stored()


@router.get("/{table}/record", response_model=Record)
async def record(live: Live) -> JSONResponse:
    match = live.table.match
    if match is None or live.table.status != "over":
        raise Conflict("the record holds every secret, so it is given out only after the end")
    return JSONResponse(match.record())
