"""Spending gold, from the pool or from a card that holds some, and what is owed to others."""

from mypy_extensions import i64

from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.cards import Piece
from fourcrowns.games.thrones.rules.frames import HOARD_FRAME, Frame
from fourcrowns.games.thrones.rules.language import LEVY_LAYER
from fourcrowns.games.thrones.rules.moves import (
    ASK_NUMBER,
    ASK_PLAYER,
    MAX_NUMBER,
    NUMBER_MOVES,
    SEAT_MOVES,
    seat_moves,
)
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import NONE, PLAY, TAXES_ITS_HOST, tallied


def hoarders(table: Table, seat: i64) -> list[Piece]:
    return [
        each for each in table.pieces if each.gold and each.controller == seat and not each.blank
    ]


def spendable_gold(table: Table, seat: i64) -> i64:
    gold = table.players[seat].gold
    if table.box.hoards:
        for piece in hoarders(table, seat):
            gold += piece.gold
    return gold


def spend_gold(table: Table, seat: i64, amount: i64, ctx: Context) -> None:
    """The pool goes first. Before any response, its player may have a card pay instead."""
    player = table.players[seat]
    pooled = min(amount, player.gold)
    table.change_gold(seat, -pooled)
    if table.box.hoards:
        owed = amount - pooled
        for piece in hoarders(table, seat):
            owed -= _spend_hoard(piece, owed, ctx)
        if hoarders(table, seat):
            player.spent += pooled


def _spend_hoard(piece: Piece, most: i64, ctx: Context) -> i64:
    amount = min(most, piece.gold)
    if amount:
        piece.gold -= amount
        ctx.announce("hoard-spent", piece.controller, piece.card.number, piece.slot, amount)
    return amount


def offer_hoards(table: Table) -> bool:
    """True if somebody is now to say how much of their spending came off a card."""
    for player in table.players:
        if player.spent:
            for piece in hoarders(table, player.seat):
                table.push(HOARD_FRAME, player.seat).source = piece.slot
            if table.stack[-1].kind == HOARD_FRAME:
                return True
            player.spent = 0
    return False


def run_hoard(table: Table, frame: Frame, ctx: Context) -> None:
    player, piece = table.players[frame.seat], table.piece(frame.source)
    if frame.answer == NONE:
        most = min(min(player.spent, piece.gold), MAX_NUMBER)
        menu = [NUMBER_MOVES + number for number in range(most + 1)]
        table.ask_unless_forced(frame, frame.seat, ASK_NUMBER, menu)
        return
    table.finish()
    refund = _spend_hoard(piece, frame.answer - NUMBER_MOVES, ctx)
    table.change_gold(frame.seat, refund)
    player.spent = player.spent - refund if table.stack[-1].kind == HOARD_FRAME else 0


def pay_to(table: Table, giver: i64, taker: i64, amount: i64, ctx: Context) -> None:
    amount = min(amount, spendable_gold(table, giver))
    if amount > 0:
        ctx.announce("give-gold", giver, amount, taker)
        spend_gold(table, giver, amount, ctx)
        table.change_gold(taker, amount)


def pay_tolls(table: Table, ctx: Context) -> None:
    """For initiating the challenge: levies to those who laid them, and the rest to the target."""
    challenge = table.challenge
    owed = tallied(table.players[challenge.attacker].tolls, challenge.icon)
    if not owed:
        return
    for lasting in table.lasting:
        levied = lasting.step.layers & LEVY_LAYER != 0 and lasting.step.word & challenge.icon != 0
        if levied and lasting.them == challenge.attacker and lasting.amount > 0:
            owed -= lasting.amount
            pay_to(table, challenge.attacker, lasting.seat, lasting.amount, ctx)
    pay_to(table, challenge.attacker, challenge.target, owed, ctx)


def run_tribute(table: Table, frame: Frame, ctx: Context) -> None:
    """`count` gold is still owed for playing an event, each to any opponent."""
    if frame.answer != NONE:
        pay_to(table, frame.seat, frame.answer - SEAT_MOVES, 1, ctx)
        frame.count -= 1
    if frame.count <= 0:
        table.finish()
    else:
        opponents = seat_moves(table.all_seats() ^ (1 << frame.seat))
        table.ask_unless_forced(frame, frame.seat, ASK_PLAYER, opponents)


def _taxes(attachment: Piece, slot: i64) -> bool:
    taxing = attachment.marks & TAXES_ITS_HOST != 0 and attachment.fate == PLAY
    return taxing and attachment.host == slot and slot != NONE


def fee_for(table: Table, slot: i64) -> i64:
    """The gold that it takes to declare the card in a challenge, or to trigger its ability."""
    fee: i64 = 0
    if table.box.fees:
        for attachment in table.pieces:
            fee += i64(_taxes(attachment, slot))
    return fee


def can_pay_fee(table: Table, piece: Piece, besides: i64) -> bool:
    fee = fee_for(table, piece.slot)
    return fee == 0 or fee + besides <= spendable_gold(table, piece.controller)


def pay_fee(table: Table, slot: i64, ctx: Context) -> None:
    if table.box.fees:
        for attachment in table.pieces:
            if _taxes(attachment, slot):
                pay_to(table, table.piece(slot).controller, attachment.controller, 1, ctx)
