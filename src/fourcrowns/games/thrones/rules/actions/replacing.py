"""Replacement effects: "if this would happen, do that instead"."""

from mypy_extensions import i64

from fourcrowns.games.thrones.rules.model.ability import REPLACEMENT, Ability
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import PILED, zone_of
from fourcrowns.games.thrones.rules.model.frames import ABILITY_FRAME, Frame, Opportunity, Scope
from fourcrowns.games.thrones.rules.model.happening import Happening
from fourcrowns.games.thrones.rules.model.vocabulary import NONE, PLAY
from fourcrowns.games.thrones.rules.queries.history import is_awaited
from fourcrowns.games.thrones.rules.queries.rulings import is_immune, use_key


def is_replaced(
    board: Board, happening: Happening, seat: i64, ref: i64, amount: i64 = 0, cause: i64 = NONE
) -> bool:
    """If some ability replaces the happening, this starts it, and the caller must do nothing."""
    timing = board.box.timing_of(happening)
    if not timing:
        return False
    own = board.piece(ref).card.passive_timing if ref >= PILED else 0
    if not (board.passive_timing | own) & timing:
        return False
    opportunity = board.occasion(happening, seat, ref, amount, cause)
    if own and _start_any(board, board.piece(ref).card.passives, seat, ref, opportunity):
        return True
    for lasting in board.lasting:
        waiting = lasting.step.waiting
        if waiting is not None and _start(board, waiting, lasting, opportunity):
            if not lasting.step.repeats:
                board.lasting.remove(lasting)
                board.stale = True
            return True
    for piece in board.pieces:
        abilities = piece.granted if piece.blank else piece.card.passives + piece.granted
        if _start_any(board, abilities, piece.controller, piece.slot, opportunity):
            return True
    return False


def _start_any(
    board: Board, abilities: list[Ability], seat: i64, source: i64, opportunity: Opportunity
) -> bool:
    for ability in abilities:
        here = ability.zone == zone_of(source)
        if here and _start(board, ability, Scope(seat, source, ability.number), opportunity):
            return True
    return False


def rival_replacements(board: Board, happening: Happening, seat: i64, amount: i64) -> list[Frame]:
    """A frame for each card in play that would replace the happening. There are none if an effect
    that `later` left waiting would."""
    frames: list[Frame] = []
    if not board.passive_timing & board.box.timing_of(happening):
        return frames
    opportunity = board.occasion(happening, seat, NONE, amount, NONE)
    for lasting in board.lasting:
        waiting = lasting.step.waiting
        if waiting is not None and _frame_for(board, waiting, lasting, opportunity) is not None:
            return frames
    for piece in board.pieces:
        for ability in piece.granted if piece.blank else piece.card.passives + piece.granted:
            scope = Scope(piece.controller, piece.slot, ability.number)
            frame = _frame_for(board, ability, scope, opportunity)
            if frame is not None and ability.zone == PLAY:
                frames.append(frame)
                break
    return frames


def is_being_replaced(board: Board, happening: Happening) -> bool:
    for frame in board.stack:
        if frame.kind == ABILITY_FRAME:
            ability = board.box.abilities[frame.ability]
            if ability.kind == REPLACEMENT and happening in ability.happenings:
                return True
    return False


def _start(board: Board, ability: Ability, origin: Scope, opportunity: Opportunity) -> bool:
    frame = _frame_for(board, ability, origin, opportunity)
    if frame is not None:
        board.stack.append(frame)
    return frame is not None


def _frame_for(
    board: Board, ability: Ability, origin: Scope, opportunity: Opportunity
) -> Frame | None:
    if ability.kind != REPLACEMENT:
        return None
    if ability.limit and board.uses.count(use_key(ability, origin.source)) >= ability.limit:
        return None
    for frame in board.stack:  # it may do the very thing that it replaces
        if frame.ability == ability.number and frame.that == opportunity.ref and frame.stage:
            return None
    frame = Frame(ABILITY_FRAME, origin.seat)
    frame.adopt(origin)
    frame.source, frame.ability, frame.them = origin.source, ability.number, origin.seat
    fits = is_awaited(board, frame, ability, opportunity) and not _is_futile(board, frame, ability)
    return frame if fits else None


def _is_futile(board: Board, frame: Frame, ability: Ability) -> bool:
    """Whether the replacement would move a card in play that it cannot move."""
    step, piece = ability.steps[ability.first_effect], board.piece(frame.that)
    cards = step.cards
    if cards is None or not step.moves or step.may or piece.slot == NONE or piece.fate != PLAY:
        return False
    pronoun = cards.pronoun
    if pronoun is None or not pronoun.means(board, frame, frame.that):
        return False
    able = step.effect.affects(board, frame, step, frame.that, piece)
    return not able or is_immune(board, frame, piece)
