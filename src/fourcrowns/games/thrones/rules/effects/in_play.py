"""Effects on cards that stay where they are."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.actions.entering import (
    ENTERS_PLAY,
    change_type,
    find_host,
    may_come_from_hand,
    may_take_control,
    note_from_hand,
    original_of,
    other_hosts,
    takes_attachment,
    transform,
)
from fourcrowns.games.thrones.rules.actions.influence import KNEELS_CARD
from fourcrowns.games.thrones.rules.actions.leaving import (
    LEAVES_PLAY,
    forget_piece,
    save,
)
from fourcrowns.games.thrones.rules.actions.piles import put, take
from fourcrowns.games.thrones.rules.actions.power import (
    note_power,
    pay_prize,
)
from fourcrowns.games.thrones.rules.effects.base import (
    CardEffect,
    is_on_the_board,
    recipient,
    tell,
)
from fourcrowns.games.thrones.rules.effects.lasting import can_last
from fourcrowns.games.thrones.rules.model.ability import CONTROL_LAYER, Effect, Selector, Step
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import (
    NOTHING,
    PILED,
    Piece,
    holder_of,
    zone_of,
)
from fourcrowns.games.thrones.rules.model.frames import Frame, Lasting, Scope
from fourcrowns.games.thrones.rules.model.happening import Happening, Topic
from fourcrowns.games.thrones.rules.model.vocabulary import (
    AGENDA,
    ATTACHMENT,
    ATTACKING,
    CANNOT_BE_SAVED,
    CANNOT_KNEEL,
    CANNOT_STAND,
    CHALLENGE_CHANGED,
    CHARACTER,
    DEAD,
    DEFENDING,
    DISCARD,
    EVENT,
    HAND,
    LOCATION,
    NONE,
    PERMANENT,
    PLAY,
    TITLE_CARD,
)
from fourcrowns.games.thrones.rules.queries.rulings import is_ruled_of
from fourcrowns.games.thrones.rules.queries.selectors import among, select
from fourcrowns.games.thrones.rules.queries.totals import CANNOT_PAY

TARGETED: Final = Happening()
CONTROL_CHANGED: Final = Happening()
CANNOT_BE_KNELT: Final = Topic()
CANNOT_BE_STOOD: Final = Topic()
CANNOT_JOIN: Final = Topic()
CANNOT_JOIN_ATTACK: Final = Topic()
CANNOT_JOIN_DEFENCE: Final = Topic()


class Choose(CardEffect):
    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        return True

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        frame.targets = [*frame.targets, ref]
        board.happen(TARGETED, frame.them, ref)
        tell("choose", frame.them, board.piece(ref), ctx)


class Kneel(CardEffect):
    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        if ref >= PILED or piece.kneeling or piece.marks & CANNOT_KNEEL:
            return False
        return not is_ruled_of(
            board, CANNOT_PAY if step.is_cost else CANNOT_BE_KNELT, piece, scope.source
        )

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        piece = board.piece(ref)
        board.kneel(piece)
        board.happen(KNEELS_CARD, frame.them, ref)
        tell("kneel", piece.controller, piece, ctx)


class Stand(CardEffect):
    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        free = piece.kneeling and not piece.marks & CANNOT_STAND
        return free and not is_ruled_of(board, CANNOT_BE_STOOD, piece, scope.source)

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        piece = board.piece(ref)
        board.stand(piece)
        tell("stand", piece.controller, piece, ctx)


class Save(CardEffect):
    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        return piece.doom != PLAY and not piece.marks & CANNOT_BE_SAVED

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        piece = board.piece(ref)
        save(board, piece)
        tell("save", piece.controller, piece, ctx)


class TakeControl(CardEffect):
    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        in_play = ref < PILED and piece.kind & PERMANENT != 0
        return in_play and may_take_control(board, recipient(board, scope, step), piece)

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        piece = board.piece(ref)
        hand_over(board, piece, recipient(board, frame, step))
        board.happen(CONTROL_CHANGED, piece.controller, ref)
        tell("control", piece.controller, piece, ctx)


def hand_over(board: Board, piece: Piece, seat: i64) -> None:
    piece.controller = seat
    piece.role = 0
    board.stale = True
    note_power(board)


class Borrow(TakeControl):
    """Control for a time. The lasting effect's amount is the seat that gets the card back."""

    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        return can_last(board, step) and super().affects(board, scope, step, ref, piece)

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        board.lasting.append(Lasting(frame, step, ref, board.piece(ref).controller))
        super().act_on(board, frame, step, ref, ctx)

    def expire(self, board: Board, lasting: Lasting) -> None:
        piece = board.piece(lasting.slot)
        if piece.controller != lasting.amount:
            board.happen_by_itself(CONTROL_CHANGED, lasting.amount, piece.slot)
        hand_over(board, piece, lasting.amount)


