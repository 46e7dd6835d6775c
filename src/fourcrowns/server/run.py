"""Starts the server."""

import errno
import gc
import logging
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

import ifaddr
import uvicorn
from pythonjsonlogger.json import JsonFormatter
from starlette.types import ASGIApp

from fourcrowns.errors import BadInput
from fourcrowns.server.app import create_app
from fourcrowns.table.settings import Settings
from fourcrowns.table.storage.database import open_database, sole_server
from fourcrowns.table.storage.store import Store

KEEP_ALIVE_SECONDS = 150
"""Longer than a proxy's (Caddy's is 120), or it would reuse connections just as we close them."""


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


def lan_addresses(host: str) -> list[str]:
    """Where friends can reach a server that listens on every interface, home networks first."""
    if host != "0.0.0.0":
        return []
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    usable = [ip for ip in found if isinstance(ip, str) and not ip.startswith(("127.", "169.254."))]
    return sorted(usable, key=lambda ip: not ip.startswith("192.168."))


def log_as_json(level: str) -> None:
    handler = logging.StreamHandler()
    fields = "%(levelname)s %(name)s %(message)s"
    handler.setFormatter(
        JsonFormatter(fields, rename_fields={"levelname": "level"}, timestamp=True)
    )
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("fourcrowns").setLevel(level.upper())


def allow_many_sockets() -> None:
    """Many systems start a process with room for only 256 or 1,024 open files."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 65_536)), hard))


class Server(uvicorn.Server):
    on_stopping: Callable[[], None]

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.on_stopping()  # before the players are cut off
        await super().shutdown(sockets)


def serve_on(
    listener: socket.socket, app: ASGIApp, on_stopping: Callable[[], None] = lambda: None
) -> None:
    allow_many_sockets()
    # A full collection stops every table, so make them rare, and skip what is here for good.
    # The others are kept small, since a large pack arrives as 200,000 objects at once.
    gc.freeze()
    gc.set_threshold(10_000, 1, 500)
    # The loop asks for the GIL many times in a move, and a chore's thread makes it wait each time.
    sys.setswitchinterval(0.0002)
    config = uvicorn.Config(
        app,
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=3,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        ws="websockets-sansio",
        ws_max_size=4096,  # a client sends only its hello and pings
        ws_per_message_deflate=False,  # it would cost each socket more memory than its table
    )
    server = Server(config)
    server.on_stopping = on_stopping
    with suppress(KeyboardInterrupt):
        server.run([listener])


def run(
    host: str,
    port: int,
    database: str | None,
    settings: Settings,
    browser: bool,
    log_level: str,
    on_ready: Callable[[], None],
) -> None:
    # The port comes first, so that a refusal leaves no database behind.
    with listen(host, port) as listener, sole_server(engine := open_database(database)):
        store = Store(engine, settings.limits.database_seconds)
        port = listener.getsockname()[1]
        local = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        address = f"http://{f'[{local}]' if ':' in local else local}:{port}"
        nearby = [f"http://{ip}:{port}" for ip in lan_addresses(host)]
        app = create_app(store, replace(settings, lan_address=next(iter(nearby), None)))
        log_as_json(log_level)
        on_ready()
        print(f"Four Crowns is at {address} (Ctrl-C stops it)", flush=True)
        if nearby:
            print(f"Friends on your network can open {' or '.join(nearby)}", flush=True)
        if browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        serve_on(listener, app, on_stopping=lambda: app.state.hall.stop_clocks())
