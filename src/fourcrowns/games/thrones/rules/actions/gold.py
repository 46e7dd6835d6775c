"""Spending gold, from the pool or from a card that holds some, and what is owed to others."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.games.thrones.rules.actions.power import note_power
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import Piece
from fourcrowns.games.thrones.rules.model.frames import HOARD_FRAME, Frame
from fourcrowns.games.thrones.rules.model.happening import Happening
from fourcrowns.games.thrones.rules.model.moves import (
    ASK_NUMBER,
    ASK_PLAYER,
    MAX_NUMBER,
    NUMBER_MOVES,
    SEAT_MOVES,
    seat_moves,
)
from fourcrowns.games.thrones.rules.model.vocabulary import NONE, PLAY, TAXES_ITS_HOST
from fourcrowns.games.thrones.rules.queries.rulings import is_ruled
from fourcrowns.games.thrones.rules.queries.totals import (
    SPENDS_POWER,
    hoard_of,
    hoarders,
    spendable_gold,
)

PAID_GOLD: Final = Happening()
GOLD_IN_TRANSIT: Final = Happening()
"""Its `destination` is the seat that was paid, or NOBODY."""


def spend_gold(board: Board, seat: i64, amount: i64, ctx: Context, payee: i64 = NOBODY) -> None:
    """Gold comes from the pool first. Before any response, the player may move the cost to gold
    that lies on a card."""
    player = board.players[seat]
    pooled = min(amount, player.gold)
    board.change_gold(seat, -pooled)
    if amount > 0:
        board.happen(PAID_GOLD, seat, NONE, amount)
        if board.box.timing_of(GOLD_IN_TRANSIT):
            payment = board.occasion(GOLD_IN_TRANSIT, seat, NONE, amount, NONE)
            payment.destination = payee
            board.note(payment)
    if board.box.hoards:
        owed = amount - pooled
        for piece in hoarders(board, seat):
            owed -= _spend_hoard(board, seat, piece, owed, ctx)
        if hoarders(board, seat):
            player.spent += pooled


def _spend_hoard(board: Board, seat: i64, piece: Piece, most: i64, ctx: Context) -> i64:
    amount = min(most, hoard_of(board, seat, piece))
    if amount:
        power = min(amount, piece.power) if is_ruled(board, SPENDS_POWER, seat, piece.slot) else 0
        gold = min(amount - power, piece.gold)
        piece.power -= power
        piece.gold -= gold
        piece.tokens -= amount - power - gold
        note_power(board)
        ctx.announce("hoard-spent", seat, piece.card.number, piece.slot, amount)
    return amount


def offer_hoards(board: Board) -> bool:
    """Ask a player who has spent gold how much of it came off a card. True if anyone is to be
    asked."""
    for player in board.players:
        if player.spent:
            for piece in hoarders(board, player.seat):
                board.push(HOARD_FRAME, player.seat).source = piece.slot
            if board.stack[-1].kind == HOARD_FRAME:
                return True
            player.spent = 0
    return False


def run_hoard(board: Board, frame: Frame, ctx: Context) -> None:
    player, piece = board.players[frame.seat], board.piece(frame.source)
    if frame.answer == NONE:
        most = min(min(player.spent, hoard_of(board, frame.seat, piece)), MAX_NUMBER)
        menu = [NUMBER_MOVES + number for number in range(most + 1)]
        board.ask_unless_forced(frame, frame.seat, ASK_NUMBER, menu)
        return
    board.finish()
    refund = _spend_hoard(board, frame.seat, piece, frame.answer - NUMBER_MOVES, ctx)
    board.change_gold(frame.seat, refund)
    player.spent = player.spent - refund if board.stack[-1].kind == HOARD_FRAME else 0


def pay_to(board: Board, giver: i64, taker: i64, amount: i64, ctx: Context) -> None:
    amount = min(amount, spendable_gold(board, giver))
    if amount > 0:
        ctx.announce("give-gold", giver, amount, taker)
        spend_gold(board, giver, amount, ctx, taker)
        board.change_gold(taker, amount)


def run_tribute(board: Board, frame: Frame, ctx: Context) -> None:
    """Pay the toll for playing an event, each gold to any opponent. `count` is still owed."""
    if frame.answer != NONE:
        pay_to(board, frame.seat, frame.answer - SEAT_MOVES, 1, ctx)
        frame.count -= 1
    if frame.count <= 0:
        board.finish()
    else:
        opponents = seat_moves(board.all_seats() ^ (1 << frame.seat))
        board.ask_unless_forced(frame, frame.seat, ASK_PLAYER, opponents)


def _taxes(attachment: Piece, slot: i64) -> bool:
    taxing = attachment.marks & TAXES_ITS_HOST != 0 and attachment.fate == PLAY
    return taxing and attachment.host == slot and slot != NONE


def fee_for(board: Board, slot: i64) -> i64:
    """The gold that it takes to declare the card in a challenge, or to trigger its ability."""
    fee: i64 = 0
    if board.box.fees:
        for attachment in board.pieces:
            fee += i64(_taxes(attachment, slot))
    return fee


def can_pay_fee(board: Board, piece: Piece, besides: i64) -> bool:
    fee = fee_for(board, piece.slot)
    return fee == 0 or fee + besides <= spendable_gold(board, piece.controller)


def pay_fee(board: Board, slot: i64, ctx: Context) -> None:
    if board.box.fees:
        for attachment in board.pieces:
            if _taxes(attachment, slot):
                pay_to(board, board.piece(slot).controller, attachment.controller, 1, ctx)