class Seize(TakeControl):
    """Control that lasts while its source does. The amount is the seat that gets the card back."""

    def layers(self) -> i64:
        return CONTROL_LAYER

    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        source = board.piece(scope.source)
        lasts = source.slot != NONE and source.fate == PLAY
        return lasts and super().affects(board, scope, step, ref, piece)

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        self.seize(board, frame, step, board.piece(ref), ctx)

    def seize(self, board: Board, scope: Scope, step: Step, piece: Piece, ctx: Context) -> None:
        board.lasting.append(Lasting(scope, step, piece.slot, piece.controller))
        hand_over(board, piece, recipient(board, scope, step))
        board.happen_by_itself(CONTROL_CHANGED, piece.controller, piece.slot)
        tell("control", piece.controller, piece, ctx)

    def release(self, board: Board, lasting: Lasting, ctx: Context) -> None:
        """If a later effect has seized the card too, that one now owes it to the first seat."""
        index = board.lasting.index(lasting)
        board.lasting.pop(index)
        board.stale = True
        for place in range(index, len(board.lasting)):
            later = board.lasting[place]
            if later.slot == lasting.slot and isinstance(later.step.effect, (Seize, Borrow)):
                board.lasting[place] = Lasting(later, later.step, later.slot, lasting.amount)
                return
        piece = board.piece(lasting.slot)
        if piece.fate == PLAY and piece.controller == recipient(board, lasting, lasting.step):
            hand_over(board, piece, lasting.amount)
            board.happen_by_itself(CONTROL_CHANGED, piece.controller, piece.slot)
            tell("control", piece.controller, piece, ctx)


class OnEntry(Effect):
    """Does nothing itself. It stands for a constant ability that the rules read off the card, such
    as `entry_tokens`."""

    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        return False


class MoveAttachment(CardEffect):
    def __init__(self, hosts: Selector | None) -> None:
        super().__init__()
        self.wanted = hosts

    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        return (
            piece.host != NONE and piece.fate == PLAY and len(self.hosts(board, scope, piece)) > 0
        )

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        hosts = self.hosts(board, frame, board.piece(ref))
        find_host(board, frame.them, board.piece(ref))
        if self.wanted is not None:
            board.stack[-1].pool = hosts

    def hosts(self, board: Board, scope: Scope, piece: Piece) -> list[i64]:
        return among(board, scope, self.wanted, other_hosts(board, piece))


class BecomeAttachment(CardEffect):
    """An event with `attach_to` takes a host. A location goes on its player's House card."""

    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        if ref >= PILED or piece.kind != EVENT:
            return ref < PILED and piece.kind == LOCATION and piece.fate == PLAY
        return len(other_hosts(board, piece)) > 0

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        piece = board.piece(ref)
        if piece.kind == EVENT:
            find_host(board, frame.them, piece)
        else:
            tell("attach-to-house", piece.controller, piece, ctx)
        change_type(board, piece, ATTACHMENT, frame.seat)


def _may_join(board: Board, piece: Piece, attacks: bool) -> bool:
    side = CANNOT_JOIN_ATTACK if attacks else CANNOT_JOIN_DEFENCE
    return not (is_ruled_of(board, CANNOT_JOIN, piece) or is_ruled_of(board, side, piece))


class JoinChallenge(CardEffect):
    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        challenge = board.challenge
        free = ref < PILED and piece.kind == CHARACTER and not (piece.role or challenge.decided)
        defends = piece.controller == challenge.defender and not piece.bypassed
        free = free and _may_join(board, piece, not defends)
        return free and (defends or piece.controller == challenge.attacker)

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        piece = board.piece(ref)
        piece.role = ATTACKING if piece.controller == board.challenge.attacker else DEFENDING
        board.changed(CHALLENGE_CHANGED)
        tell("join", piece.controller, piece, ctx)


