"""Serves the built client."""

from pathlib import Path

from fastapi import APIRouter, Response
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
def asset(name: str) -> Response:
    path = next((path for path in STATIC.glob("assets/*") if path.name == name), None)
    if path is None:
        raise NotFound("there is no such file")
    forever = {"Cache-Control": "public, max-age=31536000, immutable"}  # the names hold hashes
    media_type = TYPES.get(path.suffix, "application/octet-stream")
    return FileResponse(path, media_type=media_type, headers=forever)


@router.get("/{page:path}")
def page(page: str) -> Response:
    """The client reads the address and draws the page."""
    if page.startswith("api/"):
        raise NotFound("there is no such route")
    index = STATIC / "index.html"
    if not index.exists():
        return PlainTextResponse("The browser client is not built. Run: make client", 503)
    return FileResponse(index, media_type="text/html", headers={"Cache-Control": "no-cache"})
