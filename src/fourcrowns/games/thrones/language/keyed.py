"""Tables whose keys belong to different words, as a selector's and a condition's do."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, ClassVar

from pydantic import (
    SerializeAsAny,
    SerializerFunctionWrapHandler,
    model_serializer,
    model_validator,
)

from fourcrowns.errors import shorten, suggestion
from fourcrowns.games.thrones.language.word import Part
from fourcrowns.packs.mistakes import loose


class KeyedWord(Part):
    """A word that is one key of a table, or a few. Its docstring is its meaning."""

    example: ClassVar[str]
    """Its keys, in TOML."""
    depends: ClassVar[int]
    """What can change its answer, besides what its own parts depend on."""

    @classmethod
    def key_names(cls) -> list[str]:
        return [field.alias or name for name, field in cls.model_fields.items()]

    def depth(self) -> int:
        return super().depth() - 1  # it is no table of its own


class Keyed(Part):
    """Hands each key that is not one of its own fields to the word that has it."""

    vocabulary: ClassVar[Sequence[type[KeyedWord]]]
    words: tuple[SerializeAsAny[KeyedWord], ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _share_out(cls, data: Any) -> Any:
        if not isinstance(data, Mapping):
            return data
        own, owners = _keys_of(cls)
        given: dict[type[KeyedWord] | None, dict[str, Any]] = {None: {}}
        for key, value in data.items():
            name = loose(str(key))
            if name not in own and name not in owners:
                hint = suggestion(name, [*own, *owners])
                raise ValueError(f"unknown field {shorten(key)}: {hint}")
            if value is not None or name in own:
                given.setdefault(owners.get(name), {})[key] = value
        words = [word.model_validate(given[word]) for word in cls.vocabulary if word in given]
        return given[None] | {"words": [w for w in words if w.model_dump(exclude_defaults=True)]}

    @model_serializer(mode="wrap")
    def _flatten(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        data: dict[str, Any] = dump(self)
        for word in data.pop("words", ()):
            data |= word
        return data


@cache
def _keys_of(table: type[Keyed]) -> tuple[list[str], dict[str, type[KeyedWord]]]:
    own = [field.alias or name for name, field in table.model_fields.items() if name != "words"]
    return own, {key: word for word in table.vocabulary for key in word.key_names()}
