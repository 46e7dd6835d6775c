"""Kills the server with SIGKILL at random moments in play, and checks that no move was lost.

python -m benchmarks.table_kills [KILLS [DATABASE_URL]]

Each kill comes once a random number of further moves have been acknowledged, with more in flight.
"""

import random
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Any

import httpx

from benchmarks.serving import ForkedServer
from fourcrowns.engine.record import parse_record
from fourcrowns.engine.replay import verify
from fourcrowns.registry import NAMES, find_game

PATIENCE_SECONDS = 120


class Group:
    """Two people, with bots in any other seats, who send everything again until it is answered."""

    def __init__(self, url: str, game: str, seats: int) -> None:
        self.http = httpx.Client(base_url=f"{url}/api/tables", trust_env=False, timeout=60)
        self.game = game
        self.seats = min(seats, find_game(game).seat_counts[-1])
        self.rng = random.Random(game)
        self.games = self.moves = self.acknowledged = 0

    def ask(self, path: str, token: str = "", body: dict[str, Any] | None = None) -> Any:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        url = str(self.http.base_url).rstrip("/") + path
        give_up = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < give_up:
            try:
                method = "GET" if body is None else "POST"
                answer = self.http.request(method, url, json=body, headers=headers)
            except httpx.TransportError:
                time.sleep(0.2)
                continue
            return None if answer.status_code == 409 else answer.raise_for_status().json()
        raise TimeoutError("the server did not come back")

    def play_until(self, stop: threading.Event) -> None:
        while not (self.games and stop.is_set()):
            self.play_one()
        self.http.close()

    def play_one(self) -> None:
        wishes = {"game": self.game, "seats": self.seats, "name": "A", "timer_seconds": None}
        host = self.ask("", body=wishes)
        table = f"/{host['table']}"
        guest = self.ask(f"{table}/join", body={"name": "B"})
        if not guest or guest["seat"] != 1:  # the answer to a first join was lost with the server
            return
        self.ask(f"{table}/start", host["token"], {})
        acknowledged: dict[int, list[str]] = {0: [], 1: []}
        seen = {"outcome": None}
        while not seen["outcome"]:
            for seat, token in enumerate((host["token"], guest["token"])):
                answer = seen = self.ask(f"{table}?since=1000000", token)
                while answer and (decision := answer["decision"]):
                    move = self.rng.choice(decision["moves"])
                    body = {"decision": decision["id"], "move": move}
                    if answer := self.ask(f"{table}/moves?next=true", token, body):
                        acknowledged[seat].append(move)
                        self.acknowledged += 1
        record = self.ask(f"{table}/record")
        verify(find_game(self.game), parse_record(record))
        for seat, moves in acknowledged.items():
            assert [each["move"] for each in record["moves"] if each["seat"] == seat] == moves
            self.moves += len(moves)
        self.games += 1


def kill_during_play(database: str, kills: int, games: tuple[str, ...], seats: int) -> list[Group]:
    """Raises if a move that was acknowledged is missing or doubled, or a game does not verify."""
    stop, rng = threading.Event(), random.Random(kills)
    with (
        ForkedServer(database, "--limit", "requests_per_minute=1000000") as server,
        ThreadPoolExecutor(len(games)) as threads,
    ):
        groups = [Group(server.url, game, seats) for game in games]
        playing = [threads.submit(group.play_until, stop) for group in groups]
        try:
            for _ in range(kills):
                due = sum(group.acknowledged for group in groups) + rng.randint(1, 12)
                while sum(group.acknowledged for group in groups) < due:
                    for failed in wait(playing, timeout=0.01).done:
                        failed.result()
                server.kill()
                server.start()
        finally:
            stop.set()
        for each in playing:
            each.result()
    return groups


def main() -> None:
    kills = int(sys.argv[1]) if len(sys.argv) > 1 else 200
    with tempfile.TemporaryDirectory() as folder:
        database = sys.argv[2] if len(sys.argv) > 2 else f"{folder}/t.db"
        groups = kill_during_play(database, kills, NAMES, seats=2)
    games, moves = sum(each.games for each in groups), sum(each.moves for each in groups)
    print(
        f"{kills} kills: {games} games ended and verified, with all {moves:,} acknowledged moves."
    )


if __name__ == "__main__":
    main()
