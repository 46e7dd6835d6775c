"""Entering play: uniques, duplicates, attachments, and cards that stay as another type."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.actions.choices import choose
from fourcrowns.games.thrones.rules.actions.guides import follow_into_play
from fourcrowns.games.thrones.rules.actions.leaving import (
    ENTERS_DEAD_PILE,
    discard_attachments,
    make_moribund,
)
from fourcrowns.games.thrones.rules.actions.piles import put
from fourcrowns.games.thrones.rules.actions.power import pay_prize_for_use
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import EMERGES_UNATTACHED, Card, Piece, pile_ref
from fourcrowns.games.thrones.rules.model.frames import ENTRY_FRAME, TRIBUTE_FRAME, Frame, Scope
from fourcrowns.games.thrones.rules.model.happening import Happening, Topic
from fourcrowns.games.thrones.rules.model.moves import ASK_HOST
from fourcrowns.games.thrones.rules.model.vocabulary import (
    ATTACHMENT,
    CHARACTER,
    DEAD,
    DEATHBOUND,
    DISCARD,
    ENTERS_KNEELING,
    EVENT,
    HAND,
    LIMITED,
    NO_ATTACHMENTS,
    NONE,
    PERMANENT,
    PLAY,
    SETUP_PHASE,
    SHADOWS,
)
from fourcrowns.games.thrones.rules.queries.rulings import is_ruled, is_ruled_of, rulings_on, use_up
from fourcrowns.games.thrones.rules.queries.selectors import among, matches

PLAYED: Final = Happening()
ENTERS_PLAY: Final = Happening()
OUT_OF_SHADOWS: Final = Happening()


CANNOT_TAKE_ATTACHMENTS: Final = Topic()
CANNOT_PLAY: Final = Topic()
CANNOT_PUT_INTO_PLAY: Final = Topic()
ONE_FROM_HAND: Final = Topic()
CARDS_ENTER_KNEELING: Final = Topic()
PLAYS_KNEELING: Final = Topic()

BLOCKED: Final = -2


def may_come_from_hand(board: Board, seat: i64) -> bool:
    if board.topics & ONE_FROM_HAND.bit:
        for ruling in rulings_on(board, ONE_FROM_HAND, seat):
            if board.piece(ruling.source).spent_seats >> seat & 1:
                return False
    return True


def note_from_hand(board: Board, seat: i64) -> None:
    """The seat has played a card from hand, or put one into play or into Shadows."""
    if board.topics & ONE_FROM_HAND.bit:
        for ruling in rulings_on(board, ONE_FROM_HAND, seat):
            if board.piece(ruling.source).slot != NONE:
                board.piece(ruling.source).spent_seats |= 1 << seat


def may_play(board: Board, seat: i64, ref: i64) -> bool:
    """Whether the seat may play the card from hand, or as if from hand."""
    return not is_ruled(board, CANNOT_PLAY, seat, ref) and may_come_from_hand(board, seat)


def original_of(board: Board, seat: i64, card: Card, from_dead_pile: bool) -> i64:
    """The slot that the card would duplicate, or NONE if it may enter play, or BLOCKED."""
    if not card.unique:
        return NONE
    dead: i64 = 0
    for number in board.players[seat].dead:
        if board.box.cards[number].title == card.title:
            dead += 1
    if dead > i64(from_dead_pile):
        return BLOCKED
    found: i64 = NONE
    for piece in board.pieces:
        if piece.card.title == card.title and piece.kind & PERMANENT:
            owned, controlled = piece.card.owner == seat, piece.controller == seat
            # Where one copy blocks all others, whoever controls it may duplicate it.
            mine = controlled and (owned or _blocks_everyone(board))
            if mine and card.owner == seat and piece.fate == PLAY:
                return piece.slot
            if owned or controlled or _blocks_everyone(board):
                found = BLOCKED
    return found


def _blocks_everyone(board: Board) -> bool:
    return board.box.options.uniques_block_everyone and board.phase != SETUP_PHASE


def may_take_control(board: Board, seat: i64, piece: Piece) -> bool:
    if piece.card.unique:
        for number in board.players[seat].dead:
            if board.box.cards[number].title == piece.card.title:
                return False
        for other in board.pieces:
            twin = other is not piece and other.card.title == piece.card.title
            if twin and seat in (other.controller, other.card.owner):
                return False
    return piece.controller != seat


def _refuses(host: Piece, traits: int) -> bool:
    return host.card.refused_attachments & traits != 0 and not host.blank


def takes_attachment(host: Piece, card: Card) -> bool:
    if _refuses(host, card.traits):
        return False
    if not host.marks & NO_ATTACHMENTS:
        return True
    copied = host.copied
    allowed = host.card.allowed_attachments | (0 if copied is None else copied.allowed_attachments)
    return card.traits & allowed != 0


def may_stay_attached(board: Board, piece: Piece) -> bool:
    host = board.piece(piece.host)
    if _refuses(host, piece.traits):
        return False
    if piece.any_host:
        return takes_attachment(host, piece.card)
    if piece.blank and board.box.version > 1:  # without its text, it goes on characters
        return takes_attachment(host, piece.card) and host.kind == CHARACTER
    return may_attach(board, Scope(piece.controller, piece.slot, NONE), piece.card, host)


def may_attach(board: Board, scope: Scope, card: Card, host: Piece) -> bool:
    if not takes_attachment(host, card):
        return False
    wanted, ref = card.host, host.slot
    if ref == NONE:  # a card chosen for setup
        ref = pile_ref(HAND, host.controller, host.card.number)
    return wanted is not None and matches(board, scope, wanted, ref, host)


def hosts_for(board: Board, seat: i64, card: Card) -> list[i64]:
    scope = Scope(seat, NONE, NONE)
    return [piece.slot for piece in board.pieces if _is_host(board, scope, card, piece)]


def _is_host(board: Board, scope: Scope, card: Card, piece: Piece) -> bool:
    return (
        piece.fate == PLAY
        and may_attach(board, scope, card, piece)
        and not is_ruled_of(board, CANNOT_TAKE_ATTACHMENTS, piece)
        and (board.phase != SETUP_PHASE or piece.controller == scope.seat)
    )


def _has_host(board: Board, seat: i64, card: Card) -> bool:
    if card.first_host is not None:
        return len(first_hosts(board, seat, card)) > 0
    scope = Scope(seat, NONE, NONE)
    for piece in board.pieces:
        if _is_host(board, scope, card, piece):
            return True
    return False


def first_hosts(board: Board, seat: i64, card: Card) -> list[i64]:
    return among(board, Scope(seat, NONE, NONE), card.first_host, hosts_for(board, seat, card))


def can_enter(board: Board, seat: i64, card: Card, from_dead_pile: bool) -> bool:
    original = original_of(board, seat, card, from_dead_pile)
    if original != NONE:
        return original != BLOCKED
    hostless = card.kind != ATTACHMENT or card.quirks & EMERGES_UNATTACHED != 0
    return hostless or _has_host(board, seat, card)


def enter_play(
    board: Board,
    seat: i64,
    card: Card,
    origin: i64,
    how: Happening | None,
    ctx: Context,
    paid: i64 = 0,
) -> i64:
    """Put into play a card that has already left its pile, and give its new ref. `how` is one more
    happening to note, such as PLAYED."""
    original = original_of(board, seat, card, False)
    if original == BLOCKED:
        return put(board, card, DISCARD)
    if original != NONE:
        piece = board.piece(original)
        piece.duplicates = [*piece.duplicates, card.number]
        ctx.announce("duplicate", seat, card.number, original)
        board.moved(seat, NONE, origin, PLAY)
        return original
    piece = board.add_piece(card, seat)
    piece.kneeling = card.marks & ENTERS_KNEELING != 0
    piece.tokens = card.entry_tokens
    if board.topics:
        _kneel_if_ruled(board, piece, how is PLAYED)
    if origin == SHADOWS:
        follow_into_play(board, piece)
    board.moved(seat, piece.slot, origin, PLAY)
    board.happen(ENTERS_PLAY, seat, piece.slot)
    if how is not None:
        board.happen(how, seat, piece.slot, paid)
    if card.kind == ATTACHMENT and not (origin == SHADOWS and card.quirks & EMERGES_UNATTACHED):
        find_host(board, seat, piece)
    return piece.slot


def discard_unattached(board: Board, ctx: Context) -> bool:
    """Discard an attachment that came out of Shadows and found no host. True if there was one."""
    for piece in board.pieces:
        loose = piece.card.kind == piece.kind == ATTACHMENT and piece.host == NONE
        if loose and piece.card.quirks & EMERGES_UNATTACHED and piece.fate == PLAY:
            make_moribund(board, piece, DISCARD, ctx)
            return True
    return False


def _kneel_if_ruled(board: Board, piece: Piece, played: bool) -> None:
    for topic in [CARDS_ENTER_KNEELING, PLAYS_KNEELING] if played else [CARDS_ENTER_KNEELING]:
        if is_ruled_of(board, topic, piece):
            piece.kneeling = True
            use_up(board, topic, piece.controller, piece.slot)


def find_host(board: Board, seat: i64, attachment: Piece) -> None:
    board.push(ENTRY_FRAME, seat).source = attachment.slot


def other_hosts(board: Board, attachment: Piece) -> list[i64]:
    seat, card = attachment.controller, attachment.card
    hosts = (
        first_hosts(board, seat, card) if attachment.host == NONE else hosts_for(board, seat, card)
    )
    return [slot for slot in hosts if slot not in (attachment.host, attachment.slot)]


def run_entry(board: Board, frame: Frame, ctx: Context) -> None:
    """An attachment takes a host, or is discarded for want of one. `pool`, if set, limits them."""
    piece = board.piece(frame.source)
    if frame.stage == 0:
        frame.stage = 1
        choose(board, frame.seat, ASK_HOST, frame.pool or other_hosts(board, piece), 1, 1)
        return
    board.finish()
    if piece.fate != PLAY:
        return
    if frame.picks:
        host = board.piece(frame.picks[0])
        piece.host = host.slot
        board.stale = True
        ctx.announce("attach", frame.seat, piece.card.number, piece.slot, host.card.number)
    else:
        make_moribund(board, piece, DISCARD, ctx)


def play_event(board: Board, seat: i64, card: Card, how: Happening | None, ctx: Context) -> i64:
    """Put an event on the board, already moribund, and give its ref. `how` is one more happening to
    note, for an event that comes out of Shadows."""
    piece = board.add_piece(card, seat)
    piece.fate = DEAD if card.marks & DEATHBOUND else DISCARD
    if how is not None:
        board.happen(how, seat, piece.slot)
    else:
        note_from_hand(board, seat)
    board.moved(seat, piece.slot, HAND if how is None else SHADOWS, PLAY)
    board.happen(PLAYED, seat, piece.slot)
    if piece.fate == DEAD:
        board.happen(ENTERS_DEAD_PILE, seat, piece.slot)
    if card.marks & LIMITED:
        board.players[seat].played_limited = True
    pay_prize_for_use(board, card, ctx)
    if toll := board.players[seat].event_toll:
        board.push(TRIBUTE_FRAME, seat).count = toll
    return piece.slot


def change_type(board: Board, piece: Piece, kind: i64, played_by: i64) -> None:
    """The piece stays in play as that type. An event still counts as an event that was played."""
    if piece.kind == EVENT:
        board.retract(PLAYED, piece.slot)
        board.happen(PLAYED, played_by, pile_ref(DISCARD, played_by, piece.card.number))
    piece.become(kind)
    piece.fate = PLAY
    board.stale = True


def transform(board: Board, piece: Piece, kind: i64, ctx: Context) -> None:
    """As `change_type`, but the piece also loses its attachments and leaves the challenge."""
    if piece.kind != EVENT and piece.kind != kind:
        discard_attachments(board, piece, ctx)
    change_type(board, piece, kind, piece.controller)
    piece.role = 0
