import asyncio
import os
import signal
from contextlib import closing

import psutil
import pytest

from fourcrowns.table.process_pool import Overrun, ProcessPool
from fourcrowns.table.sharing import Turns


def in_a_pool(scene, seconds=30):
    async def main():
        with closing(ProcessPool(1, seconds, megabytes=200, turns=Turns(1))) as pool:
            await scene(lambda *job: pool.run("", *job))

    asyncio.run(main())


def test_a_worker_that_takes_too_much_memory_is_replaced():
    async def scene(run):
        first = await run(os.getpid)
        with pytest.raises(Overrun, match="200 MB"):
            await run(exec, "kept = [bytes([n % 255 + 1]) * 2**20 for n in range(300)]\nwhile 1: 0")
        assert await run(os.getpid) != first
        assert psutil.pid_exists(first) is False

    in_a_pool(scene)


def test_a_limit_lower_than_a_workers_start_still_lets_quick_jobs_through():
    async def scene(run):
        assert await run(abs, -1) == 1
        with pytest.raises(Overrun, match=r"0\.05 seconds"):
            await run(exec, "while 1: 0")

    in_a_pool(scene, seconds=0.05)


def test_a_worker_outlasts_the_servers_signals_and_a_dead_one_fails_no_job():
    async def scene(run):
        first = await run(os.getpid)
        assert os.getpgid(first) != os.getpgid(0)
        for stop in (signal.SIGINT, signal.SIGTERM):
            os.kill(first, stop)
        assert await run(os.getpid) == first
        os.kill(first, signal.SIGKILL)
        assert await run(os.getpid) != first

    in_a_pool(scene)


def test_modules_in_the_working_folder_are_not_imported(tmp_path, monkeypatch):
    (tmp_path / "random.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)

    async def scene(run):
        assert await run(eval, "__import__('random').randint(4, 4)") == 4

    in_a_pool(scene)
