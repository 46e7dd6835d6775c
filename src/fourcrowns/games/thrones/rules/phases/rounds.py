"""The seven phases of a round."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.games.thrones.rules.abilities.passives import AT_ANY_TIME
from fourcrowns.games.thrones.rules.abilities.shadows import open_shadows
from fourcrowns.games.thrones.rules.abilities.windows import open_actions
from fourcrowns.games.thrones.rules.actions.marshalling import count_income
from fourcrowns.games.thrones.rules.actions.piles import draw_cards, extra_draws_left
from fourcrowns.games.thrones.rules.actions.plots import end_period
from fourcrowns.games.thrones.rules.actions.power import end_on_time
from fourcrowns.games.thrones.rules.actions.titles import return_titles
from fourcrowns.games.thrones.rules.effects.framework import (
    begin_epic_phase,
    end_epic_phase,
    first_epic_phase,
)
from fourcrowns.games.thrones.rules.effects.lasting import end_effects, expire
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.frames import (
    CHALLENGES_FRAME,
    CLOSE_PHASE,
    PHASE_ENDING,
    PLOTS_FRAME,
    TITLES_FRAME,
    Frame,
    Lasting,
)
from fourcrowns.games.thrones.rules.model.happening import Happening, Topic
from fourcrowns.games.thrones.rules.model.vocabulary import (
    CANNOT_STAND,
    CHALLENGES_PHASE,
    DOES_NOT_STAND,
    DOMINANCE_PHASE,
    DRAW_PHASE,
    EPIC_PHASE,
    FIXED,
    HISTORY_CHANGED,
    KEEPS_GOLD,
    MARSHALLING_PHASE,
    MASTER_OF_LAWS,
    MINDS_STRENGTH,
    NONE,
    PHASE_CHANGED,
    PLOT_PHASE,
    SETUP_PHASE,
    SKIPS_TAXATION,
    STANDING_PHASE,
    TAXATION_PHASE,
    THIS_PHASE,
    THIS_ROUND,
    THROUGH_CHALLENGES,
)
from fourcrowns.games.thrones.rules.phases.challenges import end_challenge
from fourcrowns.games.thrones.rules.phases.dominance import count_dominance
from fourcrowns.games.thrones.rules.queries.players import first_seat
from fourcrowns.games.thrones.rules.queries.rulings import is_ruled, ruled_number

PHASE_BEGINS: Final = Happening()
PHASE_ENDS: Final = Happening()
TURN_BEGINS: Final = Happening()
RETURNED_GOLD: Final = Happening()
DRAWS: Final = Topic()
SKIPS_PHASE: Final = Topic()
REPEATS_PHASE: Final = Topic()


CARDS_DRAWN: Final = 2

OPEN_PHASE: Final = 0
PHASE_BEGAN: Final = 1
FRAMEWORK: Final = 2
END_PHASE: Final = 5

MAX_EXTRA_PHASES: Final = 10
"""Epic and repeated ones in a round, whatever the cards say, so that a round always ends."""


def run_round(board: Board, frame: Frame, ctx: Context) -> None:
    """Within a phase, `index` counts the framework's steps and `waiting` holds the turns to come.

    `worked` if the round ends with this phase, `second_way` if the phase is to be repeated, and
    `cancelled` once an effect has ended the round. `count` is the round's extra phases.
    """
    stage = frame.stage
    frame.stage += 1
    if stage == OPEN_PHASE:
        _open_phase(board, frame, ctx)
    elif stage == PHASE_BEGAN:
        frame.index = 0
        frame.waiting = board.all_seats()
        _mark(board, PHASE_BEGINS)
    elif stage == FRAMEWORK:
        frame.index += 1
        if _framework_step(board, frame, frame.index - 1, ctx):
            frame.stage = FRAMEWORK
    elif stage == CLOSE_PHASE:
        _close_phase(board, frame)
    elif stage == PHASE_ENDING:
        _mark(board, PHASE_ENDS)
    else:
        frame.stage = OPEN_PHASE
        expire(board, THIS_ROUND if frame.worked else THIS_PHASE)
        if frame.worked:
            board.phase = TAXATION_PHASE
            if board.round == board.box.round_limit:
                end_on_time(board)


def _close_phase(board: Board, frame: Frame) -> None:
    board.active = NOBODY
    if board.challenge.icon:  # an effect ended the round in the middle of it
        end_challenge(board)
    may_repeat = (
        frame.count < MAX_EXTRA_PHASES and board.phase != EPIC_PHASE and not frame.cancelled
    )
    frame.second_way = may_repeat and _is_ruled_for_anyone(board, REPEATS_PHASE)
    skips = board.phase == STANDING_PHASE and board.any_player_rule(SKIPS_TAXATION)
    frame.worked = (skips or board.phase == TAXATION_PHASE) and not frame.second_way
    end_effects(board, THIS_PHASE, False)
    if board.lasting and board.phase >= CHALLENGES_PHASE:
        for seat in range(board.seats):
            end_period(board, THROUGH_CHALLENGES, seat)
    if board.phase == EPIC_PHASE:
        end_epic_phase(board)


def _is_ruled_for_anyone(board: Board, topic: Topic) -> bool:
    for seat in range(board.seats):
        if is_ruled(board, topic, seat):
            return True
    return False


def _open_phase(board: Board, frame: Frame, ctx: Context) -> None:
    epic = _next_epic_phase(board, frame)
    if frame.second_way or epic is not None:
        frame.count += 1
        board.phase = board.phase if frame.second_way else EPIC_PHASE
        for player in board.players:
            player.challenges = 0
        ctx.announce("extra-phase", NOBODY, board.phase)
    elif board.phase in (TAXATION_PHASE, SETUP_PHASE):
        _open_round(board, frame, ctx)
    else:
        board.phase = STANDING_PHASE if board.phase == EPIC_PHASE else board.phase + 1
    board.phase_began = board.challenge_began = len(board.history)
    board.changed(PHASE_CHANGED | HISTORY_CHANGED)
    if board.depends & MINDS_STRENGTH:
        board.stale = True
        for piece in board.pieces:
            piece.strength_changed = False
    if frame.cancelled:
        frame.stage = CLOSE_PHASE
    elif _is_ruled_for_anyone(board, SKIPS_PHASE):
        ctx.announce("skipped-phase", NOBODY, board.phase)
        frame.stage, frame.worked, frame.second_way = (
            END_PHASE,
            board.phase == TAXATION_PHASE,
            False,
        )
        if epic is not None:
            end_epic_phase(board)
    else:
        open_shadows(board)
        if epic is not None:
            begin_epic_phase(board, epic)


def _open_round(board: Board, frame: Frame, ctx: Context) -> None:
    board.phase = PLOT_PHASE
    board.round += 1
    board.history.clear()
    frame.count, frame.cancelled = 0, False
    for player in board.players:
        player.start_round()
    return_titles(board)
    ctx.announce("round", NOBODY, board.round)


def _next_epic_phase(board: Board, frame: Frame) -> Lasting | None:
    """They follow dominance, in the order in which they were created."""
    due = board.phase in (DOMINANCE_PHASE, EPIC_PHASE) and not (frame.second_way or frame.cancelled)
    return first_epic_phase(board) if due and frame.count < MAX_EXTRA_PHASES else None


def _mark(board: Board, happening: Happening) -> None:
    heard = board.passive_timing | board.box.dead_timing
    for player in board.players:
        heard |= player.timing | player.decklist.hand_timing | player.decklist.pile_timing
    if heard & (board.box.timing_of(happening) | board.box.timing_of(AT_ANY_TIME)):
        board.begin_action(board.first)
        board.happen(happening, NOBODY, NONE)


def _framework_step(board: Board, frame: Frame, index: i64, ctx: Context) -> bool:
    """Start the phase's next step. False if it has none left."""
    phase = board.phase
    if phase == PLOT_PHASE:
        return _plot_phase(board, index, frame.second_way)
    if phase in (MARSHALLING_PHASE, CHALLENGES_PHASE, EPIC_PHASE):
        seat = first_seat(board, frame.waiting, board.first)
        if seat != NOBODY:
            frame.waiting ^= 1 << seat
            _begin_turn(board, seat, ctx)
        return seat != NOBODY
    if phase == DRAW_PHASE:
        index -= 1  # like the plot phase, it has actions before its framework action too
    if index != 0:
        if index <= 1:
            open_actions(board)
        return index <= 1
    board.begin_action(board.first)
    if phase == DRAW_PHASE:
        _draw(board, ctx)
    elif phase == DOMINANCE_PHASE:
        count_dominance(board, ctx)
    elif phase == STANDING_PHASE:
        _standing(board, ctx)
    else:
        assert phase == TAXATION_PHASE
        _taxation(board, ctx)
    return True


