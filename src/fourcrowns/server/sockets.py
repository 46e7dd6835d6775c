"""Pushes a viewer's snapshots down a WebSocket."""

import asyncio
from contextlib import aclosing, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from fourcrowns.server.bodies import Hello
from fourcrowns.table.live import LiveTable
from fourcrowns.table.refusals import NotFound, NotSeated, Refusal

router = APIRouter()

HELLO_SECONDS = 10
# Close codes are 4000 plus the HTTP status that the same refusal would have had.
CLOSE_CODES = {NotSeated: 4401, NotFound: 4404}


@router.websocket("/api/tables/{table}/live")
async def live_table(socket: WebSocket, table: str) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            async with asyncio.timeout(HELLO_SECONDS):
                hello = Hello.model_validate_json(await socket.receive_text())
            live = await socket.app.state.hall.find(table)
            seat = live.table.seat_of(hello.token)
        except (ValidationError, KeyError, TimeoutError):
            return await socket.close(4400, 'first send {"token": ..., "since": 0}')
        except Refusal as refusal:
            return await socket.close(CLOSE_CODES.get(type(refusal), 4409), str(refusal))
        pushing = asyncio.create_task(push(socket, live, seat, hello.since))
        try:
            while (await socket.receive())["type"] != "websocket.disconnect":
                pass
        finally:
            pushing.cancel()
    return None


async def push(socket: WebSocket, live: LiveTable, seat: int | None, since: int) -> None:
    with suppress(WebSocketDisconnect):
        async with aclosing(live.watch(seat, since)) as snapshots:
            async for snapshot in snapshots:
                await socket.send_json(snapshot)
