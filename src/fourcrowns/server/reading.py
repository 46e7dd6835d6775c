"""Reads a request's body, within limits on its size, its shape and the time that it takes."""

import asyncio
import json
from typing import Any

from starlette.requests import HTTPConnection
from starlette.types import Receive

from fourcrowns.errors import BadInput
from fourcrowns.table.refusals import TooLarge

SMALL_BYTES = 2**15
SMALL_VALUES = 1000
"""A body within both of these is parsed on the event loop."""
SENDING_SECONDS = 120


async def read_body(request: HTTPConnection, receive: Receive, most: int) -> bytes:
    declared, size, more = int(request.headers.get("content-length", 0)), 0, True
    parts: list[bytes] = []
    try:
        async with asyncio.timeout(SENDING_SECONDS):
            while more and max(declared, size) <= most:
                message = await receive()
                parts.append(message.get("body", b""))
                size, more = size + len(parts[-1]), message.get("more_body", False)
    except TimeoutError:
        raise BadInput(f"the body did not arrive within {SENDING_SECONDS} seconds") from None
    if max(declared, size) > most:
        raise TooLarge(f"the body is larger than the limit of {most:,} bytes")
    return b"".join(parts)


def parse_json(body: bytes, nesting: int, most_values: int | None = None) -> Any:
    """Parse a body, and refuse JSON that would later break a parser, a hash or the database."""
    too_deep = BadInput(f"the body is nested more than {nesting} deep")
    try:
        data = json.loads(body.decode())
        json.dumps(data, allow_nan=False, ensure_ascii=False).encode()
    except RecursionError:
        raise too_deep from None
    except ValueError:
        raise BadInput("the body is not valid JSON") from None
    level, values = [data], 1
    for _ in range(nesting + 1):
        nested = (part for part in level if isinstance(part, list | dict))
        level = [x for part in nested for x in (part.values() if isinstance(part, dict) else part)]
        if not level:
            return data
        if most_values and (values := values + len(level)) > most_values:
            raise BadInput(f"the body holds more than {most_values:,} values")
    raise too_deep
