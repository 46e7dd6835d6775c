"""What a release stored must open whole in every later one. Never edit these files."""

import json
import sqlite3
from contextlib import closing

import pytest

from fourcrowns.engine.record import read_record
from fourcrowns.engine.replay import verify
from fourcrowns.registry import all_games, find_game
from tests.records.make import HERE, record_path
from tests.support.server import Seat, Server


def test_every_game_and_preset_has_a_golden_record():
    wanted = [record_path(game, preset) for game in all_games() for preset in game.presets]
    assert [path.name for path in wanted if not path.exists()] == []


@pytest.mark.parametrize("path", sorted(HERE.glob("*.json")), ids=lambda path: path.stem)
def test_a_golden_record_replays_to_its_result(path):
    record = read_record(path)
    assert verify(find_game(record.game), record).outcome


def holds(now, then):
    """Views only gain keys."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], part) for key, part in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize("dump", sorted(HERE.glob("*.sql")), ids=lambda path: path.stem)
def test_a_golden_database_opens_and_its_games_go_on(dump, tmp_path, cli):
    with closing(sqlite3.connect(tmp_path / "t.db")) as database:
        database.executescript(dump.read_text())
    with Server(tmp_path / "t.db") as server:
        for stored in map(json.loads, dump.with_suffix(".seen").read_text().splitlines()):
            host = Seat(server, stored["table"], stored["token"])
            assert holds(host.look(), stored["seen"]), stored["table"]
            if decision := stored["seen"]["decision"]:
                assert host.play(decision["moves"][0]).status_code == 200
    assert "More Gold" in cli("feedback", "--database", tmp_path / "t.db")[1]
