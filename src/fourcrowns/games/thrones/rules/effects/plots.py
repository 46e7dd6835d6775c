"""Effects that move plots between a plot deck, the table and a used pile."""

from mypy_extensions import i64

from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.actions.piles import take
from fourcrowns.games.thrones.rules.actions.plots import PLOT_USED
from fourcrowns.games.thrones.rules.actions.power import pay_prize_for_use
from fourcrowns.games.thrones.rules.effects.base import CardEffect, note_revealing
from fourcrowns.games.thrones.rules.model.ability import Effect, Step
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import Piece, card_of, holder_of, pile_ref, zone_of
from fourcrowns.games.thrones.rules.model.frames import NEW_PLOT_FRAME, Frame, Scope
from fourcrowns.games.thrones.rules.model.moves import PICK, card_move
from fourcrowns.games.thrones.rules.model.vocabulary import NONE, PLOT_DECK, USED_PLOTS


class ReturnPlots(Effect):
    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        return len(board.players[scope.them].used_plots) > 0

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        player = board.players[frame.them]
        player.plots, player.used_plots = sorted(player.plots + player.used_plots), []
        board.stale = True
        ctx.announce("plots-return", player.seat)


class UsePlot(CardEffect):
    """Moves a plot to the used pile. Not while another waits face down, since what is left in the
    plot deck would give that away."""

    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        return zone_of(ref) == PLOT_DECK and not board.players[holder_of(ref)].planned

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        player, card = board.players[holder_of(ref)], take(board, ref)
        player.used_plots.append(card.number)
        board.stale = True
        ctx.announce("move", player.seat, card.number, PLOT_DECK, USED_PLOTS)
        board.happen(PLOT_USED, player.seat, pile_ref(USED_PLOTS, player.seat, card.number))
        pay_prize_for_use(board, card, ctx)


class RevealUsedPlot(CardEffect):
    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        player = board.players[holder_of(ref)]
        return zone_of(ref) == USED_PLOTS and player.plot != NONE and not player.planned

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        player = board.players[holder_of(ref)]
        player.plots.append(take(board, ref).number)
        note_revealing(board, frame)
        board.push(NEW_PLOT_FRAME, player.seat).answer = card_move(card_of(ref), PICK)
