"""A step is one cost or effect of an ability. Each effect's entry extends the classes here."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Self

from pydantic import BeforeValidator, Field, SerializeAsAny, model_validator

from fourcrowns.games.thrones.language.amount import ONE, AmountEntry, Number
from fourcrowns.games.thrones.language.condition import If, all_of
from fourcrowns.games.thrones.language.english import signed, speaking_of, their_word, with_article
from fourcrowns.games.thrones.language.log_line import LogLine
from fourcrowns.games.thrones.language.selector import Cards, SelectorEntry, pronoun
from fourcrowns.games.thrones.language.upgrade import is_released_default
from fourcrowns.games.thrones.language.word import A_TARGET, Part, Referent, Some, one_of
from fourcrowns.games.thrones.language.words.players import PLAYERS, PlayerName, referents
from fourcrowns.games.thrones.language.words.pronouns import GroupName, group_named, group_number
from fourcrowns.games.thrones.language.words.terms import PERIODS, PeriodName
from fourcrowns.games.thrones.rules.model.ability import CONSTANT, MAX_AMOUNT, Amount, Effect, Step
from fourcrowns.games.thrones.rules.model.vocabulary import NONE
from fourcrowns.packs.mistakes import loose

if TYPE_CHECKING:
    from fourcrowns.games.thrones.language.ability import AbilityEntry
    from fourcrowns.games.thrones.language.compile import Compiler

_OF_THEM = re.compile(r"\b(they|their|that player)\b")

EFFECTS: dict[str, type["StepEntry"]] = {}


@dataclass(frozen=True)
class Setting:
    """Where a step stands."""

    ability: "AbilityEntry"
    card_type: str


class StepEntry(Part):
    """An entry's docstring is its meaning, and its fields are those that a pack may give it."""

    word: ClassVar[str]
    """What `do` says."""
    phrase: ClassVar[str]
    """Its English, with blanks that `blanks` fills."""
    log: ClassVar[Sequence[LogLine]]
    """The lines that it adds to the log."""
    worth: ClassVar[int]
    """To bots, in tenths of a gold: for the player who does it, or the card's controller."""
    example: ClassVar[str] = ""
    """Its fields, in TOML."""
    example_timing: ClassVar[str] = 'action = "any"'

    supplies: ClassVar[Referent | None] = None
    costs: ClassVar[int] = 0
    """What an ability is said to cost, if this is among its costs."""
    may_be_constant: ClassVar[bool] = False
    is_a_deed: ClassVar[bool] = True
    """False if its English states what holds, and cannot follow "each opponent must"."""
    hints: ClassVar[Mapping[str, str]] = {}
    """What to write in place of a field that it does not take."""

    do: str
    player: PlayerName = "you"
    conditions: Some[If] = Field(default=(), alias="if")
    then: bool = False
    otherwise: bool = False
    may: bool = False
    alternative: "AnyStep | None" = Field(default=None, alias="or")

    @classmethod
    def __pydantic_init_subclass__(cls, **options: Any) -> None:
        if "word" in vars(cls):
            assert cls.word not in EFFECTS, f"{cls.word} is defined twice"
            EFFECTS[cls.word] = cls

    @model_validator(mode="after")
    def _two_ways_at_most(self) -> Self:
        if self.alternative and self.alternative.alternative:
            raise ValueError("a step has at most one alternative")
        return self

    def check_within(self, ability: "AbilityEntry") -> None:
        """Refuse an ability that it cannot be part of."""

    def needs(self) -> Iterator[Referent]:
        return referents(self.player)

    def supplied(self) -> Iterator[Referent]:
        return filter(None, [self.supplies])

    def option(self, number: int, compiler: "Compiler", setting: Setting) -> str:
        """The label of an answer, for an effect that asks for an option."""
        raise NotImplementedError

    @property
    def constant_from(self) -> str:
        """The zone, besides play, from which it may be constant."""
        return "play"

    @property
    def towards(self) -> str:
        return "you"

    @property
    def is_choice(self) -> bool:
        return self.may or self.alternative is not None

    @property
    def is_an_order(self) -> bool:
        """Its English can follow "pay 1 gold to"."""
        return self.player == "you" and not (self.conditions or self.may)

    @property
    def is_private_gain(self) -> bool:
        """It only gives its controller a fixed gain, so its order among passives cannot matter."""
        return False

    @property
    def escapes(self) -> bool:
        """It could get a character out of an effect that would kill it again once saved."""
        return False

    @property
    def lift(self) -> int | None:
        """The most STR by which it does that, or None if it takes the character out of play."""
        return None

    def subject(self, setting: Setting) -> SelectorEntry | None:
        """The cards that it is about, which it need not name if they are the obvious ones."""
        return None

    def build(self, compiler: "Compiler") -> Effect:
        raise NotImplementedError

    def configure(self, step: Step, compiler: "Compiler", setting: Setting) -> None:
        """Copy the fields that the rules read of any step."""
        step.worth = self.worth
        step.may, step.then, step.otherwise = self.may, self.then, self.otherwise
        step.conditions = compiler.conditions(self.conditions)

    def blanks(self, setting: Setting) -> dict[str, str]:
        # An alternative names no player, and is carried out by that of its step.
        return {"their": their_word() if self.player == "you" else "their"}

    def form(self, setting: Setting) -> str:
        """The phrase, or one that reads better here."""
        return self.phrase

    def deed(self, setting: Setting) -> str:
        """What it does, without who does it or whether."""
        return self.form(setting).format_map(self.blanks(setting))

    def deed_of(self, player: str, setting: Setting) -> str:
        """The deed, as the card's text asks it of this player."""
        return self.deed(setting)

    def by_whom(self, deeds: str) -> str:
        if not (self.is_a_deed or self.may or self.player == "you"):
            return f"for {PLAYERS[self.player].english}, {deeds}"
        if self.may or self.player != "you":
            return f"{PLAYERS[self.player].english} {'may' if self.may else 'must'} {deeds}"
        return deeds

    def english(self, setting: Setting) -> str:
        with speaking_of("your" if self.player == "you" else "their"):
            ways = [way.deed_of(self.player, setting) for way in (self, self.alternative) if way]
            text, tests = self.by_whom(" or ".join(ways)), all_of(self.conditions)
        who = PLAYERS[self.player]
        if who.any_one and text.startswith(who.english) and _OF_THEM.search(tests):
            rest = text.replace(who.english, "that player", 1)
            text = f"for {who.english}, {setting.ability.if_or_while} {tests}, {rest}"
        elif self.conditions:
            text = f"{setting.ability.if_or_while} {tests}, {text}"
        return "then " * self.then + "otherwise " * self.otherwise + text

    def in_force(self, setting: Setting, card: str, amount: int) -> str:
        """Its English once it has been carried out and stays on the board, for any reader."""
        return self.deed(setting)


