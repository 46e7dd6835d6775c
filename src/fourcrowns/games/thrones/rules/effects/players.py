"""Effects on players: gold, power, cards drawn and lost, plots and the season."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.actions.gold import spend_gold
from fourcrowns.games.thrones.rules.actions.influence import (
    influence_toll,
    pay_influence,
    pay_influence_toll,
)
from fourcrowns.games.thrones.rules.actions.piles import (
    DISCARD_STREAM,
    NO_EXTRA_DRAWS,
    discard_at_random,
    discard_more,
    discard_top,
    discardable,
    draw_cards,
    drawable,
    extra_draws_left,
    put,
    return_stalwart_discards,
    take,
)
from fourcrowns.games.thrones.rules.actions.power import gain_power, lose_power, move_power
from fourcrowns.games.thrones.rules.effects.base import (
    is_event_in_hand,
    needed,
    note_revealing,
    recipient,
    step_amount,
)
from fourcrowns.games.thrones.rules.effects.moving import note_shown
from fourcrowns.games.thrones.rules.model.ability import (
    ACTION,
    REPLACEMENT,
    Ability,
    Condition,
    Effect,
    Measure,
    Step,
    all_hold,
)
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import NOTHING, card_of, pile_ref
from fourcrowns.games.thrones.rules.model.frames import ABILITY_FRAME, NEW_PLOT_FRAME, Frame, Scope
from fourcrowns.games.thrones.rules.model.happening import Happening
from fourcrowns.games.thrones.rules.model.moves import (
    ASK_NUMBER,
    ASK_PLAYER,
    MAX_NUMBER,
    NUMBER_MOVES,
    SEAT_MOVES,
    seat_moves,
)
from fourcrowns.games.thrones.rules.model.vocabulary import (
    BY_EFFECT,
    DISCARD,
    HAND,
    MARSHALLING_PHASE,
    NONE,
    SHADOWS,
)
from fourcrowns.games.thrones.rules.queries.players import Opponents
from fourcrowns.games.thrones.rules.queries.rulings import is_ruled
from fourcrowns.games.thrones.rules.queries.totals import (
    influence_of,
    spendable_gold,
    total_influence,
)

SEASON_CHANGED: Final = Happening()


class ChoosePlayer(Effect):
    def __init__(self, conditions: list[Condition]) -> None:
        super().__init__()
        self.question = ASK_PLAYER
        self.conditions = conditions

    def seats(self, board: Board, scope: Scope, step: Step) -> i64:
        seats, them = step.to.seats(board, scope), scope.them
        for seat in range(board.seats):
            scope.them = seat
            if not all_hold(board, scope, self.conditions):
                seats &= ~(1 << seat)
        scope.them = them
        return seats

    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        return self.seats(board, scope, step) != 0

    def offer(self, board: Board, scope: Scope, step: Step) -> list[i64]:
        return seat_moves(self.seats(board, scope, step))

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        frame.chosen = frame.answer - SEAT_MOVES
        if board.seats > 2 or not isinstance(step.to, Opponents):
            ctx.announce("choose-player", frame.them, frame.chosen)


def _gold_to_pay_with(board: Board, scope: Scope, step: Step) -> i64:
    """In a marshalling turn, only the active player takes actions that cost gold."""
    waits = board.phase == MARSHALLING_PHASE and board.active != scope.them
    if waits and step.is_cost and board.box.abilities[scope.ability].kind == ACTION:
        return 0
    return spendable_gold(board, scope.them) - scope.reserved


class PayGold(Effect):
    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        return _gold_to_pay_with(board, scope, step) >= step_amount(board, scope, step)

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        amount = step_amount(board, frame, step)
        ctx.announce("pay", frame.them, amount)
        spend_gold(board, frame.them, amount, ctx)


class PayAnyGold(Effect):
    """The player picks how much gold to pay, which becomes the ability's X."""

    def __init__(self) -> None:
        super().__init__()
        self.question = ASK_NUMBER

    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        return _gold_to_pay_with(board, scope, step) > 0

    def offer(self, board: Board, scope: Scope, step: Step) -> list[i64]:
        most = min(spendable_gold(board, scope.them), MAX_NUMBER)
        return [NUMBER_MOVES + 1 + number for number in range(most)]

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        frame.x = frame.answer - NUMBER_MOVES
        ctx.announce("pay", frame.them, frame.x)
        spend_gold(board, frame.them, frame.x, ctx)


