"""Effects that stay in force on cards, or leave an ability waiting. Most may also be constant."""

from typing import Annotated, Self

from pydantic import model_validator

from fourcrowns.engine.log import join
from fourcrowns.games.thrones.language.ability import AbilityEntry
from fourcrowns.games.thrones.language.amount import AmountEntry, Number
from fourcrowns.games.thrones.language.compile import Compiler
from fourcrowns.games.thrones.language.english import for_any_reader, signed, with_article
from fourcrowns.games.thrones.language.log_line import About, LogLine
from fourcrowns.games.thrones.language.selector import pronoun
from fourcrowns.games.thrones.language.step import Lasts, OnCards, Setting, WithAmount
from fourcrowns.games.thrones.language.text import ability_text
from fourcrowns.games.thrones.language.word import Some, Trait, one_of
from fourcrowns.games.thrones.language.words import log
from fourcrowns.games.thrones.language.words.marks import (
    CARD_RULES,
    LATE_RULES,
    MARKS,
    TRUE_KEYWORDS,
    MarkName,
)
from fourcrowns.games.thrones.language.words.terms import HOUSES, TYPES, HouseName
from fourcrowns.games.thrones.rules.effects import lasting as rules
from fourcrowns.games.thrones.rules.model.ability import (
    ACTION,
    BLANK_LAYER,
    CONSTANT,
    ICON_LAYER,
    MAX_AMOUNT,
    PASSIVE,
    REPLACEMENT,
    RESPONSE,
    STRENGTH_LAYER,
    TYPE_LAYER,
    Amount,
    Effect,
    Step,
)
from fourcrowns.games.thrones.rules.model.vocabulary import (
    ANY_NAVAL,
    COUNTS_NO_POWER,
    TAXES_ITS_HOST,
)


class Modify(Lasts, OnCards):
    """Changes STR, marks, traits, Houses and type, or blanks the text box. A blanked card keeps its
    printed traits, unless you set `blank_traits`. In a constant ability's `strength`, `that` means
    each affected card.
    """

    word = "modify"
    phrase = "{cards} {changes}"
    log = (log.LASTING,)
    worth = 0
    example = 'choose = "character", strength = 2, gains = "stealth"'
    may_be_constant = True
    reaches_hidden_cards = False
    hints = {"amount": "to change STR, give strength"}

    strength: Number | None = None
    gains: Some[MarkName] = ()
    loses: Some[MarkName] = ()
    traits: Some[Trait] = ()
    loses_traits: Some[Trait] = ()
    loses_all: Some[Annotated[str, one_of(("traits", "keywords", "icons"))]] = ()
    all_traits: bool = False
    houses: Some[HouseName] = ()
    blank: bool = False
    blank_traits: bool = False
    type: Annotated[str, one_of(("character", "location"))] | None = None

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if not (
            self.strength
            or self.gains
            or self.loses
            or self.traits
            or self.blank
            or self.type
            or self.loses_traits
            or self.loses_all
            or self.all_traits
            or self.houses
        ):
            raise ValueError("modify needs one of strength, gains, loses, traits, blank, type")
        if self.blank_traits and not self.blank:
            raise ValueError("blank_traits goes with blank")
        return self

    @property
    def escapes(self) -> bool:
        return self.strength is not None or "cannot_be_weakened" in self.gains

    @property
    def lift(self) -> int:
        return self.strength.plus if self.strength and self.strength.is_fixed else MAX_AMOUNT

    def blanks(self, setting: Setting) -> dict[str, str]:
        return super().blanks(setting) | {"changes": self._changes(self.strength)}

    def in_force(self, setting: Setting, card: str, amount: int) -> str:
        return self._changes(self.strength and AmountEntry.exactly(amount)) + self.how_long

    def _changes(self, strength: AmountEntry | None) -> str:
        parts = ["has a blank text box" + " (traits too)" * self.blank_traits] if self.blank else []
        parts += [f"is {with_article(self.type)}"] if self.type else []
        if strength:
            number, each = strength.english()
            parts.append(f"gets {signed(number)} STR{each}")
        gained = [MARKS[name].noun for name in self.gains if name not in CARD_RULES]
        gained += ["all traits"] * self.all_traits
        if gained := gained + [f"the {trait} trait" for trait in self.traits]:
            parts.append(f"gains {join(gained)}")
        if self.loses:
            parts.append(f"loses {join([MARKS[name].noun for name in self.loses])}")
        lost = [f"the {trait} trait" for trait in self.loses_traits]
        if lost := lost + [f"all {kind}" for kind in self.loses_all]:
            parts.append(f"loses {join(lost)}")
        if self.houses:
            parts.append(f"also belongs to {join([HOUSES[name].english for name in self.houses])}")
        return join(parts + [MARKS[name].english for name in self.gains if name in CARD_RULES])

    def build(self, compiler: Compiler) -> Effect:
        layers = BLANK_LAYER * self.blank | ICON_LAYER * bool(self.traits)
        layers |= STRENGTH_LAYER * bool(self.strength)
        for name in (*self.gains, *self.loses):
            layers |= MARKS[name].layer
        gains, loses = MARKS.bits(self.gains), MARKS.bits(self.loses)
        compiler.box.fees |= bool(gains & TAXES_ITS_HOST)
        traits = -1 if self.all_traits else compiler.traits(self.traits)
        layers |= ICON_LAYER * (self.all_traits or "icons" in self.loses_all)
        layers |= TYPE_LAYER * bool(self.type)
        lost_traits = -1 if "traits" in self.loses_all else compiler.traits(self.loses_traits)
        layers |= ICON_LAYER * bool(lost_traits or self.houses)
        if "keywords" in self.loses_all:
            loses, layers = loses | TRUE_KEYWORDS, layers | STRENGTH_LAYER
        effect = rules.Modify(gains, loses, LATE_RULES, traits, layers)
        effect.lost_traits, effect.houses = lost_traits, HOUSES.bits(self.houses)
        effect.blanks_traits = self.blank_traits
        effect.strips_icons = "icons" in self.loses_all
        effect.kind = TYPES[self.type].number if self.type else 0
        return effect

    def configure(self, step: Step, compiler: Compiler, setting: Setting) -> None:
        super().configure(step, compiler, setting)
        gains = MARKS.bits(self.gains)
        step.amount = self.strength.build(compiler) if self.strength else Amount(0)
        step.per_card = self.strength is not None and any(
            part in (pronoun("that"), pronoun("it")) for part in self.strength.parts()
        )
        step.beats_immunity = gains == COUNTS_NO_POWER  # it shields a card, not the power on it
        compiler.box.late_defenders |= setting.ability.kind != CONSTANT and bool(gains & ANY_NAVAL)


