"""Leaving play: a card is doomed, may be saved, lies moribund, and goes when the action ends."""

from mypy_extensions import i64

from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.cards import PILED, Piece
from fourcrowns.games.thrones.rules.frames import RESCUE_FRAME, Lasting
from fourcrowns.games.thrones.rules.language import WARD_LAYER
from fourcrowns.games.thrones.rules.piles import may_use_keyword, put
from fourcrowns.games.thrones.rules.power import pay_prize
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import (
    CANNOT_BE_DISCARDED,
    CANNOT_BE_KILLED,
    CANNOT_BE_SAVED,
    CHARACTER,
    DEAD,
    DEATHBOUND,
    DECK,
    DIES_AT_ZERO,
    DISCARD,
    DISCARDED,
    DISCARDED_WHEN_KILLED,
    ENTERS_DEAD_PILE,
    KILLED,
    LEAVES_PLAY,
    NONE,
    PERMANENT,
    PLAY,
    SAVED,
    SHADOW,
    SHADOWS,
    STALWART,
    STARK,
    WOULD_BE_DISCARDED,
    WOULD_BE_KILLED,
)


def can_leave(piece: Piece, zone: i64) -> bool:
    """To the dead pile is a kill, and to the discard pile a discard."""
    if piece.fate != PLAY or not piece.kind & PERMANENT:
        return False
    if zone == DEAD:
        return piece.kind == CHARACTER and not piece.marks & CANNOT_BE_KILLED
    if zone == SHADOWS:
        return piece.marks & SHADOW != 0
    return zone != DISCARD or not piece.marks & CANNOT_BE_DISCARDED


def doom(table: Table, slots: list[i64], zone: i64, first_to_save: i64) -> None:
    """The pieces all leave at once, unless they are saved."""
    first_opportunity: i64 = len(table.opportunities)
    doomed: list[i64] = []
    for slot in slots:
        piece = table.piece(slot)
        if piece.doom == PLAY:
            piece.doom = zone
            doomed.append(slot)
            if zone in (DEAD, DISCARD) and not piece.marks & CANNOT_BE_SAVED:
                happening = WOULD_BE_KILLED if zone == DEAD else WOULD_BE_DISCARDED
                table.happen(happening, piece.controller, slot)
    if doomed:
        frame = table.push(RESCUE_FRAME, first_to_save)
        frame.index = first_opportunity
        frame.picks = doomed


def is_terminal(piece: Piece) -> bool:
    """Saving it would change nothing, as it would be killed again at once."""
    return piece.marks & DIES_AT_ZERO != 0 and piece.strength == 0 and piece.doom == DEAD


def save(table: Table, piece: Piece) -> None:
    piece.doom = PLAY
    table.stale = True
    table.happen(SAVED, piece.controller, piece.slot)


def may_spend_duplicate(piece: Piece) -> bool:
    doomed = piece.doom != PLAY and not piece.marks & CANNOT_BE_SAVED
    return doomed and len(piece.duplicates) > 0 and not is_terminal(piece)


def spend_duplicate(table: Table, piece: Piece, ctx: Context) -> None:
    put(table, table.box.cards[piece.duplicates[-1]], DISCARD)
    piece.duplicates = piece.duplicates[:-1]
    save(table, piece)
    ctx.announce("duplicate-save", piece.controller, piece.card.number, piece.slot)


def make_moribund(table: Table, piece: Piece, zone: i64, ctx: Context) -> None:
    piece.doom = PLAY
    if zone == DEAD and table.layers & WARD_LAYER and _is_warded(table, piece, ctx):
        return
    piece.fate = _destination(table, piece, zone)
    ctx.announce("leave", piece.controller, piece.card.number, piece.slot, zone, piece.fate)
    if zone in (DEAD, DISCARD):
        table.happen(KILLED if zone == DEAD else DISCARDED, piece.controller, piece.slot)
    table.happen(LEAVES_PLAY, piece.controller, piece.slot)
    if piece.fate == DEAD:
        table.happen(ENTERS_DEAD_PILE, piece.card.owner, piece.slot)
    if not piece.blank:
        pay_prize(table, piece.card, ctx)
    for attachment in table.pieces:
        if attachment.host == piece.slot and attachment.fate == PLAY:
            make_moribund(table, attachment, DISCARD, ctx)


def _is_warded(table: Table, piece: Piece, ctx: Context) -> bool:
    """A kneeling warden stands in place of the kill. That is no save, so nothing forbids it."""
    for lasting in table.lasting:
        warden = table.piece(lasting.source)
        if lasting.step.layers & WARD_LAYER and lasting.slot == piece.slot and warden.kneeling:
            table.stand(warden)
            table.stale = True
            ctx.announce("stand", warden.controller, warden.card.number, warden.slot)
            ctx.announce("spared", piece.controller, piece.card.number, piece.slot)
            return True
    return False


def _destination(table: Table, piece: Piece, zone: i64) -> i64:
    if piece.marks & STALWART and may_use_keyword(table, piece.controller, STARK):
        from_play = zone == DISCARD and not table.box.readings.stalwart_from_deck
        if zone == DEAD or from_play:
            return DECK
    if zone == DEAD and piece.marks & DISCARDED_WHEN_KILLED:
        return DISCARD
    return DEAD if zone == DISCARD and piece.marks & DEATHBOUND else zone


def remove_moribund(table: Table) -> None:
    index: i64 = 0
    while index < len(table.pieces):
        piece = table.pieces[index]
        if piece.fate == PLAY:
            index += 1
            continue
        table.pieces.pop(index)
        put(table, piece.card, piece.fate)
        for duplicate in piece.duplicates:
            put(table, table.box.cards[duplicate], DISCARD)
        table.free_slots.append(piece.slot)
        forget_piece(table, piece.slot)


def forget_piece(table: Table, slot: i64) -> None:
    """The slot will be another card's, which must inherit nothing."""
    table.stale = True
    if table.uses:
        table.uses = [use for use in table.uses if use % PILED != slot]
    if table.lasting:
        table.lasting = [_without(each, slot) for each in table.lasting if each.slot != slot]


def _without(lasting: Lasting, slot: i64) -> Lasting:
    copy = Lasting(lasting, lasting.step, lasting.slot, lasting.amount)
    copy.follow(slot, NONE)
    copy.paid = [ref for ref in copy.paid if ref != slot]
    return copy
