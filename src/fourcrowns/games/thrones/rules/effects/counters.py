"""Effects on the power, gold and gold tokens that lie on cards."""

from mypy_extensions import i64

from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.actions.power import (
    claim_power_on_card,
    lose_power,
    move_power,
    shift_power,
)
from fourcrowns.games.thrones.rules.effects.base import (
    CardEffect,
    needed,
    recipient,
    step_amount,
)
from fourcrowns.games.thrones.rules.model.ability import Selector, Step
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import (
    PILED,
    Piece,
)
from fourcrowns.games.thrones.rules.model.frames import Frame, Scope
from fourcrowns.games.thrones.rules.model.vocabulary import (
    BY_EFFECT,
    COUNTS_CHANGED,
    NONE,
    PERMANENT,
    PLAY,
)
from fourcrowns.games.thrones.rules.queries.selectors import select


class ClaimPower(CardEffect):
    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        return ref < PILED and piece.kind & PERMANENT != 0 and step_amount(board, scope, step) > 0

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        claim_power_on_card(
            board, board.piece(ref), step_amount(board, frame, step), BY_EFFECT, ctx
        )


class DiscardPower(CardEffect):
    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        return ref < PILED and piece.power >= needed(board, scope, step)

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        piece = board.piece(ref)
        shift_power(
            board, piece, -min(piece.power, step_amount(board, frame, step)), BY_EFFECT, ctx
        )


class Hoard(CardEffect):
    """Gold on a card can be spent, but is in no pool: it is not taxed, taken or counted."""

    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        return ref < PILED and piece.kind & PERMANENT != 0 and step_amount(board, scope, step) > 0

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        piece, amount = board.piece(ref), step_amount(board, frame, step)
        piece.gold += amount
        board.changed(COUNTS_CHANGED)
        ctx.announce("hoard", piece.controller, piece.card.number, ref, amount)


class MovePower(DiscardPower):
    """Moves power onto the first card that `onto` selects, or else to the House of the step's
    `to`."""

    def __init__(self, onto: Selector | None) -> None:
        super().__init__()
        self.onto = onto

    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        onto = self.onto
        if onto is not None and select(board, scope, onto)[:1] in ([], [ref]):
            return False
        return super().affects(board, scope, step, ref, piece)

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        piece, onto = board.piece(ref), self.onto
        amount = min(piece.power, step_amount(board, frame, step))
        taker = board.box.gone if onto is None else board.piece(select(board, frame, onto)[0])
        shift_power(board, piece, -amount, BY_EFFECT, ctx)
        if onto is None:
            move_power(board, recipient(board, frame, step), amount, BY_EFFECT, ctx)
        elif taker.slot != NONE:
            shift_power(board, taker, amount, BY_EFFECT, ctx)


class TakeHousePower(ClaimPower):
    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        has_some = board.players[recipient(board, scope, step)].power > 0
        return has_some and super().affects(board, scope, step, ref, piece)

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        moved = lose_power(
            board, recipient(board, frame, step), step_amount(board, frame, step), ctx
        )
        shift_power(board, board.piece(ref), moved, BY_EFFECT, ctx)


def _add_tokens(board: Board, piece: Piece, amount: i64, ctx: Context) -> None:
    piece.gold += min(piece.tokens + amount, 0)  # those that could be spent go last
    piece.tokens = max(piece.tokens + amount, 0)
    board.changed(COUNTS_CHANGED)
    ctx.announce("tokens", piece.controller, piece.card.number, piece.slot, amount)


class PlaceTokens(CardEffect):
    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        return ref < PILED and piece.fate == PLAY and step_amount(board, scope, step) > 0

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        _add_tokens(board, board.piece(ref), step_amount(board, frame, step), ctx)


class RemoveTokens(CardEffect):
    def __init__(self, to_pool: bool) -> None:
        super().__init__()
        self.to_pool = to_pool

    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        return piece.tokens + piece.gold >= max(needed(board, scope, step), 1)

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        piece = board.piece(ref)
        amount = min(piece.tokens + piece.gold, step_amount(board, frame, step))
        _add_tokens(board, piece, -amount, ctx)
        if self.to_pool:
            board.change_gold(frame.them, amount)
            ctx.announce("gold", frame.them, amount)
