"""Counting STR for dominance, and rewarding the winner."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.games.thrones.rules.actions.power import gain_power
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.frames import DOMINANCE_FRAME, Frame
from fourcrowns.games.thrones.rules.model.happening import TO_CANCEL, Happening, Topic
from fourcrowns.games.thrones.rules.model.vocabulary import BY_DOMINANCE, NONE
from fourcrowns.games.thrones.rules.queries.rulings import is_ruled
from fourcrowns.games.thrones.rules.queries.totals import dominance_total

WOULD_WIN_DOMINANCE: Final = Happening(TO_CANCEL)
WON_DOMINANCE: Final = Happening()
LOST_DOMINANCE: Final = Happening()
MISSED_DOMINANCE: Final = Happening()
WINS_DOMINANCE: Final = Topic()


def count_dominance(board: Board, ctx: Context) -> None:
    best: i64 = -1
    winner: i64 = NOBODY
    for seat in range(board.seats):
        total = dominance_total(board, seat)
        if total >= best:
            winner = seat if total > best else NOBODY
            best = total
    sure = [seat for seat in range(board.seats) if is_ruled(board, WINS_DOMINANCE, seat)]
    if len(sure) == 1:
        _reward(board, sure[0], dominance_total(board, sure[0]), ctx)
    elif winner != NOBODY and board.box.timing_of(WOULD_WIN_DOMINANCE):
        board.push(DOMINANCE_FRAME, winner)
    else:
        _reward(board, winner, best, ctx)


def run_dominance(board: Board, frame: Frame, ctx: Context) -> None:
    if not board.is_contested(frame, WOULD_WIN_DOMINANCE):
        board.finish()
        _reward(board, frame.seat, dominance_total(board, frame.seat), ctx)


def _reward(board: Board, winner: i64, total: i64, ctx: Context) -> None:
    ctx.announce("dominance", winner, total)
    margins = [max(total - dominance_total(board, seat), 0) for seat in range(board.seats)]
    if winner != NOBODY:
        gain_power(board, winner, 1, BY_DOMINANCE, ctx)
        board.happen(WON_DOMINANCE, winner, NONE, min(margins[:winner] + margins[winner + 1 :]))
    for seat in range(board.seats):
        if seat != winner:
            board.happen(MISSED_DOMINANCE, seat, NONE)
            if winner != NOBODY:
                board.happen(LOST_DOMINANCE, seat, NONE, margins[seat])
