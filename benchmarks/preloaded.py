"""Imported once by a fork server, so that each server forked from it starts in a moment."""

import importlib
import os
import runpy
import sys
from contextlib import suppress
from multiprocessing.connection import Connection

from fourcrowns.registry import all_games
from fourcrowns.server import app

for name in (
    "fourcrowns.cli",
    "fourcrowns.server.run",
    "fourcrowns.table.storage.peers",
    "sqlalchemy.dialects.postgresql.psycopg",
    "psycopg",
    "uvloop",
    "uvicorn.protocols.http.httptools_impl",
    "uvicorn.protocols.websockets.websockets_sansio_impl",
):
    with suppress(ImportError):
        importlib.import_module(name)
for game in all_games():
    game.ruleset(game.prepare(seats=2))
ROUTES = app.routes()
ROUTES.openapi()


def serve(arguments: list[str], output: Connection) -> None:
    """As `python -m` would, with the module first among the arguments."""
    app.routes = lambda: ROUTES
    sys.argv = arguments
    with os.fdopen(output.fileno(), "w") as sys.stdout:
        runpy.run_module(arguments[0], run_name="__main__")
