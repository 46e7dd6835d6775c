"""Routes for opening tables and for getting, moving and using seats at them."""

import asyncio
import secrets
from contextlib import suppress

from fastapi import APIRouter, Request

from fourcrowns.bots.bot import check_level
from fourcrowns.engine.errors import BadInput
from fourcrowns.engine.fairness import new_seed
from fourcrowns.engine.setup import Setup
from fourcrowns.engine.toml_text import parse_toml
from fourcrowns.registry import find_game
from fourcrowns.server import bodies
from fourcrowns.server.bodies import Seated, Stored, TableOpened
from fourcrowns.server.context import NO_FIELDS, Live, Seat, TheHall
from fourcrowns.server.guards import address_of, spend
from fourcrowns.table.commands import hosting, seats
from fourcrowns.table.entries import Opened, Rematched
from fourcrowns.table.hall import new_token
from fourcrowns.table.live import LiveTable
from fourcrowns.table.refusals import Conflict
from fourcrowns.table.settings import Settings

router = APIRouter()
CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # none that are easily mistaken


def wished_setup(body: bodies.Open, settings: Settings) -> Setup:
    game = find_game(body.game)
    pack = settings.packs.get(game.name) if body.pack is None else parse_toml(body.pack, "pack")
    setup = game.prepare(body.seats, body.preset, body.options, pack)
    game.ruleset(setup)  # whatever is wrong with it is said now, and not at the deal
    return setup


def seated_at(live: LiveTable, token: str) -> TableOpened:
    table = live.table
    seat = seats.seated(table, token)
    return TableOpened(table=table.id, seat=seat, token=token, fingerprint=table.fingerprint)


@router.post("")
async def open_table(body: bodies.Open, hall: TheHall, request: Request) -> TableOpened:
    spend(request, "new_tables", address_of(request))
    opened = Opened(
        setup=(await asyncio.to_thread(wished_setup, body, hall.settings)).to_json(),
        seed=new_seed(),
        bot=check_level(body.bot or "normal"),
        timer_seconds=body.timer_seconds or None,
        hints=body.hints,
    )
    token = new_token()
    return seated_at(await hall.open(opened, body.name, token, body.commitment), token)


@router.post("/{table}/join")
async def join(live: Live, body: bodies.Join) -> Seated:
    token = new_token()
    await live.do(lambda table: seats.join(table, body.name, token, body.commitment))
    return Seated(seat=seats.seated(live.table, token), token=token)


@router.post("/{table}/choice")
async def choose(live: Live, seat: Seat, body: bodies.Choose, hall: TheHall) -> Stored:
    """Pick the seat's family, heroes or deck."""
    live.table.game.check_guest_choice(body.choice)
    await live.do(lambda table: seats.choose(table, seat, body.choice, hall.settings.cards))
    return Stored()


@router.post("/{table}/code", dependencies=NO_FIELDS)
async def offer_seat(live: Live, seat: Seat) -> bodies.Code:
    """A code that moves this seat to another device, once, within five minutes."""
    code = "-".join("".join(secrets.choice(CODE_LETTERS) for _ in range(5)) for _ in range(2))
    await live.do(lambda table: seats.offer(table, seat, code))
    return bodies.Code(code=code)


@router.post("/{table}/claim")
async def claim_seat(live: Live, body: bodies.Claim) -> Seated:
    token = new_token()
    await live.do(lambda table: seats.claim(table, body.code, token, body.commitment))
    return Seated(seat=seats.seated(live.table, token), token=token)


@router.post("/{table}/leave", dependencies=NO_FIELDS)
async def leave(live: Live, seat: Seat) -> Stored:
    """Give up the seat before the start."""
    await live.do(lambda table: seats.leave(table, seat))
    return Stored()


@router.post("/{table}/back", dependencies=NO_FIELDS)
async def come_back(live: Live, seat: Seat) -> Stored:
    """Take the seat back from the bot that sat in."""
    await live.do(lambda table: seats.come_back(table, seat))
    return Stored()


@router.post("/{table}/chat")
async def say(live: Live, seat: Seat, body: bodies.Say, request: Request) -> Stored:
    spend(request, "chat", f"{live.table.id} {seat}")
    await live.do(lambda table: seats.say(table, seat, body.text))
    return Stored()


@router.post("/{table}/rematch")
async def rematch(
    live: Live, seat: Seat, hall: TheHall, request: Request, body: bodies.Commit | None = None
) -> TableOpened:
    """The first to ask opens a table like this one; the others join it."""
    old, token = live.table, new_token()
    commitment = body.commitment if body else None
    name, choice = old.seats[seat].name or "", old.seats[seat].choice
    if not old.ended:
        raise Conflict("the game is not over yet")
    new = None
    if old.rematch is None:
        spend(request, "new_tables", address_of(request))
        same = old.opened.model_dump(include={"setup", "bot", "hints"})
        opened = Opened(**same, seed=new_seed(), timer_seconds=old.clock.seconds)
        new = await hall.open(opened, name, token, commitment)
        offered = Rematched(table=new.table.id)
        await live.do(lambda table: [] if table.rematch else [offered])
    if new is None or new.table.id != old.rematch:
        new = await hall.find(str(old.rematch))
        if name in (each.name for each in new.table.seats):
            raise Conflict("you already have a seat at the rematch")
        await new.do(lambda table: seats.join(table, name, token, commitment))
    answer = seated_at(new, token)
    if choice is not None:
        with suppress(BadInput, Conflict):  # someone else may have picked it first
            await new.do(lambda table: seats.choose(table, answer.seat, choice, None))
    return answer


@router.post("/{table}/start", dependencies=NO_FIELDS)
async def start(live: Live, seat: Seat) -> Stored:
    """Freeze the setup. Bots take the empty seats, and the deal follows the reveals."""
    await live.do(lambda table: hosting.start(table, seat))
    return Stored()


@router.post("/{table}/pause")
async def pause(live: Live, seat: Seat, body: bodies.Pause) -> Stored:
    await live.do(lambda table: hosting.pause(table, seat, body.paused))
    return Stored()


@router.post("/{table}/timer")
async def set_timer(live: Live, seat: Seat, body: bodies.SetTimer) -> Stored:
    await live.do(lambda table: hosting.set_timer(table, seat, body.seconds or None))
    return Stored()


@router.post("/{table}/seats")
async def change_seat(live: Live, seat: Seat, body: bodies.ChangeSeat) -> Stored:
    await live.do(lambda table: hosting.change_seat(table, seat, body.seat, body.action))
    return Stored()


@router.post("/{table}/close", dependencies=NO_FIELDS)
async def close(live: Live, seat: Seat) -> Stored:
    """End the table for good, with no result, and reveal its seed."""
    await live.do(lambda table: hosting.close(table, seat))
    return Stored()
