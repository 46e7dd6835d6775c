"""Finds the table in a sheet: its row of headings, and what each column is."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from openpyxl.utils import get_column_letter

from fourcrowns.packs.sheets.grid import Cell, Row, Sheet
from fourcrowns.packs.sheets.shape import FieldPath, Shape, heading_of

ROWS_SEARCHED = 50
COLUMNS_SEARCHED = 500
SETTING_ROW = Shape({"properties": {"setting": {}, "value": {}, "note": {}}}, {})


@dataclass(frozen=True)
class Table:
    sheet: Sheet
    top: int
    """The number of the row of headings."""
    columns: dict[int, FieldPath]
    """Those that the shape knows."""

    @property
    def headings(self) -> Row:
        return self.sheet.rows.get(self.top, {})

    def rows(self) -> Iterator[tuple[int, Row]]:
        """Those below the headings that have something in a known column."""
        for number, row in self.sheet.rows.items():
            if number > self.top and not self.columns.keys().isdisjoint(row):
                yield number, row

    def cell(self, row: Row, field: str) -> Cell:
        return next((row.get(n, "") for n, path in self.columns.items() if path == (field,)), "")

    def place(self, row: int = 0, column: int = 0) -> str:
        named = f" ({heading_of(self.columns[column])})" if column in self.columns else ""
        parts = [
            self.sheet.title and f"sheet {self.sheet.title}",
            row and f"row {row}",
            column and f"column {_letter(column)}{named}",
        ]
        return ", ".join(part for part in parts if part)

    @cached_property
    def groups(self) -> dict[FieldPath, str]:
        """Where each thing with several columns lies, such as `abilities.1`."""
        letters: dict[FieldPath, list[str]] = {}
        for column, path in sorted(self.columns.items()):
            if path[1:]:
                letters.setdefault(path[:-1], []).append(_letter(column))
        return {
            path: f"columns {each[0]} to {each[-1]} ({heading_of(path)})"
            for path, each in letters.items()
            if each[1:]
        }


@dataclass(frozen=True)
class Spot:
    """A cell of a table."""

    table: Table
    row: int
    column: int


def _letter(column: int) -> str:
    return get_column_letter(min(column, 18278))


def table_at(sheet: Sheet, top: int, shape: Shape) -> Table:
    cells = islice(sheet.rows.get(top, {}).items(), COLUMNS_SEARCHED)
    paths = {column: shape.find(cell) for column, cell in cells if isinstance(cell, str)}
    return Table(sheet, top, {column: path for column, path in paths.items() if path})


def find_table(sheet: Sheet, shape: Shape) -> Table:
    """The headings are the row that names the most fields, so titles may stand above them."""
    tables = (table_at(sheet, top, shape) for top in islice(sheet.rows, ROWS_SEARCHED))
    return max(tables, key=fit, default=Table(sheet, 0, {}))


def fit(table: Table) -> int:
    return len(set(table.columns.values()))


def holds_settings(table: Table) -> bool:
    return {("setting",), ("value",)} <= set(table.columns.values())
