"""Starts the server."""

import errno
import logging
import socket
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from fourcrowns.engine.errors import BadInput
from fourcrowns.server.app import create_app
from fourcrowns.table.database import open_database
from fourcrowns.table.settings import Settings
from fourcrowns.table.store import Store


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise BadInput(f"port {port} is already in use: choose another with --port") from None
        cause = str(getattr(error, "strerror", error)).split(" (while")[0]
        raise BadInput(f"cannot listen on {host}, port {port}: {cause}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(
    host: str,
    port: int,
    database: str | None,
    settings: Settings,
    browser: bool,
    on_ready: Callable[[], None],
) -> None:
    # The port comes first, so that a refusal leaves no database behind.
    with listen(host, port) as listener:
        app = create_app(Store(open_database(database)), settings)
        logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
        local = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        address = f"http://{f'[{local}]' if ':' in local else local}:{listener.getsockname()[1]}"
        on_ready()
        print(f"Four Crowns is at {address} (Ctrl-C stops it)", flush=True)
        if browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        config = uvicorn.Config(app, log_config=None, access_log=False, timeout_graceful_shutdown=3)
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])
