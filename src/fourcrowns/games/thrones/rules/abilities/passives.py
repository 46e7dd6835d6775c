"""Passive abilities: noticing them, and resolving them in the first player's order."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY
from fourcrowns.games.thrones.rules.abilities.eligibility import is_worth_starting
from fourcrowns.games.thrones.rules.abilities.offers import answers, is_within_limits
from fourcrowns.games.thrones.rules.model.ability import PASSIVE, Ability
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import PILED, Piece, holder_of, pile_ref, zone_of
from fourcrowns.games.thrones.rules.model.frames import ABILITY_FRAME, Frame, Opportunity
from fourcrowns.games.thrones.rules.model.happening import Happening
from fourcrowns.games.thrones.rules.model.moves import add_once
from fourcrowns.games.thrones.rules.model.vocabulary import (
    DEAD,
    EVENT,
    NONE,
    PLAY,
    PLOT,
    SETUP_PHASE,
)

AT_ANY_TIME: Final = Happening()


def notice_passives(board: Board) -> None:
    while board.noticed < len(board.opportunities):
        opportunity = board.opportunities[board.noticed]
        board.noticed += 1
        if opportunity.ref >= PILED:
            _notice_own(board, opportunity)
        if board.box.dead_timing & opportunity.timing:
            _notice_dead(board, opportunity)
        if board.passive_timing & opportunity.timing:
            _notice_waiting(board, opportunity)
            for position in range(board.seats):
                _notice_pieces(board, board.in_turn_order(position), opportunity)


def notice_states(board: Board) -> None:
    """Passives that wait for no happening, and resolve whenever their conditions hold."""
    timing = board.box.timing_of(AT_ANY_TIME)
    if board.passive_timing & timing and board.phase != SETUP_PHASE:
        board.pending = [
            each for each in board.pending if not _is_noticed_anew(board, each, timing)
        ]
        now = Opportunity(AT_ANY_TIME, timing, NOBODY, NONE)
        _notice_waiting(board, now)
        for position in range(board.seats):
            _notice_pieces(board, board.in_turn_order(position), now)


def _is_noticed_anew(board: Board, frame: Frame, timing: i64) -> bool:
    """Whether `notice_states` will find this pending ability again. It will not find one that
    `later` left to resolve only once."""
    return board.box.abilities[frame.ability].timing & timing != 0 and not frame.worked


def _notice_pieces(board: Board, seat: i64, opportunity: Opportunity) -> None:
    for piece in board.pieces:
        if piece.controller == seat:
            if piece.card.passive_timing & opportunity.timing and not piece.blank:
                _notice(board, piece, piece.card.passives, opportunity)
            if piece.granted:
                _notice(board, piece, piece.granted, opportunity)


def _notice(board: Board, piece: Piece, abilities: list[Ability], opportunity: Opportunity) -> None:
    for ability in abilities:
        if ability.kind == PASSIVE and ability.zone == PLAY:
            frame = _passive_frame(piece.controller, piece.slot, ability)
            if answers(board, frame, ability, opportunity) and not _is_already_pending(
                board, frame
            ):
                board.pending.append(frame)


def _is_already_pending(board: Board, frame: Frame) -> bool:
    """Whether the ability answers all its happenings together, and is already pending."""
    if board.box.abilities[frame.ability].together:
        for other in board.pending:
            if other.ability == frame.ability and other.source == frame.source:
                return True
    return False


def _notice_own(board: Board, opportunity: Opportunity) -> None:
    """A card in a pile answers only what happens to itself."""
    card = board.piece(opportunity.ref).card
    for ability in card.passives:
        if ability.kind == PASSIVE and ability.zone == zone_of(opportunity.ref) != DEAD:
            frame = _passive_frame(holder_of(opportunity.ref), opportunity.ref, ability)
            if answers(board, frame, ability, opportunity):
                board.pending.append(frame)


def _notice_dead(board: Board, opportunity: Opportunity) -> None:
    for player in board.players:
        for card in player.dead:
            for ability in board.box.cards[card].passives:
                if ability.kind == PASSIVE and ability.zone == DEAD:
                    frame = _passive_frame(player.seat, pile_ref(DEAD, player.seat, card), ability)
                    if answers(board, frame, ability, opportunity):
                        board.pending.append(frame)


def _notice_waiting(board: Board, opportunity: Opportunity) -> None:
    """The abilities that a `later` step left behind."""
    for lasting in board.lasting.copy():
        ability = lasting.step.waiting
        if ability is not None and ability.kind == PASSIVE:
            frame = _passive_frame(lasting.seat, lasting.source, ability)
            frame.adopt(lasting)
            frame.them = frame.seat
            if answers(board, frame, ability, opportunity):
                board.pending.append(frame)
                if not lasting.step.repeats:
                    frame.worked = opportunity.happening is AT_ANY_TIME
                    board.lasting.remove(lasting)
                    board.stale = True


def _passive_frame(seat: i64, source: i64, ability: Ability) -> Frame:
    frame = Frame(ABILITY_FRAME, seat)
    frame.source = source
    frame.ability = ability.number
    return frame


def drop_idle_passives(board: Board) -> None:
    """Nobody is asked to order abilities of which none would do anything."""
    for frame in board.pending:
        if _would_resolve(board, frame):
            return
    board.pending = []


def _would_resolve(board: Board, frame: Frame) -> bool:
    ability = board.box.abilities[frame.ability]
    return is_within_limits(board, ability, frame.seat, frame.source) and is_worth_starting(
        board, frame, ability
    )


def passive_choices(board: Board) -> list[i64]:
    """The pieces whose ability might go next. Copies of one card are not worth ordering, nor are
    abilities that cannot touch each other."""
    slots: list[i64] = []
    cards: list[i64] = []
    solitary = True
    for frame in _when_revealed(board) or board.pending:
        piece = board.piece(frame.source)
        fixed = piece.slot == NONE or (
            piece.kind == PLOT and not board.box.options.plots_in_chosen_order
        )
        if fixed:
            return [frame.source]
        if _would_resolve(board, frame):
            solitary = solitary and board.box.abilities[frame.ability].solitary
            if piece.card.number not in cards:
                cards.append(piece.card.number)
                slots.append(piece.slot)
    return slots[:1] if solitary else slots


def passives_to_order(board: Board) -> list[i64]:
    """The pieces with a pending ability that acts on cards, and so might matter to a keyword."""
    slots: list[i64] = []
    for frame in board.pending:
        steps = board.box.abilities[frame.ability].steps
        matters = len([step for step in steps if step.effect.on_cards or step.blocks]) > 0
        if matters and board.piece(frame.source).slot != NONE and _would_resolve(board, frame):
            add_once(slots, frame.source)
    return slots


def _when_revealed(board: Board) -> list[Frame]:
    """The pending abilities that go first: a plot's own as it is revealed, and an event's own as it
    comes out of Shadows."""
    return [
        frame
        for frame in board.pending
        if frame.source == frame.that
        and board.piece(frame.source).kind & (PLOT | EVENT)
        and _would_resolve(board, frame)
    ]


def resolve_passive(board: Board, source: i64) -> None:
    for frame in board.pending:
        if frame.source == source:
            board.pending.remove(frame)
            if _would_resolve(board, frame):
                board.stack.append(frame)
            return
