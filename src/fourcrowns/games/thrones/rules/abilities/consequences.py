"""What follows at once from the cards' present numbers."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.games.thrones.rules.abilities.eligibility import eligible_cards
from fourcrowns.games.thrones.rules.abilities.modifiers import constants_of
from fourcrowns.games.thrones.rules.actions.entering import may_stay_attached
from fourcrowns.games.thrones.rules.actions.guides import lost_guides, release_guided
from fourcrowns.games.thrones.rules.actions.leaving import (
    can_leave,
    doom,
    fate_at_zero,
    make_moribund,
)
from fourcrowns.games.thrones.rules.effects.in_play import Seize
from fourcrowns.games.thrones.rules.effects.players import SEASON_CHANGED
from fourcrowns.games.thrones.rules.model.ability import (
    CONSTANT,
    CONTROL_LAYER,
    GUIDE_LAYER,
    REPLACEMENT,
    RULE_LAYER,
    all_hold,
)
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import Piece
from fourcrowns.games.thrones.rules.model.frames import ABILITY_FRAME, RESCUE_FRAME, Lasting, Scope
from fourcrowns.games.thrones.rules.model.happening import Happening
from fourcrowns.games.thrones.rules.model.vocabulary import (
    ATTACHMENT,
    CANNOT_BE_DISCARDED,
    CHALLENGE_CHANGED,
    CHARACTER,
    DEAD,
    DIES_AT_ZERO,
    DISCARD,
    DISCARDED_AT_ZERO,
    NONE,
    PLAY,
)
from fourcrowns.games.thrones.rules.queries.pronouns import HOST

STRENGTH_LOWERED: Final = Happening()
STRENGTH_ZEROED: Final = Happening()


def enforce(board: Board, ctx: Context) -> None:
    """Discard attachments that no longer fit, and remove what cannot survive at 0 STR."""
    marks: i64 = 0
    for piece in board.pieces:
        marks |= piece.marks
        if piece.host != NONE and piece.fate == PLAY and _must_come_off(board, piece):
            board.begin_action(board.first)
            make_moribund(board, piece, DISCARD, ctx)
        if piece.role and piece.kind != CHARACTER and board.box.version > 1:
            piece.role = 0
            board.changed(CHALLENGE_CHANGED)
    if board.noted_season != board.present_season():
        _notice_season(board)
    if board.layers & GUIDE_LAYER:
        _check_guides(board, ctx)
    if board.layers & CONTROL_LAYER:
        _release_cards(board, ctx)
        _seize_cards(board, ctx)
    if board.box.timing_of(STRENGTH_LOWERED) or board.box.timing_of(STRENGTH_ZEROED):
        _notice_weakening(board)
    frail = marks & (DIES_AT_ZERO | DISCARDED_AT_ZERO)
    if frail and board.layers & RULE_LAYER and not _is_saving(board):
        burnt = [piece.slot for piece in board.pieces if _leaves_at_zero(piece, DEAD)]
        if burnt:
            board.begin_action(board.first)
            doom(board, burnt, DEAD, board.first)
        for piece in board.pieces:
            if _leaves_at_zero(piece, DISCARD):
                board.begin_action(board.first)
                make_moribund(board, piece, DISCARD, ctx)


def _must_come_off(board: Board, piece: Piece) -> bool:
    stuck = piece.marks & CANNOT_BE_DISCARDED != 0 and board.box.version > 1
    return not (stuck or may_stay_attached(board, piece))


def _notice_season(board: Board) -> None:
    """Let cards answer a change of season that a constant ability has caused."""
    if board.noted_season != NONE:
        board.happen_by_itself(SEASON_CHANGED, NOBODY, NONE)
    board.noted_season = board.present_season()


def _check_guides(board: Board, ctx: Context) -> None:
    for piece in lost_guides(board):
        if piece.slot != NONE and piece.fate == PLAY:
            board.begin_action(board.first)
            make_moribund(board, piece, DISCARD, ctx)
    for piece in board.pieces:
        if piece.host != NONE or piece.fate != PLAY or piece.kind != ATTACHMENT:
            release_guided(board, piece, ctx)


def _release_cards(board: Board, ctx: Context) -> None:
    for lasting in board.lasting:
        effect = lasting.step.effect
        if isinstance(effect, Seize) and not _still_holds(board, lasting):
            effect.release(board, lasting, ctx)  # which makes the board stale, so any others follow
            return


def _still_holds(board: Board, lasting: Lasting) -> bool:
    source, ability = board.piece(lasting.source), board.box.abilities[lasting.ability]
    if source.slot == NONE or source.fate != PLAY:
        return False
    if ability.kind != CONSTANT:
        return True
    cards = lasting.step.cards
    meant = (cards is not None and cards.pronoun is not HOST) or source.host == lasting.slot
    return (
        meant and ability in constants_of(source) and all_hold(board, lasting, ability.conditions)
    )


def _seize_cards(board: Board, ctx: Context) -> None:
    """Let constant abilities take control of cards. Each takes a card only once, so that two cannot
    fight over it."""
    for source in board.pieces:
        for ability in constants_of(source):
            scope = Scope(source.controller, source.slot, ability.number)
            for step in ability.steps:
                effect, cards = step.effect, step.cards
                if cards is None or not isinstance(effect, Seize):
                    continue
                if all_hold(board, scope, ability.conditions + step.conditions):
                    held = [
                        e.slot for e in board.lasting if e.step is step and e.source == source.slot
                    ]
                    for slot in eligible_cards(board, scope, step, cards):
                        if slot not in held:
                            effect.seize(board, scope, step, board.piece(slot), ctx)


def _notice_weakening(board: Board) -> None:
    """A bonus that ends does not lower STR, so only penalties are counted."""
    for piece in board.pieces:
        if piece.weakened > piece.was_weakened and piece.kind == CHARACTER:
            more = piece.weakened - piece.was_weakened
            if (lost := more - piece.shortfall) > 0:  # STR stops at 0
                board.happen_by_itself(STRENGTH_LOWERED, piece.controller, piece.slot, lost)
                if piece.strength == 0:
                    board.happen_by_itself(STRENGTH_ZEROED, piece.controller, piece.slot)
        piece.was_weakened = piece.weakened


def _leaves_at_zero(piece: Piece, zone: i64) -> bool:
    return fate_at_zero(piece) == zone and piece.doom == PLAY and can_leave(piece, zone)


def _is_saving(board: Board) -> bool:
    """A save or a replacement gets to finish, since it may take the character out of danger."""
    for frame in board.stack:
        if frame.kind == RESCUE_FRAME:
            return True
        if frame.kind == ABILITY_FRAME and board.box.abilities[frame.ability].kind == REPLACEMENT:
            return True
    return False
