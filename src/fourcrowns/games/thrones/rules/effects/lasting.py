"""Effects that stay in force. Most may also be constant; `modifiers.py` applies both kinds."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.games.thrones.rules.actions.gold import pay_to
from fourcrowns.games.thrones.rules.effects.base import CardEffect, recipient
from fourcrowns.games.thrones.rules.model.ability import (
    BLANK_LAYER,
    CONSTANT,
    COST_LAYER,
    GRANT_LAYER,
    ICON_LAYER,
    LOAN_LAYER,
    PLAYER_LAYER,
    REPLACEMENT,
    RULE_LAYER,
    STRENGTH_LAYER,
    TYPE_LAYER,
    WARD_LAYER,
    Ability,
    Effect,
    Step,
    amount_of,
)
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import EVEN_ICONS, PILED, Piece
from fourcrowns.games.thrones.rules.model.frames import Frame, Lasting, Scope
from fourcrowns.games.thrones.rules.model.happening import Happening
from fourcrowns.games.thrones.rules.model.player import Player
from fourcrowns.games.thrones.rules.model.vocabulary import (
    ANY_CREST,
    ANY_ICON,
    ANY_NAVAL,
    CANNOT_BE_BLANKED,
    CANNOT_LOSE_ICONS,
    MARSHALLING_PHASE,
    MILITARY,
    MINDS_STRENGTH,
    NONE,
    OUTSIDE_TEXT_BOX,
    PERMANENT,
    THIS_CHALLENGE,
    THIS_ROUND,
    tallied,
    tally_of,
)

LOST_ICON: Final = Happening()
"""Its `icon` is the one that was lost."""


def make_lasting(board: Board, frame: Frame, step: Step, slot: i64, ctx: Context) -> None:
    keep(board, Lasting(frame, step, slot, amount_of(board, frame, step.amount)), ctx)


def keep(board: Board, lasting: Lasting, ctx: Context) -> None:
    board.lasting.append(lasting)
    board.stale = True
    slot, step = lasting.slot, lasting.step.number
    if slot == NONE:
        ctx.announce("lasting", lasting.them, NONE, NONE, step, lasting.amount)
    else:
        piece = board.piece(slot)
        ctx.announce("lasting", piece.controller, piece.card.number, slot, step, lasting.amount)


def can_last(board: Board, step: Step) -> bool:
    return step.until != THIS_CHALLENGE or board.challenge.icon != 0


def expire(board: Board, period: i64) -> None:
    """End the effects that last for this period or a shorter one, and reset such limits on uses."""
    end_effects(board, period, True)
    if board.uses:
        board.uses = [use for use in board.uses if board.box.abilities[use // PILED].per > period]


def end_effects(board: Board, period: i64, waiting_too: bool) -> None:
    """An ability that `later` left waiting outlives the rest, to answer the end of its phase."""
    for index in range(i64(len(board.lasting)) - 1, -1, -1):
        lasting = board.lasting[index]
        if lasting.step.until <= period and (waiting_too or lasting.step.waiting is None):
            lasting.step.effect.expire(board, lasting)
            board.lasting.pop(index)
            board.stale = True


class LastingOnCards(CardEffect):
    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        return ref < PILED and can_last(board, step)

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        make_lasting(board, frame, step, ref, ctx)


class Modify(LastingOnCards):
    """STR, icons, crests, traits, keywords, rules and blanking."""

    def __init__(self, gains: i64, loses: i64, rules: i64, traits: int, changes: i64) -> None:
        super().__init__()
        self.gains = gains
        self.loses = loses
        self.rules = rules  # those of the marks that are neither printed nor keywords
        self.traits = traits
        self.changes = changes  # layers
        self.lost_traits: int = 0
        self.houses: i64 = 0
        self.kind: i64 = 0  # the type that it makes a card
        self.blanks_traits = False
        self.strips_icons = False  # however many of each the card has

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        make_lasting(board, frame, step, ref, ctx)
        piece = board.piece(ref)
        if board.box.timing_of(LOST_ICON) and not piece.marks & CANNOT_LOSE_ICONS:
            for shift in range(i64(3)):
                if piece.marks & self.loses & 1 << shift:
                    loss = board.occasion(LOST_ICON, piece.controller, ref, 0, NONE)
                    loss.icon = 1 << shift
                    board.note(loss)

    def layers(self) -> i64:
        return self.changes

    def modify(self, piece: Piece, layer: i64, amount: i64) -> None:
        if layer == BLANK_LAYER:
            if not piece.card.marks & CANNOT_BE_BLANKED:
                piece.blank = True
                piece.marks &= OUTSIDE_TEXT_BOX
                if self.blanks_traits:
                    piece.traits = 0
        elif layer == TYPE_LAYER:
            piece.kind = self.kind
        elif layer == ICON_LAYER:
            piece.change_traits(self.traits, self.lost_traits)
            piece.houses |= self.houses
            piece.lost |= ANY_ICON if self.strips_icons else 0
            piece.icons_given |= self.gains & ANY_ICON
            piece.icon_tally += tally_of(self.gains) - tally_of(self.loses)
            self.change_marks(piece, ANY_NAVAL | ANY_CREST)
            settle_icons(piece)
        elif layer == STRENGTH_LAYER:
            piece.strength += amount
            piece.weakened -= min(amount, 0)
            if amount and piece.card.depends & MINDS_STRENGTH:
                piece.strength_changed = True
            self.change_marks(piece, ~(OUTSIDE_TEXT_BOX | self.rules))
        elif layer == RULE_LAYER:
            self.change_marks(piece, self.rules)

    def change_marks(self, piece: Piece, among: i64) -> None:
        piece.lost |= self.loses & among
        piece.marks = (piece.marks | self.gains & among) & ~piece.lost


def settle_icons(piece: Piece) -> None:
    """Icons gained and lost cancel out, whatever their order."""
    tally = piece.icon_tally + tally_of(piece.card.marks)
    piece.marks &= ~ANY_ICON
    for shift in range(i64(3)):
        if tallied(tally, 1 << shift) > tallied(EVEN_ICONS, MILITARY):
            piece.marks |= 1 << shift & ~piece.lost


class GainNamedTrait(LastingOnCards):
    """The trait's number is kept as the lasting effect's amount."""

    def __init__(self, loses: bool) -> None:
        super().__init__()
        self.loses = loses

    def layers(self) -> i64:
        return ICON_LAYER

    def modify(self, piece: Piece, layer: i64, amount: i64) -> None:
        if amount != NONE:
            trait = 1 << int(amount)
            piece.change_traits(trait, trait if self.loses else 0)

    def act_on(self, board: Board, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        keep(board, Lasting(frame, step, ref, frame.trait), ctx)


class Provide(LastingOnCards):
    """Cards give the amount as income, initiative or influence: whichever of these is 1."""

    def __init__(self, income: i64, initiative: i64, influence: i64) -> None:
        super().__init__()
        self.income = income
        self.initiative = initiative
        self.influence = influence

    def layers(self) -> i64:
        return STRENGTH_LAYER

    def modify(self, piece: Piece, layer: i64, amount: i64) -> None:
        piece.income += self.income * amount
        piece.initiative += self.initiative * amount
        piece.more_influence += self.influence * amount


class Grant(LastingOnCards):
    def __init__(self, ability: Ability) -> None:
        super().__init__()
        self.ability = ability

    def layers(self) -> i64:
        """Includes the layers of a granted constant ability, so that they are not skipped."""
        layers: i64 = GRANT_LAYER
        if self.ability.kind == CONSTANT:
            for step in self.ability.steps:
                layers |= step.layers
        return layers

    def modify(self, piece: Piece, layer: i64, amount: i64) -> None:
        """An ability that is granted twice works twice, unless a player triggers it: that has one
        move."""
        if layer == GRANT_LAYER and not (self.ability.triggered and self.ability in piece.granted):
            piece.granted = [*piece.granted, self.ability]


class Ward(LastingOnCards):
    """The ability's card stands in place of this card's being killed. `leaving.py` does that."""

    def layers(self) -> i64:
        return WARD_LAYER


class Later(Effect):
    """Leaves a passive ability waiting. One with no end goes when its card leaves play."""

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        source = board.piece(frame.source)
        bound = step.until > THIS_ROUND and source.kind & PERMANENT != 0
        board.lasting.append(Lasting(frame, step, source.slot if bound else NONE, 0))
        board.stale = True
        waiting = step.waiting
        if waiting is not None and waiting.kind == REPLACEMENT:  # which changes what to expect
            ctx.announce("lasting", frame.seat, NONE, NONE, step.number, 0)


class PlayerRule(Effect):
    def layers(self) -> i64:
        return PLAYER_LAYER

    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        return can_last(board, step)

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        make_lasting(board, frame, step, NONE, ctx)


class Ongoing(PlayerRule):
    """Keeps the step's constant ability in force. `modifiers.py` applies it."""

    def __init__(self, constant: Ability) -> None:
        super().__init__()
        self.constant = constant

    def layers(self) -> i64:
        layers: i64 = 0
        for step in self.constant.steps:
            layers |= step.layers
        return layers


