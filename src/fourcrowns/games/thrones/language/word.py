"""What every word of the language has, and the tables that hold words of one kind."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import KW_ONLY, dataclass
from typing import Annotated, Any, Self, TypeVar

from pydantic import BeforeValidator, ConfigDict, Field, GetPydanticSchema

from fourcrowns.errors import shorten, suggestion
from fourcrowns.packs.content import Content

T = TypeVar("T")


def as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


Some = Annotated[tuple[T, ...], BeforeValidator(as_list), Field(max_length=12)]
"""One, or a list."""

Small = Annotated[int, Field(ge=0, le=20)]
Signed = Annotated[int, Field(ge=-20, le=20)]
Trait = Annotated[str, Field(min_length=1, max_length=40)]


def known_word(value: Any, known: Collection[str]) -> str:
    word = "_".join(str(value).lower().replace("-", " ").split())
    if word not in known:
        raise ValueError(f"{shorten(value)} is unknown: {suggestion(word, known)}")
    return word


def one_of(known: Collection[str]) -> GetPydanticSchema:
    """The words are in its JSON Schema too, for a workbook's drop-down."""
    checker = BeforeValidator(lambda value: known_word(value, known))
    return GetPydanticSchema(
        checker.__get_pydantic_core_schema__,
        lambda schema, handler: handler(schema) | {"examples": list(known)},
    )


class Part(Content):
    """Any table inside an ability."""

    model_config = ConfigDict(defer_build=True)

    def children(self) -> Iterator["Part"]:
        for value in filter(None, self.__dict__.values()):
            for each in as_list(value):
                if not isinstance(each, str | int) and isinstance(each, Part):  # which is slow
                    yield each

    def parts(self) -> Iterator["Part"]:
        """This and everything inside it."""
        yield self
        for child in self.children():
            yield from child.parts()

    def depth(self) -> int:
        return 1 + max((child.depth() for child in self.children()), default=0)

    def needs(self) -> Iterator["Referent"]:
        """What its own words refer to, which something else must supply."""
        return iter(())

    def upgraded(self) -> Self:
        """An old spelling overrides this to give the present one. See `upgrade.py`."""
        return self


@dataclass(frozen=True)
class Referent:
    """Something that a word stands for only if the card supplies it, such as a target."""

    lacking: str
    whole_card: bool = False
    """Any of the card's abilities may supply it."""


A_TARGET = Referent("the ability has no target")
A_CHOSEN_PLAYER = Referent("the ability has no choose_player")
A_HOST = Referent("only an attachment has a host", whole_card=True)


@dataclass(frozen=True)
class Word:
    name: str
    english: str
    _: KW_ONLY
    meaning: str = ""
    """For the reference, where the English does not say it all."""
    example: str = ""
    """An ability in TOML, where the table's own example would not suit."""


@dataclass(frozen=True)
class Term(Word):
    """A word that the rules know as a number or a bit."""

    number: int


W = TypeVar("W", bound=Word)
N = TypeVar("N", bound=Term)


class Words(dict[str, W]):
    """By name. `example` is an ability in TOML, with WORD in the place of any of them."""

    def __init__(self, example: str, *words: W) -> None:
        super().__init__((word.name, word) for word in words)
        assert len(self) == len(words), "a word is defined twice"
        self.example = example

    def example_of(self, name: str) -> str:
        return (self[name].example or self.example).replace("WORD", name)


class Terms(Words[N]):
    def __init__(self, example: str, *words: N) -> None:
        super().__init__(example, *words)
        self._numbered = {word.number: word for word in words}
        assert len(self._numbered) == len(words), "two words have one number"

    def numbered(self, number: int) -> N:
        return self._numbered[number]

    def name_of(self, number: int) -> Any:
        return self._numbered[number].name

    def bits(self, names: Iterable[str]) -> int:
        return sum({self[name].number for name in names})

    def names_in(self, bits: int) -> list[Any]:
        return [word.name for word in self.values() if word.number & bits]
