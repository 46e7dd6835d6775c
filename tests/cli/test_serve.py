import socket
import sqlite3
from contextlib import closing

import pytest

from fourcrowns.table.storage.database import open_database


def test_a_port_in_use_gets_one_line_and_no_database(cli, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        code, _, errors = cli("serve", "--port", port, "--database", tmp_path / "t.db")
    assert (code, errors) == (
        2,
        f"error: port {port} is already in use: choose another with --port\n",
    )
    assert not list(tmp_path.iterdir())


def not_a_database(path):
    path.write_text("my shopping list\n" * 20)
    return path


def newer_database(path):
    open_database(str(path)).dispose()
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '999'")
    return path


def read_only_database(path):
    open_database(str(path)).dispose()
    return f"sqlite:///file:{path}?mode=ro&uri=true"


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: path / "nowhere" / "t.db", "unable to open"),
        (not_a_database, "not a database"),
        (newer_database, "newer Four Crowns"),
        (read_only_database, "readonly"),
    ],
)
def test_an_unusable_database_gets_one_line_and_is_left_alone(cli, tmp_path, make, cause):
    path = tmp_path / "t.db"
    address = make(path)
    before = path.exists() and path.read_bytes()
    code, _, errors = cli("serve", "--port", 0, "--no-browser", "--database", address)
    assert (code, errors.count("\n")) == (2, 1)
    assert cause in errors
    assert (path.exists() and path.read_bytes()) == before
