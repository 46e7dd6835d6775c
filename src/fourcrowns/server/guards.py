"""Limits on rates, sizes and nesting, and the headers that keep a page to our own scripts."""

import asyncio
import logging
import time
from collections import Counter
from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network
from typing import Literal

from fastapi import HTTPException
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fourcrowns.errors import BadInput
from fourcrowns.server.answers import refusal_response, status_of
from fourcrowns.server.reading import SMALL_BYTES, SMALL_VALUES, parse_json, read_body
from fourcrowns.table.refusals import Refusal, TooMany, Unavailable
from fourcrowns.table.settings import Limits
from fourcrowns.table.sharing import Turns

Rate = Literal["requests", "new_tables", "replays", "reviews", "chat", "hints"]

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
logger = logging.getLogger(__name__)


class Rates:
    """Counts each caller's requests. All counts start again each minute, so they take little
    memory."""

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
            words = {"new_tables": "new tables", "chat": "messages", "reviews": "parts of reviews"}
            raise TooMany(f"too many {words.get(rate, rate)}: the limit is {most} a minute")


def address_of(request: HTTPConnection) -> str:
    """Who is calling. On the IPv6 internet, one home has a whole network of addresses."""
    host = request.client.host if request.client else ""
    if ":" in host:
        with suppress(ValueError):
            if (address := IPv6Address(host)).is_global and not address.ipv4_mapped:
                return str(IPv6Network((int(address), 64), strict=False))
    return host


def untrusted_proxy(request: HTTPConnection) -> str | None:
    """Uvicorn takes the caller from X-Forwarded-For, but only if it trusts the header's sender."""
    forwarded = ",".join(request.headers.getlist("x-forwarded-for"))
    if forwarded and request.client and request.client.host not in forwarded:
        return request.client.host
    return None


def spend(request: HTTPConnection, rate: Rate, who: str) -> None:
    request.app.state.rates.spend(rate, who)


class BodyReader:
    """Reads a body only when its route asks, so that each route can have its own limit."""

    def __init__(self, request: HTTPConnection, receive: Receive, limits: Limits) -> None:
        self._request = request
        self._receive = receive
        self._limits = limits
        self._body: bytes | None = None

    async def read(self, most: int | None) -> bytes:
        if self._body is None:
            most = min(most or self._limits.body_bytes, self._limits.body_bytes)
            self._body = await read_body(self._request, self._receive, most)
        return self._body

    async def receive(self) -> Message:
        """What FastAPI is given: a small body, checked."""
        if self._body is not None:
            return await self._receive()
        try:
            if body := await self.read(SMALL_BYTES):
                parse_json(body, self._limits.nesting, SMALL_VALUES)
        except (Refusal, BadInput) as refusal:  # FastAPI lets no other kind through from here
            raise HTTPException(status_of(refusal), str(refusal)) from None
        return {"type": "http.request", "body": body}


class Guards:
    def __init__(self, app: ASGIApp, limits: Limits) -> None:
        self.app = app
        self.limits = limits
        self.turns = Turns(limits.requests_at_once)
        self.warned_of_proxy = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        extra = NEVER_CACHED if scope["path"].startswith("/api/") else HEADERS
        answering = False

        async def send_with_headers(message: Message) -> None:
            nonlocal answering
            if message["type"] == "http.response.start":
                answering = True
                message["headers"] = [*message["headers"], *extra]
            await send(message)

        request = HTTPConnection(scope)
        if not self.warned_of_proxy and (proxy := untrusted_proxy(request)):
            self.warned_of_proxy = True
            logger.warning(
                "X-Forwarded-For ignored: if this address is your proxy's, put it in "
                "FORWARDED_ALLOW_IPS, or all its visitors share one set of limits",
                extra={"address": proxy},
            )
        caller, reader = address_of(request), BodyReader(request, receive, self.limits)
        try:
            spend(request, "requests", caller)
        except Refusal as refusal:
            await refusal_response(refusal)(scope, receive, send_with_headers)
            return
        # Uvicorn's own scope still says HEAD, so it leaves the body out.
        method = "GET" if scope["method"] == "HEAD" else scope["method"]
        inner = {**scope, "method": method, "body_reader": reader}
        try:
            async with self.turns.take(caller):
                await self.app(inner, reader.receive, send_with_headers)
        except asyncio.CancelledError:  # by a stop. Uvicorn would say 500, which nobody sends again
            if answering:
                raise
            stopping = Unavailable("the server is stopping; try again")
            await refusal_response(stopping)(scope, receive, send_with_headers)
