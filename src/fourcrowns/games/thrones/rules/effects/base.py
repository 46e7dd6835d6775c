"""What effects share."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.games.thrones.rules.model.ability import Effect, Selector, Step, amount_of
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import PILED, Piece, zone_of
from fourcrowns.games.thrones.rules.model.frames import Frame, Scope
from fourcrowns.games.thrones.rules.model.happening import Happening
from fourcrowns.games.thrones.rules.model.vocabulary import EVENT, HAND
from fourcrowns.games.thrones.rules.queries.players import first_seat
from fourcrowns.games.thrones.rules.queries.selectors import is_there, select

REVEALS_CARDS: Final = Happening()


class CardEffect(Effect):
    """Something done to the cards that a step selects or has chosen."""

    def __init__(self) -> None:
        super().__init__()
        self.on_cards = True

    def candidates(self, board: Board, scope: Scope, selector: Selector) -> list[i64]:
        return select(board, scope, selector)

    def act(self, board: Board, frame: Frame, step: Step, refs: list[i64], ctx: Context) -> None:
        for ref in refs:
            piece = board.piece(ref)
            frame.it = ref
            if is_there(board, ref) and self.affects(board, frame, step, ref, piece):
                self.act_on(board, frame, step, ref, ctx)

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        raise NotImplementedError


def step_amount(board: Board, scope: Scope, step: Step) -> i64:
    return max(amount_of(board, scope, step.amount), 0)


def needed(board: Board, scope: Scope, step: Step) -> i64:
    """How much there must be for the step to work: all of a cost, or any of an effect."""
    return step_amount(board, scope, step) if step.is_cost else 1


def recipient(board: Board, scope: Scope, step: Step) -> i64:
    """The step's `to`. If that means nobody just now, it is the ability's controller."""
    seat = first_seat(board, step.to.seats(board, scope), board.first)
    return scope.seat if seat == NOBODY else seat


def tell(kind: str, seat: i64, piece: Piece, ctx: Context) -> None:
    ctx.announce(kind, seat, piece.card.number, piece.slot)


def note_revealing(board: Board, scope: Scope) -> None:
    """However many cards an effect reveals, that is one chance to respond."""
    for each in board.opportunities:
        if each.happening is REVEALS_CARDS and each.ref == scope.source:
            return
    board.happen(REVEALS_CARDS, scope.seat, scope.source)


def is_event_in_hand(board: Board, scope: Scope) -> bool:
    """Whether the ability's card is an event that is still in hand, and so will have left by the
    time of its steps. Version 1 of the rules overlooked that."""
    in_hand = scope.source >= PILED and zone_of(scope.source) == HAND and scope.them == scope.seat
    return in_hand and board.piece(scope.source).kind == EVENT and board.box.version > 1


def is_on_the_board(scope: Scope, ref: i64, piece: Piece) -> bool:
    """Whether the card is on the board, or is an event in hand that would be if it were played."""
    weighed = ref == scope.source and piece.kind == EVENT and not isinstance(scope, Frame)
    return ref < PILED or weighed
