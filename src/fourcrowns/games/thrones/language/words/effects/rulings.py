"""Effects that rule on a topic: prohibitions, permissions and changes to numbers."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from fourcrowns.games.thrones.language.compile import Compiler
from fourcrowns.games.thrones.language.condition import If, all_of
from fourcrowns.games.thrones.language.english import either
from fourcrowns.games.thrones.language.selector import Cards, SelectorEntry, pronoun
from fourcrowns.games.thrones.language.step import Lasts, OnCards, Setting, WithAmount
from fourcrowns.games.thrones.language.word import Small, Some, Trait, one_of
from fourcrowns.games.thrones.language.words import log
from fourcrowns.games.thrones.language.words.effects.flow import Block, block_as_order
from fourcrowns.games.thrones.language.words.effects.player_rules import PlayerRule
from fourcrowns.games.thrones.language.words.marks import ICONS, PLAYER_RULES, IconName
from fourcrowns.games.thrones.language.words.rulings import (
    CARD_RULINGS,
    NUMBERS,
    PLAYER_RULINGS,
    RulingWord,
)
from fourcrowns.games.thrones.language.words.terms import SEASONS, SeasonName
from fourcrowns.games.thrones.rules.abilities.offers import EVENT_PRICE
from fourcrowns.games.thrones.rules.abilities.resolution import REDUCES_COST
from fourcrowns.games.thrones.rules.effects import lasting
from fourcrowns.games.thrones.rules.effects import rulings as rules
from fourcrowns.games.thrones.rules.model.ability import CONSTANT, MAX_AMOUNT, Effect, Step
from fourcrowns.games.thrones.rules.model.vocabulary import NO_SEASON
from fourcrowns.games.thrones.rules.phases.setup import SETUP_HAND
from fourcrowns.games.thrones.rules.queries.measures import EXTRA_AGENDA
from fourcrowns.games.thrones.rules.queries.rulings import (
    ADDING,
    CAPPING,
    FIXING,
    IMMUNITIES,
    LOSES_IMMUNITIES,
    SETTING,
)
from fourcrowns.games.thrones.rules.queries.totals import SPENDS_POWER, SPENDS_TOKENS


def _some(cards: SelectorEntry) -> str:
    return cards.noun(True) if cards.pronoun == "any" else cards.one_card()


class Ruling(Lasts):
    may_be_constant = True
    log = (log.LASTING,)
    worth = 0
    by: Cards | None = None
    challenge: Some[IconName] = ()
    whilst: Some[If] = Field(default=(), alias="while")

    @property
    def ruling(self) -> RulingWord | None:
        raise NotImplementedError

    def configure(self, step: Step, compiler: Compiler, setting: Setting) -> None:
        super().configure(step, compiler, setting)
        if self.ruling:
            step.topic, step.worth = self.ruling.topic, self.ruling.worth
        step.by = self.by.build(compiler) if self.by else None
        step.icons, step.whilst = ICONS.bits(self.challenge), compiler.conditions(self.whilst)
        step.depends = compiler.depends

    def ruled(self, english: str, what: SelectorEntry | None = None) -> str:
        said = english.format(
            what=what.noun(True)
            if what and what.pronoun == "any"
            else what.one_card()
            if what
            else "cards",
            by=_some(self.by) if self.by else "any card",
            challenge=f"{either(self.challenge)} ".lstrip(),
        )
        return said + (f" while {all_of(self.whilst)}" if self.whilst else "")


class Rule(Ruling, OnCards):
    """Applies a `rule` to cards. `by` narrows it to the abilities of some cards, `challenge` to
    some types of challenge, and `while` to times when its conditions hold.
    """

    word = "rule"
    phrase = "{cards} {rule}"
    example = 'rule = "cannot_be_chosen", by = { type = "event", controller = "opponents" }'
    reaches_hidden_cards = False
    rule: Annotated[str, one_of(CARD_RULINGS)]

    @property
    def ruling(self) -> RulingWord:
        return CARD_RULINGS[self.rule]

    def blanks(self, setting: Setting) -> dict[str, str]:
        return super().blanks(setting) | {"rule": self.ruled(self.ruling.english)}

    def in_force(self, setting: Setting, card: str, amount: int) -> str:
        return self.ruled(self.ruling.english) + self.how_long

    def build(self, compiler: Compiler) -> Effect:
        return rules.RuleOnCards()

    def configure(self, step: Step, compiler: Compiler, setting: Setting) -> None:
        super().configure(step, compiler, setting)
        step.beats_immunity = step.topic in (*IMMUNITIES, LOSES_IMMUNITIES)


class PlayerRuling(Ruling, PlayerRule):
    what: Cards | None = None
    once: bool = False
    next_action: bool = False

    def configure(self, step: Step, compiler: Compiler, setting: Setting) -> None:
        super().configure(step, compiler, setting)
        step.what = self.what.build(compiler) if self.what else None
        step.once, step.next_action = self.once or self.next_action, self.next_action
        compiler.box.hoards |= step.topic in (SPENDS_TOKENS, SPENDS_POWER)
        compiler.box.rules_setup |= step.topic is SETUP_HAND

    @property
    def how_long(self) -> str:
        if self.next_action:
            return ", for the next action only"
        return (", once," * self.once + super().how_long).rstrip(",")


class Restrict(PlayerRuling):
    """Applies a `rule` to the player. `what` narrows it to some cards, `challenge` to some types of
    challenge, and `while` to times when its conditions hold. A permission can be limited to `once`,
    or to the `next_action`.
    """

    word = "restrict"
    phrase = "{rule}"
    worth = -12
    example = 'player = "opponents", rule = "cannot_trigger", what = "location"'
    rule: Annotated[str, one_of([*PLAYER_RULES, *PLAYER_RULINGS])]

    @model_validator(mode="after")
    def _narrows_only_a_ruling(self) -> Self:
        narrowed = self.what or self.by or self.challenge or self.whilst or self.once
        if not self.ruling and (narrowed or self.next_action):
            raise ValueError(f"{self.rule} is all or nothing, and cannot be narrowed")
        return self

    @property
    def ruling(self) -> RulingWord | None:
        return PLAYER_RULINGS.get(self.rule)

    def blanks(self, setting: Setting) -> dict[str, str]:
        english = (self.ruling or PLAYER_RULES[self.rule]).english
        if self.what and self.rule == "cannot_defend":
            english = english.replace("no defenders", "no {what} as defenders")
        return {"rule": self.ruled(english, self.what)}

    def build(self, compiler: Compiler) -> Effect:
        return (
            rules.RuleOnPlayers()
            if self.ruling
            else lasting.Restrict(PLAYER_RULES[self.rule].number)
        )


WAYS_TO_CHANGE = {"add": ADDING, "set": SETTING, "cap": CAPPING, "fix": FIXING}


class Change(PlayerRuling, WithAmount):
    """Changes one of the player's numbers, such as claim. `how` is `set`, `add`, `cap` or `fix`,
    and several changes apply in that order. Adding never takes the number below `minimum`. Its
    other fields narrow it, as they do for `restrict`. A constant ability whose `zone` is the hand
    or Shadows can change its own card's `penalty` or `shadows_price`.
    """

    word = "change"
    phrase = "have {change}"
    example = 'number = "power_to_win", amount = -5, minimum = 10, player = "opponents"'
    number: Annotated[str, one_of(NUMBERS)]
    how: Annotated[str, one_of(WAYS_TO_CHANGE)] = "add"
    minimum: Small | None = None

    @property
    def ruling(self) -> RulingWord:
        return NUMBERS[self.number]

    @property
    def constant_from(self) -> str:
        return {"penalty": "hand", "shadows_price": "shadows"}.get(self.number, "play")

    def blanks(self, setting: Setting) -> dict[str, str]:
        blanks = super().blanks(setting)
        change = {
            "add": "changed by {signed}",
            "set": "set to {amount}",
            "cap": "capped at {amount}",
            "fix": "fixed at {amount}",
        }
        in_a_pile = (
            setting.ability.kind == CONSTANT
            and setting.ability.zone == self.constant_from != "play"
        )
        whose = "the" if self.what and self.what.pronoun != "any" else blanks["their"]
        least = "" if self.minimum is None else f" (to a minimum of {self.minimum})"
        said = self.ruled(
            f"{whose} {self.ruling.english} " + _literal(change[self.how].format_map(blanks)),
            pronoun("this") if in_a_pile else self.what,
        )
        return {"change": said + least}

    def in_force(self, setting: Setting, card: str, amount: int) -> str:
        return super().in_force(setting, card, amount).replace("your ", "the ")

    def build(self, compiler: Compiler) -> Effect:
        return rules.ChangeNumber(
            WAYS_TO_CHANGE[self.how], -MAX_AMOUNT if self.minimum is None else self.minimum
        )

    def configure(self, step: Step, compiler: Compiler, setting: Setting) -> None:
        super().configure(step, compiler, setting)
        step.worth *= self.how == "add"
        lowers = (
            self.how == "add"
            and self.amount is not None
            and min(self.amount.plus, self.amount.times) < 0
        )
        step.sets_off = REDUCES_COST if lowers and "price" in self.number else None


def _literal(text: str) -> str:
    return text.replace("{", "{{").replace("}", "}}")


class HoldSeason(PlayerRule):
    """It is this `season` for as long as the effect lasts. Summer and Winter can hold at once."""

    word = "hold_season"
    phrase = "it is {season}"
    log = (log.LASTING,)
    worth = 15
    example = 'season = "winter"'
    season: SeasonName

    def blanks(self, setting: Setting) -> dict[str, str]:
        return {"season": SEASONS[self.season].english}

    def by_whom(self, deeds: str) -> str:
        return deeds

    def build(self, compiler: Compiler) -> Effect:
        return rules.HoldSeason(SEASONS[self.season].number, NO_SEASON)


class BarSeason(HoldSeason):
    """It is not this `season`, whatever other cards say."""

    word = "bar_season"
    phrase = "it cannot be {season}"
    log = (log.LASTING,)
    worth = 5
    example = 'season = "summer"'

    def build(self, compiler: Compiler) -> Effect:
        return rules.HoldSeason(NO_SEASON, SEASONS[self.season].number)


class ExtraAgenda(PlayerRule):
    """The player counts as having one more agenda, with these `traits` and no text."""

    word = "extra_agenda"
    phrase = "count as having one more {traits} agenda"
    log = (log.LASTING,)
    worth = 3
    example = 'traits = "Treaty"'

    traits: Some[Trait]

    def blanks(self, setting: Setting) -> dict[str, str]:
        return super().blanks(setting) | {"traits": " ".join(self.traits)}

    def configure(self, step: Step, compiler: Compiler, setting: Setting) -> None:
        super().configure(step, compiler, setting)
        step.topic = EXTRA_AGENDA

    def build(self, compiler: Compiler) -> Effect:
        return rules.ExtraAgenda(compiler.traits(self.traits))


class EventPrice(PlayerRule):
    """To play an event, the player must carry out these `steps`. Within them, `you` means that
    player.
    """

    word = "event_price"
    phrase = "have to {steps} to play an event"
    log = (log.LASTING,)
    worth = -10
    example = 'player = "opponents", steps = { do = "lose_power" }'

    steps: Block

    def blanks(self, setting: Setting) -> dict[str, str]:
        return super().blanks(setting) | {"steps": self._order(setting)[0]}

    def deed(self, setting: Setting) -> str:
        return super().deed(setting) + self._order(setting)[1]

    def _order(self, setting: Setting) -> tuple[str, str]:
        return block_as_order(self.steps, setting, super().blanks(setting)["their"])

    def configure(self, step: Step, compiler: Compiler, setting: Setting) -> None:
        super().configure(step, compiler, setting)
        step.topic, step.blocks = EVENT_PRICE, [compiler.block(self.steps, step)]
        step.blocks[0].nested = False  # it is no part of the event

    def build(self, compiler: Compiler) -> Effect:
        return rules.RuleOnPlayers()
