"""A condition is a table of things that must all be so."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, cast

from pydantic import BeforeValidator, Field

from fourcrowns.engine.log import join
from fourcrowns.games.thrones.language.keyed import Keyed, KeyedWord
from fourcrowns.games.thrones.language.word import known_word
from fourcrowns.games.thrones.rules.model.ability import Condition
from fourcrowns.games.thrones.rules.queries.conditions import NotAll

if TYPE_CHECKING:
    from fourcrowns.games.thrones.language.compile import Compiler

CONDITIONS: list[type["ConditionWord"]] = []


@dataclass
class Occasion:
    """The parts of a trigger's English that a condition can narrow."""

    phase: str = "a phase"
    challenge: str = "challenge"
    role: str = ""


class ConditionWord(KeyedWord):
    shorthands: ClassVar[Mapping[str, Mapping[str, Any]]] = {}
    """Single words that stand for a table of it."""
    narrows: ClassVar[str | None] = None
    """The blank of a trigger's English where it reads best, if it stands alone."""

    @classmethod
    def __pydantic_init_subclass__(cls, **options: Any) -> None:
        CONDITIONS.append(cls)

    def english(self) -> str:
        raise NotImplementedError

    def narrow(self, occasion: Occasion) -> None:
        raise NotImplementedError

    def build(self, compiler: "Compiler") -> Condition:
        raise NotImplementedError


class ConditionEntry(Keyed):
    vocabulary = CONDITIONS
    negated: bool = Field(default=False, alias="not")

    @property
    def tests(self) -> Sequence[ConditionWord]:
        return cast(Sequence[ConditionWord], self.words)

    def build(self, compiler: "Compiler") -> list[Condition]:
        for word in self.tests:
            compiler.depends |= word.depends
        built = [word.build(compiler) for word in self.tests]
        return [NotAll(built)] if self.negated else built

    def english(self) -> str:
        said = [english for word in self.tests if (english := word.english())]
        return "it is not so that " * self.negated + join(said)


def all_of(conditions: Iterable[ConditionEntry]) -> str:
    return join([condition.english() for condition in conditions])


@cache
def shorthands() -> dict[str, Mapping[str, Any]]:
    found = [pair for word in CONDITIONS for pair in word.shorthands.items()]
    assert len(found) == len(dict(found)), "a shorthand has two meanings"
    return dict(found)


def _spelt_out(value: Any) -> Any:
    return shorthands()[known_word(value, shorthands())] if isinstance(value, str) else value


If = Annotated[ConditionEntry, BeforeValidator(_spelt_out)]
"""A shorthand or a table."""
