import pytest

from fourcrowns.cli import run
from tests.support.server import Server

pytest.register_assert_rewrite("tests.support.playing")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("server") / "tables.sqlite3")
    yield running
    running.kill()


@pytest.fixture
def cli(capsys):
    """Runs a command, and gives its exit code, its output and its errors."""

    def command(*arguments):
        code = run([str(argument) for argument in arguments])
        return code, *capsys.readouterr()

    return command
