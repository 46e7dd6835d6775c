"""Keys of a selector that few cards need."""

import re

from fourcrowns.games.thrones.language.compile import Compiler
from fourcrowns.games.thrones.language.english import either
from fourcrowns.games.thrones.language.selector import Cards, FilterWord, Place, pronoun
from fourcrowns.games.thrones.language.text import card_text
from fourcrowns.games.thrones.language.word import Some, Trait
from fourcrowns.games.thrones.language.words.terms import ZONES, ZoneName
from fourcrowns.games.thrones.rules.abilities import playing
from fourcrowns.games.thrones.rules.model.ability import Filter
from fourcrowns.games.thrones.rules.model.vocabulary import (
    ANYTHING_CHANGED,
    COUNTS_CHANGED,
    FIXED,
    READS_MARKS,
)
from fourcrowns.games.thrones.rules.queries import filters as rules


class SharesType(FilterWord):
    """It is of the same type as any of these cards."""

    shares_type: Cards
    example = 'shares_type = "this"'
    place = Place.LAST
    depends = FIXED

    def english(self) -> str:
        return f"of the same type as {self.shares_type.one_card()}"

    def build(self, compiler: Compiler) -> list[Filter]:
        return [rules.SharesType(self.shares_type.build(compiler))]


class SharesRepeatedTrait(FilterWord):
    """It has a trait that the named card shares with another card that its controller has."""

    shares_repeated_trait: Cards
    example = 'shares_repeated_trait = "this"'
    place = Place.LAST
    depends = READS_MARKS

    def english(self) -> str:
        return (
            f"with a trait that {self.shares_repeated_trait.one_card()} repeats for its controller"
        )

    def build(self, compiler: Compiler) -> list[Filter]:
        compiler.every_trait = True
        return [rules.SharesRepeatedTrait(self.shares_repeated_trait.build(compiler))]


class LiesIn(FilterWord):
    """It is in this zone. Use this with a pronoun, which follows its card to any zone."""

    lies_in: ZoneName
    example = 'lies_in = "play"'
    place = Place.LAST
    depends = COUNTS_CHANGED

    def english(self) -> str:
        article = "" if self.lies_in == "play" else "the "
        return f"still in {article}{ZONES[self.lies_in].english}"

    def build(self, compiler: Compiler) -> list[Filter]:
        return [rules.LiesIn(ZONES[self.lies_in].number)]


class TextHas(FilterWord):
    """Its text holds any of these as a whole word, in any letter case."""

    text_has: Some[Trait] = ()
    example = 'text_has = "Winter"'
    place = Place.LAST
    depends = FIXED

    def english(self) -> str:
        return "whose text says " + either(f'"{word}"' for word in self.text_has)

    def build(self, compiler: Compiler) -> list[Filter]:
        listed = rules.Listed()
        words = re.compile(rf"\b({'|'.join(map(re.escape, self.text_has))})\b", re.IGNORECASE)

        def list_cards() -> None:
            texts = (" ".join(card_text(card)) for card in compiler.cards)
            listed.cards = [number for number, text in enumerate(texts) if words.search(text)]

        compiler.at_the_end.append(list_cards)
        return [listed]


class KneelsToAct(FilterWord):
    """It has an action that kneels it, which `copy_action` could copy now."""

    kneels_to_act: bool = False
    example = "kneels_to_act = true"
    place = Place.LAST
    depends = ANYTHING_CHANGED

    def english(self) -> str:
        return "that kneels to trigger an action"

    def build(self, compiler: Compiler) -> list[Filter]:
        compiler.at_the_end.append(lambda: _add_unkneeling_copies(compiler))
        return [playing.KneelsToAct()]


def _add_unkneeling_copies(compiler: Compiler) -> None:
    for card in compiler.box.cards:
        for ability in card.triggered:
            entry, setting = compiler.abilities[ability.number], compiler.setting(ability.number)
            if not (entry.action and ability.kneels_itself) or ability.unkneeling:
                continue
            parts = entry.parts()
            if any(isinstance(part, KneelsToAct) for part in parts):  # which would never end
                continue
            costs = [
                c for c in entry.costs if (c.do, c.subject(setting)) != ("kneel", pronoun("this"))
            ]
            copy = compiler.ability(entry.model_copy(update={"costs": tuple(costs)}), card)
            copy.nested = copy.uncancellable = True
            ability.unkneeling = copy
