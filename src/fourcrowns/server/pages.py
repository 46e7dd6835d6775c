"""Serves the built client."""

import gzip
from functools import lru_cache
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Header, Response
from fastapi.responses import FileResponse, PlainTextResponse

from fourcrowns.table.refusals import NotFound

router = APIRouter(include_in_schema=False)

STATIC = Path(__file__).with_name("static")
# Our own table: some systems call .js plain text, and browsers then refuse to run it.
TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}


@router.get("/assets/{name}")
def asset(name: str, accept_encoding: Annotated[str, Header()] = "") -> Response:
    path = next((path for path in STATIC.glob("assets/*") if path.name == name), None)
    if path is None:
        raise NotFound("there is no such file")
    forever = "public, max-age=31536000, immutable"  # the names hold hashes
    headers = {"Cache-Control": forever, "Vary": "Accept-Encoding"}
    media_type = TYPES.get(path.suffix, "application/octet-stream")
    if "gzip" in accept_encoding and not media_type.startswith("font/"):
        headers["Content-Encoding"] = "gzip"
        return Response(_compressed(path), media_type=media_type, headers=headers)
    return FileResponse(path, media_type=media_type, headers=headers)


@lru_cache(maxsize=256)
def _compressed(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), compresslevel=6)


@router.get("/{page:path}")
def page(page: str) -> Response:
    """The client reads the address and draws the page."""
    if page.startswith("api/"):
        raise NotFound("there is no such route")
    index = STATIC / "index.html"
    if not index.exists():
        return PlainTextResponse("The browser client is not built. Run: make client", 503)
    return FileResponse(index, media_type="text/html", headers={"Cache-Control": "no-cache"})
