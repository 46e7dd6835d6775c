"""Effects on players: gold, power, cards drawn and lost, plots and the season."""

from mypy_extensions import i64

from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.effects.base import (
    Effect,
    needed,
    note_revealing,
    recipient,
    step_amount,
)
from fourcrowns.games.thrones.rules.frames import CANCELS_FRAME, NEW_PLOT_FRAME, Frame, Scope
from fourcrowns.games.thrones.rules.gold import spend_gold, spendable_gold
from fourcrowns.games.thrones.rules.influence import pay_influence
from fourcrowns.games.thrones.rules.language import ACTION, OPPONENTS, Step
from fourcrowns.games.thrones.rules.moves import (
    ASK_NUMBER,
    ASK_PLAYER,
    MAX_NUMBER,
    NUMBER_MOVES,
    SEAT_MOVES,
    seat_moves,
)
from fourcrowns.games.thrones.rules.piles import (
    discard_at_random,
    discard_top,
    draw_cards,
    extra_draws_left,
    return_stalwart_discards,
)
from fourcrowns.games.thrones.rules.power import BY_EFFECT, gain_power, lose_power
from fourcrowns.games.thrones.rules.seats import seats_of
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import MARSHALLING_PHASE, NONE, SEASON_CHANGED
from fourcrowns.games.thrones.rules.totals import total_influence


class ChoosePlayer(Effect):
    def __init__(self, name: str, phrase: str, worth: i64) -> None:
        super().__init__(name, phrase, worth)
        self.question = ASK_PLAYER

    def possible(self, table: Table, scope: Scope, step: Step) -> bool:
        return seats_of(table, scope, step.to) != 0

    def offer(self, table: Table, scope: Scope, step: Step) -> list[i64]:
        return seat_moves(seats_of(table, scope, step.to))

    def perform(self, table: Table, frame: Frame, step: Step, ctx: Context) -> None:
        frame.chosen = frame.answer - SEAT_MOVES
        if table.seats > 2 or step.to != OPPONENTS:
            ctx.announce("choose-player", frame.them, frame.chosen)


def _gold_to_pay_with(table: Table, scope: Scope, step: Step) -> i64:
    """In a marshalling turn, only the active player takes actions that cost gold."""
    waits = table.phase == MARSHALLING_PHASE and table.active != scope.them
    if waits and step.is_cost and table.box.abilities[scope.ability].kind == ACTION:
        return 0
    return spendable_gold(table, scope.them) - scope.reserved


class PayGold(Effect):
    def possible(self, table: Table, scope: Scope, step: Step) -> bool:
        return _gold_to_pay_with(table, scope, step) >= step_amount(table, scope, step)

    def perform(self, table: Table, frame: Frame, step: Step, ctx: Context) -> None:
        amount = step_amount(table, frame, step)
        ctx.announce("pay", frame.them, amount)
        spend_gold(table, frame.them, amount, ctx)


class PayAnyGold(Effect):
    """The amount becomes the ability's X."""

    def __init__(self, name: str, phrase: str, worth: i64) -> None:
        super().__init__(name, phrase, worth)
        self.question = ASK_NUMBER

    def possible(self, table: Table, scope: Scope, step: Step) -> bool:
        return _gold_to_pay_with(table, scope, step) > 0

    def offer(self, table: Table, scope: Scope, step: Step) -> list[i64]:
        most = min(spendable_gold(table, scope.them), MAX_NUMBER)
        return [NUMBER_MOVES + 1 + number for number in range(most)]

    def perform(self, table: Table, frame: Frame, step: Step, ctx: Context) -> None:
        frame.x = frame.answer - NUMBER_MOVES
        ctx.announce("pay", frame.them, frame.x)
        spend_gold(table, frame.them, frame.x, ctx)


class PayInfluence(Effect):
    def possible(self, table: Table, scope: Scope, step: Step) -> bool:
        spared = table.piece(self.spared(table, scope)).influence()
        return total_influence(table, scope.them) - spared >= step_amount(table, scope, step)

    def perform(self, table: Table, frame: Frame, step: Step, ctx: Context) -> None:
        pay_influence(table, frame.them, step_amount(table, frame, step), self.spared(table, frame))

    def spared(self, table: Table, scope: Scope) -> i64:
        return scope.source if table.box.abilities[scope.ability].kneels_itself else NONE


class GainGold(Effect):
    def possible(self, table: Table, scope: Scope, step: Step) -> bool:
        return step_amount(table, scope, step) > 0

    def perform(self, table: Table, frame: Frame, step: Step, ctx: Context) -> None:
        amount = step_amount(table, frame, step)
        table.change_gold(frame.them, amount)
        ctx.announce("gold", frame.them, amount)


