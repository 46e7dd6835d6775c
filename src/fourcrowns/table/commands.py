"""What people and bots may do at a table. Each returns the entries to store, or refuses."""

from fourcrowns.engine.errors import IllegalMove
from fourcrowns.engine.fairness import fingerprint
from fourcrowns.engine.match import CONCEDE, UNDO, Match
from fourcrowns.engine.record import By, Player
from fourcrowns.engine.setup import Json, Setup
from fourcrowns.table.entries import Chose, Dealt, Entry, Joined, Moved, Revealed, Sealed
from fourcrowns.table.refusals import Conflict, NotAllowed, NotSeated
from fourcrowns.table.table import Table

BOT_NAMES = ("Ash", "Briar", "Corvin", "Dunstan", "Elowen")


def seated(table: Table, token: str | None) -> int:
    seat = table.seat_of(token)
    if seat is None:
        raise NotSeated("only a seated player can do that")
    return seat


def join(table: Table, name: str, token: str, commitment: str | None) -> list[Entry]:
    _require_lobby(table)
    free = [number for number, seat in enumerate(table.seats) if seat.token_hash is None]
    if not free:
        raise Conflict("every seat is taken")
    return [Joined(seat=free[0], name=name, token_hash=fingerprint(token), commitment=commitment)]


def choose(table: Table, seat: int, choice: Json) -> list[Entry]:
    _require_lobby(table)
    choices = [choice if number == seat else each.choice for number, each in enumerate(table.seats)]
    checked = _setup_with(table, choices).seat_setups[seat]
    return [Chose(seat=seat, choice=None if choice is None else checked)]


def start(table: Table, seat: int) -> list[Entry]:
    if seat != table.host:
        raise NotAllowed("only the host can start the game")
    _require_lobby(table)
    setup = _setup_with(table, [each.choice for each in table.seats])
    names = iter(BOT_NAMES)
    players = [
        Player(name=each.name) if each.name else Player(name=f"Bot {next(names)}", bot=table.bot)
        for each in table.seats
    ]
    sealed = Sealed(setup=setup.to_json(), players=players)
    return [sealed] if table.contributions() else [sealed, Dealt()]


def reveal(table: Table, seat: int, value: str) -> list[Entry]:
    if table.seats[seat].contribution == value:
        return []
    if table.status != "sealing":
        raise Conflict("contributions are revealed between the start and the deal")
    if fingerprint(value) != table.seats[seat].commitment:
        raise Conflict("this contribution does not match the hash that the seat sent")
    others_done = all(part.value or part.seat == seat for part in table.contributions())
    return [Revealed(seat=seat, value=value), *([Dealt()] if others_done else [])]


def deal(table: Table) -> list[Entry]:
    """Go on without the browsers that have not revealed."""
    return [Dealt()] if table.status == "sealing" else []


def move(table: Table, seat: int, decision: int, text: str, by: By = "person") -> list[Entry]:
    match = _match(table)
    if by == "person":
        if table.seats[seat].answered == (decision, " ".join(text.lower().split())):
            return []
        if table.bot_in(seat):
            raise Conflict("a bot has taken over this seat")
    if match.to_act and decision != match.decision_ids[seat]:
        raise Conflict("that decision is no longer open")
    try:
        return [Moved(seat=seat, move=match.check(seat, text)[0], by=by)]
    except IllegalMove as error:
        raise Conflict(str(error)) from None


def undo(table: Table, seat: int, decision: int) -> list[Entry]:
    match = _match(table)
    if table.seats[seat].answered == (decision, UNDO):
        return []
    if decision != match.decision_ids[seat]:
        raise Conflict("the game has moved on")
    try:
        match.check_undo(seat)
    except IllegalMove as error:
        raise Conflict(str(error)) from None
    return [Moved(seat=seat, move=UNDO, by="person")]


def concede(table: Table, seat: int) -> list[Entry]:
    match = _match(table)
    if seat in match.conceded:
        return []
    if not match.to_act:
        raise Conflict("the game is over")
    return [Moved(seat=seat, move=CONCEDE, by="person")]


def _setup_with(table: Table, choices: list[Json]) -> Setup:
    setup = table.setup
    return table.game.prepare(setup.seats, setup.preset, setup.options, setup.pack, None, choices)


def _require_lobby(table: Table) -> None:
    if table.status != "lobby":
        raise Conflict("the game has already started")


def _match(table: Table) -> Match:
    if table.match is None:
        raise Conflict("the game has not started")
    return table.match
