"""The keys of a selector that narrow it down. Their English is said in this order."""

from typing import Annotated

from fourcrowns.engine.log import join
from fourcrowns.games.thrones.language.amount import Number
from fourcrowns.games.thrones.language.compile import Compiler
from fourcrowns.games.thrones.language.condition import If, all_of
from fourcrowns.games.thrones.language.english import either, with_article
from fourcrowns.games.thrones.language.past import Happened
from fourcrowns.games.thrones.language.selector import (
    Cards,
    FilterWord,
    Place,
    SelectorEntry,
    pronoun,
)
from fourcrowns.games.thrones.language.word import Some, Trait, one_of
from fourcrowns.games.thrones.language.words.marks import MARKS, MarkName
from fourcrowns.games.thrones.language.words.players import PLAYERS, PlayerName
from fourcrowns.games.thrones.language.words.states import STATES
from fourcrowns.games.thrones.language.words.terms import (
    HOUSES,
    TYPES,
    ZONES,
    HouseName,
    TypeName,
    ZoneName,
)
from fourcrowns.games.thrones.rules.model.ability import Filter
from fourcrowns.games.thrones.rules.model.vocabulary import (
    ANYTHING_CHANGED,
    COUNTS_CHANGED,
    FIXED,
    HISTORY_CHANGED,
    READS_MARKS,
    READS_STRENGTH,
)
from fourcrowns.games.thrones.rules.queries import filters as rules
from fourcrowns.games.thrones.rules.queries import history
from fourcrowns.packs.content import Name


class InState(FilterWord):
    """It is in all of these states."""

    state: Some[Annotated[str, one_of(STATES)]] = ()
    example = 'state = ["unique", "kneeling"]'
    place = Place.BEFORE_NOUN
    depends = FIXED

    def english(self) -> str:
        return " ".join(STATES[name].english for name in self.state)

    def build(self, compiler: Compiler) -> list[Filter]:
        for name in self.state:
            compiler.depends |= STATES[name].depends
        return [STATES[name].filter for name in self.state]


class OfHouse(FilterWord):
    """It belongs to any of these Houses."""

    house: Some[HouseName] = ()
    example = 'house = ["stark", "greyjoy"]'
    place = Place.BEFORE_NOUN
    depends = FIXED

    def english(self) -> str:
        return either(HOUSES[name].english for name in self.house)

    def build(self, compiler: Compiler) -> list[Filter]:
        return [rules.OfHouse(HOUSES.bits(self.house))]


class WithTrait(FilterWord):
    """It has any of these traits."""

    trait: Some[Trait] = ()
    example = 'trait = ["Lord", "Lady"]'
    place = Place.BEFORE_NOUN
    depends = READS_MARKS

    def english(self) -> str:
        return either(self.trait)

    def build(self, compiler: Compiler) -> list[Filter]:
        return [rules.HasTrait(compiler.traits(self.trait))]


class WithTitle(FilterWord):
    """It has this name."""

    name: Name
    example = 'name = "Road Warden"'
    depends = FIXED

    def english(self) -> str:
        return f"named {self.name}"

    def build(self, compiler: Compiler) -> list[Filter]:
        return [rules.HasTitle(compiler.title(self.name))]


class WithNamedTitle(FilterWord):
    """It has the name that the ability's `name` step chose."""

    named: bool = False
    example = "named = true"
    depends = FIXED

    def english(self) -> str:
        return "of that name"

    def build(self, compiler: Compiler) -> list[Filter]:
        return [rules.HasNamedTitle()]


class WithMark(FilterWord):
    """It has any of these icons, crests, keywords or rules."""

    has: Some[MarkName] = ()
    example = 'has = ["noble", "stealth"]'
    depends = READS_MARKS

    def english(self) -> str:
        return f"with {either(MARKS[name].noun for name in self.has)}"

    def build(self, compiler: Compiler) -> list[Filter]:
        return [rules.HasMark(MARKS.bits(self.has))]


class MinStrength(FilterWord):
    """Its STR is at least this amount."""

    min_strength: Number
    example = "min_strength = 3"
    depends = READS_STRENGTH

    def english(self) -> str:
        return f"of STR {self.min_strength.as_bound('more')}"

    def build(self, compiler: Compiler) -> list[Filter]:
        return [rules.MinStrength(self.min_strength.build(compiler))]


