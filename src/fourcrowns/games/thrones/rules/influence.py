"""Paying influence, by kneeling cards that give it. Any excess is wasted."""

from mypy_extensions import i64

from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.frames import INFLUENCE_FRAME, Frame
from fourcrowns.games.thrones.rules.moves import (
    ASK_INFLUENCE,
    PICK,
    SPEND_TITLE,
    piece_move,
    slot_of,
)
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import NONE
from fourcrowns.games.thrones.rules.totals import title_influence


def pay_influence(table: Table, seat: i64, amount: i64, spared: i64) -> None:
    """The spared piece is wanted standing for another cost."""
    if amount > 0:
        frame = table.push(INFLUENCE_FRAME, seat)
        frame.count = amount
        frame.source = spared


def run_influence(table: Table, frame: Frame, ctx: Context) -> None:
    """`count` is still owed."""
    player = table.players[frame.seat]
    if frame.answer == SPEND_TITLE:
        frame.count -= title_influence(player)
        player.used_title = True
        ctx.announce("title-influence", frame.seat)
    elif frame.answer != NONE:
        paying = table.piece(slot_of(table.box, frame.answer))
        frame.count -= paying.influence()
        ctx.announce("influence", frame.seat, paying.card.number, paying.slot, paying.influence())
        table.kneel(paying)
    menu: list[i64] = []
    available = title_influence(player)
    if available:
        menu.append(SPEND_TITLE)
    for piece in table.pieces:
        if piece.controller == frame.seat and piece.influence() and piece.slot != frame.source:
            menu.append(piece_move(table.box, piece.slot, PICK))
            available += piece.influence()
    if frame.count <= 0 or not menu:
        table.finish()
    elif available <= frame.count:
        frame.answer = menu[0]
    else:
        table.ask_unless_forced(frame, frame.seat, ASK_INFLUENCE, menu)
