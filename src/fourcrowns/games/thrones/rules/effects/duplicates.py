"""Effects that add and take away duplicates."""

from mypy_extensions import i64

from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.actions.leaving import discard_attachments
from fourcrowns.games.thrones.rules.actions.marshalling import note_last_card
from fourcrowns.games.thrones.rules.actions.piles import put, take
from fourcrowns.games.thrones.rules.effects.base import CardEffect, tell
from fourcrowns.games.thrones.rules.effects.moving import may_enter, note_entry
from fourcrowns.games.thrones.rules.model.ability import Selector, Step
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import PILED, Piece, zone_of
from fourcrowns.games.thrones.rules.model.frames import Frame, Scope
from fourcrowns.games.thrones.rules.model.vocabulary import (
    AS_DUPLICATE,
    DECK,
    DISCARD,
    EVENT,
    NONE,
    PERMANENT,
    PLAY,
)
from fourcrowns.games.thrones.rules.queries.selectors import select


class AddDuplicate(CardEffect):
    """Makes a card a duplicate of another, whatever its title. A card in play brings its own
    duplicates along."""

    def __init__(self, original: Selector, face_down: bool) -> None:
        super().__init__()
        self.original = original
        self.face_down = face_down

    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        onto = select(board, scope, self.original)
        movable = piece.kind & PERMANENT != 0 and piece.fate == PLAY
        movable = movable or (piece.kind == EVENT and (self.face_down or ref == scope.source))
        if ref >= PILED and not may_enter(board, scope, ref):
            return False
        return movable and len(onto) > 0 and ref != onto[0] < PILED

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        piece, original = board.piece(ref), board.piece(select(board, frame, self.original)[0])
        unseen = self.face_down and zone_of(ref) == DECK
        card = NONE if unseen else piece.card.number
        ctx.announce("place-on", original.controller, card, NONE, original.card.number)
        ctx.reveal()
        if ref < PILED:
            piece.fate, piece.host, piece.any_host = AS_DUPLICATE, original.slot, True
            discard_attachments(board, piece, ctx)
        else:
            note_entry(board, frame, ref)
            if ref == frame.source:  # it is played as one
                note_last_card(board, frame.seat, ref)
            original.face_down |= i64(unseen) << len(original.duplicates)
            original.duplicates = [*original.duplicates, take(board, ref).number]
            frame.follow(ref, NONE)


class DiscardDuplicate(CardEffect):
    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        return len(piece.duplicates) > 0

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        piece = board.piece(ref)
        put(board, board.box.cards[piece.pop_duplicate()], DISCARD)
        tell("duplicate-lost", piece.controller, piece, ctx)
        ctx.reveal()
