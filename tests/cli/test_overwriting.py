"""A slip in a file's name costs nobody their tables or their pack."""

import sqlite3
from contextlib import closing

import pytest

from fourcrowns.table.storage.database import open_database
from tests.support.server import Seat

WRITERS = [
    "simulate call-of-the-cards --games 2 --csv",
    "simulate call-of-the-cards --games 2 --report",
    "play call-of-the-cards --record",
    "print call-of-the-cards --output",
    "feedback --csv",
    "tables export TABLE --output",
]


@pytest.mark.parametrize("command", WRITERS)
@pytest.mark.parametrize("name", ["tables.db", "mine.toml"])
def test_no_output_replaces_a_database_or_a_pack(cli, server, tmp_path, monkeypatch, command, name):
    monkeypatch.setenv("FOURCROWNS_DATABASE", server.database)
    open_database(str(tmp_path / "tables.db")).dispose()
    (tmp_path / "mine.toml").write_text("my work")
    path = tmp_path / name
    before = path.read_bytes()
    code, _, errors = cli(*command.replace("TABLE", Seat.host(server).table).split(), path)
    assert (code, path.read_bytes()) == (2, before)
    assert f"cannot write {path}" in errors


@pytest.mark.parametrize("script", ["", "CREATE TABLE notes (note TEXT)"])
def test_a_file_that_is_no_backup_is_neither_restored_nor_changed(cli, tmp_path, script):
    path, target = tmp_path / "other.db", tmp_path / "new.db"
    with closing(sqlite3.connect(path)) as link:
        link.executescript(script)
    before = path.read_bytes()
    code, _, errors = cli("tables", "restore", path, "--database", target)
    assert (code, path.read_bytes(), target.exists()) == (2, before, False)
    assert "is not a Four Crowns database" in errors
