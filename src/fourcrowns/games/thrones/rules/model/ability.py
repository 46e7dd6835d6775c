"""The parts of an ability, as the rules read them. They never change once a box is filled.

Each word of the language builds a subclass of one of the first classes here.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.model.happening import Happening, Topic
from fourcrowns.games.thrones.rules.model.vocabulary import NONE, PLAY, THIS_PHASE

if TYPE_CHECKING:
    from fourcrowns.games.thrones.rules.model.board import Board
    from fourcrowns.games.thrones.rules.model.cards import Piece
    from fourcrowns.games.thrones.rules.model.frames import Frame, Lasting, Scope
    from fourcrowns.games.thrones.rules.model.player import Player

# Lasting changes apply in this order, so that a later one may depend on an earlier.
BLANK_LAYER: Final = 1
SEASON_LAYER: Final = 2
TYPE_LAYER: Final = 4
ICON_LAYER: Final = 8  # and traits and crests
GRANT_LAYER: Final = 16
STRENGTH_LAYER: Final = 32  # and keywords, and bonuses to income, initiative and influence
RULE_LAYER: Final = 64
PLAYER_LAYER: Final = 128
# These are looked up when they matter.
TOPIC_LAYER: Final = 256
COST_LAYER: Final = 512
WARD_LAYER: Final = 1024
LOAN_LAYER: Final = 2048
CONTROL_LAYER: Final = 4096
GUIDE_LAYER: Final = 8192
COPY_LAYER: Final = 16384  # which comes before all the others

MAX_AMOUNT: Final = 99

ACTION: Final = 0
RESPONSE: Final = 1
PASSIVE: Final = 2
CONSTANT: Final = 3
REPLACEMENT: Final = 4

# What an ability's costs include, one bit each.
COSTS_GOLD: Final = 1
COSTS_INFLUENCE: Final = 2


class Players:
    """Whom a word such as "opponents" means."""

    def seats(self, board: Board, scope: Scope) -> i64:
        """The seats that the word means, one bit each."""
        raise NotImplementedError


class Pronoun:
    """Cards that an ability knows without looking for them, such as "this"."""

    def refs(self, board: Board, scope: Scope) -> list[i64]:
        raise NotImplementedError

    def means(self, board: Board, scope: Scope, ref: i64) -> bool:
        return ref in self.refs(board, scope)


class Filter:
    """One thing that a selector asks of a card."""

    def fits(self, board: Board, scope: Scope, ref: i64, piece: Piece) -> bool:
        raise NotImplementedError

    def copies(self, board: Board, scope: Scope, ref: i64) -> i64:
        """At most how many of a pile's copies of the card fit."""
        return MAX_AMOUNT


class Measure:
    """A number that is read off the board."""

    def value(self, board: Board, scope: Scope) -> i64:
        raise NotImplementedError


class Condition:
    def holds(self, board: Board, scope: Scope) -> bool:
        raise NotImplementedError


