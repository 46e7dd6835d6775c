"""The timing structure: windows for actions, saves, cancels and responses.

In each, `seat` is next to be offered a move, `count` seats have passed in a row, and `index` is
the first opportunity that counts. A seat with nothing to do passes unasked, and nothing tells
that apart from a pass of its own.
"""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.games.thrones.rules.abilities import offer_abilities
from fourcrowns.games.thrones.rules.choices import choose
from fourcrowns.games.thrones.rules.combat import is_abandoned, offer_naval, sail
from fourcrowns.games.thrones.rules.frames import (
    ACTIONS_FRAME,
    AFTERMATH_FRAME,
    CANCELS_FRAME,
    PHASE_ENDING,
    RESCUE_FRAME,
    Frame,
    Opportunity,
)
from fourcrowns.games.thrones.rules.gold import can_pay_fee, offer_hoards, pay_fee
from fourcrowns.games.thrones.rules.language import RULE_LAYER
from fourcrowns.games.thrones.rules.leaving import (
    make_moribund,
    may_spend_duplicate,
    remove_moribund,
    spend_duplicate,
)
from fourcrowns.games.thrones.rules.marshalling import (
    begin_ambush,
    marshal,
    offer_ambushes,
    offer_marshalling,
)
from fourcrowns.games.thrones.rules.moves import (
    ASK_ACTION,
    ASK_CANCEL,
    ASK_MARSHAL,
    ASK_ORDER,
    ASK_RESPONSE,
    ASK_SAVE,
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
from fourcrowns.games.thrones.rules.passives import (
    drop_idle_passives,
    notice_passives,
    passive_choices,
    resolve_passive,
)
from fourcrowns.games.thrones.rules.player import Player
from fourcrowns.games.thrones.rules.resolution import trigger
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import (
    INTERRUPTS,
    MARSHALLING_PHASE,
    NONE,
    PLAY,
    TRIGGERED,
)

ORDERING: Final = 1


def open_actions(table: Table) -> None:
    timing: i64 = 1 << table.phase
    if table.challenge.icon or table.active != NOBODY or _anyone_might(table, timing):
        table.push(ACTIONS_FRAME, table.first)


def _anyone_might(table: Table, timing: i64) -> bool:
    for player in table.players:
        deck = player.decklist
        if (player.timing | deck.hand_timing | deck.pile_timing) & timing:
            return True
    return table.box.always_asked


def window_question(table: Table, frame: Frame, seat: i64) -> i64:
    if frame.kind == ACTIONS_FRAME:
        marshals = table.phase == MARSHALLING_PHASE and seat == table.active
        return ASK_MARSHAL if marshals else ASK_ACTION
    if frame.kind == AFTERMATH_FRAME:
        return ASK_RESPONSE
    return ASK_SAVE if frame.kind == RESCUE_FRAME else ASK_CANCEL


def window_timing(table: Table, frame: Frame) -> i64:
    if frame.kind == ACTIONS_FRAME:
        return 1 << table.phase
    timing: i64 = 0
    for index in range(frame.index, i64(len(table.opportunities))):
        timing |= table.opportunities[index].happening
    if frame.kind == AFTERMATH_FRAME:
        return timing & ~INTERRUPTS
    return timing & (TRIGGERED if frame.kind == CANCELS_FRAME else INTERRUPTS ^ TRIGGERED)


def window_menu(table: Table, frame: Frame, player: Player, timing: i64) -> list[i64]:
    menu: list[i64] = []
    marshals = window_question(table, frame, player.seat) == ASK_MARSHAL
    if marshals:
        offer_marshalling(table, player, menu)
    offer_abilities(table, player, timing, frame.index, menu)
    if frame.kind == ACTIONS_FRAME:
        if player.decklist.ambushes:
            offer_ambushes(table, player, menu)
        if table.challenge.icon:
            offer_naval(table, player.seat, menu)
    elif frame.kind == RESCUE_FRAME:
        for slot in frame.picks:
            piece = table.piece(slot)
            may_save = piece.controller == player.seat and may_spend_duplicate(piece)
            if may_save and can_pay_fee(table, piece, 0):
                menu.append(piece_move(table.box, slot, SPEND_DUPLICATE))
    menu.append(DONE if marshals else PASS)
    return menu


def _poll(table: Table, frame: Frame, ctx: Context) -> bool:
    """Ask the next seat that has something to do. False once all have passed in a row."""
    if table.stack[0].stage >= PHASE_ENDING:
        return False  # nothing may be triggered, not even a save
    timing = window_timing(table, frame)
    if not timing and frame.kind != RESCUE_FRAME:
        return False
    while frame.count < table.seats:
        player = table.players[frame.seat]
        deck = player.decklist
        if player.seat != table.mover and (deck.hand_timing | deck.pile_timing) & timing:
            ctx.reveal()  # a pause, or the lack of one, says something about their hand
        menu = window_menu(table, frame, player, timing)
        if len(menu) > 1 or menu[0] == DONE or deck.always_asked:
            table.ask(player.seat, window_question(table, frame, player.seat), menu)
            return True
        frame.count += 1
        frame.seat = table.left_of(frame.seat)
    return False


def _take_answer(table: Table, frame: Frame, ctx: Context) -> bool:
    """Deal with the move just made in the window, if any. True if it set something going."""
    move, player = frame.answer, table.players[frame.seat]
    if move == NONE:
        return False
    frame.answer = NONE
    frame.seat = table.left_of(player.seat)
    if move in (PASS, DONE):
        frame.count += 1
        return False
    frame.count = 0
    table.begin_action(frame.seat)
    verb, slot = verb_of(move), slot_of(table.box, move)
    if verb >= USE:
        trigger(table, player.seat, move, frame.index)
    elif slot >= 0 and verb == SAIL:
        sail(table, table.piece(slot), ctx)
    elif slot >= 0:
        pay_fee(table, slot, ctx)
        spend_duplicate(table, table.piece(slot), ctx)
    elif verb == MARSHAL:
        marshal(table, player, table.box.cards[subject_of(move)], ctx)
    else:
        begin_ambush(table, player, table.box.cards[subject_of(move)], ctx)
    return True


def run_actions(table: Table, frame: Frame, ctx: Context) -> None:
    if _take_answer(table, frame, ctx):
        return
    if is_abandoned(table) or not _poll(table, frame, ctx):
        table.finish()
        table.window_uses.clear()


def run_cancels(table: Table, frame: Frame, ctx: Context) -> None:
    if _take_answer(table, frame, ctx):
        return
    if table.stack[-2].cancelled or not _poll(table, frame, ctx):
        table.finish()
        _close_interrupts(table, frame)


def run_rescue(table: Table, frame: Frame, ctx: Context) -> None:
    """`picks` are the doomed pieces. Those that nobody saves become moribund."""
    if _take_answer(table, frame, ctx):
        return
    doomed = [table.piece(slot) for slot in frame.picks if table.piece(slot).doom != PLAY]
    if doomed and _poll(table, frame, ctx):
        return
    table.finish()
    _close_interrupts(table, frame)
    table.stale = table.stale or table.layers & RULE_LAYER != 0  # deaths at 0 STR have waited
    if not doomed:
        table.stack[-1].working = False  # so a "then" does not follow
    for piece in doomed:
        if piece.fate == PLAY:
            make_moribund(table, piece, piece.doom, ctx)


def _close_interrupts(table: Table, frame: Frame) -> None:
    """Unlike other opportunities, those to save and cancel end with their own window."""
    for index in range(frame.index, i64(len(table.opportunities))):
        if table.opportunities[index].happening & INTERRUPTS:
            table.opportunities[index] = Opportunity(0, NOBODY, NONE)


def run_aftermath(table: Table, frame: Frame, ctx: Context) -> None:
    """The rest of an action: passive abilities, responses, and moribund cards leaving play."""
    if frame.stage == ORDERING:
        frame.stage = 0
        resolve_passive(table, frame.picks[0])
        return
    if _take_answer(table, frame, ctx) or (table.box.hoards and offer_hoards(table)):
        return
    notice_passives(table)
    if table.pending:
        drop_idle_passives(table)
    if table.pending:
        frame.stage = ORDERING
        choose(table, table.first, ASK_ORDER, passive_choices(table), 1, 1)
    elif not (table.opportunities and _poll(table, frame, ctx)):
        table.finish()
        _end_action(table)


def _end_action(table: Table) -> None:
    remove_moribund(table)
    table.in_action = False
    if table.opportunities:
        table.opportunities.clear()
        table.answered.clear()
        table.noticed = 0
    if table.window_uses and table.stack[-1].kind != ACTIONS_FRAME:
        table.window_uses.clear()
