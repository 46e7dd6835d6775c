"""The names and bounds of an observation's entries."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

OPEN_ENDED = 99
"""The bound of an entry that no rule limits, such as a player's gold."""


class Feature(NamedTuple):
    name: str
    most: int


def features(prefix: str, bounds: Mapping[str, int]) -> list[Feature]:
    """Entries with these bounds, whose names follow the prefix and a dot."""
    return [Feature(f"{prefix}.{name}" if prefix else name, most) for name, most in bounds.items()]


def flags(prefix: str, names: Iterable[str]) -> list[Feature]:
    return features(prefix, dict.fromkeys(names, 1))
