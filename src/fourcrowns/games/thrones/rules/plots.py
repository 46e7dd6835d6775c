"""The plot phase: plots, initiative and the first player."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.chance import Stream
from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.cards import PILED, Piece
from fourcrowns.games.thrones.rules.frames import ACTIONS_FRAME, Frame
from fourcrowns.games.thrones.rules.language import LOAN_LAYER
from fourcrowns.games.thrones.rules.leaving import forget_piece
from fourcrowns.games.thrones.rules.moves import (
    ASK_FIRST_PLAYER,
    ASK_PLOT,
    PICK,
    SEAT_MOVES,
    add_once,
    card_move,
    seat_moves,
    subject_of,
)
from fourcrowns.games.thrones.rules.player import Player
from fourcrowns.games.thrones.rules.power import pay_prize_for_use
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import (
    ACTS_BEFORE_PLOTS,
    NONE,
    PHASE_CHANGED,
    PLOT,
    REVEALED,
)
from fourcrowns.games.thrones.rules.totals import total_initiative, total_power

INITIATIVE_STREAM: Final = Stream("initiative", 5)


def plot_menu(player: Player) -> list[i64]:
    """One that is already chosen, and waits face down, is not on offer."""
    menu: list[i64] = []
    plots = player.plots
    if player.planned:
        plots = plots.copy()
        plots.remove(player.planned[0])
    for plot in plots:
        add_once(menu, card_move(plot, PICK))
    return menu


def plan_plot(player: Player, move: i64, ctx: Context) -> None:
    player.planned = [subject_of(move)]
    player.owes = False
    ctx.confide("plot-chosen", player.seat, subject_of(move))


def reveal_plot(table: Table, player: Player, plot: i64, ctx: Context) -> None:
    card, old = table.box.cards[plot], player.plot
    player.plots.remove(plot)
    player.plot = plot
    ctx.announce("plot", player.seat, plot)
    if old == NONE:
        table.add_piece(card, player.seat)
    else:
        piece = plot_piece(table, player.seat)
        piece.card = card
        forget_piece(table, piece.slot)
        _holder_of_plots(table, table.box.cards[old].owner).used_plots.append(old)
        pay_prize_for_use(table, table.box.cards[old], ctx)


def _holder_of_plots(table: Table, owner: i64) -> Player:
    """Who has that player's plot deck and used pile, which an effect may have exchanged."""
    seat = owner
    for lasting in table.lasting:
        if lasting.step.layers & LOAN_LAYER and seat in (lasting.them, lasting.that_player):
            seat = lasting.them + lasting.that_player - seat
    return table.players[seat]


def _return_used_plots(table: Table, ctx: Context) -> None:
    for player in table.players:
        if not player.plots:
            player.plots, player.used_plots = sorted(player.used_plots), []
            ctx.announce("plots-return", player.seat)


def plot_piece(table: Table, seat: i64) -> Piece:
    for piece in table.pieces:
        if piece.kind == PLOT and piece.controller == seat:
            return piece
    return table.box.gone


def run_plots(table: Table, frame: Frame, ctx: Context) -> None:
    frame.stage += 1
    if frame.stage == 1:
        _ask_for_plots(table, ctx)
    elif frame.stage == 2:
        table.changed(PHASE_CHANGED)  # the plots now count as chosen
    elif frame.stage == 3:
        if table.any_player_rule(ACTS_BEFORE_PLOTS):
            table.in_action = False  # each action of this window has an aftermath of its own
            table.push(ACTIONS_FRAME, table.first)
    elif frame.stage == 4:
        table.in_action = True
        ctx.reveal()
        for player in table.players:
            reveal_plot(table, player, player.planned.pop(), ctx)
        _return_used_plots(table, ctx)
    elif frame.stage == 5:
        table.ask(_win_initiative(table, ctx), ASK_FIRST_PLAYER, seat_moves(table.all_seats()))
    else:
        table.finish()
        table.first = frame.answer - SEAT_MOVES
        table.stack[-1].seat = table.first  # who responds first
        if table.round == 1:
            table.opener = table.first
        ctx.announce("first-player", table.first)
        for position in range(table.seats):
            seat = table.in_turn_order(position)
            table.happen(REVEALED, seat, plot_piece(table, seat).slot)


def _ask_for_plots(table: Table, ctx: Context) -> None:
    """Plot decks are open, so a last plot needs no asking."""
    for player in table.players:
        if len(player.plots) == 1:
            plan_plot(player, card_move(player.plots[0], PICK), ctx)
        else:
            table.ask_at_once(player, ASK_PLOT)


def _win_initiative(table: Table, ctx: Context) -> i64:
    """A tie goes to the least power, then to chance."""
    best: i64 = 0
    tied: list[i64] = []
    for seat in range(table.seats):
        rank = total_initiative(table, seat) * PILED - total_power(table, seat)
        if rank > best or not tied:
            best, tied = rank, [seat]
        elif rank == best:
            tied.append(seat)
    rolled = ctx.roll(INITIATIVE_STREAM, len(tied)) if len(tied) > 1 else 0
    winner = tied[rolled]
    if ctx.listening:
        ctx.announce("initiative", winner, total_initiative(table, winner), len(tied))
        if len(tied) > 1:
            ctx.cite_roll(INITIATIVE_STREAM, rolled)
    return winner


def run_new_plot(table: Table, frame: Frame, ctx: Context) -> None:
    """An effect has a player reveal another plot in the middle of a round."""
    player = table.players[frame.seat]
    if frame.answer == NONE and len(player.plots) == 1:
        frame.answer = card_move(player.plots[0], PICK)
    elif frame.answer == NONE:
        table.ask(frame.seat, ASK_PLOT, plot_menu(player))
    else:
        table.finish()
        reveal_plot(table, player, subject_of(frame.answer), ctx)
        _return_used_plots(table, ctx)
        table.happen(REVEALED, frame.seat, plot_piece(table, frame.seat).slot)
