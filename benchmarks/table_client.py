"""People at a table as browsers are: each follows a socket, and posts random legal moves."""

import asyncio
import json
import random
import time
from typing import Any

import aiohttp

PATIENCE_SECONDS = 120


def session(url: str) -> aiohttp.ClientSession:
    """Any error is raised."""
    connector = aiohttp.TCPConnector(limit=0)
    return aiohttp.ClientSession(url, connector=connector, raise_for_status=True)


class Table:
    def __init__(self, http: aiohttp.ClientSession, game: str, seats: int, number: int = 0) -> None:
        self.http = http
        self.wishes = {"game": game, "seats": seats, "name": "A", "timer_seconds": 86_400}
        self.seats = seats
        # As from behind a proxy, so that the server's default limits for one address hold.
        self.headers = {"X-Forwarded-For": f"10.0.{number // 256}.{number % 256}"}
        self.rng = random.Random(number)
        self.followers: list[asyncio.Task[None]] = []
        self.news = asyncio.Event()
        self.watched = 0
        self.over = True

    async def post(self, path: str, body: dict[str, Any], token: str = "") -> Any:
        headers = self.headers | ({"Authorization": f"Bearer {token}"} if token else {})
        async with self.http.post(f"/api/tables{path}", json=body, headers=headers) as answer:
            return await answer.json()

    async def open(self, spectators: int = 0) -> None:
        await self.leave()
        host = await self.post("", self.wishes)
        self.path, self.tokens = f"/{host['table']}", [host["token"]]
        for _ in range(self.seats - 1):
            self.tokens.append((await self.post(f"{self.path}/join", {"name": "B"}))["token"])
        await self.post(f"{self.path}/start", {}, host["token"])
        self.over, self.answered = False, [-1] * self.seats
        self.decisions: list[dict[str, Any] | None] = [None] * self.seats
        for token in [*self.tokens, *[None] * spectators]:
            url = f"/api/tables{self.path}/live"
            socket = await self.http.ws_connect(url, headers=self.headers)
            await socket.send_json({"token": token})
            self.hear(await socket.receive_str(timeout=PATIENCE_SECONDS), token)
            self.followers.append(asyncio.create_task(self.follow(socket, token)))

    async def leave(self) -> None:
        for follower in self.followers:
            follower.cancel()
        await asyncio.gather(*self.followers, return_exceptions=True)
        self.followers = []

    async def follow(self, socket: aiohttp.ClientWebSocketResponse[Any], token: str | None) -> None:
        async with socket:
            async for message in socket:
                self.hear(message.data, token)

    def hear(self, text: str, token: str | None) -> None:
        if token is None:
            self.watched += 1
            return
        seen = json.loads(text)
        self.decisions[seen["seat"]], self.over = seen["decision"], seen["status"] != "playing"
        self.news.set()

    def asked(self) -> list[tuple[int, dict[str, Any]]]:
        numbered = enumerate(self.decisions)
        return [
            (seat, each) for seat, each in numbered if each and each["id"] > self.answered[seat]
        ]

    async def move(self) -> float:
        """Seconds from sending a move until it is acknowledged and the next mover has been told."""
        if self.over:
            await self.open()
        seat, decision = self.asked()[0]
        self.answered[seat] = decision["id"]
        body = {"decision": decision["id"], "move": self.rng.choice(decision["moves"])}
        sent = time.perf_counter()
        async with asyncio.timeout(PATIENCE_SECONDS):
            await self.post(f"{self.path}/moves", body, self.tokens[seat])
            while not (self.over or self.asked()):
                self.news.clear()
                await self.news.wait()
        return time.perf_counter() - sent
