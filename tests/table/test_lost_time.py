"""Time that a player could not use is given back."""

import asyncio
import time

import pytest

from fourcrowns.table.commands import play
from fourcrowns.table.pulse import LAPSE_SECONDS
from fourcrowns.table.refusals import Unavailable
from tests.table.scenes import end_turn, started, told, until


@pytest.fixture
def set_clock(monkeypatch):
    real = time.time
    return lambda seconds: monkeypatch.setattr(time, "time", lambda: real() + seconds)


def has_fresh_time(live):
    left = play.deadlines(live.table)[0] - time.time()
    return any("fresh time" in text for text in told(live, "notice")) and 540 < left <= 600


@pytest.mark.parametrize("step", [3600, 300, -3600])
def test_after_a_suspension_or_a_step_of_the_clock(in_a_hall, set_clock, step):
    async def scene(hall):
        live = await started(hall)
        set_clock(step)
        live.wake_watchers()  # so that its steward looks at the clock before anything else does
        await until(lambda: has_fresh_time(live))
        assert told(live, "timeout") == []

    in_a_hall(scene)


def test_after_the_server_was_down_for_half_of_the_time(in_a_hall, set_clock):
    table = in_a_hall(started).table.id
    set_clock(300)

    async def scene(hall):
        assert has_fresh_time(await hall.find(table))

    in_a_hall(scene)


def test_after_the_database_refused_a_move(in_a_hall):
    async def scene(hall):
        live = await started(hall)
        with hall.store.engine.begin(), pytest.raises(Unavailable):
            await live.do(end_turn)
        await until(lambda: has_fresh_time(live))
        assert live.table.match.record()["moves"] == []

    in_a_hall(scene, database_seconds=1)


def test_nobody_times_out_once_the_server_is_stopping(in_a_hall):
    async def scene(hall):
        live = await started(hall, timer=600)
        hall.stop_clocks()
        live.table.clock.seconds = 0.01
        live.table.clock.restart(time.time())
        live.wake_watchers()
        await asyncio.sleep(0.3)
        assert (told(live, "timeout"), hall.stewards) == ([], {})

    in_a_hall(scene, lease_seconds=0.1, least_timer_seconds=0.001)


def test_a_timer_that_nobody_could_beat_is_lengthened_when_others_sit_down(in_a_hall):
    async def scene(hall):
        live = await started(hall, timer=1e-6)
        await until(lambda: live.table.clock.seconds == 50)
        assert told(live, "timeout") == []

    in_a_hall(scene, least_timer_seconds=50)


def test_fresh_time_counts_from_when_the_database_is_back(in_a_hall):
    async def scene(hall):
        live = await started(hall)
        with hall.store.engine.begin():
            hall.pulse.lapse()
            await asyncio.sleep(LAPSE_SECONDS + 0.3)
            back = time.time()
        await until(lambda: not live.owes_time)
        assert play.deadlines(live.table)[0] >= back + 600

    in_a_hall(scene, database_seconds=60)
