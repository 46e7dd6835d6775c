"""A worker process: it reads jobs from its input, and writes how each went to its output."""

import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

from fourcrowns.errors import BadInput
from fourcrowns.table.refusals import Refusal


def main() -> None:
    for stop in (signal.SIGINT, signal.SIGTERM):  # meant for the server, which stops us itself
        signal.signal(stop, signal.SIG_IGN)
    jobs: SimpleQueue[Any] = SimpleQueue()
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    threading.Thread(target=_listen, args=[jobs], daemon=True).start()
    with suppress(OSError):
        while True:
            pickle.dump(_do(*jobs.get()), answers)
            answers.flush()
    os._exit(0)


def _listen(jobs: SimpleQueue[Any]) -> None:
    """Apart from the work, so that even a busy worker exits when the server dies."""
    try:
        while True:
            jobs.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _do(work: Callable[..., Any], arguments: tuple[Any, ...]) -> tuple[str, Any]:
    try:
        return "done", work(*arguments)
    except (BadInput, Refusal) as refusal:
        return "refused", refusal
    except Exception as error:
        return "failed", type(error).__name__  # its message could hold a seat's cards


if __name__ == "__main__":
    main()
