"""A game of Thrones: runs the top frame until somebody has to decide."""

from collections.abc import Iterator
from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.chance import Rng
from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.engine.state import MOVE_STEPS, Ending, endless
from fourcrowns.games.thrones.rules.abilities.consequences import enforce
from fourcrowns.games.thrones.rules.abilities.duplicates import run_duplicate
from fourcrowns.games.thrones.rules.abilities.modifiers import refresh
from fourcrowns.games.thrones.rules.abilities.resolution import run_ability
from fourcrowns.games.thrones.rules.abilities.shadows import run_shadows
from fourcrowns.games.thrones.rules.abilities.windows import (
    run_actions,
    run_aftermath,
    run_cancels,
    run_rescue,
)
from fourcrowns.games.thrones.rules.actions.choices import run_choice
from fourcrowns.games.thrones.rules.actions.claim import run_claim
from fourcrowns.games.thrones.rules.actions.entering import run_entry
from fourcrowns.games.thrones.rules.actions.gold import run_hoard, run_tribute
from fourcrowns.games.thrones.rules.actions.influence import run_influence
from fourcrowns.games.thrones.rules.actions.marshalling import (
    run_ambush,
    run_host_before_price,
    run_payment,
)
from fourcrowns.games.thrones.rules.actions.piles import SHOWS_TOP, show_top
from fourcrowns.games.thrones.rules.actions.plots import (
    plan_plot,
    plot_menu,
    run_initiative,
    run_new_plot,
    run_plots,
    run_shown_plot,
)
from fourcrowns.games.thrones.rules.actions.power import check_victory, run_infamy, run_victory
from fourcrowns.games.thrones.rules.actions.titles import run_titles
from fourcrowns.games.thrones.rules.model.board import ALL_AT_ONCE, Board
from fourcrowns.games.thrones.rules.model.box import Box
from fourcrowns.games.thrones.rules.model.cards import NOTHING
from fourcrowns.games.thrones.rules.model.frames import (
    ABILITY_FRAME,
    ACTIONS_FRAME,
    AFTERMATH_FRAME,
    AMBUSH_FRAME,
    ASSISTANCE_FRAME,
    ATTACK_FRAME,
    CANCELS_FRAME,
    CHALLENGES_FRAME,
    CHOICE_FRAME,
    CLAIM_FRAME,
    DEFENCE_FRAME,
    DOMINANCE_FRAME,
    DUPLICATE_FRAME,
    EARLY_DEFENCE_FRAME,
    ENTRY_FRAME,
    FITTING_FRAME,
    HOARD_FRAME,
    INFAMY_FRAME,
    INFLUENCE_FRAME,
    INITIATIVE_FRAME,
    NEW_PLOT_FRAME,
    PAYMENT_FRAME,
    PLOTS_FRAME,
    RESCUE_FRAME,
    RESULT_FRAME,
    ROUND_FRAME,
    SETUP_FRAME,
    SHADOWS_FRAME,
    SHOWN_PLOT_FRAME,
    STEALTH_FRAME,
    TITLES_FRAME,
    TRIBUTE_FRAME,
    VICTORY_FRAME,
    Frame,
)
from fourcrowns.games.thrones.rules.model.moves import ASK_SETUP
from fourcrowns.games.thrones.rules.model.player import Player
from fourcrowns.games.thrones.rules.phases.challenges import (
    run_assistance,
    run_attack,
    run_challenges,
    run_defence,
    run_early_defence,
    run_stealth,
)
from fourcrowns.games.thrones.rules.phases.dominance import run_dominance
from fourcrowns.games.thrones.rules.phases.results import run_result
from fourcrowns.games.thrones.rules.phases.rounds import run_round
from fourcrowns.games.thrones.rules.phases.setup import plan_setup, run_setup, setup_menu
from fourcrowns.games.thrones.rules.queries.totals import total_power
from fourcrowns.games.thrones.rules.resample import redeal

FIRST_VERSION_STEPS: Final = 20 * MOVE_STEPS
"""Version 1 was played with no limit, and a long move that came to rest must still replay."""


