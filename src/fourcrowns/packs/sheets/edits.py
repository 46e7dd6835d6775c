"""What a sheet's cells ask for, laid over a pack's data."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import Any

from fourcrowns.packs.mistakes import loose
from fourcrowns.packs.sheets import cells
from fourcrowns.packs.sheets.shape import FieldPath, Shape


class Nothing(Enum):
    KEEP = "an empty cell, or no cell"
    ABSENT = "a cell with a dash, or a field that is not given"


KEEP, ABSENT = Nothing.KEEP, Nothing.ABSENT


@dataclass
class Edit:
    """For one part of a pack, and the parts inside it."""

    value: Any = KEEP
    place: str = ""
    """Its sheet, row or cell."""
    inner: defaultdict[str | int, "Edit"] = field(default_factory=lambda: defaultdict(Edit))

    def at(self, path: FieldPath) -> "Edit":
        return self.inner[path[0]].at(path[1:]) if path else self

    @property
    def is_empty(self) -> bool:
        return self.value is KEEP and all(each.is_empty for each in self.inner.values())


class Edited:
    """The data after the edits, and where in the sheets each part of it came from."""

    def __init__(self, data: Mapping[str, Any], edit: Edit, shape: Shape) -> None:
        self.places: dict[FieldPath, str] = {}
        self.kept: list[str] = []
        """Empty cells that lay over a value."""
        edited = self._apply(data, edit, shape, ())
        self.data: dict[str, Any] = {} if edited is ABSENT else edited

    def _apply(self, old: Any, edit: Edit, shape: Shape, path: FieldPath) -> Any:
        if edit.place:
            self.places[path] = edit.place
        if edit.value is KEEP and not edit.inner and old is not ABSENT:
            self.kept.append(edit.place)
        value = old if edit.value is KEEP or _same(old, edit.value, shape) else edit.value
        if not edit.inner:
            return value
        fill = self._list if "array" in shape.types else self._table
        filled = fill(value, edit, shape, path)
        return value if all(each.is_empty for each in edit.inner.values()) else filled or ABSENT

    def _list(self, old: Any, edit: Edit, shape: Shape, path: FieldPath) -> list[Any]:
        """Gaps close up, so ability 2 is the first if ability 1 is empty."""
        items = dict(enumerate([] if old is ABSENT else old if isinstance(old, list) else [old]))
        new: list[Any] = []
        for number in sorted({*items, *map(int, edit.inner)}):
            item = items.get(number, ABSENT)
            if number in edit.inner:
                item = self._apply(item, edit.inner[number], shape.item, (*path, len(new)))
            if item is not ABSENT:
                new.append(item)
        return new

    def _table(self, old: Any, edit: Edit, shape: Shape, path: FieldPath) -> dict[str, Any]:
        new = dict(old) if isinstance(old, Mapping) else {}
        spelt = {loose(key): key for key in new}
        for name in (name for name in shape.fields if name in edit.inner):
            key = spelt.get(name, name)
            was = new.get(key, ABSENT)
            new[key] = self._apply(was, edit.inner[name], shape.fields[name], (*path, name))
        return {key: value for key, value in new.items() if value is not ABSENT}


def _same(old: Any, new: Any, shape: Shape) -> bool:
    """`house = "stark"` stays as its author wrote it, though its cell is read as a list."""
    return ABSENT not in (old, new) and cells.write(old, shape) == cells.write(new, shape)