class JoinSide(CardEffect):
    """Brings a character into the challenge on one side, whoever controls it."""

    def __init__(self, role: i64) -> None:
        super().__init__()
        self.role = role

    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        under_way = board.challenge.icon != 0 and not board.challenge.decided
        barred = piece.role != 0 or (piece.bypassed and self.role == DEFENDING)
        barred = barred or not _may_join(board, piece, self.role == ATTACKING)
        return under_way and ref < PILED and piece.kind == CHARACTER and not barred

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        piece = board.piece(ref)
        piece.role = self.role
        board.changed(CHALLENGE_CHANGED)
        kind = "join-attack" if self.role == ATTACKING else "join-defence"
        tell(kind, piece.controller, piece, ctx)


class RemoveFromChallenge(CardEffect):
    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        return piece.role != 0 and not board.challenge.decided

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        piece = board.piece(ref)
        piece.role = 0
        board.changed(CHALLENGE_CHANGED)
        tell("withdraw", piece.controller, piece, ctx)


class Attach(CardEffect):
    """A card takes a host, and is an attachment from then on."""

    def __init__(self, hosts: Selector) -> None:
        super().__init__()
        self.wanted = hosts

    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        stays = piece.kind == EVENT or (piece.kind & PERMANENT != 0 and piece.fate == PLAY)
        if not is_on_the_board(scope, ref, piece):
            barred = zone_of(ref) == HAND and not may_come_from_hand(board, holder_of(ref))
            if barred or original_of(board, scope.them, piece.card, zone_of(ref) == DEAD) != NONE:
                return False
        return stays and len(self.hosts(board, scope, piece)) > 0

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        piece = board.piece(ref)
        hosts = self.hosts(board, frame, piece)
        if ref < PILED:
            transform(board, piece, ATTACHMENT, ctx)
        else:
            piece = _enter_as_attachment(board, frame, ref, ctx)
        piece.any_host = True
        find_host(board, frame.them, piece)
        board.stack[-1].pool = hosts

    def hosts(self, board: Board, scope: Scope, piece: Piece) -> list[i64]:
        return [
            slot
            for slot in select(board, scope, self.wanted)
            if slot < PILED
            and slot not in (piece.slot, piece.host)
            and board.piece(slot).fate == PLAY
            and takes_attachment(board.piece(slot), piece.card)
        ]


def _enter_as_attachment(board: Board, frame: Frame, ref: i64, ctx: Context) -> Piece:
    if zone_of(ref) == HAND:
        note_from_hand(board, holder_of(ref))
    piece = board.add_piece(take(board, ref), frame.them)
    piece.become(ATTACHMENT)
    frame.follow(ref, piece.slot)
    ctx.announce("put-into-play", frame.them, piece.card.number, zone_of(ref))
    board.moved(frame.them, piece.slot, zone_of(ref), PLAY)
    board.happen(ENTERS_PLAY, frame.them, piece.slot)
    return piece


class Become(CardEffect):
    """Changes a card's type for as long as it stays in play. An event that changes type stays
    too."""

    def __init__(self, kind: i64) -> None:
        super().__init__()
        self.kind = kind

    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        for other in board.pieces:
            own = other.kind == AGENDA and other.controller == piece.controller
            if self.kind == other.kind and (own or other.kind == TITLE_CARD):
                return False
        stays = piece.kind == EVENT or (piece.fate == PLAY and piece.card.kind & PERMANENT != 0)
        returns = piece.kind == AGENDA and self.kind != AGENDA
        if returns and original_of(board, piece.controller, piece.card, False) != NONE:
            return False
        return is_on_the_board(scope, ref, piece) and stays and piece.kind != self.kind

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        piece = board.piece(ref)
        enters = not piece.kind & PERMANENT and self.kind & PERMANENT != 0
        transform(board, piece, self.kind, ctx)
        piece.host = NONE
        if self.kind in (AGENDA, TITLE_CARD):  # which is out of play, and keeps nothing
            piece.kneeling, piece.power, piece.tokens, piece.gold = self.kind == TITLE_CARD, 0, 0, 0
            forget_piece(board, ref)
            board.happen(LEAVES_PLAY, piece.controller, ref)
            pay_prize(board, piece, ctx)
            for duplicate in piece.duplicates:
                put(board, board.box.cards[duplicate], DISCARD)
            piece.duplicates, piece.face_down = NOTHING, 0
        if enters:
            board.happen(ENTERS_PLAY, piece.controller, ref)
        ctx.announce("become", piece.controller, piece.card.number, ref, self.kind)
