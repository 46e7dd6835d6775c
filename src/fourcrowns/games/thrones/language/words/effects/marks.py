"""Effects that give a card a named trait, what other cards have, or a new base STR."""

from fourcrowns.engine.log import join
from fourcrowns.games.thrones.language.ability import AbilityEntry
from fourcrowns.games.thrones.language.compile import Compiler
from fourcrowns.games.thrones.language.selector import Cards
from fourcrowns.games.thrones.language.step import Lasts, OnCards, Setting, WithAmount
from fourcrowns.games.thrones.language.words import log
from fourcrowns.games.thrones.language.words.marks import MARKS, TRUE_KEYWORDS
from fourcrowns.games.thrones.rules.effects import lasting
from fourcrowns.games.thrones.rules.effects import marks as rules
from fourcrowns.games.thrones.rules.model.ability import CONSTANT, Effect
from fourcrowns.games.thrones.rules.model.vocabulary import ANY_CREST, READS_MARKS


def _gained(marks: int) -> str:
    nouns = [MARKS[name].noun for name in MARKS.names_in(marks & ~rules.PRIZES)]
    prize = (marks & rules.PRIZES).bit_length()
    return join(nouns + [f"Prized {prize}"] * bool(prize)) or "no keyword"


class GainTraits(OnCards):
    """In a constant ability: cards have all the traits of the cards named in `of`."""

    word = "gain_traits"
    phrase = "{cards} gains the traits of {of}"
    log = (log.LASTING,)
    worth = 3
    example = 'of = "character"'
    example_timing = ""
    may_be_constant = True
    reaches_hidden_cards = False

    of: Cards

    def blanks(self, setting: Setting) -> dict[str, str]:
        return super().blanks(setting) | {"of": self.of.one_card()}

    def check_within(self, ability: AbilityEntry) -> None:
        if ability.kind != CONSTANT or self.of.secret:
            raise ValueError("gain_traits is a constant ability, about cards that everyone can see")

    def build(self, compiler: Compiler) -> Effect:
        compiler.every_trait = True
        compiler.depends |= READS_MARKS
        return rules.GainTraits(self.of.build_for_play(compiler))


class GainKeywords(Lasts, OnCards):
    """Cards gain the keywords that the cards named in `of` have now."""

    word = "gain_keywords"
    phrase = "{cards} gains the keywords of {of}"
    log = (log.LASTING,)
    worth = 6
    example = 'of = "character"'
    reaches_hidden_cards = False

    of: Cards

    def blanks(self, setting: Setting) -> dict[str, str]:
        return super().blanks(setting) | {"of": self.of.one_card()}

    def in_force(self, setting: Setting, card: str, amount: int) -> str:
        return f"has {_gained(amount)}{self.how_long}"

    def build(self, compiler: Compiler) -> Effect:
        return rules.GainKeywords(self.of.build_for_play(compiler), TRUE_KEYWORDS)


class GainPrintedMark(Lasts):
    """This card gains a keyword or crest of your choice, from those printed on the cards named in
    `of`.
    """

    word = "gain_printed_mark"
    phrase = "give this card a keyword or crest printed on {of}"
    log = (log.LASTING,)
    worth = 6
    example = 'of = "character"'

    of: Cards

    def blanks(self, setting: Setting) -> dict[str, str]:
        return super().blanks(setting) | {"of": self.of.one_card()}

    def option(self, number: int, compiler: Compiler, setting: Setting) -> str:
        if number >= rules.FIRST_IMMUNITY:
            return f"the immunity of {compiler.cards[number - rules.FIRST_IMMUNITY].name}"
        return _gained(1 << number)

    def in_force(self, setting: Setting, card: str, amount: int) -> str:
        return f"has {_gained(amount)}{self.how_long}"

    def build(self, compiler: Compiler) -> Effect:
        return rules.GainPrintedMark(self.of.build_for_play(compiler), TRUE_KEYWORDS | ANY_CREST)


class SetBaseStrength(Lasts, WithAmount, OnCards):
    """The amount takes the place of the printed STR, and modifiers apply to it."""

    word = "set_base_strength"
    phrase = "{cards} has a base STR of {amount}"
    log = (log.LASTING,)
    worth = 2
    example = 'choose = "character", amount = 3'
    reaches_hidden_cards = False

    def in_force(self, setting: Setting, card: str, amount: int) -> str:
        return f"has a base STR of {amount}{self.how_long}"

    def build(self, compiler: Compiler) -> Effect:
        return rules.SetBaseStrength()


class GainNamedTrait(Lasts, OnCards):
    """Gives cards the trait that `name_trait` chose."""

    word = "gain_named_trait"
    phrase = "{cards} gains that trait"
    log = (log.LASTING,)
    worth = 3

    def in_force(self, setting: Setting, card: str, amount: int) -> str:
        return f"has the named trait{self.how_long}"

    def build(self, compiler: Compiler) -> Effect:
        return lasting.GainNamedTrait(False)


class LoseNamedTrait(GainNamedTrait):
    """Takes from cards the trait that `name_trait` chose."""

    word = "lose_named_trait"
    phrase = "{cards} loses that trait"
    worth = -3

    def in_force(self, setting: Setting, card: str, amount: int) -> str:
        return f"lacks the named trait{self.how_long}"

    def build(self, compiler: Compiler) -> Effect:
        return lasting.GainNamedTrait(True)
