"""A real server in a process of its own, on loopback, for benchmarks and tests."""

import multiprocessing
import subprocess
import sys
import time
from collections.abc import Sequence
from multiprocessing.connection import Connection
from pathlib import Path
from typing import IO

import httpx

QUICK_TIMERS = ("--limit", "least_timer_seconds=0.001")
SERVE = ("-m", "fourcrowns", "serve", "--no-browser", "--pace", "0", *QUICK_TIMERS)


class Server:
    def __init__(
        self,
        database: Path | str,
        *arguments: str,
        program: Sequence[str] = SERVE,
        errors: IO[str] | None = None,
    ) -> None:
        self.database = str(database)
        self._command = [sys.executable, *program, "--database", self.database, *arguments]
        self._errors = errors
        self.port = 0
        self.start()

    def start(self) -> None:
        """After a kill, it comes back on the same port."""
        self.process = subprocess.Popen(
            [*self._command, "--port", str(self.port)],
            stdout=subprocess.PIPE,
            stderr=self._errors,
            text=True,
            cwd=Path(__file__).parents[1],
        )
        assert self.process.stdout
        self._connect(self.process.stdout.readline())

    def cpu_seconds(self) -> float:
        """The server's own, without its workers'. It is exact, and needs Linux."""
        return time.clock_gettime(~self.process.pid << 3 | 2)

    def _connect(self, first_line: str) -> None:
        self.url = next(word for word in first_line.split() if "://" in word)
        self.port = int(self.url.rpartition(":")[2])
        # Plain HTTP, so no time is spent on loading certificates.
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False, verify=False)
        self.http.get("/api/health").raise_for_status()

    def kill(self) -> None:
        with self.process:  # closes its pipe and waits
            self.process.kill()
        self.http.close()

    def __enter__(self) -> "Server":
        return self

    def __exit__(self, *error: object) -> None:
        self.kill()


class ForkedServer(Server):
    """Each start is a new process, but is spared two seconds of imports. It has no `process`."""

    def start(self) -> None:
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["benchmarks.preloaded"])
        self._output, far_end = context.Pipe(duplex=False)
        arguments = [*self._command[2:], "--port", str(self.port)]
        self._fork = context.Process(target=_serve, args=(arguments, far_end))
        with far_end:
            self._fork.start()
        with open(self._output.fileno(), closefd=False) as output:
            self._connect(output.readline())

    def kill(self) -> None:
        self._fork.kill()
        self._fork.join()
        self._output.close()
        self.http.close()


def _serve(arguments: list[str], output: Connection) -> None:
    from benchmarks.preloaded import serve

    serve(arguments, output)
