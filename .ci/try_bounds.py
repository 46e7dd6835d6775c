"""Uses each dependency of an installed copy: serves a game to its end, and runs the commands."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

from websockets.sync.client import connect

from fourcrowns.adapters import openspiel, pettingzoo
from fourcrowns.cli import run

GAME = "call-of-the-cards"
COMMAND = str(Path(sys.executable).with_name("fourcrowns"))
fetch = build_opener(ProxyHandler({})).open


def command(line: str, code: int = 0) -> None:
    assert run(line.split()) == code, line


def play_at(address: str) -> None:
    def ask(path: str, body: object = None, token: str = "") -> Any:
        headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}
        data = None if body is None else json.dumps(body).encode()
        return json.load(fetch(Request(address + path, data, headers)))

    assert ask("/openapi.json")["paths"]
    assert ask("/api/health")["ok"]
    deck = ask("/api/games/thrones/decks/read", {"text": "House Stark\n3x Nobody"})
    assert ask("/api/games/thrones/decks/check", deck["deck"])["problems"]
    host = ask("/api/tables", {"game": GAME, "name": "Ann", "pack": Path("mine.toml").read_text()})
    table, token = f"/api/tables/{host['table']}", host["token"]
    ask(f"{table}/start", {}, token)
    with connect(f"{address.replace('http', 'ws')}{table}/live", proxy=None) as socket:
        socket.send(json.dumps({"token": token}))
        while not (seen := json.loads(socket.recv(60)))["outcome"]:
            if decision := seen["decision"]:
                ask(f"{table}/moves", {"decision": decision["id"], "move": "end"}, token)
    assert ask("/api/replays", {"record": ask(f"{table}/record")})["outcome"]


command(f"pack export {GAME} --output mine.toml")
for database in filter(None, ["t.sqlite3", os.environ.get("FOURCROWNS_TEST_POSTGRES")]):
    serve = [COMMAND, "serve", "--no-browser", "--port=0", "--pace=0", "--database", database]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            play_at(re.findall(r"http://\S+", server.stdout.readline())[0])
            command(f"tables list --database {database}")
        finally:
            server.terminate()

command("--help")
command("simulate --no-such-flag", code=2)
command(f"simulate {GAME} --games 20 --workers 1 --pack mine.toml --report report.html")
command(
    f"tune {GAME} --vary target_vp=2..9 --vary gold=8..12 --target length=..9 --games 200 "
    "--workers 1 --seed s --output tuned.toml --report tuned.html"
)
command(f"print {GAME} --output cards.pdf")
pettingzoo.env(GAME).reset(seed=1)
assert openspiel.game(GAME).new_initial_state()
__import__("distributed")
