"""Steps that scenes in a hall share."""

import asyncio

from fourcrowns.engine.fairness import new_seed
from fourcrowns.registry import find_game
from fourcrowns.table.commands import lobby, play, seats
from fourcrowns.table.entries import Opened


async def started(hall, people=2, first=0, timer=600, setup=None):
    setup = setup or find_game("call-of-the-cards").prepare(options={"first_player": first})
    opened = Opened(
        setup=setup.to_json(), seed=new_seed(), bot="normal", timer_seconds=timer, hints=False
    )
    live = await hall.open(opened, "A", "a", None)
    if people == 2:
        await live.do(lambda table: seats.join(table, "B", "b", None))
    await live.do(lambda table: lobby.start(table, 0, hall.setups, ""))
    return live


def end_turn(table):
    seat = table.match.to_act[0]
    return play.move(table, seat, table.match.decision_ids[seat], "end")


def told(live, kind):
    return [entry["text"] for entry in live.table.match.log(None) if entry["kind"] == kind]


async def until(condition):
    while not condition():  # noqa: ASYNC110 (there is no event for most of what tests wait on)
        await asyncio.sleep(0.02)
