"""Sends the costliest inputs that we know to a loopback server, while another table plays.

python -m benchmarks.costly_inputs

The server may use 2 GB. It fails if an answer is a 500. For the other table's slowest move it
gives the time on the clock, and the processor time that the server spent meanwhile: the second
is what the first would be on a machine with nothing else to do. It needs Linux.
"""

import json
import random
import resource
import statistics
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

import httpx
import psutil

import fourcrowns
from benchmarks import costly_packs as packs
from benchmarks.serving import Server
from fourcrowns.packs.toml_text import parse_toml

CAP = 2 * 2**30
BODY = 4 * 2**20
IDLE_SECONDS = 5
Times = list[tuple[float, float]]


class Visitor:
    def __init__(self, server: Server, address: str) -> None:
        headers = {"X-Forwarded-For": address, "Content-Type": "application/json"}
        self.http = httpx.Client(base_url=server.url, headers=headers, timeout=600, trust_env=False)
        self.statuses: set[int] = set()

    def ask(self, path: str, body: Any = None, token: str = "") -> httpx.Response:
        content = body if body is None or isinstance(body, bytes) else json.dumps(body)
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        method = "GET" if body is None else "POST"
        answer = self.http.request(method, f"/api{path}", content=content, headers=headers)
        self.statuses.add(answer.status_code)
        assert answer.status_code < 500, (path, answer.text)
        return answer

    def sit(self, opening: bytes) -> tuple[str, list[str]]:
        """Both seats of a new table, started."""
        host = self.ask("/tables", opening).json()
        table = f"/tables/{host['table']}"
        guest = self.ask(f"{table}/join", {"name": "B"}).json()
        self.ask(f"{table}/start", {}, host["token"])
        return table, [host["token"], guest["token"]]

    def decisions(self, table: str, tokens: list[str]) -> Iterator[tuple[dict[str, Any], str]]:
        while True:
            for token in tokens:
                seen = self.ask(f"{table}?since=999999", token=token).json()
                if seen["outcome"]:
                    return
                if seen["decision"]:
                    yield seen["decision"], token


def opening(game: str = "thrones", **wishes: Any) -> bytes:
    body = {"game": game, "name": "A", "timer_seconds": None, **wishes}
    return json.dumps(body, ensure_ascii=False).encode()


def play_on(server: Server, times: Times, stop: threading.Event) -> None:
    """The other table."""
    people, rng = Visitor(server, "10.0.0.1"), random.Random(1)
    while True:
        table, tokens = people.sit(opening("call-of-the-cards"))
        for decision, token in people.decisions(table, tokens):
            if stop.wait(0.02):
                return
            move = {"decision": decision["id"], "move": rng.choice(decision["moves"])}
            started, cpu = time.perf_counter(), server.cpu_seconds()
            people.ask(f"{table}/moves", move, token).raise_for_status()
            times.append((time.perf_counter() - started, server.cpu_seconds() - cpu))


def inputs(visitor: Visitor) -> dict[str, Callable[[], object]]:
    """Bodies are written beforehand, so that doing so does not hold up the other table's thread."""

    def endless_game(body: bytes) -> None:
        table, tokens = visitor.sit(body)
        for decision, token in visitor.decisions(table, tokens):
            move = {"decision": decision["id"], "move": decision["moves"][-1]}
            visitor.ask(f"{table}/moves", move, token)
        record = visitor.ask(f"{table}/record").json()
        assert record["outcome"]["reason"] == "endless"
        visitor.ask("/replays", {"record": record})

    def large_tables(bodies: list[bytes]) -> None:
        tables = [visitor.sit(body)[0] for body in bodies]
        for pause in (0, 2 * IDLE_SECONDS):
            time.sleep(pause)
            for table in tables:
                visitor.ask(f"{table}/pieces").raise_for_status()

    def everywhere(body: bytes) -> None:
        table, tokens = visitor.sit(opening())
        paths = ["/tables", "/replays", "/records/read", "/games/thrones/decks/read", "/nothing"]
        for path in [*paths, "/games/thrones/decks/check", f"{table}/choice", f"{table}/moves"]:
            visitor.ask(path, body, tokens[0])

    def keys(count: int) -> bytes:
        return json.dumps({f"k{n}": 0 for n in range(count)}, separators=(",", ":")).encode()

    def deck(cards: int) -> bytes:
        listed = {f"no-such-card-{n}": 1 for n in range(cards)}
        return json.dumps({"name": "D", "house": "stark", "plots": [], "cards": listed}).encode()

    record = fourcrowns.new_match("thrones", pack=parse_toml(packs.thrones_pack(), "")).record()
    record["transcript"] = [{"stream": "a", "sides": 1, "face": 1}] * (BODY // 45)
    return {
        "A pack whose abilities never rest": partial(
            endless_game, opening(pack=packs.endless_pack())
        ),
        **{f"{n:,} unknown keys": partial(everywhere, keys(n)) for n in (990, 10_000, 350_000)},
        **{
            f"A 1 MiB pack of {name}": partial(visitor.ask, "/tables", opening(pack=text))
            for name, text in packs.AWKWARD_TOML.items()
        },
        "A 4 MiB array": partial(everywhere, b"[" + b"[]," * (BODY // 3 - 2) + b"0]"),
        **{f"A deck of {n:,} cards": partial(everywhere, deck(n)) for n in (200, 250_000)},
        "A 4 MiB record": partial(visitor.ask, "/replays", json.dumps({"record": record}).encode()),
        "Three legal 1 MiB packs, dealt and woken": partial(
            large_tables, [opening(pack=packs.largest_pack(name)) for name in "ABC"]
        ),
    }


def megabytes(server: Server) -> str:
    process = psutil.Process(server.process.pid)
    workers = sum(each.memory_info().rss for each in process.children())
    return f"{process.memory_info().rss / 1e6:.0f} + {workers / 1e6:.0f} MB"


def main() -> None:
    times: Times = []
    stop = threading.Event()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(f"{folder}/t.db", "--limit", f"idle_seconds={IDLE_SECONDS}") as server,
        ThreadPoolExecutor(1) as thread,
    ):
        psutil.Process(server.process.pid).rlimit(resource.RLIMIT_AS, (CAP, CAP))
        visitor = Visitor(server, "10.0.0.2")
        cases: dict[str, Callable[[], object]] = {
            "Nothing": partial(time.sleep, 10),
            **inputs(visitor),
        }
        visitor.sit(opening(pack=packs.thrones_pack()))  # so that a worker has started
        playing = thread.submit(play_on, server, times, stop)
        medians: list[float] = []
        print("| Input | Answers | Slowest move, in quiet medians | In server time | Memory |")
        print("| --- | --- | ---: | ---: | ---: |")
        try:
            for name, send in {**cases, "Nothing, afterwards": cases["Nothing"]}.items():
                visitor.statuses.clear()
                first = len(times)
                send()
                last = len(times)
                while len(times) < last + 2 and not playing.done():
                    time.sleep(0.01)
                clock, cpu = zip(*times[first:], strict=True)
                medians = medians or [statistics.median(clock), statistics.median(cpu)]
                ratios = f"{max(clock) / medians[0]:.1f} | {max(cpu) / medians[1]:.1f}"
                answers = ", ".join(map(str, sorted(visitor.statuses)))
                print(f"| {name} | {answers} | {ratios} | {megabytes(server)} |", flush=True)
        finally:
            stop.set()
        playing.result()
    print(f"\nQuiet medians: {1000 * medians[0]:.2f} ms, {1000 * medians[1]:.2f} ms in server time")


if __name__ == "__main__":
    main()
