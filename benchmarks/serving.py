"""A real server in a process of its own, on loopback, for benchmarks and tests."""

import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import IO

import httpx

SERVE = ("-m", "fourcrowns", "serve", "--no-browser", "--pace", "0")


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
        self.url = next(word for word in self.process.stdout.readline().split() if "://" in word)
        self.port = int(self.url.rpartition(":")[2])
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False)
        self.http.get("/api/health").raise_for_status()

    def kill(self) -> None:
        with self.process:  # closes its pipe and waits
            self.process.kill()
        self.http.close()

    def __enter__(self) -> "Server":
        return self

    def __exit__(self, *error: object) -> None:
        self.kill()