class ReduceCost(PlayerRule):
    """Lowers the cost of the next matching card, or as a constant of every one. `marshalling.py`
    reads it."""

    def layers(self) -> i64:
        return COST_LAYER

    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        """In the marshalling phase it is no use outside one's own turn, so nobody is asked."""
        return board.phase != MARSHALLING_PHASE or board.active in (scope.them, NOBODY)


class ChangeClaim(PlayerRule):
    def hold(self, board: Board, scope: Scope, step: Step, player: Player, amount: i64) -> None:
        player.claim_change += amount


class ChangeIncome(PlayerRule):
    def hold(self, board: Board, scope: Scope, step: Step, player: Player, amount: i64) -> None:
        player.income_change += amount


class ChangeInitiative(PlayerRule):
    def hold(self, board: Board, scope: Scope, step: Step, player: Player, amount: i64) -> None:
        player.initiative_change += amount


class ChallengeRule(PlayerRule):
    def __init__(self, icons: i64) -> None:
        super().__init__()
        self.icons = icons


class ExtraChallenge(ChallengeRule):
    def hold(self, board: Board, scope: Scope, step: Step, player: Player, amount: i64) -> None:
        player.extra_challenges += tally_of(self.icons)


class ChallengeToll(ChallengeRule):
    def hold(self, board: Board, scope: Scope, step: Step, player: Player, amount: i64) -> None:
        player.tolls += tally_of(self.icons) * max(amount, 0)


