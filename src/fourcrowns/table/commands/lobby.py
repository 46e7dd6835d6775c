"""The commands that check a setup. That may take a worker, so they are awaited."""

from fourcrowns.engine.setup import Json
from fourcrowns.table.commands import hosting, seats
from fourcrowns.table.entries import Chose, Entry
from fourcrowns.table.setups import Setups
from fourcrowns.table.sharing import Caller
from fourcrowns.table.table import Table


async def choose(
    table: Table, seat: int, choice: Json, setups: Setups, caller: Caller
) -> list[Entry]:
    setup = await setups.reseat(caller, table.setup, seats.choices_with(table, seat, choice))
    return [Chose(seat=seat, choice=None if choice is None else setup.seat_setups[seat])]


async def choose_for_bot(
    table: Table, seat: int, other: int, choice: Json, setups: Setups, caller: Caller
) -> list[Entry]:
    hosting.check_choosing_for_bot(table, seat, other)
    return await choose(table, other, choice, setups, caller)


async def start(table: Table, seat: int, setups: Setups, caller: Caller) -> list[Entry]:
    setup = await setups.reseat(caller, table.setup, hosting.choices_at_start(table, seat))
    setup = await setups.deal_to_bots(caller, table, setup)
    await setups.prepare(caller, table, setup)
    return hosting.start(table, seat, setup)
