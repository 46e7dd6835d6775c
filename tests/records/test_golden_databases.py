"""A database that a release left with tables in play opens, and they play on."""

import json
import sqlite3
from contextlib import closing

import pytest

from fourcrowns.engine.record import parse_record
from fourcrowns.engine.replay import verify
from fourcrowns.registry import find_game
from tests.records.live_tables import read, seen_beside
from tests.records.make import HERE
from tests.support.lessons import follow
from tests.support.server import Seat, Server, eventually

DUMPS = sorted([*HERE.glob("database-*.sql"), *HERE.glob("release-*/database.sql.xz")])


def restore(dump, database):
    """As the release left it: none of today's code has touched it."""
    on_postgres = database.startswith("postgres")
    with closing(sqlite3.connect(":memory:" if on_postgres else database)) as stored:
        stored.executescript(read(dump))
        if on_postgres:
            copy_to_postgres(stored, database)


def copy_to_postgres(stored, url):
    import psycopg

    (version,) = stored.execute("SELECT version_num FROM alembic_version").fetchone()
    with psycopg.connect(url) as link:
        link.execute(read(HERE / f"postgres-schema-{version}.sql"))
        for (table,) in stored.execute("SELECT name FROM sqlite_master WHERE type = 'table'"):
            with link.cursor().copy(f"COPY {table} FROM STDIN") as copy:
                for row in stored.execute(f"SELECT * FROM {table}"):
                    copy.write_row(row)


def holds(now, then):
    """Views only gain keys."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], part) for key, part in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.fixture(params=DUMPS, ids=lambda path: str(path.relative_to(HERE)))
def hosts(request, database):
    """Those whose games go on. Every table has been found as its host last saw it."""
    restore(request.param, database)
    with Server(database) as server:
        in_play = []
        for stored in map(json.loads, read(seen_beside(request.param)).splitlines()):
            host = Seat(server, stored["table"], stored["token"])
            seen = host.look()
            assert holds(seen, stored["seen"]), stored["table"]
            if seen["status"] == "lobby":
                host.post("start").raise_for_status()
            elif seen["paused"]:
                host.post("pause", paused=False).raise_for_status()
            in_play += [host] * (seen["status"] in ("lobby", "playing"))
        assert len(in_play) >= 4
        yield in_play


def checked_record(host):
    record = parse_record(host.get("/record").raise_for_status().json())
    return verify(find_game(record.game), record)


def test_a_golden_database_opens_and_its_games_go_on(hosts, database, cli):
    moved = 0
    for host in hosts:
        if decision := host.look()["decision"]:
            moved += host.play(decision["moves"][0]).raise_for_status().is_success
        host.post("close").raise_for_status()
        checked_record(host)
    assert moved >= 2
    assert "More Gold" in cli("feedback", "--database", database)[1]


@pytest.mark.thorough
def test_a_golden_databases_games_play_to_their_ends(hosts):
    for host in hosts:
        if host.look()["lesson"]:
            follow(host)
            host.post("concede").raise_for_status()
        else:  # the people run out of time, and bots sit in
            host.post("timer", seconds=0.02).raise_for_status()
        eventually(lambda host=host: host.get("/summary").json()["status"] == "over", 300)
        assert checked_record(host).outcome
