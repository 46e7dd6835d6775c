import asyncio
import os
from contextlib import closing
from functools import partial

import pytest

from fourcrowns.table.bot_pool import BotPool
from fourcrowns.table.settings import Limits
from tests.games.call_of_the_cards.position import Position


def choice(think=None, **settings):
    async def ask():
        pool = BotPool(Limits(**settings))
        pool.think = think or pool.think
        with closing(pool.workers):
            return await pool.choose(Position("captain gold gold").match, 0, "normal")

    return asyncio.run(ask())


def test_a_bot_thinks_in_a_worker():
    assert choice() == "recruit captain"


def bulky(*job):
    bulky.library = b"x" * 160_000_000
    return "recruit captain"


def test_the_host_is_told_of_a_bot_too_large_to_keep_loaded(caplog):
    assert choice(bulky) == "recruit captain"
    [record] = caplog.records
    assert "worker_megabytes" in record.message
    assert record.megabytes > 160


def faulty(fault, *job):
    while fault == "hangs":
        pass
    if fault == "raises":
        raise RuntimeError("a bug")
    if fault == "crashes":
        os._exit(1)
    return "quest coronation"


@pytest.mark.parametrize(
    ("fault", "seconds"), [("raises", 60), ("cheats", 60), ("hangs", 2), ("crashes", 60)]
)
def test_a_faulty_bot_gets_the_safe_move_and_is_logged(fault, seconds, caplog):
    assert choice(partial(faulty, fault), bot_seconds=seconds) == "end"
    logged = {
        "raises": "RuntimeError",
        "cheats": "an illegal move",
        "hangs": "more than 2 seconds",
        "crashes": "the worker died",
    }
    assert [record.fault for record in caplog.records] == [logged[fault]]
