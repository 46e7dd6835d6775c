"""Effects that stay in force on a player: costs, totals, tolls and the challenges allowed."""

from fourcrowns.games.thrones.language.compile import Compiler
from fourcrowns.games.thrones.language.english import either, for_any_reader
from fourcrowns.games.thrones.language.selector import Cards, SelectorEntry, pronoun
from fourcrowns.games.thrones.language.step import Aimed, Lasts, Setting, WithAmount
from fourcrowns.games.thrones.language.word import Some
from fourcrowns.games.thrones.language.words import log
from fourcrowns.games.thrones.language.words.marks import (
    ICONS,
    IconName,
)
from fourcrowns.games.thrones.language.words.players import PLAYERS
from fourcrowns.games.thrones.rules.abilities.resolution import REDUCES_COST
from fourcrowns.games.thrones.rules.effects import lasting as rules
from fourcrowns.games.thrones.rules.model.ability import (
    CONSTANT,
    Effect,
    Step,
)


class PlayerRule(Lasts):
    may_be_constant = True

    def by_whom(self, deeds: str) -> str:
        who = PLAYERS[self.player]
        if self.may:
            return f"{who.english} may {deeds}"
        if who.second_person and deeds.startswith("be "):
            return f"{who.english} are {deeds.removeprefix('be ')}"
        return f"{who.english} {'' if who.second_person else 'will '}{deeds}"


class ChallengeRule(PlayerRule):
    challenge: Some[IconName] = ()

    @property
    def icons(self) -> int:
        return ICONS.bits(self.challenge or ICONS)

    def blanks(self, setting: Setting) -> dict[str, str]:
        return super().blanks(setting) | {"challenge": either(self.challenge or ICONS)}


class ReduceCost(PlayerRule, WithAmount):
    """Lowers the cost of the next card that the player plays and that fits `cards`. In a constant
    ability, it lowers the cost of all such cards or, with `zone = "hand"`, of its own.
    """

    word = "reduce_cost"
    phrase = "pay {amount} less gold for {cards}"
    log = (log.LASTING,)
    worth = 9
    example = 'cards = "character", amount = 2'
    cards: Cards | None = None

    @property
    def constant_from(self) -> str:
        return "hand"

    def subject(self, setting: Setting) -> SelectorEntry:
        own_cost = setting.ability.zone == "hand" and setting.ability.kind == CONSTANT
        return self.cards or pronoun("this" if own_cost else "any")

    def blanks(self, setting: Setting) -> dict[str, str]:
        blanks, cards = super().blanks(setting), self.subject(setting)
        which = "each" if setting.ability.kind == CONSTANT else "the next"
        played = f"{which} {cards.noun(their=blanks['their'])} played"
        return blanks | {"cards": played if cards.pronoun == "any" else cards.one_card()}

    def configure(self, step: Step, compiler: Compiler, setting: Setting) -> None:
        super().configure(step, compiler, setting)
        step.cards = self.subject(setting).build(compiler)
        step.sets_off = REDUCES_COST

    def build(self, compiler: Compiler) -> Effect:
        return rules.ReduceCost()


class ChangeClaim(PlayerRule, WithAmount):
    """Raises or lowers the claim of the player's plot."""

    word = "change_claim"
    phrase = "have {signed} claim"
    log = (log.LASTING,)
    worth = 25
    example = 'until = "challenge"'

    def build(self, compiler: Compiler) -> Effect:
        return rules.ChangeClaim()


class ChangeIncome(PlayerRule, WithAmount):
    """Raises or lowers the player's income."""

    word = "change_income"
    phrase = "have {signed} income"
    log = (log.LASTING,)
    worth = 8
    example = 'player = "opponents", amount = -1, until = "round"'

    def build(self, compiler: Compiler) -> Effect:
        return rules.ChangeIncome()


class ChangeInitiative(PlayerRule, WithAmount):
    """Raises or lowers the player's initiative."""

    word = "change_initiative"
    phrase = "have {signed} initiative"
    log = (log.LASTING,)
    worth = 1
    example = "amount = 3"

    def build(self, compiler: Compiler) -> Effect:
        return rules.ChangeInitiative()


class ExtraChallenge(ChallengeRule):
    """Allows one more challenge of each type in `challenge`, which is all three by default."""

    word = "extra_challenge"
    phrase = "have one more {challenge} challenge to initiate"
    log = (log.LASTING,)
    worth = 15
    example = 'challenge = "power"'

    def build(self, compiler: Compiler) -> Effect:
        return rules.ExtraChallenge(self.icons)


class Toll(ChallengeRule, WithAmount):
    """The player must pay the defender to initiate a challenge of these types."""

    word = "toll"
    phrase = "owe the defender {amount} gold for each {challenge} challenge"
    log = (log.LASTING,)
    worth = -5
    example = 'player = "opponents", challenge = "military"'

    def build(self, compiler: Compiler) -> Effect:
        return rules.ChallengeToll(self.icons)


class Levy(Toll):
    """A `toll` that is paid to the ability's controller."""

    word = "levy"
    phrase = "owe this card's controller {amount} gold for each {challenge} challenge"
    log = (log.LASTING,)
    worth = -15
    example = 'player = "opponents", challenge = "military"'
    may_be_constant = False

    def in_force(self, setting: Setting, card: str, amount: int) -> str:
        return for_any_reader(super().in_force(setting, card, amount), card)

    def build(self, compiler: Compiler) -> Effect:
        return rules.Levy(self.icons)


class EventToll(PlayerRule, WithAmount):
    """The player must pay any opponent to play an event."""

    word = "event_toll"
    phrase = "owe an opponent {amount} gold for each event played"
    log = (log.LASTING,)
    worth = -5
    example = 'player = "opponents"'

    def build(self, compiler: Compiler) -> Effect:
        return rules.EventToll()


class SwapPlots(PlayerRule, Aimed):
    """For a time, the player and `to` hold each other's plot decks and used plots."""

    word = "swap_plots"
    phrase = "exchange plot decks and used plots with {to}"
    log = (log.LASTING,)
    worth = 0
    example = 'until = "round"'
    may_be_constant = False
    usually_to = "opponents"

    def build(self, compiler: Compiler) -> Effect:
        return rules.SwapPlots()


class BarChallenge(ChallengeRule, Aimed):
    """The player cannot initiate challenges of these types against `to`."""

    word = "bar_challenge"
    phrase = "initiate no {challenge} challenge against {to}"
    log = (log.LASTING,)
    worth = -10
    example = 'player = "opponents", to = "you", challenge = "intrigue"'
    usually_to = "opponents"

    def in_force(self, setting: Setting, card: str, amount: int) -> str:
        return for_any_reader(super().in_force(setting, card, amount), card)

    def build(self, compiler: Compiler) -> Effect:
        return rules.BarChallenge(self.icons)
