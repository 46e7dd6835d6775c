"""Holds 5,000 tables of all four games, with 10,000 sockets, beside a socket that only commits.

python -m benchmarks.table_load [TABLES [MOVES]]

Both sides keep the same number of sockets open and the same number of moves in flight. One of
our moves is an HTTP request, a commit, and a push to each of the table's two players.
"""

import asyncio
import statistics
import sys
import tempfile
import time
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

import aiohttp
import psutil

from benchmarks.serving import Server
from benchmarks.table_client import Table, session
from fourcrowns.registry import NAMES
from fourcrowns.server.run import allow_many_sockets

IN_FLIGHT = 32
Turn = Callable[[], Awaitable[float]]


async def our_turns(http: aiohttp.ClientSession, tables: int) -> list[Turn]:
    opened = [Table(http, NAMES[number % len(NAMES)], 2, number) for number in range(tables)]
    for start in range(0, tables, IN_FLIGHT):
        await asyncio.gather(*(table.open() for table in opened[start : start + IN_FLIGHT]))
    return [table.move for table in opened]


async def bare_turns(http: aiohttp.ClientSession, tables: int) -> list[Turn]:
    def turn_on(socket: aiohttp.ClientWebSocketResponse[Any]) -> Turn:
        answers: asyncio.Queue[object] = asyncio.Queue()

        async def listen() -> None:  # all the time, or the server's pings go unanswered
            async for message in socket:
                answers.put_nowait(message)

        listening = asyncio.create_task(listen())

        async def turn() -> float:
            sent = time.perf_counter()
            assert not listening.done()
            await socket.send_json({"decision": 1, "move": "recruit captain"})
            await answers.get()
            return time.perf_counter() - sent

        return turn

    turns: list[Turn] = []
    for start in range(0, 2 * tables, IN_FLIGHT):
        batch = range(min(IN_FLIGHT, 2 * tables - start))
        turns += map(turn_on, await asyncio.gather(*(http.ws_connect("/") for _ in batch)))
    return turns


async def measure(
    server: Server,
    prepare: Callable[[aiohttp.ClientSession, int], Awaitable[Sequence[Turn]]],
    tables: int,
    moves: int,
) -> str:
    """A row for the report. Any error ends the run."""
    async with session(server.url) as http:
        waiting, latencies = deque(await prepare(http, tables)), []
        started, cpu, left = time.perf_counter(), server.cpu_seconds(), iter(range(moves))

        async def keep_moving() -> None:
            for _ in left:
                turn = waiting.popleft()
                latencies.append(await turn())
                waiting.append(turn)

        await asyncio.gather(*(keep_moving() for _ in range(min(IN_FLIGHT, tables))))
        rate, cpu = moves / (time.perf_counter() - started), (server.cpu_seconds() - cpu) / moves
        process = psutil.Process(server.process.pid)
        memory = sum(each.memory_info().rss for each in (process, *process.children()))
        health = server.http.get("/api/health").json()
        held = health.get("sockets", len(waiting))
        assert (held, health.get("tables", tables) >= tables) == (2 * tables, True), health
    centiles = statistics.quantiles(latencies, n=100)
    times = " | ".join(f"{1000 * each:.2f} ms" for each in (centiles[49], centiles[98], cpu))
    return f"{held:,} | {rate:,.0f} | {times} | {memory / 1e6:.0f} MB"


def main() -> None:
    tables = int(sys.argv[1]) if len(sys.argv) > 1 else 5000
    moves = int(sys.argv[2]) if len(sys.argv) > 2 else 4 * tables
    allow_many_sockets()
    print("| Server | Sockets | Moves a second | Median | 99th percentile | CPU a move | Memory |")
    print("| --- |" + " ---: |" * 6)
    with tempfile.TemporaryDirectory() as folder:
        with Server(f"{folder}/ours.db") as server:
            row = asyncio.run(measure(server, our_turns, tables, moves))
            print(f"| {tables:,} tables | {row} |", flush=True)
        with Server(f"{folder}/bare.db", program=("-m", "benchmarks.bare_server")) as server:
            print(f"| Bare socket | {asyncio.run(measure(server, bare_turns, tables, moves))} |")


if __name__ == "__main__":
    main()
