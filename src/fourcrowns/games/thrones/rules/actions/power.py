"""Gaining power, Infamy and victory."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.actions.piles import may_use_keyword
from fourcrowns.games.thrones.rules.actions.replacing import is_replaced
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import NOTHING, Card, Piece, pile_ref
from fourcrowns.games.thrones.rules.model.frames import INFAMY_FRAME, VICTORY_FRAME, Frame
from fourcrowns.games.thrones.rules.model.happening import Happening, Topic
from fourcrowns.games.thrones.rules.model.moves import (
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
from fourcrowns.games.thrones.rules.model.vocabulary import (
    BY_PRIZED,
    COUNTS_CHANGED,
    DISCARD,
    INFAMY,
    LANNISTER,
    NONE,
    PLAY,
)
from fourcrowns.games.thrones.rules.queries.rulings import is_ruled, is_ruled_of, ruled_number
from fourcrowns.games.thrones.rules.queries.totals import (
    PRIZE,
    power_to_win,
    printed_prize,
    total_power,
)

CLAIMS_POWER: Final = Happening()
RECEIVES_POWER: Final = Happening()
CARD_CLAIMS_POWER: Final = Happening()
CANNOT_CLAIM_POWER: Final = Topic()
CARD_CANNOT_CLAIM: Final = Topic()
CANNOT_WIN: Final = Topic()


def note_power(board: Board) -> None:
    board.power_moved = True
    board.changed(COUNTS_CHANGED)


def gain_power(board: Board, seat: i64, amount: i64, cause: i64, ctx: Context) -> None:
    """The House claims new power."""
    if not is_ruled(board, CANNOT_CLAIM_POWER, seat):
        _add_power(board, seat, amount, cause, CLAIMS_POWER, ctx)


def move_power(board: Board, seat: i64, amount: i64, cause: i64, ctx: Context) -> None:
    """The House receives power that is already in the game. That is not claiming, so nothing
    forbids it."""
    _add_power(board, seat, amount, cause, RECEIVES_POWER, ctx)


def _add_power(
    board: Board, seat: i64, amount: i64, cause: i64, how: Happening, ctx: Context
) -> None:
    if amount > 0 and not is_replaced(board, how, seat, NONE, amount, cause):
        board.players[seat].power += amount
        board.happen(how, seat, NONE, amount, cause)
        note_power(board)
        if ctx.listening:
            ctx.announce("power", seat, amount, cause, total_power(board, seat))
        if infamous(board, seat):
            board.push(INFAMY_FRAME, seat).count = amount


def lose_power(board: Board, seat: i64, amount: i64, ctx: Context) -> i64:
    """Take power off the House card, as far as it has any, and give how much was taken."""
    lost = min(amount, board.players[seat].power)
    if lost > 0:
        board.players[seat].power -= lost
        note_power(board)
        if ctx.listening:
            ctx.announce("power-lost", seat, lost, 0, total_power(board, seat))
    return lost


def claim_power_on_card(board: Board, piece: Piece, amount: i64, cause: i64, ctx: Context) -> None:
    """The card claims new power."""
    if not is_ruled_of(board, CARD_CANNOT_CLAIM, piece):
        board.happen(CARD_CLAIMS_POWER, piece.controller, piece.slot, amount, cause)
        shift_power(board, piece, amount, cause, ctx)


def shift_power(board: Board, piece: Piece, amount: i64, cause: i64, ctx: Context) -> None:
    """Add power to the card or take it off. That is not claiming."""
    piece.power += amount
    note_power(board)
    ctx.announce("card-power", piece.controller, piece.card.number, piece.slot, amount, cause)


def pay_prize(board: Board, piece: Piece, ctx: Context) -> None:
    _pay_prize(board, piece, printed_prize(piece), ctx)


def _pay_prize(board: Board, piece: Piece, printed: i64, ctx: Context) -> None:
    if prize := ruled_number(board, PRIZE, piece.controller, printed, piece.slot):
        for player in board.players:
            if player.seat != piece.card.owner:
                gain_power(board, player.seat, prize, BY_PRIZED, ctx)


def pay_prize_for_use(board: Board, card: Card, ctx: Context) -> None:
    """Pay Prized for a plot that goes to the used pile, or an event that is played."""
    printed = card.prized if board.box.options.prized_plots_and_events else 0
    if printed or board.topics & PRIZE.bit:  # a card that says so outright holds in any preset
        used = Piece(card, pile_ref(DISCARD, card.owner, card.number), card.owner)
        _pay_prize(board, used, printed, ctx)


def infamous(board: Board, seat: i64) -> list[i64]:
    """The moves that put power on one of the seat's cards with Infamy."""
    moves = NOTHING
    if may_use_keyword(board, seat, LANNISTER):
        for piece in board.pieces:
            if piece.marks & INFAMY and piece.controller == seat and piece.fate == PLAY:
                moves = [*moves, piece_move(board.box, piece.slot, PICK)]
    return moves


def run_infamy(board: Board, frame: Frame, ctx: Context) -> None:
    """`count` power has just come to the House card, and may go on cards one at a time."""
    player = board.players[frame.seat]
    if frame.answer >= CARD_MOVES:
        piece = board.piece(slot_of(board.box, frame.answer))
        player.power -= 1
        piece.power += 1
        frame.count -= 1
        note_power(board)
        ctx.announce("infamy", frame.seat, piece.card.number, piece.slot)
    if frame.answer == DONE or frame.count == 0 or player.power == 0:
        board.finish()
    else:
        board.ask(frame.seat, ASK_INFAMY, [*infamous(board, frame.seat), DONE])


def check_victory(board: Board) -> None:
    board.power_moved = False
    seats: i64 = 0
    for player in board.players:
        enough = total_power(board, player.seat) >= power_to_win(board, player.seat)
        if enough and not is_ruled(board, CANNOT_WIN, player.seat):
            seats |= 1 << player.seat
    if seats and board.stack[-1].kind != VICTORY_FRAME:
        board.push(VICTORY_FRAME, board.first).waiting = seats


def run_victory(board: Board, frame: Frame) -> None:
    """If several players got there at once, the first player chooses."""
    if frame.answer == NONE:
        board.ask_unless_forced(frame, frame.seat, ASK_WINNER, seat_moves(frame.waiting))
    else:
        board.winners = 1 << (frame.answer - SEAT_MOVES)


def end_on_time(board: Board) -> None:
    most = max([total_power(board, player.seat) for player in board.players])
    for player in board.players:
        if total_power(board, player.seat) == most:
            board.winners |= 1 << player.seat
