"""A game of Thrones: runs the top frame until somebody has to decide."""

from collections.abc import Iterator

from mypy_extensions import i64

from fourcrowns.engine.chance import Rng
from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.engine.state import Ending
from fourcrowns.games.thrones.rules.box import Box
from fourcrowns.games.thrones.rules.cards import NOTHING
from fourcrowns.games.thrones.rules.challenges import run_attack, run_challenges, run_defence
from fourcrowns.games.thrones.rules.choices import run_choice
from fourcrowns.games.thrones.rules.entering import run_entry
from fourcrowns.games.thrones.rules.frames import (
    ABILITY_FRAME,
    ACTIONS_FRAME,
    AFTERMATH_FRAME,
    AMBUSH_FRAME,
    ATTACK_FRAME,
    CANCELS_FRAME,
    CHALLENGES_FRAME,
    CHOICE_FRAME,
    DEFENCE_FRAME,
    ENTRY_FRAME,
    HOARD_FRAME,
    INFAMY_FRAME,
    INFLUENCE_FRAME,
    NEW_PLOT_FRAME,
    PLOTS_FRAME,
    RESCUE_FRAME,
    RESULT_FRAME,
    ROUND_FRAME,
    SETUP_FRAME,
    SHADOWS_FRAME,
    TITLES_FRAME,
    TRIBUTE_FRAME,
    VICTORY_FRAME,
    Frame,
)
from fourcrowns.games.thrones.rules.gold import run_hoard, run_tribute
from fourcrowns.games.thrones.rules.influence import run_influence
from fourcrowns.games.thrones.rules.marshalling import run_ambush
from fourcrowns.games.thrones.rules.moves import ASK_SETUP
from fourcrowns.games.thrones.rules.player import Player
from fourcrowns.games.thrones.rules.plots import plan_plot, plot_menu, run_new_plot, run_plots
from fourcrowns.games.thrones.rules.power import check_victory, run_infamy, run_victory
from fourcrowns.games.thrones.rules.resolution import run_ability
from fourcrowns.games.thrones.rules.results import run_result
from fourcrowns.games.thrones.rules.rounds import run_round
from fourcrowns.games.thrones.rules.secrets import redeal
from fourcrowns.games.thrones.rules.setup import plan_setup, run_setup, setup_menu
from fourcrowns.games.thrones.rules.shadows import run_shadows
from fourcrowns.games.thrones.rules.stats import enforce, refresh
from fourcrowns.games.thrones.rules.table import ALL_AT_ONCE, Table
from fourcrowns.games.thrones.rules.titles import run_titles
from fourcrowns.games.thrones.rules.totals import total_power
from fourcrowns.games.thrones.rules.windows import (
    run_actions,
    run_aftermath,
    run_cancels,
    run_rescue,
)


class Struggle(Table):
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
        return setup_menu(self, player) if self.question == ASK_SETUP else plot_menu(player)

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
        while self.asked == NOBODY and not self.winners:
            if self.stale:
                refresh(self)
                if self.stack[-1].kind != VICTORY_FRAME:
                    enforce(self, ctx)
            if self.power_moved:
                check_victory(self)
            advance(self, self.stack[-1], ctx)
        if self.stale:
            # For the view. What follows from the change waits until the game runs on.
            refresh(self)
            self.stale = True

    def ending(self) -> Ending:
        winners = [seat for seat in range(self.seats) if self.winners >> seat & 1]
        won = self.stack[-1].kind == VICTORY_FRAME
        return Ending(winners, "power" if won else "round-limit")

    def clone(self) -> "Struggle":
        copy = Struggle(self.box, [player.clone() for player in self.players])
        self.copy_into(copy)
        return copy

    def resample(self, seat: i64, rng: Rng) -> "Struggle":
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


def new_struggle(box: Box) -> Struggle:
    return Struggle(box, [Player(seat, box.decks[seat]) for seat in range(len(box.decks))])


def advance(table: Table, frame: Frame, ctx: Context) -> None:
    kind = frame.kind
    if kind == ROUND_FRAME:
        run_round(table, frame, ctx)
    elif kind == AFTERMATH_FRAME:
        run_aftermath(table, frame, ctx)
    elif kind == ACTIONS_FRAME:
        run_actions(table, frame, ctx)
    elif kind == ABILITY_FRAME:
        run_ability(table, frame, ctx)
    elif kind == CHALLENGES_FRAME:
        run_challenges(table, frame, ctx)
    elif kind == CHOICE_FRAME:
        run_choice(table, frame)
    elif kind == RESULT_FRAME:
        run_result(table, frame, ctx)
    elif kind == ATTACK_FRAME:
        run_attack(table, frame, ctx)
    elif kind == DEFENCE_FRAME:
        run_defence(table, frame, ctx)
    elif kind == PLOTS_FRAME:
        run_plots(table, frame, ctx)
    elif kind == RESCUE_FRAME:
        run_rescue(table, frame, ctx)
    elif kind == CANCELS_FRAME:
        run_cancels(table, frame, ctx)
    elif kind == SHADOWS_FRAME:
        run_shadows(table, frame, ctx)
    elif kind == ENTRY_FRAME:
        run_entry(table, frame, ctx)
    elif kind == INFLUENCE_FRAME:
        run_influence(table, frame, ctx)
    elif kind == INFAMY_FRAME:
        run_infamy(table, frame, ctx)
    elif kind == AMBUSH_FRAME:
        run_ambush(table, frame, ctx)
    elif kind == TITLES_FRAME:
        run_titles(table, frame, ctx)
    elif kind == NEW_PLOT_FRAME:
        run_new_plot(table, frame, ctx)
    elif kind == SETUP_FRAME:
        run_setup(table, frame, ctx)
    elif kind == HOARD_FRAME:
        run_hoard(table, frame, ctx)
    elif kind == TRIBUTE_FRAME:
        run_tribute(table, frame, ctx)
    else:
        run_victory(table, frame)
