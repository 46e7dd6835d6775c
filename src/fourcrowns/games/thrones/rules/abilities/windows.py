"""The timing structure: windows for actions, saves, cancels and responses.

In each, `seat` is next to be offered a move, `count` seats have passed in a row, and `index` is
the first opportunity that counts. A seat with nothing to do passes unasked, and nothing tells
that apart from a pass of its own.
"""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.games.thrones.rules.abilities.duplicates import (
    CANNOT_USE_DUPLICATES,
    spend_duplicate,
)
from fourcrowns.games.thrones.rules.abilities.offers import (
    CANNOT_RESPOND,
    CANNOT_TRIGGER,
    offer_abilities,
)
from fourcrowns.games.thrones.rules.abilities.passives import (
    AT_ANY_TIME,
    drop_idle_passives,
    notice_passives,
    notice_states,
    passive_choices,
    resolve_passive,
)
from fourcrowns.games.thrones.rules.abilities.playing import (
    MUST_PLAY,
    discard_unplayed,
    discard_unplayed_response,
    forced_plays,
    note_forced_play,
)
from fourcrowns.games.thrones.rules.abilities.resolution import (
    BEGIN_STEP,
    allow_cancels_after_save,
    trigger,
)
from fourcrowns.games.thrones.rules.actions.choices import choose
from fourcrowns.games.thrones.rules.actions.combat import (
    MAY_CHALLENGE,
    begin_extra_challenge,
    is_abandoned,
    offer_extra_challenges,
    offer_naval,
    sail,
)
from fourcrowns.games.thrones.rules.actions.entering import discard_unattached
from fourcrowns.games.thrones.rules.actions.gold import can_pay_fee, offer_hoards
from fourcrowns.games.thrones.rules.actions.leaving import (
    make_moribund,
    may_spend_duplicate,
    remove_moribund,
)
from fourcrowns.games.thrones.rules.actions.marshalling import (
    MAY_AMBUSH,
    MAY_PLAY,
    begin_ambush,
    marshal,
    offer_ambushes,
    offer_marshalling,
)
from fourcrowns.games.thrones.rules.actions.plots import return_used_plots
from fourcrowns.games.thrones.rules.model.ability import RULE_LAYER
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.frames import (
    ACTIONS_FRAME,
    AFTERMATH_FRAME,
    CANCELS_FRAME,
    NO_OPPORTUNITY,
    PHASE_ENDING,
    RESCUE_FRAME,
    Frame,
)
from fourcrowns.games.thrones.rules.model.happening import AFTERWARDS, TO_CANCEL, TO_SAVE
from fourcrowns.games.thrones.rules.model.moves import (
    ASK_ACTION,
    ASK_CANCEL,
    ASK_MARSHAL,
    ASK_ORDER,
    ASK_RESPONSE,
    ASK_SAVE,
    CARD_MOVES,
    DESERT,
    DONE,
    MARSHAL,
    PASS,
    SAIL,
    SPEND_DUPLICATE,
    USE,
    piece_move,
    slot_of,
    subject_of,
    verb_of,
)
from fourcrowns.games.thrones.rules.model.player import Player
from fourcrowns.games.thrones.rules.model.vocabulary import MARSHALLING_PHASE, NONE, PLAY
from fourcrowns.games.thrones.rules.queries.rulings import ANY_CARD, is_ruled

ONLY_PASS: Final[list[i64]] = [PASS]

ORDERING: Final = 1

SAVE_TRIED: Final = 1
CANCELS_OFFERED: Final = 2


def open_actions(board: Board) -> None:
    timing: i64 = 1 << board.phase
    if board.challenge.icon or board.active != NOBODY or _anyone_might(board, timing):
        board.push(ACTIONS_FRAME, board.first)


def _anyone_might(board: Board, timing: i64) -> bool:
    for player in board.players:
        deck = player.decklist
        if (player.timing | deck.hand_timing | deck.pile_timing) & timing:
            return True
    return (
        board.box.always_asked
        or board.topics & (MAY_CHALLENGE.bit | MAY_PLAY.bit | MUST_PLAY.bit | MAY_AMBUSH.bit) != 0
    )


