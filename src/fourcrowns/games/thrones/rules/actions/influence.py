"""Paying influence, by kneeling cards that give it. Any excess is wasted."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.actions.gold import spend_gold
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.frames import INFLUENCE_FRAME, Frame
from fourcrowns.games.thrones.rules.model.happening import Happening, Topic
from fourcrowns.games.thrones.rules.model.moves import (
    ASK_INFLUENCE,
    PICK,
    SPEND_TITLE,
    piece_move,
    slot_of,
)
from fourcrowns.games.thrones.rules.model.vocabulary import HAND_OF_THE_KING, NONE
from fourcrowns.games.thrones.rules.queries.rulings import ruled_number
from fourcrowns.games.thrones.rules.queries.totals import influence_of, title_influence

PAID_INFLUENCE: Final = Happening()
KNEELS_CARD: Final = Happening()
INFLUENCE_TOLL: Final = Topic()


def influence_toll(board: Board, seat: i64) -> i64:
    """The gold that it takes to trigger an effect that costs influence."""
    return ruled_number(board, INFLUENCE_TOLL, seat, 0)


def pay_influence_toll(board: Board, seat: i64, ctx: Context) -> None:
    if toll := influence_toll(board, seat):
        ctx.announce("pay", seat, toll)
        spend_gold(board, seat, toll, ctx)


def pay_influence(board: Board, seat: i64, amount: i64, spared: i64) -> None:
    """The piece in slot `spared` may not pay, since another cost needs it standing."""
    if amount > 0:
        frame = board.push(INFLUENCE_FRAME, seat)
        frame.count = amount
        frame.source = spared


def run_influence(board: Board, frame: Frame, ctx: Context) -> None:
    """Ask for one more card to kneel, or finish. `count` is the influence still owed."""
    player = board.players[frame.seat]
    if frame.answer == SPEND_TITLE:
        frame.count -= title_influence(player)
        player.use(HAND_OF_THE_KING)
        ctx.announce("title-influence", frame.seat)
    elif frame.answer != NONE:
        paying = board.piece(slot_of(board.box, frame.answer))
        frame.count -= paying.influence()
        ctx.announce("influence", frame.seat, paying.card.number, paying.slot, paying.influence())
        board.kneel(paying)
        board.happen(KNEELS_CARD, frame.seat, paying.slot)
        board.happen(PAID_INFLUENCE, frame.seat, paying.slot)
    menu: list[i64] = []
    available = title_influence(player)
    if available:
        menu.append(SPEND_TITLE)
    for piece in board.pieces:
        if (
            piece.controller == frame.seat
            and influence_of(board, piece)
            and piece.slot != frame.source
        ):
            menu.append(piece_move(board.box, piece.slot, PICK))
            available += piece.influence()
    if frame.count <= 0 or not menu:
        board.finish()
    elif available <= frame.count:
        frame.answer = menu[0]
    else:
        board.ask_unless_forced(frame, frame.seat, ASK_INFLUENCE, menu)
