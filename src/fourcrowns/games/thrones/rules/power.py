"""Gaining power, Infamy and victory."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.cards import NOTHING, Card, Piece
from fourcrowns.games.thrones.rules.frames import INFAMY_FRAME, VICTORY_FRAME, Frame
from fourcrowns.games.thrones.rules.moves import (
    ASK_INFAMY,
    ASK_WINNER,
    CARD_MOVES,
    DONE,
    PICK,
    SEAT_MOVES,
    piece_move,
    seat_moves,
    slot_of,
)
from fourcrowns.games.thrones.rules.piles import may_use_keyword
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import COUNTS_CHANGED, INFAMY, LANNISTER, NONE, PLAY
from fourcrowns.games.thrones.rules.totals import total_power

POWER_CAUSES: Final = ("effect", "claim", "unopposed", "dominance", "title", "prized", "renown")
BY_EFFECT: Final = 0
BY_CLAIM: Final = 1
BY_UNOPPOSED: Final = 2
BY_DOMINANCE: Final = 3
BY_TITLE: Final = 4
BY_PRIZED: Final = 5
BY_RENOWN: Final = 6


def note_power(table: Table) -> None:
    table.power_moved = True
    table.changed(COUNTS_CHANGED)


def gain_power(table: Table, seat: i64, amount: i64, cause: i64, ctx: Context) -> None:
    """For the House."""
    if amount > 0:
        table.players[seat].power += amount
        note_power(table)
        if ctx.listening:
            ctx.announce("power", seat, amount, cause, total_power(table, seat))
        if infamous(table, seat):
            table.push(INFAMY_FRAME, seat).count = amount


def lose_power(table: Table, seat: i64, amount: i64, ctx: Context) -> i64:
    """From the House card, as much as it holds. Gives how much that was."""
    lost = min(amount, table.players[seat].power)
    if lost > 0:
        table.players[seat].power -= lost
        note_power(table)
        if ctx.listening:
            ctx.announce("power-lost", seat, lost, 0, total_power(table, seat))
    return lost


def empower(table: Table, piece: Piece, amount: i64, cause: i64, ctx: Context) -> None:
    piece.power += amount
    note_power(table)
    ctx.announce("card-power", piece.controller, piece.card.number, piece.slot, amount, cause)


def pay_prize(table: Table, card: Card, ctx: Context) -> None:
    if card.prized:
        for player in table.players:
            if player.seat != card.owner:
                gain_power(table, player.seat, card.prized, BY_PRIZED, ctx)


def pay_prize_for_use(table: Table, card: Card, ctx: Context) -> None:
    """For a plot that goes to the used pile, or an event that is played."""
    if table.box.readings.prized_plots_and_events:
        pay_prize(table, card, ctx)


def infamous(table: Table, seat: i64) -> list[i64]:
    """The moves that put power on one of the seat's cards with Infamy."""
    moves = NOTHING
    if may_use_keyword(table, seat, LANNISTER):
        for piece in table.pieces:
            if piece.marks & INFAMY and piece.controller == seat and piece.fate == PLAY:
                moves = [*moves, piece_move(table.box, piece.slot, PICK)]
    return moves


def run_infamy(table: Table, frame: Frame, ctx: Context) -> None:
    """`count` power has just come to the House card, and may go on cards one at a time."""
    player = table.players[frame.seat]
    if frame.answer >= CARD_MOVES:
        piece = table.piece(slot_of(table.box, frame.answer))
        player.power -= 1
        piece.power += 1
        frame.count -= 1
        note_power(table)
        ctx.announce("infamy", frame.seat, piece.card.number, piece.slot)
    if frame.answer == DONE or frame.count == 0 or player.power == 0:
        table.finish()
    else:
        table.ask(frame.seat, ASK_INFAMY, [*infamous(table, frame.seat), DONE])


def check_victory(table: Table) -> None:
    table.power_moved = False
    seats: i64 = 0
    for player in table.players:
        if total_power(table, player.seat) >= table.box.victory_power:
            seats |= 1 << player.seat
    if seats and table.stack[-1].kind != VICTORY_FRAME:
        table.push(VICTORY_FRAME, table.first).waiting = seats


def run_victory(table: Table, frame: Frame) -> None:
    """If several players got there at once, the first player chooses."""
    if frame.answer == NONE:
        table.ask_unless_forced(frame, frame.seat, ASK_WINNER, seat_moves(frame.waiting))
    else:
        table.winners = 1 << (frame.answer - SEAT_MOVES)


def end_on_time(table: Table) -> None:
    most = max([total_power(table, player.seat) for player in table.players])
    for player in table.players:
        if total_power(table, player.seat) == most:
            table.winners |= 1 << player.seat
