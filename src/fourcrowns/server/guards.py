"""Limits on rates, sizes and nesting, and the headers that keep a page to our own scripts."""

import json
import time
from collections import Counter
from typing import Any, Literal

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fourcrowns.engine.errors import BadInput
from fourcrowns.server.answers import refusal_response
from fourcrowns.table.refusals import Refusal, TooLarge, TooMany
from fourcrowns.table.settings import Limits

Rate = Literal["requests", "new_tables", "replays", "chat", "hints"]

HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        b"form-action 'self'; frame-ancestors 'none'",
    ),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
]
NEVER_CACHED = [*HEADERS, (b"cache-control", b"no-store")]


class Rates:
    """Counts within the current minute, so it holds no more than a minute's callers."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._since = time.monotonic()
        self._counts: Counter[tuple[Rate, str]] = Counter()

    def spend(self, rate: Rate, who: str) -> None:
        if (now := time.monotonic()) - self._since >= 60:
            self._since, self._counts = now, Counter()
        most = getattr(self._limits, f"{rate}_per_minute")
        self._counts[rate, who] += 1
        if self._counts[rate, who] > most:
            what = {"new_tables": "new tables", "chat": "messages"}.get(rate, rate)
            raise TooMany(f"too many {what}: the limit is {most} a minute")


def address_of(request: HTTPConnection) -> str:
    return request.client.host if request.client else ""


def spend(request: HTTPConnection, rate: Rate, who: str) -> None:
    request.app.state.rates.spend(rate, who)


def check_json(body: bytes, nesting: int) -> None:
    """Refuse, in one place, what would trip a parser, a hash or a database further in."""
    too_deep = BadInput(f"the body is nested more than {nesting} deep")
    try:
        level: list[Any] = [json.loads(body.decode())]
        json.dumps(level, allow_nan=False, ensure_ascii=False).encode()
    except RecursionError:
        raise too_deep from None
    except ValueError:
        raise BadInput("the body is not valid JSON") from None
    for _ in range(nesting + 1):
        nested = (part for part in level if isinstance(part, list | dict))
        level = [x for part in nested for x in (part.values() if isinstance(part, dict) else part)]
        if not level:
            return
    raise too_deep


class Guards:
    def __init__(self, app: ASGIApp, limits: Limits) -> None:
        self.app = app
        self.limits = limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        extra = NEVER_CACHED if scope["path"].startswith("/api/") else HEADERS

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *extra]
            await send(message)

        request = HTTPConnection(scope)
        try:
            spend(request, "requests", address_of(request))
            unread = [await self.whole_body(request, receive)]
        except (Refusal, BadInput) as refusal:
            await refusal_response(refusal)(scope, receive, send_with_headers)
            return

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self.app(scope, receive_again, send_with_headers)

    async def whole_body(self, request: HTTPConnection, receive: Receive) -> Message:
        most = self.limits.body_bytes
        declared, body, more = int(request.headers.get("content-length", 0)), bytearray(), True
        while more and max(declared, len(body)) <= most:
            message = await receive()
            body += message.get("body", b"")
            more = message.get("more_body", False)
        if max(declared, len(body)) > most:
            raise TooLarge(f"the body is larger than the limit of {most:,} bytes")
        if body:
            check_json(bytes(body), self.limits.nesting)
        return {"type": "http.request", "body": bytes(body)}
