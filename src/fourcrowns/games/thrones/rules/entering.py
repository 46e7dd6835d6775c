"""Entering play: uniques, duplicates and attachments."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.cards import Card, Piece, pile_ref
from fourcrowns.games.thrones.rules.choices import choose
from fourcrowns.games.thrones.rules.frames import ENTRY_FRAME, TRIBUTE_FRAME, Frame, Scope
from fourcrowns.games.thrones.rules.leaving import make_moribund
from fourcrowns.games.thrones.rules.moves import ASK_HOST
from fourcrowns.games.thrones.rules.piles import put
from fourcrowns.games.thrones.rules.power import pay_prize_for_use
from fourcrowns.games.thrones.rules.queries import matches
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import (
    ATTACHMENT,
    DEAD,
    DEATHBOUND,
    DISCARD,
    ENTERS_DEAD_PILE,
    ENTERS_PLAY,
    HAND,
    LIMITED,
    NO_ATTACHMENTS,
    NONE,
    PERMANENT,
    PLAY,
    PLAYED,
    SETUP_PHASE,
)

BLOCKED: Final = -2


def original_of(table: Table, seat: i64, card: Card, from_dead_pile: bool) -> i64:
    """The slot that the card would duplicate, or NONE if it may enter play, or BLOCKED."""
    if not card.unique:
        return NONE
    dead: i64 = 0
    for number in table.players[seat].dead:
        if table.box.cards[number].title == card.title:
            dead += 1
    if dead > i64(from_dead_pile):
        return BLOCKED
    found: i64 = NONE
    for piece in table.pieces:
        if piece.card.title == card.title and piece.kind & PERMANENT:
            owned, controlled = piece.card.owner == seat, piece.controller == seat
            # Where one copy blocks all others, whoever controls it may duplicate it.
            mine = controlled and (owned or _blocks_everyone(table))
            if mine and card.owner == seat and piece.fate == PLAY:
                return piece.slot
            if owned or controlled or _blocks_everyone(table):
                found = BLOCKED
    return found


def _blocks_everyone(table: Table) -> bool:
    return table.box.readings.uniques_block_everyone and table.phase != SETUP_PHASE


def may_take_control(table: Table, seat: i64, piece: Piece) -> bool:
    if piece.card.unique:
        for number in table.players[seat].dead:
            if table.box.cards[number].title == piece.card.title:
                return False
        for other in table.pieces:
            twin = other is not piece and other.card.title == piece.card.title
            if twin and seat in (other.controller, other.card.owner):
                return False
    return piece.controller != seat


def may_attach(table: Table, scope: Scope, card: Card, host: Piece) -> bool:
    if host.marks & NO_ATTACHMENTS and not card.traits & host.card.allowed_attachments:
        return False
    wanted, ref = card.host, host.slot
    if ref == NONE:  # a card chosen for setup
        ref = pile_ref(HAND, host.controller, host.card.number)
    return wanted is not None and matches(table, scope, wanted, ref, host)


def hosts_for(table: Table, seat: i64, card: Card) -> list[i64]:
    scope = Scope(seat, NONE, NONE)
    return [
        piece.slot
        for piece in table.pieces
        if piece.fate == PLAY
        and may_attach(table, scope, card, piece)
        and (table.phase != SETUP_PHASE or piece.controller == seat)
    ]


def can_enter(table: Table, seat: i64, card: Card, from_dead_pile: bool) -> bool:
    original = original_of(table, seat, card, from_dead_pile)
    if original != NONE:
        return original != BLOCKED
    return card.kind != ATTACHMENT or len(hosts_for(table, seat, card)) > 0


def enter_play(table: Table, seat: i64, card: Card, how: i64, ctx: Context) -> i64:
    """The card has left its pile. `how` is a further happening, or 0. Gives its new ref."""
    original = original_of(table, seat, card, False)
    if original == BLOCKED:
        return put(table, card, DISCARD)
    if original != NONE:
        piece = table.piece(original)
        piece.duplicates = [*piece.duplicates, card.number]
        ctx.announce("duplicate", seat, card.number, original)
        return original
    piece = table.add_piece(card, seat)
    table.happen(ENTERS_PLAY, seat, piece.slot)
    table.happen(how, seat, piece.slot)
    if card.kind == ATTACHMENT:
        find_host(table, seat, piece)
    return piece.slot


def find_host(table: Table, seat: i64, attachment: Piece) -> None:
    table.push(ENTRY_FRAME, seat).source = attachment.slot


def other_hosts(table: Table, attachment: Piece) -> list[i64]:
    hosts = hosts_for(table, attachment.controller, attachment.card)
    return [slot for slot in hosts if slot not in (attachment.host, attachment.slot)]


def run_entry(table: Table, frame: Frame, ctx: Context) -> None:
    """An attachment takes a host, or is discarded for want of one. `pool`, if set, limits them."""
    piece = table.piece(frame.source)
    if frame.stage == 0:
        frame.stage = 1
        choose(table, frame.seat, ASK_HOST, frame.pool or other_hosts(table, piece), 1, 1)
        return
    table.finish()
    if piece.fate != PLAY:
        return
    if frame.picks:
        host = table.piece(frame.picks[0])
        piece.host = host.slot
        table.stale = True
        ctx.announce("attach", frame.seat, piece.card.number, piece.slot, host.card.number)
    else:
        make_moribund(table, piece, DISCARD, ctx)


def play_event(table: Table, card: Card, how: i64, ctx: Context) -> i64:
    """It is moribund from this moment. `how` is a further happening, or 0. Gives its ref."""
    piece = table.add_piece(card, card.owner)
    piece.fate = DEAD if card.marks & DEATHBOUND else DISCARD
    table.happen(how, card.owner, piece.slot)
    table.happen(PLAYED, card.owner, piece.slot)
    if piece.fate == DEAD:
        table.happen(ENTERS_DEAD_PILE, card.owner, piece.slot)
    if card.marks & LIMITED:
        table.players[card.owner].played_limited = True
    pay_prize_for_use(table, card, ctx)
    if toll := table.players[card.owner].event_toll:
        table.push(TRIBUTE_FRAME, card.owner).count = toll
    return piece.slot
