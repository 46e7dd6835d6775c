"""The plot phase: plots, initiative and the first player."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.chance import Stream
from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.actions.leaving import forget_piece
from fourcrowns.games.thrones.rules.actions.piles import rewrite_history
from fourcrowns.games.thrones.rules.actions.power import pay_prize_for_use
from fourcrowns.games.thrones.rules.model.ability import LOAN_LAYER
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import PILED, Piece, pile_ref
from fourcrowns.games.thrones.rules.model.frames import (
    ACTIONS_FRAME,
    INITIATIVE_FRAME,
    NEW_PLOT_FRAME,
    SHOWN_PLOT_FRAME,
    Frame,
)
from fourcrowns.games.thrones.rules.model.happening import TO_CANCEL, Happening, Topic
from fourcrowns.games.thrones.rules.model.moves import (
    ASK_FIRST_PLAYER,
    ASK_PLOT,
    PICK,
    SEAT_MOVES,
    add_once,
    card_move,
    seat_moves,
    subject_of,
)
from fourcrowns.games.thrones.rules.model.player import Player
from fourcrowns.games.thrones.rules.model.vocabulary import (
    ACTS_BEFORE_PLOTS,
    FIXED,
    NONE,
    PHASE_CHANGED,
    PLOT,
    THIS_PLOT,
    USED_PLOTS,
)
from fourcrowns.games.thrones.rules.queries.rulings import is_ruled, use_up
from fourcrowns.games.thrones.rules.queries.totals import total_initiative, total_power

REVEALED: Final = Happening()
PLOT_SHOWN: Final = Happening(TO_CANCEL)
PLOT_USED: Final = Happening()
WOULD_WIN_INITIATIVE: Final = Happening(TO_CANCEL)
WON_INITIATIVE: Final = Happening()
LOST_INITIATIVE: Final = Happening()
CANNOT_REVEAL_PLOT: Final = Topic()
CANNOT_GO_FIRST: Final = Topic()
RANDOM_PLOT: Final = Topic()
PLOTS_FROM_USED: Final = Topic()


INITIATIVE_STREAM: Final = Stream("initiative", 5)
PLOT_STREAM: Final = Stream("plots", 6)


def plot_source(board: Board, player: Player) -> list[i64]:
    """The pile that the player's next plot comes from."""
    diverted = len(player.used_plots) > 0 and is_ruled(board, PLOTS_FROM_USED, player.seat)
    return player.used_plots if diverted else player.plots


def _free_plots(board: Board, player: Player) -> list[i64]:
    """The plots that the player may pick, less one that is already chosen and waits face down."""
    plots = plot_source(board, player)
    if player.planned and player.planned[0] in plots and len(plots) > 1:
        plots = plots.copy()
        plots.remove(player.planned[0])
    return plots


def plot_menu(board: Board, player: Player) -> list[i64]:
    menu: list[i64] = []
    for plot in _free_plots(board, player):
        add_once(menu, card_move(plot, PICK))
    return menu


def plan_plot(player: Player, move: i64, ctx: Context) -> None:
    player.planned = [subject_of(move)]
    player.owes = False
    ctx.confide("plot-chosen", player.seat, subject_of(move))


def reveal_plot(board: Board, player: Player, plot: i64, ctx: Context) -> None:
    card, old = board.box.cards[plot], player.plot
    source = plot_source(board, player)
    if source is player.used_plots and plot in source:
        use_up(board, PLOTS_FROM_USED, player.seat)
        source.remove(plot)
    else:
        player.plots.remove(plot)
    if board.lasting:
        end_period(board, THIS_PLOT, player.seat)
    player.plot = plot
    ctx.announce("plot", player.seat, plot)
    if old == NONE:
        board.add_piece(card, player.seat)
    else:
        piece = plot_piece(board, player.seat)
        piece.card, piece.spent_seats = card, 0
        forget_piece(board, piece.slot)
        rewrite_history(board, piece.slot, NONE)
        holder = _holder_of_plots(board, board.box.cards[old].owner)
        holder.used_plots.append(old)
        board.happen(PLOT_USED, holder.seat, pile_ref(USED_PLOTS, holder.seat, old))
        pay_prize_for_use(board, board.box.cards[old], ctx)


def end_period(board: Board, period: i64, seat: i64) -> None:
    """End the effects that this seat's abilities made for exactly that long."""
    for lasting in board.lasting[::-1]:
        if lasting.step.until == period and lasting.seat == seat:
            lasting.step.effect.expire(board, lasting)
            board.lasting.remove(lasting)
            board.stale = True


def _holder_of_plots(board: Board, owner: i64) -> Player:
    """Who has that player's plot deck and used pile, which an effect may have exchanged."""
    seat = owner
    for lasting in board.lasting:
        if lasting.step.layers & LOAN_LAYER and seat in (lasting.them, lasting.that_player):
            seat = lasting.them + lasting.that_player - seat
    return board.players[seat]


def return_used_plots(board: Board, ctx: Context) -> None:
    """Refill each empty plot deck. This waits until the last plot has taken effect, which version 1
    of the rules did not."""
    for player in board.players:
        if not player.plots and (player.used_plots or board.box.version == 1):
            player.plots, player.used_plots = sorted(player.used_plots), []
            board.stale = board.stale or board.box.version > 1
            ctx.announce("plots-return", player.seat)


def plot_piece(board: Board, seat: i64) -> Piece:
    for piece in board.pieces:
        if piece.kind == PLOT and piece.controller == seat:
            return piece
    return board.box.gone