HINTS = {
    "to": "for who does it, give player",
    "cards": "it acts on a player, not on cards",
    "choose": "it acts on a player, not on cards",
    "count": "give amount",
}


def _read_step(data: Any) -> Any:
    """Hands the table to the entry that its `do` names."""
    if not isinstance(data, Mapping):
        return data
    entry = EFFECTS[
        _Verb.model_validate({k: v for k, v in data.items() if loose(str(k)) == "do"}).do
    ]
    given = {}
    for key, value in data.items():
        name = loose(str(key))
        if name in _field_names(entry) or not any(
            name in _field_names(e) for e in EFFECTS.values()
        ):
            given[key] = entry.word if name == "do" else value
        elif not is_released_default(name, value):
            hint = entry.hints.get(name, HINTS.get(name))
            raise ValueError(f"{entry.word} takes no {name}" + (f": {hint}" if hint else ""))
    return entry.model_validate(given)


@cache
def _field_names(entry: type[StepEntry]) -> set[str]:
    return {field.alias or name for name, field in entry.model_fields.items()}


class _Verb(Part):
    do: Annotated[str, one_of(EFFECTS)]


AnyStep = Annotated[SerializeAsAny[StepEntry], BeforeValidator(_read_step)]
StepEntry.model_rebuild()


class WithAmount(StepEntry):
    amount: Number | None = None

    def configure(self, step: Step, compiler: "Compiler", setting: Setting) -> None:
        super().configure(step, compiler, setting)
        step.amount = (self.amount or ONE).build(compiler)
        step.per_card = self.amount is not None and pronoun("it") in self.amount.parts()

    def blanks(self, setting: Setting) -> dict[str, str]:
        number, each = (self.amount or ONE).english()
        return super().blanks(setting) | {
            "amount": number + each,
            "amount_cards": f"{number} card{'' if number == '1' else 's'}{each}",
            "signed": signed(number) + each,
        }

    def in_force(self, setting: Setting, card: str, amount: int) -> str:
        return self.model_copy(update={"amount": AmountEntry.exactly(amount)}).deed(setting)


