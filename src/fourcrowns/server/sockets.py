"""Pushes a viewer's snapshots down a WebSocket."""

import asyncio
import logging
from contextlib import aclosing, suppress
from urllib.parse import urlsplit

from fastapi import APIRouter, Request, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from fourcrowns.server.answers import status_of
from fourcrowns.server.bodies import Hello
from fourcrowns.server.context import TheHall
from fourcrowns.server.guards import address_of, spend
from fourcrowns.table.commands import seats
from fourcrowns.table.hall import Hall
from fourcrowns.table.live import LiveTable
from fourcrowns.table.refusals import NotFound, Refusal

router = APIRouter()
HELLO_SECONDS = 10
logger = logging.getLogger(__name__)


def origin_is_welcome(socket: WebSocket, others: tuple[str, ...]) -> bool:
    """A program sends no Origin. A page must be one of ours."""
    origin = socket.headers.get("origin")
    if origin is None or origin in others:
        return True
    try:
        return urlsplit(origin).netloc.lower() == socket.headers.get("host", "").lower()
    except ValueError:
        return False


@router.websocket("/api/tables/{table}/live")
async def live_table(socket: WebSocket, table: str, hall: TheHall) -> None:
    """Close codes are 4000 plus the HTTP status that the same refusal would have had."""
    if not origin_is_welcome(socket, hall.settings.origins):
        # Behind a proxy that drops the Host header, this is every player.
        names = {name: socket.headers.get(name, "")[:200] for name in ("origin", "host")}
        logger.warning("socket refused: its Origin is not its Host, nor an --origin", extra=names)
        await socket.close()
        return
    await socket.accept()
    # RuntimeError is how Starlette says that the other side has already gone.
    with suppress(WebSocketDisconnect, RuntimeError):
        try:
            await attend(socket, table, hall)
        except (ValidationError, KeyError, TimeoutError):
            await socket.close(4400, 'first send {"token": ..., "since": 0}')
        except Refusal as refusal:
            await socket.close(4000 + status_of(refusal), str(refusal))


@router.get("/api/tables/{table}/live", include_in_schema=False)
async def not_upgraded(request: Request) -> None:
    """A socket arrives here if a proxy has dropped its Upgrade header, as nginx does by default."""
    if "sec-websocket-key" in request.headers:
        logger.warning("socket refused: the proxy did not pass on Upgrade and Connection")
    raise NotFound("only a WebSocket can be opened here")


async def attend(socket: WebSocket, table_id: str, hall: Hall) -> None:
    caller = address_of(socket)
    spend(socket, "requests", caller)
    socket.app.state.sockets.take(caller)
    try:
        await follow(socket, table_id, hall)
    finally:
        socket.app.state.sockets.give_back(caller)


async def follow(socket: WebSocket, table_id: str, hall: Hall) -> None:
    async with asyncio.timeout(HELLO_SECONDS):
        hello = Hello.model_validate_json(await socket.receive_text())
    live = await hall.find(table_id, address_of(socket))
    if (seat := live.table.seat_of(hello.token)) is not None and hello.present:
        await live.do(lambda table: seats.come_back(table, seat))
    tasks = [asyncio.create_task(push(socket, live, hello)), asyncio.create_task(answer(socket))]
    try:
        for ended in (await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED))[0]:
            ended.result()
    finally:
        for task in tasks:
            task.cancel()


async def push(socket: WebSocket, live: LiveTable, hello: Hello) -> None:
    async with aclosing(live.watch(hello.token, hello.since)) as snapshots:
        async for snapshot in snapshots:
            await socket.send_text(snapshot)
            del snapshot  # or each of thousands of sockets would keep its last


async def answer(socket: WebSocket) -> None:
    """A page cannot see the protocol's own pings, so it may ask whether we are there."""
    while (message := await socket.receive())["type"] != "websocket.disconnect":
        spend(socket, "requests", address_of(socket))
        if message.get("text") == "ping":
            await socket.send_text("pong")
