"""The parts of an ability, as the rules read them. They never change once a box is filled."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.games.thrones.rules.terms import ANY_TYPE, NONE, PLAY, THIS_PHASE

# Whom a part means. `queries.seats_of` turns one into seats.
WHO: Final = (
    "each", "you", "opponents", "chosen", "you_and_chosen", "attacker", "defender", "winner",
    "loser", "that_player", "them", "not_them", "host_controller", "target_controller",
    "most_cards", "more_power", "more_characters", "with_gold", "stark_players",
    "lannister_players", "baratheon_players", "targaryen_players", "greyjoy_players",
    "martell_players",
)  # fmt: skip
EACH: Final = 0
YOU: Final = 1
OPPONENTS: Final = 2
CHOSEN: Final = 3
YOU_AND_CHOSEN: Final = 4
ATTACKER: Final = 5
DEFENDER: Final = 6
WINNER: Final = 7
LOSER: Final = 8
THAT_PLAYER: Final = 9
THEM: Final = 10
NOT_THEM: Final = 11
HOST_CONTROLLER: Final = 12
TARGET_CONTROLLER: Final = 13
MOST_CARDS: Final = 14
MORE_POWER: Final = 15
MORE_CHARACTERS: Final = 16
WITH_GOLD: Final = 17
FIRST_HOUSE: Final = 18

# Cards that an ability knows without looking for them.
PRONOUNS: Final = ("any", "this", "host", "target", "that", "paid")
ANY_CARD: Final = 0
THIS: Final = 1
HOST: Final = 2
TARGET: Final = 3
THAT: Final = 4
PAID: Final = 5

STATES: Final = (
    "standing", "kneeling", "participating", "attacking", "defending", "unique", "non_unique",
    "with_power", "producing", "strength_changed",
)  # fmt: skip
IS_STANDING: Final = 1
IS_KNEELING: Final = 2
IS_PARTICIPATING: Final = 4
IS_ATTACKING: Final = 8
IS_DEFENDING: Final = 16
IS_UNIQUE: Final = 32
IS_NON_UNIQUE: Final = 64
HAS_POWER: Final = 128
IS_PRODUCING: Final = 256
STRENGTH_CHANGED: Final = 512

MEASURES: Final = (
    "number", "x", "cards", "strength", "cost", "card_power", "gold", "power", "hand", "shadows",
    "used_plots", "claim", "income", "players", "margin", "spendable_gold", "chosen_plots",
)  # fmt: skip
OF_NUMBER: Final = 0
OF_X: Final = 1
OF_CARDS: Final = 2
OF_STRENGTH: Final = 3
OF_COST: Final = 4
OF_CARD_POWER: Final = 5
OF_GOLD: Final = 6
OF_POWER: Final = 7
OF_HAND: Final = 8
OF_SHADOWS: Final = 9
OF_USED_PLOTS: Final = 10
OF_CLAIM: Final = 11
OF_INCOME: Final = 12
OF_PLAYERS: Final = 13
OF_MARGIN: Final = 14
OF_SPENDABLE_GOLD: Final = 15
OF_CHOSEN_PLOTS: Final = 16

# Lasting changes apply in this order, so that a later one may depend on an earlier.
BLANK_LAYER: Final = 1
ICON_LAYER: Final = 2  # and traits and crests
STRENGTH_LAYER: Final = 4  # and keywords
RULE_LAYER: Final = 8
PLAYER_LAYER: Final = 16
COST_LAYER: Final = 32
# These are looked up when they matter, and cannot be constant.
WARD_LAYER: Final = 64
LEVY_LAYER: Final = 128
LOAN_LAYER: Final = 256

ACTION: Final = 0
RESPONSE: Final = 1
PASSIVE: Final = 2
CONSTANT: Final = 3


class Selector:
    """Which cards. Every field that is set must fit; a mask fits if any of its bits does."""

    def __init__(self) -> None:
        self.pronoun: i64 = ANY_CARD
        self.zone: i64 = PLAY
        self.top: i64 = 0
        self.controller: i64 = EACH
        self.types: i64 = ANY_TYPE
        self.houses: i64 = 0
        self.traits: i64 = 0
        self.marks: i64 = 0
        self.title: i64 = NONE
        self.states: i64 = 0  # all of these must hold
        self.plain = True  # nothing below is set
        self.named = False  # it has the title that the ability named
        self.min_strength: Amount | None = None
        self.max_strength: Amount | None = None
        self.max_cost: Amount | None = None
        self.but: Selector | None = None
        self.attached_to: Selector | None = None
        self.with_attachment: Selector | None = None
        self.any_of: list[Selector] = []


class Amount:
    """A measure, times one number, plus another."""

    def __init__(self, plus: i64) -> None:
        self.measure: i64 = OF_NUMBER
        self.cards: Selector | None = None
        self.who: i64 = YOU
        self.times: i64 = 1
        self.plus = plus


class Condition:
    def __init__(self) -> None:
        self.amount: Amount | None = None
        self.at_least: Amount | None = None
        self.at_most: Amount | None = None
        self.season: i64 = NONE
        self.phase: i64 = NONE
        self.challenge: i64 = 0
        self.role: i64 = 0
        self.unopposed = False
        self.negated = False
        self.any_of: list[Condition] = []


class Step:
    """One cost, target or effect."""

    def __init__(self, number: i64, verb: i64, amount: Amount) -> None:
        self.number = number  # in the box
        self.verb = verb  # in `EFFECTS`
        self.amount = amount
        self.who: i64 = YOU
        self.to: i64 = YOU
        self.cards: Selector | None = None
        self.count: Amount | None = None  # set if the cards are chosen, and not all affected
        self.up_to = False
        self.you_choose = False  # in place of `them`
        self.per_card = False  # the amount is worked out for each card, as "that"
        self.repeats = False
        self.conditions: list[Condition] = []
        self.then = False
        self.otherwise = False
        self.may = False
        self.alternative: Step | None = None
        self.is_cost = False
        self.purposes: list[Step] = []  # of a choice: the steps that act on it, or spare it
        self.spares = False  # what it chooses escapes its purposes
        self.unsaveable = False
        self.until: i64 = THIS_PHASE
        self.word: i64 = 0  # a challenge type, season, zone or player rule
        self.layers: i64 = 0
        self.gains: i64 = 0
        self.loses: i64 = 0
        self.icon_change: i64 = 0  # a tally
        self.traits: i64 = 0
        self.ability: i64 = NONE  # what `later` waits with


class Ability:
    def __init__(self, number: i64, card: i64, kind: i64) -> None:
        self.number = number  # in the box
        self.card = card
        self.kind = kind
        self.triggered = False  # by choice: an action, a response, or an event out of Shadows
        self.zone: i64 = PLAY
        self.timing: i64 = 0
        self.trigger_player: i64 = EACH
        self.trigger_card: Selector | None = None
        self.conditions: list[Condition] = []
        self.steps: list[Step] = []  # targets, costs, effects
        self.first_effect: i64 = 0
        self.limit: i64 = 0
        self.per: i64 = THIS_PHASE
        self.limited = False  # a Limited Response
        self.uncancellable = False
        self.minds_that = False  # it matters which card set it off
        self.solitary = False  # it only gives its controller cards or gold
        self.kneels_itself = False
        self.escapes = False  # as a save, it can get a character out of a terminal effect
