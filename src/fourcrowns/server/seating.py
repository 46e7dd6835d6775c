"""Routes for opening tables and for getting, moving and using seats at them."""

import secrets
from contextlib import suppress

from fastapi import APIRouter, Request

from fourcrowns.engine.fairness import new_seed
from fourcrowns.errors import BadInput
from fourcrowns.server import bodies
from fourcrowns.server.bodies import Seated, Stored, TableOpened
from fourcrowns.server.context import NO_FIELDS, Caller, Live, Seat, TheHall
from fourcrowns.server.guards import spend
from fourcrowns.server.opening import is_built_in, opening
from fourcrowns.server.uploads import Uploaded, takes
from fourcrowns.table.commands import hosting, lobby, play, rematches, seats
from fourcrowns.table.entries import Opened, Rematched
from fourcrowns.table.hall import Hall, new_token
from fourcrowns.table.live import LiveTable
from fourcrowns.table.refusals import Conflict, NotFound

router = APIRouter()
CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # none that are easily mistaken


def seated_at(live: LiveTable, token: str) -> TableOpened:
    table = live.table
    seat = seats.seated(table, token)
    return TableOpened(table=table.id, seat=seat, token=token, fingerprint=table.fingerprint)


@router.post("", openapi_extra=takes(bodies.Open))
async def open_table(
    upload: Uploaded, hall: TheHall, caller: Caller, request: Request
) -> TableOpened:
    spend(request, "new_tables", caller)
    body = await upload.small(bodies.Open)
    if body and is_built_in(body, hall.settings):
        entry, host, warnings = await hall.chores.run(caller, opening, body, hall.settings)
    else:
        entry, host, warnings = await upload.give(opening, bodies.Open, hall.settings)
    token = new_token()
    live = await hall.open(entry, host.name, token, host.commitment, caller)
    return seated_at(live, token).model_copy(update={"warnings": warnings})


@router.post("/{table}/join")
async def join(live: Live, body: bodies.Join) -> Seated:
    token = new_token()
    await live.do(lambda table: seats.join(table, body.name, token, body.commitment))
    return Seated(seat=seats.seated(live.table, token), token=token)


@router.post("/{table}/choice")
async def choose(
    live: Live, seat: Seat, body: bodies.Choose, hall: TheHall, caller: Caller
) -> Stored:
    """Pick the seat's family, heroes or deck."""
    live.table.game.check_guest_choice(body.choice)
    wish = body.choice, hall.setups, caller
    if (other := body.seat) is None:
        await live.do(lambda table: lobby.choose(table, seat, *wish))
    else:
        await live.do(lambda table: lobby.choose_for_bot(table, seat, other, *wish))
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


async def called_off(hall: Hall, table_id: str, caller: str) -> bool:
    try:
        return (await hall.peek(table_id, caller)).closed
    except NotFound:
        return True


@router.post("/{table}/rematch")
async def rematch(
    live: Live,
    seat: Seat,
    hall: TheHall,
    caller: Caller,
    request: Request,
    body: bodies.Commit | None = None,
) -> TableOpened:
    """The first to ask opens a table like this one; the others join it. It may be sent again."""
    old, token = live.table, new_token()
    commitment = body.commitment if body else None
    name, choice = old.seats[seat].name or "", old.seats[seat].choice
    if not old.ended:
        raise Conflict("the game is not over yet")
    new, earlier = None, old.rematch
    if earlier is None or await called_off(hall, earlier, caller):
        spend(request, "new_tables", caller)
        same = old.opened.model_dump(include={"bot", "hints"})
        opened = Opened.of(
            old.opened.as_setup, **same, seed=new_seed(), timer_seconds=old.clock.seconds
        )
        new = await hall.open(opened, name, token, commitment, caller)
        await new.do(lambda table: rematches.keep_seats(old, seat))
        offered = Rematched(table=new.table.id)
        await live.do(lambda table: [offered] if table.rematch == earlier else [])
    if new is None or new.table.id != old.rematch:
        new = await hall.find(str(old.rematch), caller)
        await new.do(lambda table: rematches.take_seat(table, seat, name, token, commitment))
    answer = seated_at(new, token)
    if choice is not None and new.table.seats[answer.seat].choice is None:
        with suppress(BadInput, Conflict):  # someone else may have picked it first
            await new.do(
                lambda table: lobby.choose(table, answer.seat, choice, hall.setups, caller)
            )
    return answer


@router.post("/{table}/start", dependencies=NO_FIELDS)
async def start(live: Live, seat: Seat, hall: TheHall, caller: Caller) -> Stored:
    """Freeze the setup. Bots take the empty seats, and the deal follows the reveals."""
    await live.do(lambda table: lobby.start(table, seat, hall.setups, caller))
    return Stored()


@router.post("/{table}/take-over", dependencies=NO_FIELDS)
async def take_over(live: Live, seat: Seat) -> Stored:
    """Ask to host a lobby. Sent again after a minute with no answer from the host, it succeeds."""
    await live.do(lambda table: hosting.take_over(table, seat))
    return Stored()


@router.post("/{table}/pause")
async def pause(live: Live, seat: Seat, body: bodies.Pause) -> Stored:
    await live.do(lambda table: hosting.pause(table, seat, body.paused))
    return Stored()


@router.post("/{table}/timer")
async def set_timer(live: Live, seat: Seat, body: bodies.SetTimer, hall: TheHall) -> Stored:
    if play.too_quick(live.table, body.seconds, least := hall.limits.least_timer_seconds):
        raise BadInput(f"seconds: with other people at the table, the least is {least:g}")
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
