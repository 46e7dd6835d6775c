"""A table's snapshots as JSON, for viewers who each have read up to some point."""

import asyncio
from dataclasses import dataclass
from typing import Any, NamedTuple

from pydantic_core import to_json

from fourcrowns.table.snapshot import snapshot
from fourcrowns.table.table import Table

PAGE = 100
SHARED_SECONDS = 0.05
"""How long a snapshot serves other spectators, since its `seconds_left` grows stale."""


class Cursor(NamedTuple):
    """What a viewer already has."""

    log: int
    chat: int = -1


@dataclass(frozen=True)
class Push:
    text: str
    cursor: Cursor
    gist: int
    """Equal for two pushes if the second would tell the viewer nothing new."""


class Feed:
    def __init__(self, table: Table, narrator: asyncio.Lock) -> None:
        self._table = table
        self._narrator = narrator
        self._shared: dict[tuple[int, Cursor], Push] = {}

    async def after(self, token: str | None, cursor: Cursor) -> Push:
        """The viewer's snapshot, whose log and chat hold only what is past the cursor."""
        table, seat = self._table, self._table.seat_of(token)
        if seat is None and (shared := self._shared.get((table.length, cursor))):
            return shared
        pages: list[bytes] = []
        while table.match and len(table.match.events(seat)) > cursor.log + PAGE * (len(pages) + 1):
            async with self._narrator:  # one page at a time in all the server, between moves
                start = cursor.log + PAGE * len(pages)
                if table.match:
                    pages.append(to_json(table.match.log(seat, start, start + PAGE))[1:-1])
                await asyncio.sleep(0)
        push = _push(table, table.seat_of(token) if pages else seat, cursor, pages)
        if seat is None:
            if not self._shared:
                asyncio.get_running_loop().call_later(SHARED_SECONDS, self._shared.clear)
            self._shared[table.length, cursor] = push
        return push


def _push(table: Table, seat: int | None, cursor: Cursor, pages: list[bytes]) -> Push:
    """`pages` are the first of the new log entries, already written as JSON."""
    pages = pages if table.match else []
    now: dict[str, Any] = dict(snapshot(table, seat, cursor.log + PAGE * len(pages)))
    log, start, times = now.pop("log"), now.pop("log_start"), now.pop("seconds_left")
    chat = [remark for remark in now.pop("chat") if remark["id"] > cursor.chat]
    news = {"log_start": start - PAGE * len(pages), "chat": chat, "seconds_left": times}
    state, lines = to_json(now), b",".join(filter(None, [*pages, to_json(log)[1:-1]]))
    text = b'%b,"log":[%b],%b' % (state[:-1], lines, to_json(news)[1:])
    reached = Cursor(start + len(log), chat[-1]["id"] if chat else cursor.chat)
    # Time passing is no news, but a new deadline is.
    deadlines = [None if left is None else table.clock.deadline(n) for n, left in enumerate(times)]
    return Push(text.decode(), reached, hash((state, reached, *deadlines)))
