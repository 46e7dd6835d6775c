"""What each part of a pack may hold, from its model's JSON Schema, and the headings for it."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from typing import Any

from pydantic import BaseModel

Schema = Mapping[str, Any]
FieldPath = tuple[str | int, ...]
"""Field names, and places in lists from 0."""

SETTINGS = "pack"
"""The sheet for all that is not in a list of cards."""
LONGEST_HEADING = 100
MOST_ITEMS = 99
RESPELT = {"flavor": "flavour", "color": "colour", "center": "centre"}


class Shape:
    def __init__(self, schema: Schema, definitions: Mapping[str, Schema]) -> None:
        self.schema, self.definitions = schema, definitions
        self.branches = [each for each in self._branches(schema) if each.get("type") != "null"]
        self.types: set[str] = {each["type"] for each in self.branches if "type" in each}
        """JSON Schema's names. If there are none, anything goes."""

    def _branches(self, schema: Schema) -> Iterator[Schema]:
        if "$ref" in schema:
            yield from self._branches(self.definitions[schema["$ref"].rpartition("/")[2]])
        elif options := schema.get("anyOf") or schema.get("oneOf"):
            for option in options:
                yield from self._branches(option)
        else:
            yield schema

    def get(self, keyword: str) -> Any:
        return next(
            (each[keyword] for each in (self.schema, *self.branches) if keyword in each), None
        )

    @cached_property
    def fields(self) -> dict[str, "Shape"]:
        properties = self.get("properties") or {}
        return {name: Shape(schema, self.definitions) for name, schema in properties.items()}

    @cached_property
    def item(self) -> "Shape":
        return Shape(self.get("items") or {}, self.definitions)

    @property
    def words(self) -> list[str]:
        """The fixed words that it, or each item of it, may be."""
        own = self.get("enum") or self.get("examples") or []
        return own or (self.item.words if "array" in self.types else [])

    @property
    def is_table(self) -> bool:
        return self.types == {"object"} and bool(self.fields)

    @property
    def is_list(self) -> bool:
        return self.types == {"array"}

    @property
    def most_items(self) -> int:
        return self.get("maxItems") or MOST_ITEMS

    @cached_property
    def lists(self) -> dict[str, "Shape"]:
        """A pack's fields that get a sheet, each with the shape of a row. A lone card is one."""
        rows = {name: each.item if each.is_list else each for name, each in self.fields.items()}
        return {
            name: row
            for name, row in rows.items()
            if row.is_table and (self.fields[name].is_list or "name" in row.fields)
        }

    def at(self, path: FieldPath) -> "Shape":
        shape = self
        for step in path:
            shape = shape.item if isinstance(step, int) else shape.fields[step]
        return shape

    def find(self, heading: str) -> FieldPath | None:
        """What a heading names, however it is spelt: `abilities.1.when`, or `Ability 1: When`."""
        if len(heading) > LONGEST_HEADING:
            return None
        return self._find(words_of(re.sub(r"\([^\d)]*\)$", "", heading) or heading)) or None

    def _find(self, words: list[str]) -> FieldPath | None:
        if not words:
            return ()
        if "array" in self.types:
            numbered = words[0].isdecimal()
            place = int(words[0]) - 1 if numbered else 0
            rest = self.item._find(words[numbered:]) if 0 <= place < self.most_items else None
            return None if rest is None else (place, *rest)
        for length in range(len(words), 0, -1):
            name = self._spellings.get("".join(words[:length]))
            if name and (rest := self.fields[name]._find(words[length:])) is not None:
                return (name, *rest)
        return None

    @cached_property
    def _spellings(self) -> dict[str, str]:
        exact = {"".join(words_of(name)): name for name in self.fields}
        return {singular(word): name for word, name in exact.items()} | exact


def words_of(heading: str) -> list[str]:
    letters = unicodedata.normalize("NFKC", heading[:LONGEST_HEADING]).casefold()
    return [RESPELT.get(word, word) for word in re.findall(r"[^\W\d_]+|\d+", letters)]


def singular(word: str) -> str:
    return re.sub("(?<=o)es$|s$", "", re.sub("ies$", "y", word))


def heading_of(path: FieldPath) -> str:
    return ".".join(str(step + 1) if isinstance(step, int) else step for step in path)


@cache
def shape_of(model: type[BaseModel]) -> Shape:
    schema = model.model_json_schema()
    shape = Shape(schema, schema.get("$defs", {}))
    if options := getattr(model, "options_type", None):
        shape.fields["options"] = shape_of(options)
    return shape