def window_question(board: Board, frame: Frame, seat: i64) -> i64:
    if frame.kind == ACTIONS_FRAME:
        marshals = board.phase == MARSHALLING_PHASE and seat == board.active
        return ASK_MARSHAL if marshals else ASK_ACTION
    if frame.kind == AFTERMATH_FRAME:
        return ASK_RESPONSE
    return ASK_SAVE if frame.kind == RESCUE_FRAME else ASK_CANCEL


def window_timing(board: Board, frame: Frame) -> i64:
    if frame.kind == ACTIONS_FRAME:
        return 1 << board.phase
    window: i64 = AFTERWARDS
    if frame.kind != AFTERMATH_FRAME:
        window = TO_CANCEL if frame.kind == CANCELS_FRAME else TO_SAVE
    timing: i64 = 0
    for index in range(frame.index, i64(len(board.opportunities))):
        if board.opportunities[index].happening.window == window:
            timing |= board.opportunities[index].timing
    return timing


def window_menu(board: Board, frame: Frame, player: Player, timing: i64) -> list[i64]:
    menu: list[i64] = []
    marshals = window_question(board, frame, player.seat) == ASK_MARSHAL
    if marshals:
        offer_marshalling(board, player, menu)
    offer_abilities(board, player, timing, frame.index, menu)
    if frame.kind == ACTIONS_FRAME:
        if player.decklist.ambushes or board.topics & MAY_AMBUSH.bit:
            offer_ambushes(board, player, menu)
        if board.challenge.icon:
            offer_naval(board, player.seat, menu)
        offer_extra_challenges(board, player, menu)
    elif frame.kind == RESCUE_FRAME:
        for slot in frame.picks:
            piece = board.piece(slot)
            may_save = piece.controller == player.seat and may_spend_duplicate(board, piece)
            if (
                may_save
                and can_pay_fee(board, piece, 0)
                and not is_ruled(board, CANNOT_TRIGGER, player.seat)
                and not is_ruled(board, CANNOT_RESPOND, player.seat)
                and not is_ruled(board, CANNOT_USE_DUPLICATES, player.seat, slot)
            ):
                menu.append(piece_move(board.box, slot, SPEND_DUPLICATE))
    if board.topics & MUST_PLAY.bit and (forced := forced_plays(board, player.seat, menu)):
        return forced
    if not (menu or marshals):
        return ONLY_PASS
    menu.append(DONE if marshals else PASS)
    return menu


def _poll(board: Board, frame: Frame, ctx: Context) -> bool:
    """Ask the next seat that has something to do. False once all have passed in a row."""
    if board.stack[0].stage >= PHASE_ENDING:
        return False  # nothing may be triggered, not even a save
    timing = window_timing(board, frame)
    if not timing and frame.kind != RESCUE_FRAME:
        return False
    while frame.count < board.seats:
        player = board.players[frame.seat]
        deck = player.decklist
        hidden = (deck.hand_timing | deck.pile_timing) & timing != 0
        if player.seat != board.mover and (
            hidden or is_ruled(board, MAY_AMBUSH, player.seat, ANY_CARD)
        ):
            ctx.reveal()  # a pause, or the lack of one, says something about their hand
        menu = window_menu(board, frame, player, timing)
        missed = (
            board.topics & MUST_PLAY.bit != 0 and frame.kind == ACTIONS_FRAME and menu[-1] <= DONE
        )
        if missed and discard_unplayed(board, player.seat, ctx):
            return True
        if menu[0] != PASS or deck.always_asked:
            board.ask(player.seat, window_question(board, frame, player.seat), menu)
            return True
        frame.count += 1
        frame.seat = board.left_of(frame.seat)
    return False


def _take_answer(board: Board, frame: Frame, ctx: Context) -> bool:
    """Deal with the move just made in the window, if any. True if it set something going."""
    move, player = frame.answer, board.players[frame.seat]
    if move == NONE:
        return False
    frame.answer = NONE
    frame.seat = board.left_of(player.seat)
    if move in (PASS, DONE):
        frame.count += 1
        _end_next_action(board, frame, player.seat)
        return False
    frame.count = 0
    if move < CARD_MOVES:
        begin_extra_challenge(board, player.seat, move)
        return True
    board.begin_action(frame.seat)
    if board.topics & MUST_PLAY.bit:
        note_forced_play(board, player.seat, move)
    verb, slot = verb_of(move), slot_of(board.box, move)
    if verb >= USE:
        trigger(board, player.seat, move, frame.index)
    elif slot >= 0 and verb in (SAIL, DESERT):
        sail(board, board.piece(slot), verb == DESERT, ctx)
    elif slot >= 0:
        spend_duplicate(board, board.piece(slot), ctx)
    elif verb == MARSHAL:
        marshal(board, player, board.box.cards[subject_of(move)], ctx)
    else:
        begin_ambush(board, player, board.box.cards[subject_of(move)], ctx)
    _end_next_action(board, frame, player.seat)
    return True


