"""Everything that is agreed before the deal."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from fourcrowns.engine.fairness import canonical, fingerprint

Json = Any


@dataclass(frozen=True, eq=False)
class Setup:
    """Complete and checked: every option has its value and every seat its choice."""

    game: str
    rules_version: int
    preset: str
    options: dict[str, Json]
    pack: str | dict[str, Json]
    """A built-in pack's name, or the whole of any other."""
    seat_setups: list[Json]

    @property
    def seats(self) -> int:
        return len(self.seat_setups)

    def seating(self, seat_setups: list[Json]) -> "Setup":
        return replace(self, seat_setups=seat_setups)

    def to_json(self) -> dict[str, Json]:
        return {
            "game": self.game,
            "rules_version": self.rules_version,
            "seats": self.seats,
            "preset": self.preset,
            "options": self.options,
            "pack": self.pack,
            "setup": self.seat_setups,
        }

    @classmethod
    def from_json(cls, data: dict[str, Json]) -> "Setup":
        keys = ("game", "rules_version", "preset", "options", "pack", "setup")
        return cls(*(data[key] for key in keys))

    @cached_property
    def hash(self) -> str:
        return fingerprint(canonical(self.to_json()))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Setup) and other.hash == self.hash

    def __hash__(self) -> int:
        return hash(self.hash)