class Effect:
    """What a step does. One on a player acts on the frame's `them`."""

    def __init__(self) -> None:
        self.on_cards = False
        self.question: i64 = NONE

    def layers(self) -> i64:
        """Where it applies, if it lasts or is constant."""
        return 0

    def possible(self, board: Board, scope: Scope, step: Step) -> bool:
        """Whether it would do anything; for a cost, all of it. It may use no secrets."""
        return True

    def offer(self, board: Board, scope: Scope, step: Step) -> list[i64]:
        """The moves for its `question`. `perform` then finds one in `frame.answer`."""
        raise NotImplementedError

    def perform(self, board: Board, frame: Frame, step: Step, ctx: Context) -> None:
        raise NotImplementedError

    def hold(self, board: Board, scope: Scope, step: Step, player: Player, amount: i64) -> None:
        """While it is in force on a player: change their derived numbers.

        One that lasts may not read the board here, as nothing would say when to ask it again.
        """

    def candidates(self, board: Board, scope: Scope, selector: Selector) -> list[i64]:
        """For an effect on cards: those that its selector means."""
        raise NotImplementedError

    def affects(self, board: Board, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        """For an effect on cards: whether it would do anything to this one."""
        raise NotImplementedError

    def act(self, board: Board, frame: Frame, step: Step, refs: list[i64], ctx: Context) -> None:
        raise NotImplementedError

    def modify(self, piece: Piece, layer: i64, amount: i64) -> None:
        """While it is in force on a card: make this layer's changes to it."""

    def impose(self, board: Board, scope: Scope, piece: Piece, layer: i64, amount: i64) -> None:
        """The same for a constant ability, which may read the board."""
        self.modify(piece, layer, amount)

    def adjust(self, number: i64, amount: i64, turn: i64) -> i64:
        """While it is in force on a topic: change the number, if this is its turn to."""
        return number

    def expire(self, board: Board, lasting: Lasting) -> None:
        """Undo what does not end by itself when the effect does."""


class Selector:
    """Which cards: those of a zone or a pronoun that fit every filter."""

    def __init__(self, types: i64) -> None:
        self.types = types
        self.pronoun: Pronoun | None = None
        self.zone: i64 = PLAY
        self.more_zones: list[i64] = []
        self.top: i64 = 0  # only so many from the top of the pile
        self.topmost = False  # only the first that fits, in each pile
        self.controller: Players | None = None  # None is anybody
        self.filters: list[Filter] = []


class Amount:
    """A measure, times one number, plus another."""

    def __init__(self, plus: i64, measure: Measure | None = None, times: i64 = 1) -> None:
        self.plus = plus
        self.measure = measure
        self.times = times
        self.least: i64 = -MAX_AMOUNT
        self.most: i64 = MAX_AMOUNT


class Circumstances:
    """What more must be so of a happening. A mask of 0 allows any."""

    def __init__(self) -> None:
        self.causes: i64 = 0
        self.origins: i64 = 0
        self.destinations: i64 = 0
        self.by: Selector | None = None  # the card whose ability did it
        self.triggered = False  # that ability was


class Step:
    """One cost, target or effect."""

    def __init__(self, number: i64, effect: Effect, who: Players, to: Players) -> None:
        self.number = number  # in the box
        self.effect = effect
        self.layers = effect.layers()
        self.worth: i64 = 0  # to bots: tenths of a gold, for the player or the card's controller
        self.who = who
        self.to = to
        self.names_recipient = False
        self.amount = Amount(1)
        self.cards: Selector | None = None
        self.count: Amount | None = None  # set if the cards are chosen, and not all affected
        self.up_to = False
        self.total_cost: Amount | None = None  # the most that the chosen cards may cost together
        self.you_choose = False  # in place of `them`
        self.per_card = False  # the amount is worked out for each card, as "that"
        self.beats_immunity = False
        self.peripheral = False  # it touches what lies on a card, so no immunity stops it
        self.moves = False  # it takes its cards out of any pile that they are in
        self.mills = False  # it discards from the top of a deck
        self.sets_off: Happening | None = None  # if its ability is a triggered one
        self.awaits_costs = False  # what it would do depends on costs that are yet to be paid
        self.conditions: list[Condition] = []
        self.then = False
        self.otherwise = False
        self.may = False
        self.alternative: Step | None = None
        self.is_cost = False
        self.all_or_none = False  # it needs as many cards as it is to choose, as a cost does
        self.narrows = False  # the one card that it chooses decides what a later target may be
        self.purposes: list[Step] = []  # of a choice: the steps that act on it, or spare it
        self.spares = False  # what it chooses escapes its purposes
        self.until: i64 = THIS_PHASE
        self.waiting: Ability | None = None  # a passive that it leaves behind
        self.repeats = False  # that passive does
        self.follows = False  # it keeps track of its cards as they go to the dead pile
        self.constant: Ability | None = None  # one that it keeps in force
        self.blocks: list[Ability] = []  # runs of further steps
        self.group: i64 = NONE  # what later steps call the cards that it acted on
        self.depends: i64 = 0  # once it lasts
        # Of a step that rules on a topic.
        self.topic: Topic | None = None
        self.what: Selector | None = None
        self.by: Selector | None = None
        self.icons: i64 = 0
        self.whilst: list[Condition] = []  # tested each time that it is asked
        self.once = False
        self.next_action = False  # it ends with its player's next action or pass


class Ability:
    def __init__(self, number: i64, card: i64, kind: i64) -> None:
        self.number = number  # in the box
        self.card = card
        self.kind = kind
        self.triggered = False  # by choice: an action, a response, or an event out of Shadows
        self.zone: i64 = PLAY
        self.happenings: list[Happening] = []
        self.timing: i64 = 0  # a bit for each of its phases or happenings
        self.trigger_player: Players | None = None  # None is anybody, or nobody
        self.trigger_card: Selector | None = None
        self.circumstances: Circumstances | None = None
        self.conditions: list[Condition] = []
        self.steps: list[Step] = []  # costs and targets, then effects
        self.first_effect: i64 = 0
        self.layers: i64 = 0  # of all its steps
        self.limit: i64 = 0
        self.per: i64 = THIS_PHASE
        self.limits_copies = False  # they share one limit, which outlasts them
        self.limited = False  # a Limited Response
        self.uncancellable = False
        self.proof_against: Selector | None = None  # cards that cannot cancel it
        self.cancels = False
        self.unkneeling: Ability | None = None  # itself, less the cost of kneeling its card
        self.minds_that = False  # it matters which card set it off
        self.solitary = False  # it only gives its controller cards or gold
        self.kneels_itself = False
        self.escapes = False  # as a save, it can get a character out of a terminal effect
        self.lift: i64 = MAX_AMOUNT  # the STR that it gives, if that is its only way to
        self.carries_off = False  # it takes the card out of play
        self.relentless = False  # it applies again at once, so what it removes cannot be saved
        self.keeps_cause = False  # as a replacement, it changes only how the thing is done
        self.untargeted = False  # the cards that it picks are not "chosen"
        self.gained = False  # its own card's text gives it, and so it is not printed
        self.together = False  # one use answers every opportunity that there is by then
        self.anyone = False  # may trigger it
        self.granted = False  # to the piece that uses it, by another card
        self.nested = False  # it is a block of another's steps
        self.root = number  # the ability that it is a block of, or itself
        self.reads_strength = False
        self.reads_marks = False
        self.names_itself = False
        self.opens_with_choice = False  # its first effect has cards chosen, which are targets
        self.costs: i64 = 0


def amount_of(board: Board, scope: Scope, amount: Amount) -> i64:
    measure = amount.measure
    if measure is None:
        return amount.plus
    number = measure.value(board, scope) * amount.times + amount.plus
    return max(amount.least, min(number, amount.most))


def all_hold(board: Board, scope: Scope, conditions: list[Condition]) -> bool:
    for condition in conditions:
        if not condition.holds(board, scope):
            return False
    return True
