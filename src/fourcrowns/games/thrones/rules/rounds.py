"""The seven phases of a round."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.games.thrones.rules.effects.lasting import end_effects, expire
from fourcrowns.games.thrones.rules.frames import (
    CHALLENGES_FRAME,
    PHASE_ENDING,
    PLOTS_FRAME,
    TITLES_FRAME,
    Frame,
)
from fourcrowns.games.thrones.rules.marshalling import count_income
from fourcrowns.games.thrones.rules.piles import draw_cards
from fourcrowns.games.thrones.rules.power import BY_DOMINANCE, end_on_time, gain_power
from fourcrowns.games.thrones.rules.shadows import open_shadows
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import (
    CANNOT_STAND,
    CHALLENGES_PHASE,
    DOES_NOT_STAND,
    DOMINANCE_PHASE,
    DRAW_PHASE,
    KEEPS_GOLD,
    MARSHALLING_PHASE,
    MASTER_OF_LAWS,
    MINDS_STRENGTH,
    NONE,
    PHASE_BEGINS,
    PHASE_CHANGED,
    PHASE_ENDS,
    PLOT_PHASE,
    SKIPS_TAXATION,
    STANDING_PHASE,
    TAXATION_PHASE,
    THIS_PHASE,
    THIS_ROUND,
    WON_DOMINANCE,
)
from fourcrowns.games.thrones.rules.titles import return_titles
from fourcrowns.games.thrones.rules.totals import dominance_total
from fourcrowns.games.thrones.rules.windows import open_actions

CARDS_DRAWN: Final = 2

OPEN_PHASE: Final = 0
PHASE_BEGAN: Final = 1
FRAMEWORK: Final = 2
CLOSE_PHASE: Final = 3


def run_round(table: Table, frame: Frame, ctx: Context) -> None:
    """Within a phase, `index` counts the framework's steps. `worked` if the round ends with it."""
    stage = frame.stage
    frame.stage += 1
    if stage == OPEN_PHASE:
        _open_phase(table, ctx)
    elif stage == PHASE_BEGAN:
        frame.index = 0
        _mark(table, PHASE_BEGINS)
    elif stage == FRAMEWORK:
        frame.index += 1
        if _framework_step(table, frame.index - 1, ctx):
            frame.stage = FRAMEWORK
    elif stage == CLOSE_PHASE:
        table.active = NOBODY
        skips = table.phase == STANDING_PHASE and table.any_player_rule(SKIPS_TAXATION)
        frame.worked = skips or table.phase == TAXATION_PHASE
        end_effects(table, THIS_PHASE, False)
    elif stage == PHASE_ENDING:
        _mark(table, PHASE_ENDS)
    else:
        frame.stage = OPEN_PHASE
        expire(table, THIS_ROUND if frame.worked else THIS_PHASE)
        if frame.worked:
            table.phase = TAXATION_PHASE
            if table.round == table.box.round_limit:
                end_on_time(table)


def _open_phase(table: Table, ctx: Context) -> None:
    if table.phase >= TAXATION_PHASE:
        table.phase = PLOT_PHASE
        table.round += 1
        for player in table.players:
            player.start_round()
        return_titles(table)
        ctx.announce("round", NOBODY, table.round)
    else:
        table.phase += 1
    table.changed(PHASE_CHANGED)
    if table.depends & MINDS_STRENGTH:
        table.stale = True
        for piece in table.pieces:
            piece.strength_changed = False
    open_shadows(table)


def _mark(table: Table, happening: i64) -> None:
    heard = table.passive_timing
    for player in table.players:
        heard |= player.timing | player.decklist.hand_timing | player.decklist.pile_timing
    if heard & happening:
        table.begin_action(table.first)
        table.happen(happening, NOBODY, NONE)


def _framework_step(table: Table, index: i64, ctx: Context) -> bool:
    """Start the phase's next step. False if it has none left."""
    phase = table.phase
    if phase == PLOT_PHASE:
        return _plot_phase(table, index)
    if phase in (MARSHALLING_PHASE, CHALLENGES_PHASE):
        if index < table.seats:
            _begin_turn(table, table.in_turn_order(index), ctx)
        return index < table.seats
    if phase == DRAW_PHASE:
        index -= 1  # like the plot phase, it has actions before its framework action too
    if index != 0:
        if index <= 1:
            open_actions(table)
        return index <= 1
    table.begin_action(table.first)
    if phase == DRAW_PHASE:
        _draw(table, ctx)
    elif phase == DOMINANCE_PHASE:
        _dominance(table, ctx)
    elif phase == STANDING_PHASE:
        _standing(table, ctx)
    else:
        _taxation(table, ctx)
    return True


def _plot_phase(table: Table, index: i64) -> bool:
    if index in (0, 3):
        open_actions(table)
    elif index == 1:
        table.begin_action(table.first)
        table.push(PLOTS_FRAME, NOBODY)
    elif index == 2 and table.seats > 2:
        table.push(TITLES_FRAME, NOBODY)
    return index <= 3


def _begin_turn(table: Table, seat: i64, ctx: Context) -> None:
    table.active = seat
    if table.phase == MARSHALLING_PHASE:
        count_income(table, seat, ctx)
        open_actions(table)
    else:
        ctx.announce("challenges", seat)
        table.push(CHALLENGES_FRAME, seat)


def _draw(table: Table, ctx: Context) -> None:
    for player in table.players:
        draw_cards(table, player, CARDS_DRAWN + i64(player.title == MASTER_OF_LAWS), ctx)


def _dominance(table: Table, ctx: Context) -> None:
    best: i64 = -1
    winner: i64 = NOBODY
    for seat in range(table.seats):
        total = dominance_total(table, seat)
        if total >= best:
            winner = seat if total > best else NOBODY
            best = total
    ctx.announce("dominance", winner, best)
    if winner != NOBODY:
        gain_power(table, winner, 1, BY_DOMINANCE, ctx)
        table.happen(WON_DOMINANCE, winner, NONE)


def _standing(table: Table, ctx: Context) -> None:
    ctx.announce("standing", NOBODY)
    for piece in table.pieces:
        if piece.kneeling and not piece.marks & (DOES_NOT_STAND | CANNOT_STAND):
            table.stand(piece)


def _taxation(table: Table, ctx: Context) -> None:
    for player in table.players:
        if player.gold and not player.rules & KEEPS_GOLD:
            ctx.announce("taxation", player.seat, player.gold)
            table.change_gold(player.seat, -player.gold)
