import asyncio
import gc
import json
import mimetypes
import weakref

from fourcrowns.server import pages
from fourcrowns.table import feed
from tests.table.scenes import end_turn, started, until


def test_a_client_that_stops_reading_is_owed_one_snapshot_and_no_queue(in_a_hall):
    async def scene(hall):
        live = await started(hall, 2)
        snapshots = live.watch("a", 0)
        log = json.loads(await anext(snapshots))["log"]
        for _ in range(40):
            await live.do(end_turn)
        latest = json.loads(await anext(snapshots))
        assert latest["view"]["turn"] == 41
        assert log + latest["log"] == live.table.match.log(0)

    in_a_hall(scene)


def test_spectators_share_one_snapshot_and_a_long_log_comes_whole(in_a_hall, monkeypatch):
    monkeypatch.setattr(feed, "PAGE", 7)

    async def scene(hall):
        live = await started(hall)
        spectators = [live.watch(None, 0) for _ in range(3)]
        for each in spectators:
            await anext(each)
        await live.do(end_turn)
        assert len({id(text) for text in [await anext(each) for each in spectators]}) == 1
        for _ in range(20):
            await live.do(end_turn)
        seen = json.loads(await live.look("b", 3))
        assert (seen["log_start"], seen["log"]) == (3, live.table.match.log(1)[3:])

    in_a_hall(scene)


def test_a_table_that_sleeps_is_freed_without_a_collection(in_a_hall):
    async def scene(hall):
        live = await started(hall)
        await live.do(end_turn)
        table = weakref.ref(live.table)
        del live
        await until(lambda: not hall.awake)
        await asyncio.sleep(0.3)
        assert table() is None

    gc.disable()
    try:
        in_a_hall(scene, idle_seconds=0.2)
    finally:
        gc.enable()


def test_people_do_not_wait_behind_twenty_tables_of_thinking_bots(in_a_hall):
    async def scene(hall):
        asked = []

        async def think_for_ever(*job):
            asked.append(job)
            await asyncio.Event().wait()

        hall.pool.choose = think_for_ever
        for _ in range(20):
            await started(hall, 1, first=1)
        live = await started(hall, 2)
        await live.do(end_turn)
        assert (len(asked), live.table.match.to_act) == (20, (1,))

    in_a_hall(scene)


def test_a_thousand_abandoned_tables_leave_no_task_or_table_behind(in_a_hall):
    async def scene(hall):
        await asyncio.sleep(0)
        tasks = len(asyncio.all_tasks())
        await asyncio.gather(*(started(hall, 2) for _ in range(1000)))
        for _ in range(600):
            if hall.awake or len(asyncio.all_tasks()) > tasks:
                await asyncio.sleep(0.1)
        assert (hall.awake, hall.stewards, len(asyncio.all_tasks())) == ({}, {}, tasks)

    in_a_hall(scene, idle_seconds=0.5)


def test_scripts_get_our_type_whatever_the_system_calls_them(tmp_path, monkeypatch):
    (tmp_path / "assets").mkdir()
    (tmp_path / "assets/app.js").touch()
    monkeypatch.setattr(pages, "STATIC", tmp_path)
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    assert pages.asset("app.js").headers["content-type"].startswith("text/javascript")
