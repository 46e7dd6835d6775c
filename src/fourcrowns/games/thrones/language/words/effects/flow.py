"""Effects that steer an ability: runs of steps, choices between them, and things named."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Self

from pydantic import Field

from fourcrowns.games.thrones.language.compile import Compiler
from fourcrowns.games.thrones.language.english import in_third_person
from fourcrowns.games.thrones.language.log_line import LogLine, Telling
from fourcrowns.games.thrones.language.step import AnyStep, OnCards, Setting, StepEntry, WithAmount
from fourcrowns.games.thrones.language.upgrade import upgrade
from fourcrowns.games.thrones.language.word import Part, Some, one_of
from fourcrowns.games.thrones.language.words.terms import PERIODS
from fourcrowns.games.thrones.rules.effects import flow as rules
from fourcrowns.games.thrones.rules.model.ability import Effect, Step


def _option(told: Telling) -> str:
    entry, ability = told.compiler.steps[told.a]
    option = entry.option(told.b, told.compiler, told.compiler.setting(ability))
    retold = None if told.their == "your" else in_third_person(option)
    return f"{told.who} chose: {retold or option}."


OPTION = LogLine("option", _option)

Block = Annotated[Some[AnyStep], Field(min_length=1)]


def _english(block: Sequence[StepEntry], setting: Setting) -> str:
    return ", and ".join(step.english(setting) for step in block)


def block_as_order(block: Sequence[StepEntry], setting: Setting, their: str) -> tuple[str, str]:
    """What follows "must", and what then ends the sentence, for a player whose things are `their`.

    Within a block, the player who carries it out is "you".
    """
    deeds = _english(block, setting)
    order = deeds if their == "your" else in_third_person(deeds)
    if order and all(step.is_an_order for step in block):
        return order, ""
    return "do this", f": {deeds}" if their == "your" else f', as "you": {deeds}'


class WithBlocks(StepEntry):
    def deed_of(self, player: str, setting: Setting) -> str:
        deed = self.deed(setting)
        return deed if player == "you" else f'do this, as "you": {deed}'

    def by_whom(self, deeds: str) -> str:
        return super().by_whom(f"do this: {deeds}" if self.may and self.player == "you" else deeds)


class Steps(WithBlocks):
    """Groups several `steps`, so that one `may`, `or` or `if` covers them all. Within them, `you`
    means the player who carries them out.
    """

    word = "steps"
    phrase = "{steps}"
    log = ()
    worth = 0
    example = 'may = true, steps = [{ do = "pay_gold" }, { do = "draw", then = true }]'
    steps: Block

    def blanks(self, setting: Setting) -> dict[str, str]:
        return {"steps": _english(self.steps, setting)}

    def configure(self, step: Step, compiler: Compiler, setting: Setting) -> None:
        super().configure(step, compiler, setting)
        step.blocks = [compiler.block(self.steps, step)]

    def build(self, compiler: Compiler) -> Effect:
        return rules.Steps()


class Repeat(Steps, WithAmount):
    """Carries out `steps` so many times."""

    word = "repeat"
    phrase = "{amount} times, {steps}"
    example = 'amount = 2, steps = { do = "draw", or = { do = "gain_gold" } }'

    def blanks(self, setting: Setting) -> dict[str, str]:
        return WithAmount.blanks(self, setting) | super().blanks(setting)

    def build(self, compiler: Compiler) -> Effect:
        return rules.Repeat()


class ChooseOne(WithBlocks):
    """The player picks one of the `options`, each of which is a step or a list of steps. Within an
    option, `you` means that player.
    """

    word = "choose_one"
    phrase = "choose one: {options}"
    log = (OPTION,)
    worth = 0
    example = 'options = [{ do = "draw" }, { do = "gain_gold" }, { do = "gain_power" }]'
    options: Annotated[tuple[Block, ...], Field(min_length=2, max_length=12)]

    each_once_per: Annotated[str, one_of(("phase", "round"))] | None = None

    def children(self) -> Iterator[Part]:
        yield from super().children()
        yield from (step for block in self.options for step in block)

    def upgraded(self) -> Self:
        options = tuple(tuple(map(upgrade, block)) for block in self.options)
        return self if options == self.options else self.model_copy(update={"options": options})

    def blanks(self, setting: Setting) -> dict[str, str]:
        limit = f" (each once per {self.each_once_per})" if self.each_once_per else ""
        return {"options": "; or ".join(_english(block, setting) for block in self.options) + limit}

    def option(self, number: int, compiler: Compiler, setting: Setting) -> str:
        return _english(self.options[number], setting)

    def configure(self, step: Step, compiler: Compiler, setting: Setting) -> None:
        super().configure(step, compiler, setting)
        step.blocks = [compiler.block(block, step) for block in self.options]
        for block in step.blocks if self.each_once_per else ():
            block.limit, block.per = 1, PERIODS[self.each_once_per or "phase"].number

    def build(self, compiler: Compiler) -> Effect:
        return rules.ChooseOne()


class ForEach(OnCards):
    """Carries out `steps` once for each of the cards, which is `that` within them. There,
    `you` means the player who carries them out.
    """

    word = "for_each"
    phrase = "for {cards}, {steps}"
    log = ()
    worth = 0
    example = 'cards = "location", steps = { do = "gain_gold", player = "that_controller" }'
    reaches_hidden_cards = False
    steps: Block

    def blanks(self, setting: Setting) -> dict[str, str]:
        blanks = super().blanks(setting)
        if self.you_choose or blanks["their"] == "your":
            return blanks | {"steps": _english(self.steps, setting)}
        return blanks | {"steps": "".join(block_as_order(self.steps, setting, "their"))}

    def configure(self, step: Step, compiler: Compiler, setting: Setting) -> None:
        super().configure(step, compiler, setting)
        step.blocks = [compiler.block(self.steps, step)]

    def build(self, compiler: Compiler) -> Effect:
        return rules.ForEach()


class Remember(WithAmount):
    """Stores the amount as `x`, so that later steps can use it even after it has changed."""

    word = "remember"
    phrase = "let X be {amount}"
    log = ()
    worth = 0
    example = 'amount = "hand"'
    is_a_deed = False

    def build(self, compiler: Compiler) -> Effect:
        return rules.Remember()

    def blanks(self, setting: Setting) -> dict[str, str]:
        blanks, amount = super().blanks(setting), self.amount
        if amount and not amount.is_fixed and amount.times == 1 and not amount.plus:
            blanks["amount"] = amount.measure_english()
        return blanks


class ChooseNumber(WithAmount):
    """The player picks a number from 1 to the amount, which becomes `x`."""

    word = "choose_number"
    phrase = "choose X, from 1 to {amount}"
    log = (OPTION,)
    worth = 0
    example = "amount = 4"

    def option(self, number: int, compiler: Compiler, setting: Setting) -> str:
        return str(number + 1)

    def build(self, compiler: Compiler) -> Effect:
        return rules.ChooseNumber()


class NameTrait(StepEntry):
    """The player picks a trait that some card at the table has. `named_trait = true` then means
    it."""

    word = "name_trait"
    phrase = "name a trait"
    log = (OPTION,)
    worth = 0

    def option(self, number: int, compiler: Compiler, setting: Setting) -> str:
        return compiler.trait_names[number]

    def build(self, compiler: Compiler) -> Effect:
        compiler.every_trait = True
        return rules.NameTrait()
