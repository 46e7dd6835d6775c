"""Says what is wrong with a file that someone typed, and names the card and the field."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from fourcrowns.errors import BadInput, shorten, suggestion

MOST_MISTAKES = 100

Error = Mapping[str, Any]
"""One of pydantic's."""

Places = Mapping[tuple[str | int, ...], str]
"""The sheet, row or cell from which each part of a pack came."""


class Mistakes(BadInput):
    """Its message is the first of them, and `lines` has each."""

    lines: Sequence[str] = ()

    @classmethod
    def of(cls, source: str, found: Sequence[str]) -> "Mistakes":
        more = f" (and {len(found) - 1} more)" if found[1:] else ""
        error = cls(f"{source}: {found[0]}{more}")
        error.lines = [f"{source}: {line}" for line in found]
        return error


@dataclass(frozen=True)
class UnknownField:
    """Stands in for its value, since pydantic's error would not say what the fields are."""

    key: object
    known: Collection[str]

    @property
    def hint(self) -> str:
        return suggestion(loose(str(self.key)), self.known)


def loose(word: str) -> str:
    """A name without regard to letter case, spaces or hyphens."""
    return "_".join(word.lower().replace("-", " ").replace("_", " ").split())


def field_of(data: Any, name: str) -> Any:
    items = data.items() if isinstance(data, Mapping) else ()
    return next((value for key, value in items if loose(str(key)) == name), None)


def describe(errors: Sequence[Error], data: Any) -> str:
    """The first mistake, as one line."""
    return describe_each(errors, data)[0]


def describe_each(errors: Sequence[Error], data: Any, places: Places | None = None) -> list[str]:
    """A line for each mistake. Pydantic may find one mistake in several ways."""
    errors = errors[:MOST_MISTAKES]
    lines: dict[tuple[object, ...], str] = {}
    for error in errors:
        if not any(_follows_from(error, other) for other in errors):
            place = _place_in_sheet(error["loc"], places or {}) or _place(error["loc"], data)
            message = _message(error)
            lines.setdefault(_spot(error), f"{place}: {message}" if place else message)
    return list(dict.fromkeys(lines.values()))


def _follows_from(error: Error, other: Error) -> bool:
    """A field is missing because it was misspelt, or a list short because an item was refused."""
    path, cause = tuple(error["loc"]), other["input"]
    if error["type"] == "missing" and isinstance(cause, UnknownField):
        return path[:-1] == other["loc"][:-1] and f"mean {path[-1]!r}" in cause.hint
    return error["type"] == "too_short" and path == tuple(other["loc"])[:-1][: len(path)]


def _spot(error: Error) -> tuple[object, ...]:
    """The same for every branch of a union, since each refuses the same value."""
    path = tuple(error["loc"])
    steps = path[:-1] if isinstance(error["input"], UnknownField) else path
    branches = [n for n, step in enumerate(steps) if _is_branch(step)]
    return path[: branches[0]] if branches else path


def _is_branch(step: str | int) -> bool:
    return isinstance(step, str) and (not step.isidentifier() or step in ("int", "str", "bool"))


def _message(error: Error) -> str:
    kind, given = error["type"], error["input"]
    if isinstance(given, UnknownField):
        return f"unknown field {shorten(given.key)}: {given.hint}"
    if kind == "missing":
        return "is missing"
    if kind == "literal_error" and (known := re.findall(r"'([^']*)'", error["ctx"]["expected"])):
        return f"{shorten(given)} is unknown: {suggestion(given, known)}"
    message: str = error["msg"].removeprefix("Value error, ")
    message = (message[0].lower() + message[1:]).removeprefix("input ")
    if kind in ("int_type", "int_parsing", "int_from_float"):
        message = "should be a whole number"
    if kind in ("list_type", "tuple_type"):
        message = "should be a list in [brackets]"
    if kind == "string_pattern_mismatch":
        colour = error["ctx"]["pattern"].startswith("^#")
        message = (
            'should be like "#b3261e"' if colour else "has characters that cannot be used here"
        )
    if kind != "value_error" and isinstance(given, str | int | float):
        message += f", not {shorten(given)}"
    return message


def _place_in_sheet(path: Iterable[str | int], places: Places) -> str:
    """The nearest cell, row or sheet, and the fields below it."""
    steps = tuple(step for step in path if not _is_branch(step))
    for length in range(len(steps), 0, -1):
        if place := places.get(steps[:length]):
            return ", ".join([place, *(step for step in steps[length:] if isinstance(step, str))])
    return ""


def _place(path: Iterable[str | int], data: Any) -> str:
    parts: list[str] = []
    for step in path:
        if isinstance(step, int):
            if isinstance(data, Mapping | str | int):  # one value, where a list is allowed too
                continue
            data = data[step] if isinstance(data, list) and step < len(data) else None
            name = field_of(data, "id") or field_of(data, "name")
            label = shorten(name) if isinstance(name, str) else f"number {step + 1}"
            parts.append(f"{parts.pop()} {label}" if parts else label)
        elif not _is_branch(step):
            data = field_of(data, step)
            parts.append(step)
    return ", ".join(parts)
