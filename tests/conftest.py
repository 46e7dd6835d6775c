import gc
import os
import secrets

import pytest

from fourcrowns.cli import run
from tests.support.needs import THOROUGH, missing
from tests.support.server import Server

pytest.register_assert_rewrite("tests.support.playing")


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """What is collected lives to the end, so looking through it for garbage is wasted time."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


def pytest_collection_modifyitems(config, items):
    if not THOROUGH:
        long = [item for item in items if item.get_closest_marker("thorough")]
        config.hook.pytest_deselected(items=long)
        items[:] = [item for item in items if not item.get_closest_marker("thorough")]


@pytest.fixture(scope="session", autouse=True)
def own_data_folder(tmp_path_factory):
    """A card file that the developer has fetched must not reach the tests."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("server") / "tables.sqlite3")
    yield running
    running.kill()


@pytest.fixture
def impatient_server(tmp_path):
    """It deals without waiting long for browsers to reveal."""
    with Server(tmp_path / "impatient.sqlite3", "--limit", "reveal_seconds=0.1") as running:
        yield running


@pytest.fixture
def cli(capsys):
    """Runs a command, and gives its exit code, its output and its errors."""

    def command(*arguments):
        code = run([str(argument) for argument in arguments])
        return code, *capsys.readouterr()

    return command


@pytest.fixture
def postgres():
    """The URL of a new, empty database."""
    import psycopg

    url = os.environ.get("FOURCROWNS_TEST_POSTGRES")
    if not url:
        missing("FOURCROWNS_TEST_POSTGRES names no PostgreSQL: try .ci/postgres make test")
    name = f"test_{secrets.token_hex(6)}"
    with psycopg.connect(url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        yield f"{url.rpartition('/')[0]}/{name}"
        admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    return (
        str(tmp_path / "t.db") if request.param == "sqlite" else request.getfixturevalue("postgres")
    )
