"""Everything that is agreed before the deal."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from fourcrowns.engine.fairness import canonical, fingerprint

Json = Any


class FoldedPack(Mapping[str, Json]):
    """A pack kept as JSON text. As objects it takes twenty times the memory, and is slow to
    send."""

    def __init__(self, pack: Mapping[str, Json]) -> None:
        self.text = json.dumps(pack, separators=(",", ":"), ensure_ascii=False)
        self._keys = list(pack)
        self._words = {key: value for key, value in pack.items() if isinstance(value, str)}

    def __getitem__(self, key: str) -> Json:
        return self._words[key] if key in self._words else json.loads(self.text)[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)


@dataclass(frozen=True, eq=False)
class Setup:
    """Complete and checked: every option has its value and every seat its choice."""

    game: str
    rules_version: int
    preset: str
    options: dict[str, Json]
    pack: str | Mapping[str, Json]
    """A built-in pack's name, or the whole of any other."""
    seat_setups: list[Json]

    @property
    def seats(self) -> int:
        return len(self.seat_setups)

    def whole_pack(self) -> str | Mapping[str, Json]:
        return json.loads(self.pack.text) if isinstance(self.pack, FoldedPack) else self.pack

    def seating(self, seat_setups: list[Json]) -> "Setup":
        return replace(self, seat_setups=seat_setups)

    def to_json(self) -> dict[str, Json]:
        return self.fields() | {"pack": self.whole_pack()}

    def fields(self) -> dict[str, Json]:
        """As `to_json`, but a folded pack stays folded."""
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
        return self._measures[0]

    @property
    def size(self) -> int:
        """The length of its JSON."""
        return self._measures[1]

    def folded(self) -> "Setup":
        """The same setup, cheap to send and keep: its hash is known, and its pack is folded."""
        folded = replace(self, pack=FoldedPack(self.pack)) if isinstance(self.pack, dict) else self
        folded.__dict__["_measures"] = self._measures
        return folded

    @cached_property
    def _measures(self) -> tuple[str, int]:
        text = canonical(self.to_json())
        return fingerprint(text), len(text)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Setup) and other.hash == self.hash

    def __hash__(self) -> int:
        return hash(self.hash)
