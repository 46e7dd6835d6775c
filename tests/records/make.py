"""Adds the golden files that are missing, and never rewrites one: python -m tests.records.make"""

import json
import sqlite3
import tempfile
from contextlib import closing
from itertools import count
from pathlib import Path

import fourcrowns
from fourcrowns.engine.fairness import fingerprint
from fourcrowns.engine.record import FORMAT
from fourcrowns.registry import all_games
from tests.support.lessons import LESSONS, follow, start_lesson
from tests.support.playing import play_with_bots
from tests.support.server import Seat, Server, eventually, two_people

HERE = Path(__file__).parent


def record_path(game, preset):
    return HERE / f"{game.name}.{preset}.rules-{game.rules_version}.format-{FORMAT}.json"


def make_records():
    for game in all_games():
        for number, preset in enumerate(game.presets):
            if not (path := record_path(game, preset)).exists():
                seats = game.seat_counts[-1] if number else game.default_seats
                match = fourcrowns.new_match(game.name, seats, f"golden {preset}", preset)
                path.write_text(json.dumps(play_with_bots(match).record()) + "\n")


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


def table_in_play(server, game):
    host = Seat.host(server, game.name, seats=2, timer_seconds=None)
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


def ordinary_tables(server):
    closed, _ = two_people(server)
    closed.post("close")
    in_play = (table_in_play(server, game) for game in all_games())
    return [finished_table(server), closed, *in_play]


def lesson_tables(server):
    """Each lesson at its middle step, one given up after its last, and an ordinary game."""
    hosts = [start_lesson(server, game.name, lesson.id) for game, lesson in LESSONS]
    for host, (_, lesson) in zip(hosts, LESSONS, strict=True):
        follow(host, until_step=len(lesson.steps) // 2)
    follow(ended := start_lesson(server))
    ended.post("concede").raise_for_status()
    if not (path := HERE / f"call-of-the-cards.lesson.format-{FORMAT}.json").exists():
        path.write_text(ended.get("/record").text + "\n")
    return [*hosts, ended, finished_table(server)]


def make_database(name, make_tables, *more_keys):
    if (HERE / f"{name}.sql").exists():
        return
    with tempfile.TemporaryDirectory() as folder:
        with Server(f"{folder}/t.db") as server:
            hosts = make_tables(server)
            keys = ("status", "view", "decision", "outcome", "chat", "seed", *more_keys)
            seen = [
                {
                    "table": host.table,
                    "token": host.token,
                    "seen": {key: host.look()[key] for key in keys},
                }
                for host in hosts
            ]
        with closing(sqlite3.connect(server.database)) as database:
            (HERE / f"{name}.sql").write_text("\n".join(database.iterdump()) + "\n")
    (HERE / f"{name}.seen").write_text("".join(json.dumps(each) + "\n" for each in seen))


if __name__ == "__main__":
    make_records()
    make_database("database-2", ordinary_tables)
    make_database("database-2-lessons", lesson_tables, "lesson")
