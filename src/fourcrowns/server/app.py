"""Puts the routes together, and turns refusals into answers."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import cache

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from fourcrowns.engine.content import describe
from fourcrowns.engine.errors import BadInput
from fourcrowns.server import games, pages, sockets, tables
from fourcrowns.server.openapi import schema_of
from fourcrowns.table import refusals
from fourcrowns.table.hall import Hall
from fourcrowns.table.settings import Settings
from fourcrowns.table.store import Store

STATUS: dict[type[Exception], int] = {
    refusals.NotSeated: 401,
    refusals.NotAllowed: 403,
    refusals.NotFound: 404,
    refusals.Conflict: 409,
    refusals.Unavailable: 503,
}


def routes() -> FastAPI:
    # No documentation pages: they load their scripts from another site.
    app = FastAPI(title="Four Crowns", version="1", docs_url=None, redoc_url=None)
    for module in (games, tables, sockets, pages):
        app.include_router(module.router)
    for kind in (refusals.Refusal, BadInput, RequestValidationError):
        app.add_exception_handler(kind, refuse)
    app.openapi = cache(lambda: schema_of(app))  # type: ignore[method-assign]
    return app


def create_app(store: Store, settings: Settings) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.hall = Hall(store, settings)
        running = asyncio.create_task(app.state.hall.run())
        yield
        running.cancel()
        with suppress(asyncio.CancelledError):
            await running
        store.close()

    app = routes()
    app.router.lifespan_context = lifespan
    return app


async def refuse(request: Request, error: Exception) -> JSONResponse:
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        if first["type"] == "json_invalid":
            return JSONResponse({"detail": "the body is not valid JSON"}, 422)
        detail = describe([first | {"loc": first["loc"][1:] or first["loc"]}], None)
        return JSONResponse({"detail": detail}, 422)
    return JSONResponse({"detail": str(error)}, STATUS.get(type(error), 422))