class Aimed(StepEntry):
    """It is between the player who does it and another."""

    usually_to: ClassVar[str] = "you"
    to: PlayerName | None = None

    @property
    def towards(self) -> str:
        return self.to or self.usually_to

    def needs(self) -> Iterator[Referent]:
        return referents(self.player, self.to)

    def configure(self, step: Step, compiler: "Compiler", setting: Setting) -> None:
        super().configure(step, compiler, setting)
        step.names_recipient = self.to is not None

    def blanks(self, setting: Setting) -> dict[str, str]:
        return super().blanks(setting) | {"to": PLAYERS[self.towards].someone}


class Lasts(StepEntry):
    until: PeriodName = "phase"

    def configure(self, step: Step, compiler: "Compiler", setting: Setting) -> None:
        super().configure(step, compiler, setting)
        step.until = PERIODS[self.until].number

    @property
    def is_an_order(self) -> bool:
        return False

    @property
    def how_long(self) -> str:
        if self.until in ("plot", "challenges_phase"):
            return f" until {PERIODS[self.until].english}"
        return "" if self.until == "game" else f" this {PERIODS[self.until].english}"

    def deed(self, setting: Setting) -> str:
        return super().deed(setting) + self.how_long * (setting.ability.kind != CONSTANT)


def _counts_all(count: AmountEntry, cards: SelectorEntry) -> bool:
    plain = count.measure == "cards" and (count.times, count.plus, count.maximum) == (1, 0, None)
    if not (plain and count.cards and count.cards.controller in (None, cards.controller)):
        return False
    return count.cards.model_copy(update={"controller": cards.controller}) == cards


