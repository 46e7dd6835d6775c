"""Finds which of a pack's cards a sheet's row names."""

from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from fourcrowns.errors import shorten
from fourcrowns.packs.content import id_from
from fourcrowns.packs.mistakes import field_of, loose
from fourcrowns.packs.sheets.grid import Row
from fourcrowns.packs.sheets.tables import Table


@dataclass(frozen=True)
class Stranger:
    """A row that names none of the pack's cards: a new card, or a slip of the pen."""

    place: str
    """The cell with its id, or else its name."""
    word: str
    known: Mapping[str, str]
    """The pack's ids or names, each by its lower case."""

    def hint(self, cutoff: float) -> str:
        near = get_close_matches(self.word[:80].casefold(), self.known, n=1, cutoff=cutoff)
        return f"did you mean {self.known[near[0]]!r}?" if near else ""

    def refusal(self, if_new: str) -> str:
        hint = f": {hint}" if (hint := self.hint(0.6)) else "."
        return f"{shorten(self.word)} is not in the pack{hint} If it is new, {if_new}"


class Entries:
    """One of a pack's lists: its cards by id and by name, and the row that each has."""

    def __init__(self, cards: Any) -> None:
        cards = cards if isinstance(cards, list) else [cards] if cards else []
        self.had = self.count = len(cards)
        self.ids = {loose(str(field_of(card, "id"))): n for n, card in enumerate(cards)}
        self.names: dict[str, list[int]] = {}
        for number, card in enumerate(cards):
            if name := field_of(card, "name"):
                self.names.setdefault(" ".join(name.casefold().split()), []).append(number)
        self.spelt = {
            field: [str(word) for card in cards if (word := field_of(card, field))]
            for field in ("id", "name")
        }
        self.rows: dict[int, str] = {}

    def find(self, table: Table, row: Row) -> list[int]:
        name = " ".join(str(table.cell(row, "name")).casefold().split())
        if not table.cell(row, "id") and name in self.names:
            return self.names[name]
        key = _key(table, row)
        return [self.ids[key]] if key in self.ids else []

    def add(self, table: Table, row: Row) -> int:
        if key := _key(table, row):
            self.ids[key] = self.count
        self.count += 1
        return self.count - 1


def _key(table: Table, row: Row) -> str:
    return loose(str(table.cell(row, "id")) or id_from(str(table.cell(row, "name"))))