class Levy(ChallengeToll):
    """A toll that goes to the ability's controller. `pay_tolls` reads it."""


class EventToll(PlayerRule):
    def hold(self, board: Board, scope: Scope, step: Step, player: Player, amount: i64) -> None:
        player.event_toll += max(amount, 0)


class SwapPlots(PlayerRule):
    """Two players exchange plot decks and used plots, until `expire` swaps them back."""

    def layers(self) -> i64:
        return LOAN_LAYER

    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        """Not while a plot waits face down, as the deck would give it away."""
        return can_last(board, step) and not board.players[scope.them].planned

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        frame.that_player = recipient(board, frame, step)
        _swap_plots(board, frame)
        make_lasting(board, frame, step, NONE, ctx)

    def expire(self, board: Board, lasting: Lasting) -> None:
        _swap_plots(board, lasting)


def _swap_plots(board: Board, scope: Scope) -> None:
    one, other = board.players[scope.them], board.players[scope.that_player]
    one.plots, other.plots = other.plots, one.plots
    one.used_plots, other.used_plots = other.used_plots, one.used_plots


class BarChallenge(ChallengeRule):
    """Forbids challenges against some seats. The lasting effect's amount keeps those seats, which
    version 1 of the rules did not."""

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        aimed = step.to.seats(board, frame) if board.box.version > 1 else 1
        keep(board, Lasting(frame, step, NONE, aimed), ctx)

    def hold(self, board: Board, scope: Scope, step: Step, player: Player, amount: i64) -> None:
        settled = board.box.version > 1 and isinstance(scope, Lasting)
        against = amount if settled else step.to.seats(board, scope)
        for seat in range(board.seats):
            if against >> seat & 1:
                player.barred |= self.icons << (seat * 3)


class Restrict(PlayerRule):
    def __init__(self, rule: i64) -> None:
        super().__init__()
        self.rule = rule

    def hold(self, board: Board, scope: Scope, step: Step, player: Player, amount: i64) -> None:
        player.rules |= self.rule


def pay_tolls(board: Board, ctx: Context) -> None:
    """Pay for initiating the challenge: levies go to those who laid them, and the rest to the
    target."""
    challenge = board.challenge
    owed = tallied(board.players[challenge.attacker].tolls, challenge.icon)
    if not owed:
        return
    for lasting in board.lasting:
        effect = lasting.step.effect
        levied = isinstance(effect, Levy) and effect.icons & challenge.icon != 0
        if levied and lasting.them == challenge.attacker and lasting.amount > 0:
            owed -= lasting.amount
            pay_to(board, challenge.attacker, lasting.seat, lasting.amount, ctx)
    pay_to(board, challenge.attacker, challenge.target, owed, ctx)