class PayInfluence(Effect):
    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        toll = influence_toll(board, scope.them) if self.is_tolled(board, scope, step) else 0
        if toll and toll > spendable_gold(board, scope.them) - scope.reserved:
            return False
        spared = influence_of(board, board.piece(self.spared(board, scope)))
        return total_influence(board, scope.them) - spared >= step_amount(board, scope, step)

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        if self.is_tolled(board, frame, step):
            pay_influence_toll(board, frame.them, ctx)
        pay_influence(board, frame.them, step_amount(board, frame, step), self.spared(board, frame))

    def is_tolled(self, board: Board, scope: Scope, step: Step) -> bool:
        return step.is_cost and board.box.abilities[scope.ability].triggered

    def spared(self, board: Board, scope: Scope) -> i64:
        return scope.source if board.box.abilities[scope.ability].kneels_itself else NONE


class GainGold(Effect):
    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        return step_amount(board, scope, step) > 0

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        amount = step_amount(board, frame, step)
        board.change_gold(frame.them, amount)
        ctx.announce("gold", frame.them, amount)


class LoseGold(Effect):
    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        return board.players[scope.them].gold >= needed(board, scope, step)

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        amount = min(step_amount(board, frame, step), board.players[frame.them].gold)
        board.change_gold(frame.them, -amount)
        ctx.announce("pay", frame.them, amount)


class GiveGold(LoseGold):
    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        amount = min(step_amount(board, frame, step), board.players[frame.them].gold)
        give_gold(board, frame.them, recipient(board, frame, step), amount, ctx)


def give_gold(board: Board, giver: i64, taker: i64, amount: i64, ctx: Context) -> None:
    board.change_gold(giver, -amount)
    board.change_gold(taker, amount)
    ctx.announce("give-gold", giver, amount, taker)


class GainPower(Effect):
    def __init__(self, cause: i64) -> None:
        super().__init__()
        self.cause = cause

    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        return step_amount(board, scope, step) > 0

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        gain_power(board, frame.them, step_amount(board, frame, step), self.cause, ctx)


class LosePower(Effect):
    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        return board.players[scope.them].power >= needed(board, scope, step)

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        lose_power(board, frame.them, step_amount(board, frame, step), ctx)


class GivePower(LosePower):
    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        moved = lose_power(board, frame.them, step_amount(board, frame, step), ctx)
        move_power(board, recipient(board, frame, step), moved, BY_EFFECT, ctx)


class Draw(Effect):
    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        return extra_draws_left(board, board.players[scope.them]) > 0

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        player = board.players[frame.them]
        count = min(step_amount(board, frame, step), extra_draws_left(board, player))
        player.extra_draws += count
        draw_cards(board, player, count, ctx)


class DrawUncapped(Effect):
    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        barred = is_ruled(board, NO_EXTRA_DRAWS, scope.them)
        return drawable(board, board.players[scope.them]) > 0 and not barred

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        draw_cards(board, board.players[frame.them], step_amount(board, frame, step), ctx)


class CardsToDraw(Measure):
    """How many cards would be drawn by the ability that could now be cancelled."""

    def value(self, board: Board, scope: Scope) -> i64:
        frame = board.cancellable()
        if frame is None or frame.kind != ABILITY_FRAME:
            return 0
        return self.drawn_by(board, frame, board.box.abilities[frame.ability])

    def drawn_by(self, board: Board, frame: Frame, ability: Ability) -> i64:
        most: i64 = 0
        for step in ability.steps[ability.first_effect :]:
            for way in [step, step.alternative]:
                draws = way is not None and isinstance(way.effect, (Draw, DrawUncapped))
                if way is not None and draws and all_hold(board, frame, way.conditions):
                    most = max(most, step_amount(board, frame, way))
            for block in step.blocks:
                most = max(most, self.drawn_by(board, frame, block))
        return max(most, i64(not ability.nested))