def _end_next_action(board: Board, frame: Frame, seat: i64) -> None:
    if board.topics and frame.kind == ACTIONS_FRAME:
        for lasting in board.rulings:
            if lasting.step.next_action and lasting.them == seat and lasting in board.lasting:
                board.lasting.remove(lasting)
                board.stale = True


def run_actions(board: Board, frame: Frame, ctx: Context) -> None:
    if _take_answer(board, frame, ctx):
        return
    if is_abandoned(board) or not _poll(board, frame, ctx):
        board.finish()
        board.window_uses.clear()


def run_cancels(board: Board, frame: Frame, ctx: Context) -> None:
    if _take_answer(board, frame, ctx):
        return
    victim = board.cancellable()
    if victim is None or victim.cancelled or not _poll(board, frame, ctx):
        board.finish()
        _close_interrupts(board, frame)


def run_rescue(board: Board, frame: Frame, ctx: Context) -> None:
    """`picks` are the doomed pieces. Those that nobody saves become moribund."""
    if _take_answer(board, frame, ctx):
        frame.stage = SAVE_TRIED
        return
    cause = board.stack[-2]
    if frame.stage == SAVE_TRIED and allow_cancels_after_save(board, cause, frame.seat):
        frame.stage = CANCELS_OFFERED
        return
    if frame.stage == CANCELS_OFFERED and cause.cancelled:
        cause.stage = BEGIN_STEP
        for slot in frame.picks:
            board.piece(slot).doom = PLAY
    doomed = [board.piece(slot) for slot in frame.picks if board.piece(slot).doom != PLAY]
    if doomed and _poll(board, frame, ctx):
        return
    board.finish()
    _close_interrupts(board, frame)
    board.stale = board.stale or board.layers & RULE_LAYER != 0  # deaths at 0 STR have waited
    if not doomed:
        board.stack[-1].working = False  # so a "then" does not follow
    for piece in doomed:
        if piece.fate == PLAY and piece.doom != PLAY:  # its host's leaving may have settled it
            make_moribund(board, piece, piece.doom, ctx)


def _close_interrupts(board: Board, frame: Frame) -> None:
    """Unlike other opportunities, those to save and cancel end with their own window."""
    for index in range(frame.index, i64(len(board.opportunities))):
        if board.opportunities[index].happening.window != AFTERWARDS:
            board.opportunities[index] = NO_OPPORTUNITY


def run_aftermath(board: Board, frame: Frame, ctx: Context) -> None:
    """The rest of an action: passive abilities, responses, and moribund cards leaving play."""
    if frame.stage == ORDERING:
        frame.stage = 0
        resolve_passive(board, frame.picks[0])
        return
    if _take_answer(board, frame, ctx) or (board.box.hoards and offer_hoards(board)):
        return
    notice_passives(board)
    notice_states(board)
    if board.pending:
        drop_idle_passives(board)
    if board.pending:
        frame.stage = ORDERING
        choose(board, board.first, ASK_ORDER, passive_choices(board), 1, 1)
    elif (board.opportunities and _poll(board, frame, ctx)) or (
        board.box.loose_attachments and discard_unattached(board, ctx)
    ):
        return
    elif not (board.topics & MUST_PLAY.bit and discard_unplayed_response(board, ctx)):
        board.finish()
        _end_action(board, ctx)


def _end_action(board: Board, ctx: Context) -> None:
    count = len(board.pieces)
    remove_moribund(board, ctx)
    if board.box.version > 1:
        return_used_plots(board, ctx)
    board.in_action = False
    if board.opportunities:
        board.opportunities.clear()
        board.answered.clear()
        board.noticed = 0
    if board.window_uses and board.stack[-1].kind != ACTIONS_FRAME:
        board.window_uses.clear()
    if len(board.pieces) < count and board.passive_timing & board.box.timing_of(AT_ANY_TIME):
        board.begin_action(board.first)  # a condition may have waited for those cards to go
