"""Routes for taking a lesson. Its moves go by the same routes as any table's."""

from fastapi import APIRouter, Request

from fourcrowns.engine.lesson import find_lesson
from fourcrowns.registry import find_game
from fourcrowns.server import bodies
from fourcrowns.server.bodies import Stored, TableOpened
from fourcrowns.server.context import Caller, Live, Seat, TheHall
from fourcrowns.server.guards import spend
from fourcrowns.server.seating import seated_at
from fourcrowns.table.commands import lessons
from fourcrowns.table.entries import Opened
from fourcrowns.table.hall import new_token

router = APIRouter(prefix="/api", responses={"4XX": {"model": bodies.Problem}})


@router.post("/lessons")
async def start_lesson(
    body: bodies.Learn, hall: TheHall, caller: Caller, request: Request
) -> TableOpened:
    """Opens a table that is already dealt, with the caller in seat 0."""
    spend(request, "new_tables", caller)

    def opening() -> Opened:
        game = find_game(body.game)
        return lessons.opening(game, find_lesson(game, body.lesson))

    opened, token = await hall.chores.run(caller, opening), new_token()
    live = await hall.open(opened, body.name, token, None, caller, lessons.begin)
    return seated_at(live, token)


@router.post("/tables/{table}/next")
async def read_step(live: Live, seat: Seat, body: bodies.ReadStep) -> Stored:
    """Go on from a step of the lesson that takes no move."""
    await live.do(lambda table: lessons.read_step(table, body.step))
    return Stored()
