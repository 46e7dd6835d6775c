"""The yardstick for the load benchmark: a socket that commits one row a message, on our stack."""

import argparse
import asyncio
import itertools
import time
from concurrent.futures import ThreadPoolExecutor

from fastapi import FastAPI, WebSocket

from fourcrowns.server.run import listen, serve_on
from fourcrowns.table.storage.database import open_database
from fourcrowns.table.storage.schema import entries


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--database")
    parser.add_argument("--port", type=int)
    arguments = parser.parse_args()
    engine, writer = open_database(arguments.database), ThreadPoolExecutor(1)
    numbers = itertools.count()
    app = FastAPI()
    app.get("/api/health")(lambda: {})

    def commit(body: str) -> None:
        row = {"table_id": "bare", "number": next(numbers), "at": time.time(), "body": body}
        with engine.begin() as link:
            link.execute(entries.insert(), row)

    @app.websocket("/")
    async def store(socket: WebSocket) -> None:
        await socket.accept()
        async for body in socket.iter_text():
            await asyncio.get_running_loop().run_in_executor(writer, commit, body)
            await socket.send_text('{"ok":true}')

    with listen("127.0.0.1", arguments.port) as listener:
        print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
        serve_on(listener, app)


if __name__ == "__main__":
    main()
