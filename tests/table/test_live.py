import asyncio
import mimetypes

import pytest

from fourcrowns.engine.fairness import new_seed
from fourcrowns.registry import find_game
from fourcrowns.server import pages
from fourcrowns.table.commands import hosting, play, seats
from fourcrowns.table.database import open_database
from fourcrowns.table.entries import Opened
from fourcrowns.table.hall import Hall
from fourcrowns.table.settings import Limits, Settings
from fourcrowns.table.store import Store


@pytest.fixture
def in_a_hall(tmp_path):
    def run(scene, **limits):
        async def main():
            hall = Hall(Store(open_database(str(tmp_path / "t.db"))), Settings(0, Limits(**limits)))
            keeping_house = asyncio.create_task(hall.run())
            try:
                await asyncio.wait_for(scene(hall), 120)
            finally:
                keeping_house.cancel()
                await asyncio.gather(keeping_house, return_exceptions=True)
                await hall.store.close()

        asyncio.run(main())

    return run


async def started(hall, people, first=0):
    setup = find_game("call-of-the-cards").prepare(options={"first_player": first}).to_json()
    opened = Opened(setup=setup, seed=new_seed(), bot="normal", timer_seconds=600, hints=False)
    live = await hall.open(opened, "A", "a", None)
    if people == 2:
        await live.do(lambda table: seats.join(table, "B", "b", None))
    await live.do(lambda table: hosting.start(table, 0))
    return live


def end_turn(table):
    seat = table.match.to_act[0]
    return play.move(table, seat, table.match.decision_ids[seat], "end")


def test_a_client_that_stops_reading_is_owed_one_snapshot_and_no_queue(in_a_hall):
    async def scene(hall):
        live = await started(hall, 2)
        snapshots = live.watch("a", 0)
        log = (await anext(snapshots))["log"]
        for _ in range(40):
            await live.do(end_turn)
        latest = await anext(snapshots)
        assert latest["view"]["turn"] == 41
        assert log + latest["log"] == live.table.match.log(0)

    in_a_hall(scene)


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
