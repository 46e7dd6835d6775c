"""A real server in a process of its own, on loopback."""

import re
import subprocess
import sys

import httpx


class Server:
    def __init__(self, database, *arguments):
        self.database = str(database)
        self.arguments = arguments
        self.port = 0
        self.start()

    def start(self):
        command = [sys.executable, "-m", "fourcrowns", "serve", "--no-browser", "--pace", "0"]
        command += ["--port", str(self.port), "--database", self.database, *self.arguments]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.url, self.port = re.search(
            r"(http://\S+:(\d+))", self.process.stdout.readline()
        ).groups()
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False)
        self.http.get("/api/games").raise_for_status()

    def kill(self):
        self.http.close()
        self.process.kill()
        self.process.communicate()


class Seat:
    """One viewer's side of the HTTP interface."""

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
