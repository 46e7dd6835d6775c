"""Effects that stay in force. Most may also be constant; `stats.py` applies both kinds."""

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.games.thrones.rules.cards import PILED, Piece
from fourcrowns.games.thrones.rules.effects.base import CardEffect, Effect, recipient
from fourcrowns.games.thrones.rules.frames import Frame, Lasting, Scope
from fourcrowns.games.thrones.rules.language import (
    COST_LAYER,
    LEVY_LAYER,
    LOAN_LAYER,
    PLAYER_LAYER,
    STRENGTH_LAYER,
    WARD_LAYER,
    Step,
)
from fourcrowns.games.thrones.rules.player import Player
from fourcrowns.games.thrones.rules.queries import amount_of
from fourcrowns.games.thrones.rules.seats import seats_of
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import (
    INTRIGUE,
    MARSHALLING_PHASE,
    MILITARY,
    NONE,
    PERMANENT,
    POWER,
    THIS_CHALLENGE,
    THIS_ROUND,
)


def make_lasting(table: Table, frame: Frame, step: Step, slot: i64, ctx: Context) -> None:
    amount = amount_of(table, frame, step.amount)
    table.lasting.append(Lasting(frame, step, slot, amount))
    table.stale = True
    if slot == NONE:
        ctx.announce("lasting", frame.them, NONE, NONE, step.number, amount)
    else:
        piece = table.piece(slot)
        ctx.announce("lasting", piece.controller, piece.card.number, slot, step.number, amount)


def can_last(table: Table, step: Step) -> bool:
    return step.until != THIS_CHALLENGE or table.challenge.icon != 0


def expire(table: Table, period: i64) -> None:
    """End what lasts for this period or a shorter one, and renew such limits."""
    end_effects(table, period, True)
    if table.uses:
        table.uses = [use for use in table.uses if table.box.abilities[use // PILED].per > period]


def end_effects(table: Table, period: i64, waiting_too: bool) -> None:
    """An ability that `later` left waiting outlives the rest, to answer the end of its phase."""
    for index in range(i64(len(table.lasting)) - 1, -1, -1):
        lasting = table.lasting[index]
        if lasting.step.until <= period and (waiting_too or lasting.step.ability == NONE):
            if lasting.step.layers & LOAN_LAYER:
                _swap_plots(table, lasting)
            table.lasting.pop(index)
            table.stale = True


class Modify(CardEffect):
    """STR, icons, crests, traits, keywords, rules and blanking."""

    def __init__(self, name: str, phrase: str, worth: i64) -> None:
        super().__init__(name, phrase, worth)
        self.layers = STRENGTH_LAYER

    def affects(self, table: Table, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        return ref < PILED and can_last(table, step)

    def act_on(self, table: Table, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        make_lasting(table, frame, step, ref, ctx)


class Ward(Modify):
    """`leaving.py` reads it."""

    def __init__(self, name: str, phrase: str, worth: i64) -> None:
        super().__init__(name, phrase, worth)
        self.layers = WARD_LAYER


class Later(Effect):
    """Leaves a passive ability waiting. One with no end goes when its card leaves play."""

    def perform(self, table: Table, frame: Frame, step: Step, ctx: Context) -> None:
        source = table.piece(frame.source)
        bound = step.until > THIS_ROUND and source.kind & PERMANENT != 0
        table.lasting.append(Lasting(frame, step, source.slot if bound else NONE, 0))
        table.stale = True


class PlayerRule(Effect):
    def __init__(self, name: str, phrase: str, worth: i64) -> None:
        super().__init__(name, phrase, worth)
        self.layers = PLAYER_LAYER

    def possible(self, table: Table, scope: Scope, step: Step) -> bool:
        return can_last(table, step)

    def perform(self, table: Table, frame: Frame, step: Step, ctx: Context) -> None:
        make_lasting(table, frame, step, NONE, ctx)


class ReduceCost(PlayerRule):
    """Of the next matching card; as a constant, of every one. `marshalling.py` reads it."""

    def __init__(self, name: str, phrase: str, worth: i64) -> None:
        super().__init__(name, phrase, worth)
        self.layers = COST_LAYER

    def possible(self, table: Table, scope: Scope, step: Step) -> bool:
        """In the marshalling phase it is no use outside one's own turn, so nobody is asked."""
        return table.phase != MARSHALLING_PHASE or table.active in (scope.them, NOBODY)


class ChangeClaim(PlayerRule):
    def hold(self, table: Table, scope: Scope, step: Step, player: Player, amount: i64) -> None:
        player.claim_change += amount


class ChangeIncome(PlayerRule):
    def hold(self, table: Table, scope: Scope, step: Step, player: Player, amount: i64) -> None:
        player.income_change += amount


class ChangeInitiative(PlayerRule):
    def hold(self, table: Table, scope: Scope, step: Step, player: Player, amount: i64) -> None:
        player.initiative_change += amount


def tally_of(icons: i64) -> i64:
    """One for each of these challenge types."""
    return (icons & MILITARY) | (icons & INTRIGUE) << 7 | (icons & POWER) << 14


class ExtraChallenge(PlayerRule):
    def hold(self, table: Table, scope: Scope, step: Step, player: Player, amount: i64) -> None:
        player.extra_challenges += tally_of(step.word)


class ChallengeToll(PlayerRule):
    def hold(self, table: Table, scope: Scope, step: Step, player: Player, amount: i64) -> None:
        player.tolls += tally_of(step.word) * max(amount, 0)


class Levy(ChallengeToll):
    """A toll that goes to the ability's controller. `gold.py` reads it."""

    def __init__(self, name: str, phrase: str, worth: i64) -> None:
        super().__init__(name, phrase, worth)
        self.layers = PLAYER_LAYER | LEVY_LAYER


class EventToll(PlayerRule):
    def hold(self, table: Table, scope: Scope, step: Step, player: Player, amount: i64) -> None:
        player.event_toll += max(amount, 0)


class SwapPlots(PlayerRule):
    """Plot decks and used piles, which `expire` swaps back."""

    def __init__(self, name: str, phrase: str, worth: i64) -> None:
        super().__init__(name, phrase, worth)
        self.layers = LOAN_LAYER

    def possible(self, table: Table, scope: Scope, step: Step) -> bool:
        """Not while a plot waits face down, as the deck would give it away."""
        return can_last(table, step) and not table.players[scope.them].planned

    def perform(self, table: Table, frame: Frame, step: Step, ctx: Context) -> None:
        frame.that_player = recipient(table, frame, step)
        _swap_plots(table, frame)
        make_lasting(table, frame, step, NONE, ctx)


def _swap_plots(table: Table, scope: Scope) -> None:
    one, other = table.players[scope.them], table.players[scope.that_player]
    one.plots, other.plots = other.plots, one.plots
    one.used_plots, other.used_plots = other.used_plots, one.used_plots


class BarChallenge(PlayerRule):
    def hold(self, table: Table, scope: Scope, step: Step, player: Player, amount: i64) -> None:
        against = seats_of(table, scope, step.to)
        for seat in range(table.seats):
            if against >> seat & 1:
                player.barred |= step.word << (seat * 3)


class Restrict(PlayerRule):
    def hold(self, table: Table, scope: Scope, step: Step, player: Player, amount: i64) -> None:
        player.rules |= step.word
