"""Leaves a database as a host would at an upgrade: with tables in play."""

import json
import lzma
import sqlite3
import tempfile
from contextlib import closing
from itertools import count
from pathlib import Path

from benchmarks.serving import SERVE
from fourcrowns.engine.fairness import fingerprint
from tests.support.server import FreshServer, Seat, eventually, two_people

SEEN = ("status", "view", "decision", "outcome", "chat", "seed")
MOST_SEATS = {"call-of-the-cards": 2, "for-a-crown": 5, "old-kings-crown": 4, "thrones": 4}


def finished_table(server):
    """With most kinds of entry that a table can store."""
    host = Seat.host(
        server, preset="designer", options={"first_player": 0}, commitment=fingerprint("x")
    )
    guest = host.guest()
    guest.token = (
        guest.spectator().post("claim", code=guest.post("code").json()["code"]).json()["token"]
    )
    host.post("start")
    host.post("reveal", contribution="x")
    host.play(next(move for move in host.look()["decision"]["moves"] if "discard" in move))
    host.post("undo", decision=host.look()["undo"])
    guest.post("chat", text="Good luck")
    for action in ("mute", "unmute"):
        host.post("seats", seat=1, action=action)
    for paused in (True, False):
        host.post("pause", paused=paused)
    host.post("timer", seconds=0.02)
    eventually(lambda: host.look()["outcome"])
    host.post("feedback", fun=4, broken=["Gold"], change="More Gold")
    host.post("rematch")
    return host


def at_rest(host):
    """The host's snapshot, once the table waits for nobody else."""
    return eventually(lambda: (seen := host.look())["decision"] and _alone(seen) and seen)


def _alone(seen):
    return set(seen["waiting_for"]) <= {seen["seat"]}


def against_bots(host, moves=6):
    host.post("start").raise_for_status()
    for _ in range(moves):
        host.play(at_rest(host)["decision"]["moves"][-1]).raise_for_status()
    at_rest(host)
    return host


def between_people(server, game, **wishes):
    host = Seat.host(server, game, seats=2, timer_seconds=None, **wishes)
    guest = host.guest()
    if offer := host.get("/pieces").json()["choices"]:
        ids = [choice["id"] for choice in offer["choices"][-offer["picks"] :]]
        host.post("choice", choice=ids if offer["picks"] > 1 else ids[0]).raise_for_status()
    host.post("start")
    for moves in count():
        mover = host if host.look()["decision"] else guest
        if moves >= 8 and mover is host:
            break
        mover.play(mover.look()["decision"]["moves"][-1]).raise_for_status()
    return host


def live_tables(server, packs, deck):
    """The hosts of a lobby, a paused game, a finished one, and each game with bots and people."""
    lobby = Seat.host(server, "for-a-crown", seats=3)
    lobby.guest(name="Zoë").post("chat", text="Prête ☺ 100%").raise_for_status()
    paused, _ = two_people(server, timer_seconds=600)
    paused.post("pause", paused=True).raise_for_status()
    own_deck = Seat.host(server, "thrones", bot="easy", timer_seconds=None)
    read = server.http.post("/api/games/thrones/decks/read", json={"text": deck})
    own_deck.post("choice", choice=read.json()["deck"]).raise_for_status()
    hosts = [lobby, paused, finished_table(server), against_bots(own_deck)]
    for game, seats in MOST_SEATS.items():
        host = Seat.host(server, game, seats=seats, bot="easy", timer_seconds=3600)
        hosts.append(against_bots(host, moves=2 if seats == 2 else 6))
        hosts.append(between_people(server, game, pack=(packs / f"{game}.toml").read_text("utf-8")))
    return hosts


def what_is_seen(hosts, *more_keys):
    return [
        {
            "table": host.table,
            "token": host.token,
            "seen": {key: seen[key] for key in (*SEEN, *more_keys)},
        }
        for host, seen in ((host, host.look()) for host in hosts)
    ]


def write(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(lzma.compress(text.encode()) if path.suffix == ".xz" else text.encode())


def read(path):
    return (lzma.decompress if path.suffix == ".xz" else bytes)(path.read_bytes()).decode()


def seen_beside(dump):
    return dump.with_name(dump.name.replace(".sql", ".seen"))


def make_database(dump, make_tables, *arguments, more_keys=(), program=SERVE):
    """The server is killed with its tables in play. Beside the dump goes what their hosts saw."""
    if dump.exists():
        return
    with tempfile.TemporaryDirectory() as folder:
        with FreshServer(Path(folder, "t.db"), *arguments, program=program) as server:
            seen = what_is_seen(make_tables(server), *more_keys)
        with closing(sqlite3.connect(server.database)) as database:
            write(dump, "\n".join(database.iterdump()) + "\n")
    write(seen_beside(dump), "".join(json.dumps(each) + "\n" for each in seen))