class MaxStrength(FilterWord):
    """Its STR is at most this amount."""

    max_strength: Number
    example = "max_strength = 3"
    depends = READS_STRENGTH

    def english(self) -> str:
        return f"of STR {self.max_strength.as_bound('less')}"

    def build(self, compiler: Compiler) -> list[Filter]:
        return [rules.MaxStrength(self.max_strength.build(compiler))]


class MaxCost(FilterWord):
    """Its printed cost is at most this amount."""

    max_cost: Number
    example = "max_cost = 3"
    depends = FIXED

    def english(self) -> str:
        return f"of printed cost {self.max_cost.as_bound('less')}"

    def build(self, compiler: Compiler) -> list[Filter]:
        return [rules.MaxCost(self.max_cost.build(compiler))]


class AttachedTo(FilterWord):
    """It is an attachment on such a card."""

    attached_to: Cards
    example = 'attached_to = "location"'
    place = Place.LAST
    depends = FIXED

    def english(self) -> str:
        return f"on {self.attached_to.one_card()}"

    def build(self, compiler: Compiler) -> list[Filter]:
        return [rules.AttachedTo(self.attached_to.build(compiler))]


class WithAttachment(FilterWord):
    """Such a card is attached to it."""

    with_attachment: Cards
    example = 'with_attachment = { trait = "Weapon" }'
    place = Place.LAST
    depends = FIXED

    def english(self) -> str:
        return f"with {with_article(self.with_attachment.noun(default='attachment'))}"

    def build(self, compiler: Compiler) -> list[Filter]:
        return [rules.WithAttachment(self.with_attachment.build(compiler))]


class FitsAny(FilterWord):
    """It fits at least one of these selectors."""

    any_of: Some[Cards] = ()
    example = 'any_of = [{ trait = "Knight" }, { has = "war" }]'
    place = Place.LAST
    depends = FIXED

    def english(self) -> str:
        return f"that is {either(cards.one_card() for cards in self.any_of)}"

    def build(self, compiler: Compiler) -> list[Filter]:
        return [rules.FitsAny([cards.build(compiler) for cards in self.any_of])]


class But(FilterWord):
    """It does not fit this selector."""

    but: Cards
    example = 'but = { trait = "Army" }'
    place = Place.LAST
    depends = FIXED

    def english(self) -> str:
        return (
            "not chosen" if self.but == pronoun("target") else f"other than {self.but.one_card()}"
        )

    def build(self, compiler: Compiler) -> list[Filter]:
        return [rules.But(self.but.build(compiler))]


def spares_the_target(cards: SelectorEntry | None) -> bool:
    words = cards.filters if cards else ()
    return any(isinstance(word, But) and word.but.pronoun == "target" for word in words)


class MinCost(FilterWord):
    """Its printed cost is at least this amount."""

    min_cost: Number
    example = "min_cost = 4"
    place = Place.AFTER_NOUN
    depends = FIXED

    def english(self) -> str:
        return f"of printed cost {self.min_cost.as_bound('more')}"

    def build(self, compiler: Compiler) -> list[Filter]:
        return [rules.MinCost(self.min_cost.build(compiler))]


class PrintedType(FilterWord):
    """It is printed as any of these types, whatever it has become."""

    printed_type: Some[TypeName] = ()
    example = 'printed_type = "character"'
    place = Place.AFTER_NOUN
    depends = FIXED

    def english(self) -> str:
        return f"printed as {with_article(either(self.printed_type))}"

    def build(self, compiler: Compiler) -> list[Filter]:
        return [rules.PrintedType(TYPES.bits(self.printed_type))]


class PrintedTrait(FilterWord):
    """Any of these traits is printed on it."""

    printed_trait: Some[Trait] = ()
    example = 'printed_trait = "Maester"'
    place = Place.BEFORE_NOUN
    depends = FIXED

    def english(self) -> str:
        return f"printed {either(self.printed_trait)}"

    def build(self, compiler: Compiler) -> list[Filter]:
        return [rules.PrintedTrait(compiler.traits(self.printed_trait))]


class WithNamedTrait(FilterWord):
    """It has the trait that the ability's `name_trait` step chose."""

    named_trait: bool = False
    example = "named_trait = true"
    place = Place.AFTER_NOUN
    depends = FIXED

    def english(self) -> str:
        return "with that trait"

    def build(self, compiler: Compiler) -> list[Filter]:
        return [rules.HasNamedTrait()]


