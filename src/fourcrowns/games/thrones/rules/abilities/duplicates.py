"""Saving a card with a duplicate, which is a response and so can be cancelled."""

from typing import Final

from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.abilities.resolution import (
    TRIGGERED,
    WAS_TRIGGERED,
    allow_cancels,
)
from fourcrowns.games.thrones.rules.actions.gold import pay_fee
from fourcrowns.games.thrones.rules.actions.leaving import save
from fourcrowns.games.thrones.rules.actions.piles import put
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import Piece
from fourcrowns.games.thrones.rules.model.frames import DUPLICATE_FRAME, Frame
from fourcrowns.games.thrones.rules.model.happening import Topic
from fourcrowns.games.thrones.rules.model.vocabulary import DISCARD

CANNOT_USE_DUPLICATES: Final = Topic()


def spend_duplicate(board: Board, piece: Piece, ctx: Context) -> None:
    """Discard a duplicate to save the piece. In version 1 of the rules, this could not be
    cancelled."""
    pay_fee(board, piece.slot, ctx)
    if piece.face_down:
        ctx.reveal()
    put(board, board.box.cards[piece.pop_duplicate()], DISCARD)
    ctx.announce("duplicate-save", piece.controller, piece.card.number, piece.slot)
    if board.box.version == 1:
        save(board, piece)
    else:
        board.push(DUPLICATE_FRAME, piece.controller).source = piece.slot
        board.happen(WAS_TRIGGERED, piece.controller, piece.slot)


def run_duplicate(board: Board, frame: Frame) -> None:
    frame.stage += 1
    if frame.stage == 1:
        allow_cancels(board, frame, TRIGGERED)
    else:
        board.finish()
        if not frame.cancelled:
            save(board, board.piece(frame.source))