class Ward(Lasts, OnCards):
    """Protects these cards. If one would be killed while the ability's own card is kneeling, that
    card stands and nobody dies. This is not a save, so "cannot be saved" does not stop it. This is
    an old word: in a new card, use a `later` with an `instead`.
    """

    word = "ward"
    phrase = "stand this card, if kneeling, in place of any kill of {cards}"
    log = (
        log.LASTING,
        log.STAND,
        LogLine("spared", "{its} was spared.", About.PIECE),
    )
    worth = 0
    example = 'choose = "character"'

    def in_force(self, setting: Setting, card: str, amount: int) -> str:
        return f"is guarded by {card} this {self.until}"

    def build(self, compiler: Compiler) -> Effect:
        return rules.Ward()


class Later(Lasts):
    """Leaves a passive `ability` waiting. It resolves once, or every time if it `repeats`."""

    word = "later"
    phrase = "{when}, {ability}"
    log = ()
    worth = 0
    example = 'ability = { passive = "phase_ends", effects = { do = "draw" } }'
    is_a_deed = False
    ability: AbilityEntry
    repeats: bool = False
    follows: bool = False
    """It still means its cards once they have gone from play to the dead pile."""

    @model_validator(mode="after")
    def _waits_with_a_passive(self) -> Self:
        if self.ability.kind not in (PASSIVE, REPLACEMENT):
            raise ValueError("later waits with a passive ability, or with an instead")
        return self

    @property
    def is_an_order(self) -> bool:
        return self.player == "you" and not (self.conditions or self.may)

    def deed(self, setting: Setting) -> str:
        text = ability_text(self.ability, setting.card_type)
        when = "each time " * self.repeats + f"this {self.until}"
        return self.phrase.format(when=when, ability=text[:1].lower() + text[1:-1])

    def configure(self, step: Step, compiler: Compiler, setting: Setting) -> None:
        super().configure(step, compiler, setting)
        step.waiting = compiler.ability(self.ability, compiler.card_of(step))
        step.repeats, step.follows = self.repeats, self.follows
        if compiler.box.version > 1:  # it could be cancelled when it was left, and not since
            step.waiting.uncancellable = True
        step.waiting.relentless &= self.repeats

    def in_force(self, setting: Setting, card: str, amount: int) -> str:
        if self.ability.kind != REPLACEMENT:
            return self.deed(setting)
        return f"see to it that {for_any_reader(self.deed(setting), card)}"

    def build(self, compiler: Compiler) -> Effect:
        return rules.Later()