class SharesTrait(FilterWord):
    """It has a trait in common with any of these cards."""

    shares_trait: Cards
    example = 'shares_trait = "this"'
    place = Place.LAST
    depends = FIXED

    def english(self) -> str:
        return f"that shares a trait with {self.shares_trait.one_card()}"

    def build(self, compiler: Compiler) -> list[Filter]:
        compiler.every_trait = True
        return [rules.SharesTrait(self.shares_trait.build(compiler))]


class SharesTitle(FilterWord):
    """It has the same name as any of these cards."""

    shares_name: Cards
    example = 'shares_name = "this"'
    place = Place.LAST
    depends = FIXED

    def english(self) -> str:
        return f"with the name of {self.shares_name.one_card()}"

    def build(self, compiler: Compiler) -> list[Filter]:
        return [rules.SharesTitle(self.shares_name.build(compiler))]


class OwnedBy(FilterWord):
    """Its owner is one of these players."""

    owner: PlayerName
    example = 'owner = "opponents"'
    place = Place.LAST
    depends = FIXED

    def english(self) -> str:
        return f"owned by {PLAYERS[self.owner].someone}"

    def build(self, compiler: Compiler) -> list[Filter]:
        return [rules.OwnedBy(compiler.players(self.owner))]


class HeldBy(FilterWord):
    """It lies on such a card."""

    held_by: Cards
    example = 'zone = "held", held_by = "this"'
    place = Place.LAST
    depends = COUNTS_CHANGED

    def english(self) -> str:
        return f"on {self.held_by.one_card()}"

    def build(self, compiler: Compiler) -> list[Filter]:
        return [rules.HeldBy(self.held_by.build(compiler))]


class HappenedTo(FilterWord):
    """This has happened to it. Copies in a pile are told apart."""

    was: Happened
    example = 'was = { what = "attacks", within = "round" }'
    place = Place.LAST
    depends = HISTORY_CHANGED

    def english(self) -> str:
        return f"such that {self.was.english('it')}"

    def build(self, compiler: Compiler) -> list[Filter]:
        return [history.HappenedTo(self.was.build(compiler))]


class FitsAll(FilterWord):
    """It fits every one of these selectors."""

    all_of: Some[Cards] = ()
    example = 'all_of = [{ has = "military" }, { has = "power" }]'
    place = Place.LAST
    depends = FIXED

    def english(self) -> str:
        return f"that is {join([cards.one_card() for cards in self.all_of])}"

    def build(self, compiler: Compiler) -> list[Filter]:
        return [rules.FitsAll([cards.build(compiler) for cards in self.all_of])]


class Where(FilterWord):
    """These conditions hold, in which `it` is the card."""

    where: Some[If] = ()
    example = 'where = { of = "icons", cards = "it", at_least = 2 }'
    place = Place.LAST
    depends = FIXED

    def english(self) -> str:
        return f"where {all_of(self.where)}"

    def build(self, compiler: Compiler) -> list[Filter]:
        return [rules.Where(compiler.conditions(self.where))]


class BoundFor(FilterWord):
    """It is moribund, and will go to this zone."""

    bound_for: ZoneName
    example = 'bound_for = "discard"'
    place = Place.LAST
    depends = ANYTHING_CHANGED

    def english(self) -> str:
        return f"bound for the {ZONES[self.bound_for].english}"

    def build(self, compiler: Compiler) -> list[Filter]:
        return [rules.BoundFor(ZONES[self.bound_for].number)]


class PrintedMark(FilterWord):
    """Any of these icons, crests or keywords is printed on it."""

    printed_has: Some[MarkName] = ()
    example = 'printed_has = "holy"'
    depends = FIXED

    def english(self) -> str:
        return f"printed with {either(MARKS[name].noun for name in self.printed_has)}"

    def build(self, compiler: Compiler) -> list[Filter]:
        return [rules.PrintedMark(MARKS.bits(self.printed_has))]


class SharesHouse(FilterWord):
    """It has a House in common with any of these cards."""

    shares_house: Cards
    example = 'shares_house = "this"'
    place = Place.LAST
    depends = READS_MARKS

    def english(self) -> str:
        return f"that shares a House with {self.shares_house.one_card()}"

    def build(self, compiler: Compiler) -> list[Filter]:
        return [rules.SharesHouse(self.shares_house.build(compiler))]
