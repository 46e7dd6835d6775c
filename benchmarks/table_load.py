"""Holds 1,000 live tables and 2,000 sockets on loopback, beside a bare socket that only commits.

python -m benchmarks.table_load [TABLES [SECONDS]]

Both sides keep the same number of sockets open and the same number of moves in flight. One of
our moves is an HTTP request, a commit, and a push to each of the table's two players.
"""

import asyncio
import json
import random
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
from fourcrowns.server.run import allow_many_sockets

IN_FLIGHT = 32
Turn = Callable[[], Awaitable[float]]


class Table:
    def __init__(self, http: aiohttp.ClientSession) -> None:
        self.http = http
        self.sockets: list[aiohttp.ClientWebSocketResponse[Any]] = []

    async def post(self, path: str, body: dict[str, Any], token: str = "") -> Any:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        async with self.http.post(f"/api/tables{path}", json=body, headers=headers) as answer:
            return await answer.json()

    async def open(self) -> None:
        for socket in self.sockets:
            await socket.close()
        wishes = {"game": "call-of-the-cards", "name": "A", "timer_seconds": 600}
        host = await self.post("", wishes)
        self.path = f"/{host['table']}"
        self.tokens = [
            host["token"],
            (await self.post(f"{self.path}/join", {"name": "B"}))["token"],
        ]
        await self.post(f"{self.path}/start", {}, host["token"])
        self.sockets = [
            await self.http.ws_connect(f"/api/tables{self.path}/live") for _ in range(2)
        ]
        for socket, token in zip(self.sockets, self.tokens, strict=True):
            await socket.send_json({"token": token})
        await self.hear()

    async def hear(self) -> None:
        pushed = [json.loads(await socket.receive_str(timeout=60)) for socket in self.sockets]
        self.asked = [(each["seat"], each["decision"]) for each in pushed if each["decision"]]

    async def move(self) -> float:
        """Seconds from sending a move until it is acknowledged and both players have been told."""
        while not self.asked:
            await self.open()
        seat, decision = self.asked[0]
        body = {"decision": decision["id"], "move": random.choice(decision["moves"])}
        sent = time.perf_counter()
        await self.post(f"{self.path}/moves", body, self.tokens[seat])
        await self.hear()
        return time.perf_counter() - sent


async def our_turns(http: aiohttp.ClientSession, tables: int) -> list[Turn]:
    opened = [Table(http) for _ in range(tables)]
    for start in range(0, tables, IN_FLIGHT):
        await asyncio.gather(*(table.open() for table in opened[start : start + IN_FLIGHT]))
    return [table.move for table in opened]


async def bare_turns(http: aiohttp.ClientSession, tables: int) -> list[Turn]:
    def turn_on(socket: aiohttp.ClientWebSocketResponse[Any]) -> Turn:
        async def turn() -> float:
            sent = time.perf_counter()
            await socket.send_json({"decision": 1, "move": "recruit captain"})
            await socket.receive_str(timeout=60)
            return time.perf_counter() - sent

        return turn

    return [turn_on(await http.ws_connect("/")) for _ in range(2 * tables)]


async def measure(
    server: Server,
    prepare: Callable[[aiohttp.ClientSession, int], Awaitable[Sequence[Turn]]],
    tables: int,
    seconds: float,
) -> tuple[float, str]:
    """Moves a second, and a row for the report. Any error ends the run."""
    connector = aiohttp.TCPConnector(limit=0)
    async with aiohttp.ClientSession(
        server.url, connector=connector, raise_for_status=True
    ) as http:
        waiting, latencies = deque(await prepare(http, tables)), []
        process, started = psutil.Process(server.process.pid), time.perf_counter()
        cpu = sum(process.cpu_times()[:2])

        async def keep_moving() -> None:
            while time.perf_counter() < started + seconds:
                turn = waiting.popleft()
                latencies.append(await turn())
                waiting.append(turn)

        await asyncio.gather(*(keep_moving() for _ in range(min(IN_FLIGHT, tables))))
        rate = len(latencies) / (time.perf_counter() - started)
        cpu = (sum(process.cpu_times()[:2]) - cpu) / len(latencies)
        memory = sum(each.memory_info().rss for each in (process, *process.children()))
        held = server.http.get("/api/health").json().get("sockets", len(waiting))
    assert held == 2 * tables
    centiles = statistics.quantiles(latencies, n=100)
    times = " | ".join(f"{1000 * each:.1f} ms" for each in (centiles[49], centiles[98], cpu))
    return rate, f"{held:,} | {rate:,.0f} | {times} | {memory / 1e6:.0f} MB"


def main() -> None:
    tables = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    seconds = float(sys.argv[2]) if len(sys.argv) > 2 else 15
    allow_many_sockets()
    # The whole load comes from one address, which the default rates are not meant for.
    limits = ("--limit", "requests_per_minute=9000000", "--limit", "new_tables_per_minute=90000")
    with tempfile.TemporaryDirectory() as folder:
        with Server(f"{folder}/bare.db", program=("-m", "benchmarks.bare_server")) as server:
            bare, bare_row = asyncio.run(measure(server, bare_turns, tables, seconds))
        with Server(f"{folder}/ours.db", *limits) as server:
            ours, our_row = asyncio.run(measure(server, our_turns, tables, seconds))
    print("| Server | Sockets | Moves a second | Median | 99th percentile | CPU a move | Memory |")
    print("| --- |" + " ---: |" * 6)
    print(f"| Bare socket | {bare_row} |\n| {tables:,} tables | {our_row} |")
    print(f"\nRatio: {ours / bare:.2f}")


if __name__ == "__main__":
    main()