class OnCards(StepEntry):
    usually_on: ClassVar[str | None] = None
    """The pronoun that it means if it names no cards, where that is not the ability's own card."""
    reaches_hidden_cards: ClassVar[bool] = True
    moves: ClassVar[bool] = False
    """It takes its cards out of any pile that they are in."""
    on_counters: ClassVar[bool] = False
    """It takes power or tokens off its cards, which no immunity guards unless they are chosen."""
    hints = {"amount": "for how many cards, give choose and count"}

    cards: Cards | None = None
    choose: Cards | None = None
    count: Number | None = None
    up_to: bool = False
    total_cost: Number | None = None
    you_choose: bool = False
    group: GroupName | None = Field(default=None, alias="as")

    @model_validator(mode="after")
    def _can_find_its_cards(self) -> Self:
        cards = self.choose or self.cards
        if self.cards and self.choose:
            raise ValueError("give cards or choose, not both")
        if cards and cards.secret and not self.reaches_hidden_cards:
            raise ValueError(f"{self.do} cannot reach hidden cards: put choose on the effect")
        if self.choose and self.choose.zone == "deck" and self.choose.controller:
            raise ValueError("a player searches their own deck, so it takes no controller")
        if self.you_choose and (not self.choose or self.choose.secret):
            raise ValueError("you_choose needs choose, among cards that everyone can see")
        if self.total_cost and not (self.up_to and self.choose and not self.choose.secret):
            raise ValueError("total_cost needs up_to, and cards that everyone can see")
        if (self.count or self.up_to) and not self.choose:
            raise ValueError("count and up_to go with choose: cards means all that fit")
        return self

    @property
    def is_choice(self) -> bool:
        return super().is_choice or self.choose is not None

    def subject(self, setting: Setting) -> SelectorEntry:
        ability = setting.ability
        if named := self.choose or self.cards:
            return named
        if any(self is cost or self is cost.alternative for cost in ability.costs):
            return pronoun("this")
        if ability.target or any(
            step.supplies is A_TARGET for step in (*ability.targets, *ability.effects)
        ):
            return pronoun("target")
        on_host = ability.kind == CONSTANT and setting.card_type == "attachment"
        return pronoun(self.usually_on or ("host" if on_host else "this"))

    def configure(self, step: Step, compiler: "Compiler", setting: Setting) -> None:
        super().configure(step, compiler, setting)
        step.cards = self.subject(setting).build_for_play(compiler)
        step.count = (self.count or ONE).build(compiler) if self.choose else None
        if self.total_cost:
            step.total_cost = self.total_cost.build(compiler)
            step.count = step.count if self.count else Amount(MAX_AMOUNT)
        step.up_to, step.you_choose = self.up_to, self.you_choose
        step.moves = self.moves
        if self.on_counters and compiler.box.version > 1:
            step.peripheral = setting.ability.no_targets or not self.choose
        step.group = group_number(self.group) if self.group else NONE

    def supplied(self) -> Iterator[Referent]:
        yield from super().supplied()
        if self.group:
            yield group_named(self.group)

    def blanks(self, setting: Setting) -> dict[str, str]:
        blanks = super().blanks(setting)
        return blanks | {"cards": self._cards_english(setting, blanks["their"])}

    def _cards_english(self, setting: Setting, their: str) -> str:
        selector = self.subject(setting)
        if selector.pronoun != "any":
            return selector.one_card()
        noun = selector.noun(their=their)
        if noun.startswith("card among the top 1 of") and not self.count:
            return noun.replace("card among the top 1", "the top card", 1)
        if not self.choose:
            return f"each {noun}"
        if any(self is cost for cost in setting.ability.costs) and selector.zone == "play":
            selector = selector.model_copy(update={"controller": "you"})
        count = self.count or ONE
        number, each = count.english(as_x=self.up_to)
        if self.up_to and not self.total_cost and _counts_all(count, selector):
            return f"any number of {selector.noun(True, their)}"
        if self.total_cost:
            many = f"up to {number}" if self.count else "any number of"
            limit = "".join(self.total_cost.english())
            return f"{many} {selector.noun(True, their)} of total printed cost {limit} or less"
        if number == "1" and not self.up_to:
            return with_article(selector.noun(their=their)) + each
        return f"{'up to ' * self.up_to}{number} {selector.noun(number != '1', their)}{each}"

    def deed(self, setting: Setting) -> str:
        searches = self.choose is not None and self.choose.zone == "deck"
        return (
            super().deed(setting)
            + self.after_search * searches
            + (f" ({self.group})" if self.group else "")
        )

    @property
    def after_search(self) -> str:
        return ", show it, and shuffle"

    def by_whom(self, deeds: str) -> str:
        if self.phrase.startswith("{cards} ") and (self.may or self.player != "you"):
            deeds = f"have it that {deeds}"
        if self.you_choose:
            return f"for {PLAYERS[self.player].english}, {'you may ' * self.may}{deeds}"
        return super().by_whom(deeds)
