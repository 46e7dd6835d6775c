"""A selector says which cards an ability means."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Self, cast

from pydantic import BeforeValidator, Field, model_validator

from fourcrowns.games.thrones.language.english import either, their_word, with_article
from fourcrowns.games.thrones.language.keyed import Keyed, KeyedWord
from fourcrowns.games.thrones.language.word import Referent, Small, Some
from fourcrowns.games.thrones.language.words.players import PLAYERS, PlayerName, referents
from fourcrowns.games.thrones.language.words.pronouns import PronounName, pronoun_word
from fourcrowns.games.thrones.language.words.terms import TYPES, ZONES, TypeName, ZoneName
from fourcrowns.games.thrones.rules.model.ability import Filter, Selector
from fourcrowns.games.thrones.rules.model.vocabulary import (
    ANY_TYPE,
    HOUSE_CARD,
    PERMANENT,
    TITLE_CARD,
    is_hidden,
)

if TYPE_CHECKING:
    from fourcrowns.games.thrones.language.compile import Compiler

FILTERS: list[type["FilterWord"]] = []


class Place(Enum):
    """Where a filter's English goes: "KNEELING character OF STR 2 you control ON a host"."""

    BEFORE_NOUN = auto()
    AFTER_NOUN = auto()
    LAST = auto()


class FilterWord(KeyedWord):
    place: ClassVar[Place] = Place.AFTER_NOUN

    @classmethod
    def __pydantic_init_subclass__(cls, **options: Any) -> None:
        FILTERS.append(cls)

    def english(self) -> str:
        raise NotImplementedError

    def build(self, compiler: "Compiler") -> list[Filter]:
        raise NotImplementedError


class SelectorEntry(Keyed):
    vocabulary = FILTERS
    pronoun: PronounName = Field(default="any", alias="is")
    zone: ZoneName = "play"
    also: Some[ZoneName] = ()
    """Further piles."""
    top: Small = 0
    topmost: bool = False
    """Only the first card of an open pile that fits."""
    controller: PlayerName | None = None
    type: Some[TypeName] = ()

    @property
    def filters(self) -> Sequence[FilterWord]:
        return cast(Sequence[FilterWord], self.words)

    @property
    def secret(self) -> bool:
        return is_hidden(ZONES[self.zone].number)

    @model_validator(mode="after")
    def _piles_go_together(self) -> Self:
        if self.also and (
            self.zone == "play" or any(z == "play" or is_hidden(ZONES[z].number) for z in self.also)
        ):
            raise ValueError("also lists open piles, and goes with a zone that is a pile")
        if self.topmost and (self.zone == "play" or self.secret):
            raise ValueError("topmost goes with an open pile")
        return self

    def needs(self) -> Iterator[Referent]:
        yield from filter(None, [pronoun_word(self.pronoun).needs])
        yield from referents(self.controller)

    def build(self, compiler: "Compiler", types: int = ANY_TYPE) -> Selector:
        known = HOUSE_CARD | TITLE_CARD if self.pronoun != "any" and types == ANY_TYPE else 0
        selector = Selector(TYPES.bits(self.type) or types | known)
        selector.pronoun = pronoun_word(self.pronoun).pronoun
        selector.zone, selector.top = ZONES[self.zone].number, self.top
        selector.topmost = self.topmost
        controller = self.controller or ("each" if self.zone in ("play", "lifted") else "them")
        selector.controller = None if controller == "each" else compiler.players(controller)
        selector.more_zones = [ZONES[name].number for name in self.also]
        compiler.depends |= ZONES[self.zone].depends
        compiler.house_cards |= "house" in self.type
        for word in self.filters:
            compiler.depends |= word.depends
            selector.filters += word.build(compiler)
        return selector

    def build_for_play(self, compiler: "Compiler") -> Selector:
        """Plots, agendas and events lie on the board too, but "each card" does not mean them."""
        in_play = self.zone == "play" and self.pronoun == "any"
        return self.build(compiler, PERMANENT if in_play else ANY_TYPE)

    def one_card(self) -> str:
        if self.pronoun == "any":
            return with_article(self.noun())
        bare = self == pronoun(self.pronoun)
        return pronoun_word(self.pronoun).english + (
            "" if bare else f" (if {with_article(self.noun())})"
        )

    def counted(self) -> str:
        """As it follows "for each"."""
        if self.pronoun in ("any", "this", "host", "that", "it", "source"):
            return self.noun()
        special = {"paid": f"{self.noun()} used to pay", "target": f"chosen {self.noun()}"}
        return special.get(self.pronoun, f"{self.noun()} among {self.pronoun}")

    def noun(self, plural: bool = False, their: str = "", default: str = "card") -> str:
        def placed(place: Place) -> list[str]:
            return [word.english() for word in self.filters if word.place is place]

        kinds = either(
            kind + "s" * plural for kind in [TYPES[each].english for each in self.type] or [default]
        )
        words = [
            "topmost" * self.topmost,
            *placed(Place.BEFORE_NOUN),
            kinds,
            *placed(Place.AFTER_NOUN),
        ]
        return " ".join(
            filter(None, [*words, self._where(their or their_word()), *placed(Place.LAST)])
        )

    def _where(self, their: str) -> str:
        who = "you" if self.controller == "them" and their == "your" else self.controller
        if self.zone == "play":
            if who is None or who == "each":
                return ""
            special = {"you": "you control", "them": "they control"}
            return special.get(who, f"{PLAYERS[who].someone} controls")
        whose = their if who is None or who == "them" else PLAYERS[who].whose
        if self.zone == "lifted":
            return "among those"
        pile = f"{whose} {either(ZONES[name].english for name in (self.zone, *self.also))}"
        return f"among the top {self.top} of {pile}" if self.top else f"in {pile}"


@cache
def pronoun(word: str) -> SelectorEntry:
    return SelectorEntry.model_validate({"is": word})


def _spelt_out(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    return {"type": value} if value.strip().lower() in TYPES else {"is": value}


Cards = Annotated[SelectorEntry, BeforeValidator(_spelt_out)]
"""A card type, a pronoun or a table."""