class ThronesState(Board):
    def actor(self) -> i64:
        if self.asked == ALL_AT_ONCE:
            for player in self.players:
                if player.owes:
                    return player.seat
        return self.asked

    def to_act(self) -> list[i64]:
        if self.asked == ALL_AT_ONCE:
            return [player.seat for player in self.players if player.owes]
        return [] if self.asked == NOBODY else [self.asked]

    def moves(self, seat: i64) -> list[i64]:
        if self.asked != ALL_AT_ONCE:
            return self.menu
        player = self.players[seat]
        return setup_menu(self, player) if self.question == ASK_SETUP else plot_menu(self, player)

    def apply(self, seat: i64, move: i64, ctx: Context) -> None:
        self.mover = seat
        if self.asked != ALL_AT_ONCE:
            self.stack[-1].answer = move
        else:
            if self.question == ASK_SETUP:
                plan_setup(self, self.players[seat], move, ctx)
            else:
                plan_plot(self.players[seat], move, ctx)
            if self.actor() != ALL_AT_ONCE:
                return
        self.run(ctx)

    def run(self, ctx: Context) -> None:
        self.ask(NOBODY, 0, NOTHING)
        steps: i64 = 0
        most: i64 = MOVE_STEPS if self.box.version > 1 else FIRST_VERSION_STEPS
        while self.asked == NOBODY and not self.winners and steps < most:
            steps += steps_to_advance(self)
            if self.stale:
                refresh(self)
                steps += steps_to_refresh(self)
                if self.stack[-1].kind != VICTORY_FRAME:
                    enforce(self, ctx)
            if self.power_moved:
                check_victory(self)
            advance(self, self.stack[-1], ctx)
            if self.topics & SHOWS_TOP.bit:
                for player in self.players:
                    show_top(self, player, ctx)
        if self.stale:
            # For the view. What follows from the change waits until the game runs on.
            refresh(self)
            self.stale = True

    def ending(self) -> Ending:
        if not self.winners:
            return endless()
        winners = [seat for seat in range(self.seats) if self.winners >> seat & 1]
        won = self.stack[-1].kind == VICTORY_FRAME
        return Ending(winners, "power" if won else "round-limit")

    def clone(self) -> "ThronesState":
        copy = ThronesState(self.box, [player.clone() for player in self.players])
        self.copy_into(copy)
        return copy

    def resample(self, seat: i64, rng: Rng) -> "ThronesState":
        copy = self.clone()
        redeal(copy, seat, rng)
        return copy

    def decode(self, rows: Iterator[list[i64]]) -> None:
        self.read(rows)
        refresh(self)
        self.stale = True

    def length(self) -> i64:
        return self.round

    def starting_position(self, seat: i64) -> i64:
        return (seat - self.opener + self.seats) % self.seats

    def score(self, seat: i64) -> i64:
        return total_power(self, seat)


def new_state(box: Box) -> ThronesState:
    return ThronesState(box, [Player(seat, box.decks[seat]) for seat in range(len(box.decks))])


def steps_to_advance(board: Board) -> i64:
    """Steps keep in proportion to time: a frame may look through all that is on the board, and
    try each pending ability on each card in play."""
    cards: i64 = len(board.pieces)
    waiting: i64 = len(board.lasting) + len(board.opportunities)
    if board.box.version > 1:
        waiting += len(board.stack) + len(board.history)
    pending: i64 = len(board.pending)
    return 10 + cards + waiting + pending * (1 + (cards >> 1))


def steps_to_refresh(board: Board) -> i64:
    """Each constant effect may be held against each card in play."""
    effects: i64 = 1
    if board.layers:
        for piece in board.pieces:
            effects += piece.card.constant_steps
    return effects * len(board.pieces) >> 3


def advance(board: Board, frame: Frame, ctx: Context) -> None:
    kind = frame.kind
    if kind == ROUND_FRAME:
        run_round(board, frame, ctx)
    elif kind == AFTERMATH_FRAME:
        run_aftermath(board, frame, ctx)
    elif kind == ACTIONS_FRAME:
        run_actions(board, frame, ctx)
    elif kind == ABILITY_FRAME:
        run_ability(board, frame, ctx)
    elif kind == CHALLENGES_FRAME:
        run_challenges(board, frame, ctx)
    elif kind == CHOICE_FRAME:
        run_choice(board, frame)
    elif kind == RESULT_FRAME:
        run_result(board, frame, ctx)
    elif kind == ATTACK_FRAME:
        run_attack(board, frame, ctx)
    elif kind == DEFENCE_FRAME:
        run_defence(board, frame, ctx)
    elif kind == PLOTS_FRAME:
        run_plots(board, frame, ctx)
    elif kind == RESCUE_FRAME:
        run_rescue(board, frame, ctx)
    elif kind == CANCELS_FRAME:
        run_cancels(board, frame, ctx)
    elif kind == SHADOWS_FRAME:
        run_shadows(board, frame, ctx)
    elif kind == ENTRY_FRAME:
        run_entry(board, frame, ctx)
    elif kind == INFLUENCE_FRAME:
        run_influence(board, frame, ctx)
    elif kind == INFAMY_FRAME:
        run_infamy(board, frame, ctx)
    elif kind == AMBUSH_FRAME:
        run_ambush(board, frame, ctx)
    elif kind == TITLES_FRAME:
        run_titles(board, frame, ctx)
    elif kind == NEW_PLOT_FRAME:
        run_new_plot(board, frame, ctx)
    elif kind == SETUP_FRAME:
        run_setup(board, frame, ctx)
    elif kind == HOARD_FRAME:
        run_hoard(board, frame, ctx)
    elif kind == TRIBUTE_FRAME:
        run_tribute(board, frame, ctx)
    elif kind == CLAIM_FRAME:
        run_claim(board, frame, ctx)
    elif kind == DUPLICATE_FRAME:
        run_duplicate(board, frame)
    elif kind == SHOWN_PLOT_FRAME:
        run_shown_plot(board, frame, ctx)
    elif kind == PAYMENT_FRAME:
        run_payment(board, frame, ctx)
    elif kind == EARLY_DEFENCE_FRAME:
        run_early_defence(board, frame, ctx)
    elif kind == ASSISTANCE_FRAME:
        run_assistance(board, frame, ctx)
    elif kind == INITIATIVE_FRAME:
        run_initiative(board, frame)
    elif kind == DOMINANCE_FRAME:
        run_dominance(board, frame, ctx)
    elif kind == STEALTH_FRAME:
        run_stealth(board, frame, ctx)
    elif kind == FITTING_FRAME:
        run_host_before_price(board, frame, ctx)
    elif kind == VICTORY_FRAME:
        run_victory(board, frame)
    else:
        raise ValueError(f"no rule runs a frame of kind {kind}")
