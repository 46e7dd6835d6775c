"""One viewer's side of the HTTP interface."""

import json
import time
from contextlib import contextmanager

from websockets.sync.client import connect

from benchmarks import serving
from benchmarks.serving import SERVE

Server = serving.ForkedServer
FreshServer = serving.Server
"""Started as a host starts one, for tests of its process: signals, logs, workers and limits."""


def eventually(condition, seconds=60):
    """Waits for the server to get somewhere. The limit only ends a test that would hang."""
    give_up = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < give_up
        time.sleep(0.03)
    return found


@contextmanager
def rigged_twins(folder):
    """Two servers that deal alike, but for the order of seat 1's deck."""

    def rigged(stream):
        return Server(folder / stream, program=("-m", "tests.support.rigged", stream, *SERVE[2:]))

    with rigged("none") as one, rigged("deck-1") as other:
        yield one, other


def two_people(server, **wishes):
    """Call of the Cards, with the host to move and no timer unless one is asked for."""
    host = Seat.host(server, **{"options": {"first_player": 0}, "timer_seconds": None, **wishes})
    guest = host.guest()
    host.post("start").raise_for_status()
    return host, guest


class Seat:
    def __init__(self, server, table, token=None):
        self.server, self.table, self.token = server, table, token

    @classmethod
    def host(cls, server, game="call-of-the-cards", **body):
        answer = server.http.post("/api/tables", json={"game": game, "name": "Host", **body})
        assert answer.status_code == 200, answer.text
        return cls(server, answer.json()["table"], answer.json()["token"])

    def guest(self, **body):
        answer = self.spectator().post("join", **{"name": "Guest", **body})
        assert answer.status_code == 200, answer.text
        return Seat(self.server, self.table, answer.json()["token"])

    def spectator(self):
        return Seat(self.server, self.table)

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    def get(self, route=""):
        return self.server.http.get(f"/api/tables/{self.table}{route}", headers=self.headers)

    def post(self, route, **body):
        url = f"/api/tables/{self.table}/{route}"
        return self.server.http.post(url, json=body, headers=self.headers)

    def look(self):
        return self.get().raise_for_status().json()

    def play(self, move):
        return self.post("moves", decision=self.look()["decision"]["id"], move=move)

    def at(self, server):
        return Seat(server, self.table, self.token)

    def told(self, kind):
        return [entry["text"] for entry in self.look()["log"] if entry["kind"] == kind]

    def socket(self, **options):
        url = f"{self.server.url.replace('http', 'ws')}/api/tables/{self.table}/live"
        return connect(url, proxy=None, **options)

    @contextmanager
    def pushes(self, **hello):
        with self.socket(max_queue=None) as socket:
            socket.send(json.dumps({"token": self.token, **hello}))
            yield iter(lambda: json.loads(socket.recv(timeout=60)), None)