class DiscardHand(Effect):
    """A hand is one thing, so none of its cards counts as discarded."""

    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        return step.is_cost or len(board.players[scope.them].hand) > 0

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        for number in sorted(board.players[frame.them].hand):
            put(board, take(board, pile_ref(HAND, frame.them, number)), DISCARD)
            ctx.announce("move", frame.them, number, HAND, DISCARD)
        ctx.reveal()


class DiscardAtRandom(Effect):
    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        others = discardable(board, board.players[scope.them]) - i64(is_event_in_hand(board, scope))
        return others >= needed(board, scope, step)

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        player = board.players[frame.them]
        discard_at_random(board, player, player, step_amount(board, frame, step), ctx)


class DiscardFromDeck(Effect):
    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        return len(board.players[scope.them].deck) >= needed(board, scope, step)

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        player = board.players[frame.them]
        count = min(step_amount(board, frame, step), i64(len(player.deck)))
        for _ in range(count):
            discard_top(board, player, ctx)
        if count and not step.is_cost:
            count += discard_more(board, player, ctx)
        return_stalwart_discards(board, player, count, ctx)


class RevealNewPlot(Effect):
    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        player = board.players[scope.them]
        return player.plot != NONE and len(player.plots) > len(player.planned)

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        note_revealing(board, frame)
        board.push(NEW_PLOT_FRAME, frame.them)


class SetSeason(Effect):
    def __init__(self, season: i64) -> None:
        super().__init__()
        self.season = season

    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        return board.season != self.season

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        board.season = self.season
        board.noted_season = board.present_season()
        board.stale = True
        ctx.announce("season", frame.them, self.season)
        board.happen(SEASON_CHANGED, frame.them, NONE)


class Cancel(Effect):
    """Cancels the ability whose window for cancels is open, or the one that this replaces."""

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        replacing = board.box.abilities[frame.ability].kind == REPLACEMENT
        victim = board.stack[-2] if replacing else board.cancellable()
        if victim is not None:
            victim.cancelled = True
            card = NONE if victim.ability == NONE else board.box.abilities[victim.ability].card
            ctx.announce("cancel", frame.seat, card)


class DiscardFromShadows(Effect):
    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        return len(board.players[scope.them].shadows) > 0

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        player = board.players[frame.them]
        rolled = ctx.roll(DISCARD_STREAM, len(player.shadows))
        card = take(board, pile_ref(SHADOWS, player.seat, player.shadows[rolled]))
        ctx.announce("move", player.seat, card.number, SHADOWS, DISCARD)
        ctx.cite_roll(DISCARD_STREAM, rolled)
        board.moved(player.seat, put(board, card, DISCARD), SHADOWS, DISCARD)


class RevealAtRandom(Effect):
    """Reveals random cards of a hand, which become the ability's targets."""

    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        return len(board.players[scope.them].hand) > 0

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        player = board.players[frame.them]
        left, refs = player.hand.copy(), NOTHING
        for _ in range(min(step_amount(board, frame, step), i64(len(left)))):
            rolled = ctx.roll(DISCARD_STREAM, len(left))
            ref = pile_ref(HAND, player.seat, left.pop(rolled))
            ctx.announce("show", player.seat, card_of(ref))
            ctx.cite_roll(DISCARD_STREAM, rolled)
            refs = [*refs, ref]
            note_shown(board, ref)
            if player.shown.count(ref) < refs.count(ref):
                player.shown.append(ref)
        frame.targets = frame.targets + refs
        note_revealing(board, frame)