class LoseGold(Effect):
    def possible(self, table: Table, scope: Scope, step: Step) -> bool:
        return table.players[scope.them].gold >= needed(table, scope, step)

    def perform(self, table: Table, frame: Frame, step: Step, ctx: Context) -> None:
        amount = min(step_amount(table, frame, step), table.players[frame.them].gold)
        table.change_gold(frame.them, -amount)
        ctx.announce("pay", frame.them, amount)


class GiveGold(LoseGold):
    def perform(self, table: Table, frame: Frame, step: Step, ctx: Context) -> None:
        amount = min(step_amount(table, frame, step), table.players[frame.them].gold)
        give_gold(table, frame.them, recipient(table, frame, step), amount, ctx)


def give_gold(table: Table, giver: i64, taker: i64, amount: i64, ctx: Context) -> None:
    table.change_gold(giver, -amount)
    table.change_gold(taker, amount)
    ctx.announce("give-gold", giver, amount, taker)


class GainPower(Effect):
    def possible(self, table: Table, scope: Scope, step: Step) -> bool:
        return step_amount(table, scope, step) > 0

    def perform(self, table: Table, frame: Frame, step: Step, ctx: Context) -> None:
        gain_power(table, frame.them, step_amount(table, frame, step), BY_EFFECT, ctx)


class LosePower(Effect):
    def possible(self, table: Table, scope: Scope, step: Step) -> bool:
        return table.players[scope.them].power >= needed(table, scope, step)

    def perform(self, table: Table, frame: Frame, step: Step, ctx: Context) -> None:
        lose_power(table, frame.them, step_amount(table, frame, step), ctx)


class GivePower(LosePower):
    def perform(self, table: Table, frame: Frame, step: Step, ctx: Context) -> None:
        moved = lose_power(table, frame.them, step_amount(table, frame, step), ctx)
        gain_power(table, recipient(table, frame, step), moved, BY_EFFECT, ctx)


class Draw(Effect):
    def possible(self, table: Table, scope: Scope, step: Step) -> bool:
        return extra_draws_left(table.players[scope.them]) > 0

    def perform(self, table: Table, frame: Frame, step: Step, ctx: Context) -> None:
        player = table.players[frame.them]
        count = min(step_amount(table, frame, step), extra_draws_left(player))
        player.extra_draws += count
        draw_cards(table, player, count, ctx)


class DiscardAtRandom(Effect):
    def possible(self, table: Table, scope: Scope, step: Step) -> bool:
        return len(table.players[scope.them].hand) >= needed(table, scope, step)

    def perform(self, table: Table, frame: Frame, step: Step, ctx: Context) -> None:
        player = table.players[frame.them]
        for _ in range(min(step_amount(table, frame, step), i64(len(player.hand)))):
            discard_at_random(table, player, player, ctx)


class DiscardFromDeck(Effect):
    def possible(self, table: Table, scope: Scope, step: Step) -> bool:
        return len(table.players[scope.them].deck) >= needed(table, scope, step)

    def perform(self, table: Table, frame: Frame, step: Step, ctx: Context) -> None:
        player = table.players[frame.them]
        count = min(step_amount(table, frame, step), i64(len(player.deck)))
        for _ in range(count):
            discard_top(table, player, ctx)
        return_stalwart_discards(table, player, count, ctx)


class RevealNewPlot(Effect):
    def possible(self, table: Table, scope: Scope, step: Step) -> bool:
        player = table.players[scope.them]
        return player.plot != NONE and len(player.plots) > len(player.planned)

    def perform(self, table: Table, frame: Frame, step: Step, ctx: Context) -> None:
        note_revealing(table, frame)
        table.push(NEW_PLOT_FRAME, frame.them)


class SetSeason(Effect):
    def possible(self, table: Table, scope: Scope, step: Step) -> bool:
        return table.season != step.word

    def perform(self, table: Table, frame: Frame, step: Step, ctx: Context) -> None:
        table.season = step.word
        table.stale = True
        ctx.announce("season", frame.them, step.word)
        table.happen(SEASON_CHANGED, frame.them, NONE)


class Cancel(Effect):
    """Cancels the ability whose chance of being cancelled this one was triggered in."""

    def perform(self, table: Table, frame: Frame, step: Step, ctx: Context) -> None:
        index: i64 = len(table.stack) - 1
        while index > 0 and table.stack[index].kind != CANCELS_FRAME:
            index -= 1
        if index > 0:
            victim = table.stack[index - 1]
            victim.cancelled = True
            ctx.announce("cancel", frame.seat, table.box.abilities[victim.ability].card)