def run_plots(board: Board, frame: Frame, ctx: Context) -> None:
    """The plot phase, up to the choice of first player. `waiting` is the seats that have revealed a
    plot."""
    frame.stage += 1
    if frame.stage == 1:
        _ask_for_plots(board, ctx)
    elif frame.stage == 2:
        board.changed(PHASE_CHANGED)  # the plots now count as chosen
    elif frame.stage == 3:
        if board.any_player_rule(ACTS_BEFORE_PLOTS):
            board.in_action = False  # each action of this window has an aftermath of its own
            board.push(ACTIONS_FRAME, board.first)
    elif frame.stage == 4:
        board.in_action = True
        ctx.reveal()
        for player in board.players:
            if player.planned:
                frame.waiting |= 1 << player.seat
                reveal_plot(board, player, player.planned.pop(), ctx)
        if board.box.version == 1:
            return_used_plots(board, ctx)
        for position in range(board.seats - 1, -1, -1):
            if frame.waiting >> board.in_turn_order(position) & 1:
                _offer_to_cancel(board, board.in_turn_order(position))
    elif frame.stage == 5:
        winner = _win_initiative(board, ctx)
        if board.box.timing_of(WOULD_WIN_INITIATIVE):
            board.push(INITIATIVE_FRAME, winner)
        else:
            _choose_first_player(board, winner)
    else:
        board.finish()
        board.first = frame.answer - SEAT_MOVES
        board.changed(PHASE_CHANGED if board.box.version > 1 else FIXED)
        board.stack[-1].seat = board.first  # who responds first
        if board.round == 1:
            board.opener = board.first
        ctx.announce("first-player", board.first)
        for position in range(board.seats):
            seat = board.in_turn_order(position)
            if frame.waiting >> seat & 1:
                board.happen(REVEALED, seat, plot_piece(board, seat).slot)


def run_initiative(board: Board, frame: Frame) -> None:
    if not board.is_contested(frame, WOULD_WIN_INITIATIVE):
        board.finish()
        _choose_first_player(board, frame.seat)


def _choose_first_player(board: Board, winner: i64) -> None:
    for seat in range(board.seats):
        board.happen(WON_INITIATIVE if seat == winner else LOST_INITIATIVE, seat, NONE)
    barred = 1 << winner if is_ruled(board, CANNOT_GO_FIRST, winner) else 0
    board.ask(winner, ASK_FIRST_PLAYER, seat_moves(board.all_seats() ^ barred))


def _ask_for_plots(board: Board, ctx: Context) -> None:
    """Plot decks are open, so a last plot needs no asking."""
    for player in board.players:
        kept = player.plot != NONE and is_ruled(board, CANNOT_REVEAL_PLOT, player.seat)
        if kept or not player.plots:
            continue
        forced = _forced_plot(board, player, ctx)
        if forced == NONE:
            board.ask_at_once(player, ASK_PLOT)
        else:
            plan_plot(player, forced, ctx)


def _forced_plot(board: Board, player: Player, ctx: Context) -> i64:
    """The move that the player has no say in, or NONE."""
    if is_ruled(board, RANDOM_PLOT, player.seat):
        use_up(board, RANDOM_PLOT, player.seat)
        plots = _free_plots(board, player)
        return card_move(plots[ctx.roll(PLOT_STREAM, len(plots))], PICK)
    plots = plot_source(board, player)
    return card_move(plots[0], PICK) if len(plots) == 1 else NONE


def _win_initiative(board: Board, ctx: Context) -> i64:
    """A tie goes to the least power, then to chance."""
    best: i64 = 0
    tied: list[i64] = []
    for seat in range(board.seats):
        rank = total_initiative(board, seat) * PILED - total_power(board, seat)
        if rank > best or not tied:
            best, tied = rank, [seat]
        elif rank == best:
            tied.append(seat)
    rolled = ctx.roll(INITIATIVE_STREAM, len(tied)) if len(tied) > 1 else 0
    winner = tied[rolled]
    if ctx.listening:
        ctx.announce("initiative", winner, total_initiative(board, winner), len(tied))
        if len(tied) > 1:
            ctx.cite_roll(INITIATIVE_STREAM, rolled)
    return winner


def run_new_plot(board: Board, frame: Frame, ctx: Context) -> None:
    """A player reveals another plot. If `worked`, it stands in for one that was cancelled."""
    player = board.players[frame.seat]
    if frame.stage:
        board.finish()
        if not frame.worked:
            board.happen(REVEALED, frame.seat, plot_piece(board, frame.seat).slot)
    elif frame.answer == NONE:
        frame.answer = _forced_plot(board, player, ctx)
        if frame.answer == NONE:
            board.ask(frame.seat, ASK_PLOT, plot_menu(board, player))
    else:
        frame.stage = 1
        reveal_plot(board, player, subject_of(frame.answer), ctx)
        if board.box.version == 1:
            return_used_plots(board, ctx)
        if not _offer_to_cancel(board, frame.seat):
            run_new_plot(board, frame, ctx)


def _offer_to_cancel(board: Board, seat: i64) -> bool:
    heard = board.box.timing_of(PLOT_SHOWN) != 0
    if heard:
        board.push(SHOWN_PLOT_FRAME, seat)
    return heard


def run_shown_plot(board: Board, frame: Frame, ctx: Context) -> None:
    """If the seat's plot is cancelled as it is revealed, another takes its place."""
    frame.stage += 1
    if frame.stage == 1:
        board.open_cancels(board.first, PLOT_SHOWN, frame.seat, plot_piece(board, frame.seat).slot)
        return
    board.finish()
    if frame.cancelled:
        return_used_plots(board, ctx)
        player = board.players[frame.seat]
        if len(player.plots) > len(player.planned):
            board.push(NEW_PLOT_FRAME, frame.seat).worked = True
