"""Leaving play: a card is doomed, may be saved, lies moribund, and goes when the action ends."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.actions.guides import release_guided
from fourcrowns.games.thrones.rules.actions.piles import (
    hold,
    may_use_keyword,
    put,
    rewrite_history,
    shuffle_deck,
)
from fourcrowns.games.thrones.rules.actions.power import pay_prize
from fourcrowns.games.thrones.rules.actions.replacing import is_replaced
from fourcrowns.games.thrones.rules.model.ability import GUIDE_LAYER, WARD_LAYER, Ability
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import PILED, Piece
from fourcrowns.games.thrones.rules.model.frames import RESCUE_FRAME, Lasting
from fourcrowns.games.thrones.rules.model.happening import TO_SAVE, Happening
from fourcrowns.games.thrones.rules.model.vocabulary import (
    AS_DUPLICATE,
    BY_EFFECT,
    CANNOT_BE_DISCARDED,
    CANNOT_BE_KILLED,
    CANNOT_BE_SAVED,
    CHARACTER,
    DEAD,
    DEAD_UNKILLED,
    DEATHBOUND,
    DECK,
    DECK_SHUFFLED,
    DIES_AT_ZERO,
    DISCARD,
    DISCARDED_AT_ZERO,
    DISCARDED_WHEN_KILLED,
    HELD,
    NONE,
    PERMANENT,
    PLAY,
    REMOVED,
    SHADOW,
    SHADOWS,
    STALWART,
    STARK,
    is_hidden,
)

WOULD_BE_KILLED: Final = Happening(TO_SAVE)
WOULD_BE_DISCARDED: Final = Happening(TO_SAVE)
SAVED: Final = Happening()
KILLED: Final = Happening()
DISCARDED: Final = Happening()
LEAVES_PLAY: Final = Happening()
ENTERS_DEAD_PILE: Final = Happening()


def can_leave(piece: Piece, zone: i64) -> bool:
    """Whether the piece can go to that zone. DEAD means a kill, and DISCARD a discard."""
    if piece.fate != PLAY or not piece.kind & PERMANENT:
        return False
    if zone == DEAD:
        return piece.kind == CHARACTER and not piece.marks & CANNOT_BE_KILLED
    if zone == SHADOWS:
        return piece.marks & SHADOW != 0
    return zone != DISCARD or not piece.marks & CANNOT_BE_DISCARDED


def doom(
    board: Board, slots: list[i64], zone: i64, first_to_save: i64, relentless: bool = False
) -> None:
    """The pieces all leave at once, unless they are saved."""
    first_opportunity: i64 = len(board.opportunities)
    doomed: list[i64] = []
    for slot in slots:
        piece = board.piece(slot)
        if piece.doom == PLAY:
            piece.doom = zone
            doomed.append(slot)
            if zone in (DEAD, DISCARD) and not piece.marks & CANNOT_BE_SAVED:
                happening = WOULD_BE_KILLED if zone == DEAD else WOULD_BE_DISCARDED
                board.happen(happening, piece.controller, slot)
    if doomed:
        frame = board.push(RESCUE_FRAME, first_to_save)
        frame.index = first_opportunity
        frame.picks = doomed
        frame.second_way = relentless


def is_doomed_relentlessly(board: Board, piece: Piece) -> bool:
    """Whether the effect that dooms the piece would doom it again for as long as it stayed in
    play."""
    for frame in board.stack:
        if frame.kind == RESCUE_FRAME and frame.second_way and piece.slot in frame.picks:
            return True
    return False


def can_rescue(board: Board, ability: Ability, piece: Piece) -> bool:
    """A save from a terminal effect must also get the card out of its reach."""
    if piece.doom == PLAY or (is_doomed_relentlessly(board, piece) and not ability.carries_off):
        return False
    return not is_terminal(piece) or (ability.escapes and ability.lift > piece.shortfall)


def is_terminal(piece: Piece) -> bool:
    """Saving it would change nothing, as it would be killed again at once."""
    return piece.doom != PLAY and piece.doom == fate_at_zero(piece)


def fate_at_zero(piece: Piece) -> i64:
    """Where its lack of STR sends it: PLAY if nowhere."""
    if piece.strength or not piece.marks & (DIES_AT_ZERO | DISCARDED_AT_ZERO):
        return PLAY
    if piece.marks & DISCARDED_AT_ZERO and piece.kind == CHARACTER:
        return DISCARD
    return DEAD if piece.marks & DIES_AT_ZERO else PLAY


def save(board: Board, piece: Piece) -> None:
    piece.doom = PLAY
    board.stale = True
    board.happen(SAVED, piece.controller, piece.slot)


def may_spend_duplicate(board: Board, piece: Piece) -> bool:
    doomed = piece.doom != PLAY and not piece.marks & CANNOT_BE_SAVED
    return (
        doomed
        and len(piece.duplicates) > 0
        and not (is_terminal(piece) or is_doomed_relentlessly(board, piece))
    )


def make_moribund(board: Board, piece: Piece, zone: i64, ctx: Context) -> None:
    piece.doom = PLAY
    if zone == DEAD and board.layers & WARD_LAYER and _is_warded(board, piece, ctx):
        return
    if zone in (DEAD, DISCARD):
        happening = KILLED if zone == DEAD else DISCARDED
        if is_replaced(board, happening, piece.controller, piece.slot):
            return
        burnt = zone == fate_at_zero(piece) and board.box.version > 1
        board.happen(happening, piece.controller, piece.slot, 0, BY_EFFECT if burnt else NONE)
    piece.fate = _destination(board, piece, zone)
    ctx.announce("leave", piece.controller, piece.card.number, piece.slot, zone, piece.fate)
    board.happen(LEAVES_PLAY, piece.controller, piece.slot)
    if piece.fate == DEAD and not is_replaced(
        board, ENTERS_DEAD_PILE, piece.card.owner, piece.slot
    ):
        board.happen(ENTERS_DEAD_PILE, piece.card.owner, piece.slot)
    board.moved(piece.controller, piece.slot, PLAY, piece.fate)
    pay_prize(board, piece, ctx)
    if board.layers & GUIDE_LAYER:
        release_guided(board, piece, ctx)
    discard_attachments(board, piece, ctx)


def discard_attachments(board: Board, piece: Piece, ctx: Context) -> None:
    for attachment in board.pieces:
        bound_elsewhere = attachment.doom not in (PLAY, DISCARD) and board.box.version > 1
        if attachment.host == piece.slot and attachment.fate == PLAY and not bound_elsewhere:
            make_moribund(board, attachment, DISCARD, ctx)


def _is_warded(board: Board, piece: Piece, ctx: Context) -> bool:
    """A kneeling warden stands in place of the kill. That is no save, so nothing forbids it."""
    for lasting in board.lasting:
        warden = board.piece(lasting.source)
        if lasting.step.layers & WARD_LAYER and lasting.slot == piece.slot and warden.kneeling:
            board.stand(warden)
            board.stale = True
            ctx.announce("stand", warden.controller, warden.card.number, warden.slot)
            ctx.announce("spared", piece.controller, piece.card.number, piece.slot)
            return True
    return False


def _destination(board: Board, piece: Piece, zone: i64) -> i64:
    if zone == DEAD_UNKILLED:
        return DEAD
    if piece.marks & STALWART and may_use_keyword(board, piece.controller, STARK):
        from_play = zone == DISCARD and not board.box.options.stalwart_from_deck
        if zone == DEAD or from_play:
            return DECK
    if zone == DEAD and piece.marks & DISCARDED_WHEN_KILLED:
        return DISCARD
    if zone == DEAD and piece.card.kind != CHARACTER and board.box.version > 1:
        zone = DISCARD  # only a printed character goes to the dead pile for being killed
    return DEAD if zone == DISCARD and piece.marks & DEATHBOUND else zone


def remove_moribund(board: Board, ctx: Context) -> None:
    index: i64 = 0
    while index < len(board.pieces):
        piece = board.pieces[index]
        if piece.fate == PLAY:
            index += 1
            continue
        board.remove_piece(index)
        ref = _put_away(board, piece, ctx)
        _discard_held(board, piece.slot)
        if board.history:
            rewrite_history(board, piece.slot, NONE if is_hidden(piece.fate) else ref)
        if piece.fate == REMOVED:  # an effect may be waiting to bring it back
            board.lasting = [
                _following(each, piece.slot, ref)
                for each in board.lasting
                if each.slot != piece.slot
            ]
        elif piece.fate == DEAD and board.lasting:
            board.lasting = [
                _following(each, piece.slot, ref) if each.step.follows else each
                for each in board.lasting
            ]
        forget_piece(board, piece.slot)


def _put_away(board: Board, piece: Piece, ctx: Context) -> i64:
    """Put a piece that has left play into its pile, discard its duplicates, and give its new
    ref."""
    zone, host = piece.fate, board.piece(piece.host)
    if zone in (HELD, AS_DUPLICATE) and (host is board.box.gone or host.fate != PLAY):
        zone = DISCARD
    if zone == AS_DUPLICATE:
        host.duplicates = [*host.duplicates, piece.card.number, *piece.duplicates]
        return NONE
    ref = hold(board, piece.card, host) if zone == HELD else put(board, piece.card, zone)
    if zone == DECK_SHUFFLED:
        shuffle_deck(board.players[piece.card.owner], ctx)
        ctx.announce("shuffle", piece.card.owner)
    for duplicate in piece.duplicates:
        put(board, board.box.cards[duplicate], DISCARD)
    return ref


def _discard_held(board: Board, slot: i64) -> None:
    for player in board.players:
        while player.holders and slot in player.holders:
            index = player.holders.index(slot)
            player.holders.pop(index)
            put(board, board.box.cards[player.held.pop(index)], DISCARD)


def forget_piece(board: Board, slot: i64) -> None:
    """Drop all that refers to the slot, so that the next card to use it inherits nothing."""
    board.stale = True
    if board.uses:
        board.uses = [use for use in board.uses if use % PILED != slot]
    if board.lasting:
        board.lasting = [
            _following(each, slot, NONE) for each in board.lasting if each.slot != slot
        ]


def _following(lasting: Lasting, slot: i64, ref: i64) -> Lasting:
    copy = Lasting(lasting, lasting.step, lasting.slot, lasting.amount)
    copy.follow(slot, ref)
    copy.paid = [paid for paid in copy.paid if paid != slot]
    return copy