def _plot_phase(board: Board, index: i64, repeated: bool) -> bool:
    if index in (0, 3):
        open_actions(board)
    elif index == 1:
        board.begin_action(board.first)
        board.push(PLOTS_FRAME, NOBODY)
    elif index == 2 and board.seats > 2 and not repeated:  # titles last for the round
        board.push(TITLES_FRAME, NOBODY)
    return index <= 3


def _begin_turn(board: Board, seat: i64, ctx: Context) -> None:
    board.active = seat
    board.changed(PHASE_CHANGED if board.box.version > 1 else FIXED)
    if board.phase == MARSHALLING_PHASE:
        open_actions(board)  # which waits beneath anything that answers the income
        count_income(board, seat, ctx)
    else:
        ctx.announce("challenges", seat)
        board.push(CHALLENGES_FRAME, seat)
    board.happen_by_itself(TURN_BEGINS, seat, NONE)


def _draw(board: Board, ctx: Context) -> None:
    ctx.announce("draw-phase", NOBODY)
    for player in board.players:
        count = CARDS_DRAWN + i64(player.holds(MASTER_OF_LAWS))
        more = ruled_number(board, DRAWS, player.seat, count) - count
        if more > 0:  # which counts against the cap
            more = min(more, extra_draws_left(board, player))
            player.extra_draws += more
        draw_cards(board, player, count + more, ctx)


def _standing(board: Board, ctx: Context) -> None:
    ctx.announce("standing", NOBODY)
    for piece in board.pieces:
        if piece.kneeling and not piece.marks & (DOES_NOT_STAND | CANNOT_STAND):
            board.stand(piece)


def _taxation(board: Board, ctx: Context) -> None:
    for player in board.players:
        if player.gold and not player.rules & KEEPS_GOLD:
            ctx.announce("taxation", player.seat, player.gold)
            board.happen(RETURNED_GOLD, player.seat, NONE, player.gold)
            board.change_gold(player.seat, -player.gold)
