"""Puts the routes together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import cache

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError

from fourcrowns.errors import BadInput
from fourcrowns.registry import all_games
from fourcrowns.server import (
    decks,
    games,
    health,
    lessons,
    pages,
    playing,
    replays,
    reviews,
    seating,
    sockets,
)
from fourcrowns.server.answers import refusal_response
from fourcrowns.server.bodies import Problem
from fourcrowns.server.guards import Guards, Rates
from fourcrowns.server.schema import schema_of
from fourcrowns.table.hall import Hall
from fourcrowns.table.refusals import Refusal
from fourcrowns.table.settings import Settings
from fourcrowns.table.sharing import Places
from fourcrowns.table.storage.store import Store


def routes() -> FastAPI:
    # No documentation pages: they load their scripts from another site.
    app = FastAPI(title="Four Crowns", version="1", docs_url=None, redoc_url=None)
    for module in (playing, seating):
        app.include_router(
            module.router, prefix="/api/tables", responses={"4XX": {"model": Problem}}
        )
    app.include_router(games.router)
    for game in all_games():
        if game.deck_type:
            app.include_router(decks.router_for(game), prefix=f"/api/games/{game.name}")
    for module in (lessons, replays, reviews, health, sockets, pages):
        app.include_router(module.router)
    for kind in (Refusal, BadInput, RequestValidationError):
        app.add_exception_handler(kind, refuse)
    app.openapi = cache(lambda: schema_of(app))  # type: ignore[method-assign]
    return app


async def refuse(request: Request, error: Exception) -> Response:
    return refusal_response(error)


def create_app(store: Store, settings: Settings) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        app.state.hall = Hall(store, settings)
        app.state.rates = Rates(settings.limits)
        app.state.sockets = Places(settings.limits.sockets, "open sockets")
        running = asyncio.create_task(app.state.hall.run())
        yield
        running.cancel()
        with suppress(asyncio.CancelledError):
            await running
        await store.close()

    app = routes()
    app.add_middleware(Guards, settings.limits)
    app.router.lifespan_context = lifespan
    return app