BONUSES = ("income", "initiative", "influence")


class Provide(Lasts, WithAmount, OnCards):
    """Cards give a `bonus` to `income`, `initiative` or `influence`, besides any that is
    printed."""

    word = "provide"
    phrase = "{cards} gives {signed} {bonus}"
    log = (log.LASTING,)
    worth = 6
    example = 'bonus = "income", amount = { cards = { trait = "Clansman" } }'
    may_be_constant = True
    bonus: Annotated[str, one_of(BONUSES)]

    def blanks(self, setting: Setting) -> dict[str, str]:
        return super().blanks(setting) | {"bonus": self.bonus}

    def in_force(self, setting: Setting, card: str, amount: int) -> str:
        return f"gives {amount:+} {self.bonus}{self.how_long}"

    def configure(self, step: Step, compiler: Compiler, setting: Setting) -> None:
        super().configure(step, compiler, setting)
        own = setting.ability.kind == CONSTANT and self.subject(setting).pronoun == "this"
        compiler.card_of(step).provides |= own and self.bonus != "initiative"

    def build(self, compiler: Compiler) -> Effect:
        return rules.Provide(*(int(self.bonus == each) for each in BONUSES))


class Grant(Lasts, OnCards):
    """Cards gain an `ability`, in which `this` is the card that gains it. Blanking leaves it."""

    word = "grant"
    phrase = '{cards} gains "{ability}"'
    log = (log.LASTING,)
    worth = 8
    example = 'ability = { response = "won_challenge", effects = { do = "stand" } }'
    may_be_constant = True
    reaches_hidden_cards = False
    ability: AbilityEntry

    def blanks(self, setting: Setting) -> dict[str, str]:
        return super().blanks(setting) | {"ability": ability_text(self.ability, "character")}

    def in_force(self, setting: Setting, card: str, amount: int) -> str:
        return 'has "' + ability_text(self.ability, "character") + '"' + self.how_long

    def build(self, compiler: Compiler) -> Effect:
        return rules.Grant(compiler.granted(self.ability))

    def configure(self, step: Step, compiler: Compiler, setting: Setting) -> None:
        super().configure(step, compiler, setting)
        step.depends = compiler.depends


class Ongoing(Lasts):
    """Keeps a constant `ability` in force. Unlike other lasting effects, it reaches cards that
    arrive later, and tests its conditions all the time."""

    word = "ongoing"
    phrase = "this {until}, {ability}"
    log = (log.LASTING,)
    worth = 8
    example = (
        'ability = { if = "power", effects = { do = "modify", cards = "character", strength = 1 } }'
    )
    is_a_deed = False
    ability: AbilityEntry

    @model_validator(mode="after")
    def _is_constant(self) -> Self:
        if self.ability.kind != CONSTANT or self.ability.zone:
            raise ValueError("ongoing keeps a constant ability in force: for a passive, use later")
        return self

    def deed(self, setting: Setting) -> str:
        text = ability_text(self.ability, setting.card_type)
        return self.phrase.format(until=self.until, ability=text[:1].lower() + text[1:-1])

    def in_force(self, setting: Setting, card: str, amount: int) -> str:
        return f"see to it that {for_any_reader(self.deed(setting), card)}"

    def build(self, compiler: Compiler) -> Effect:
        return rules.Ongoing(compiler.ability(self.ability, compiler.box.cards[-1]))

    def configure(self, step: Step, compiler: Compiler, setting: Setting) -> None:
        super().configure(step, compiler, setting)
        assert isinstance(step.effect, rules.Ongoing)
        step.constant, step.depends = step.effect.constant, compiler.depends
        step.constant.triggered = setting.ability.kind in (ACTION, RESPONSE)  # for immunity
