"""Writes a changed pack into the workbook that it came from, and leaves the rest as it is."""

import io
import warnings
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import count
from typing import Any

import openpyxl
from openpyxl.worksheet.worksheet import Worksheet

from fourcrowns.errors import BadInput
from fourcrowns.packs.content import Pack, id_from
from fourcrowns.packs.mistakes import field_of
from fourcrowns.packs.sheets import write
from fourcrowns.packs.sheets.read import Warn, read_workbook
from fourcrowns.packs.sheets.shape import FieldPath, Shape, heading_of, shape_of
from fourcrowns.packs.sheets.tables import Spot, Table


def updated(
    file: bytes, data: Mapping[str, Any], model: type[Pack], source: str, warn: Warn
) -> bytes:
    """`file` is a valid workbook, and `data` is its pack after some changes."""
    old, spots = read_workbook(file, source, lambda _: model, lambda _: None)
    book = _Book(file, shape_of(model), old, data, spots)
    frozen = book.freeze_formulas()
    book.change_settings()
    for name in book.shape.lists:
        book.change_list(name)
    saved = book.saved()
    with suppress(BadInput):
        again = read_workbook(saved, source, lambda _: model, lambda _: None)[0]
        if model.model_validate(again) == model.model_validate(data):
            if frozen:
                more = f" and {len(frozen) - 1} more" if frozen[1:] else ""
                warn(f"formulas in the pack's own cells are now plain values: {frozen[0]}{more}")
            return saved
    warn(f"is written afresh, without the layout and notes of {source}, which cannot hold it")
    return write.workbook(data, model)


class _Book:
    def __init__(
        self,
        file: bytes,
        shape: Shape,
        old: Mapping[str, Any],
        new: Mapping[str, Any],
        spots: Mapping[FieldPath, Spot],
    ) -> None:
        with warnings.catch_warnings(action="ignore"):  # of features that openpyxl would not keep
            self.book = openpyxl.load_workbook(io.BytesIO(file), rich_text=True)
            self.values = openpyxl.load_workbook(io.BytesIO(file), data_only=True)
        self.shape, self.old, self.new, self.spots = shape, old, new, spots
        self.tables = {path[0]: spot.table for path, spot in spots.items()}

    def freeze_formulas(self) -> list[str]:
        """Gives their places. openpyxl saves a formula without its value, which we could not read.

        A formula could also follow a changed cell, and so make another pack than the one asked for.
        """
        frozen = []
        read = {(spot.table.sheet.title, spot.row) for spot in self.spots.values()}
        for title, table in {each.sheet.title: each for each in self.tables.values()}.items():
            left_out = {row for row, _ in table.rows() if (title, row) not in read}
            for cell in self._cells(table):
                if cell.data_type == "f" and cell.row not in left_out:
                    value = self.values[title].cell(cell.row, cell.column).value
                    cell.value = value
                    if isinstance(value, str):
                        cell.data_type = "s"
                    frozen.append(table.place(cell.row, cell.column))
        return frozen

    def _cells(self, table: Table) -> Iterator[Any]:
        """Those that the file has in the table's known columns. `iter_rows` would add the rest."""
        cells = self.book[table.sheet.title]._cells
        return (cell for (row, n), cell in cells.items() if row >= table.top and n in table.columns)

    def change_settings(self) -> None:
        spots = {p: spot for p, spot in self.spots.items() if p[0] not in self.shape.lists}
        table = self.tables["game"]
        sheet, rows = self.book[table.sheet.title], _free_rows(table, max(table.sheet.rows))
        columns = {path: column for column, path in table.columns.items()}
        for path in write.setting_paths(self.shape, self.new):
            if self._differs(path) and not any(_overlap(path, each) for each in spots):
                spots[path] = Spot(table, next(rows), columns["value",])
                sheet.cell(spots[path].row, columns["setting",], heading_of(path))
        for path, spot in spots.items():
            self._change(path, spot)

    def change_list(self, name: str) -> None:
        if not (table := self.tables.get(name)):
            return
        alone, cards = not self.shape.fields[name].is_list, field_of(self.new, name) or []
        cards = [cards] if alone else cards
        owners: list[FieldPath] = [(name,)] if alone else [(name, n) for n in range(len(cards))]
        rows = {
            path[: 1 if alone else 2]: spot.row
            for path, spot in self.spots.items()
            if path[0] == name
        }
        columns, free = dict(table.columns), _free_rows(table, max(rows.values()))
        for field in write.field_paths(self.shape.lists[name], cards, ()):
            lacking = not any(_overlap(field, each) for each in columns.values())
            if lacking and any(self._differs((*owner, *field)) for owner in owners):
                columns[self._add_column(table, field)] = field
        for owner in owners:
            row = rows.get(owner) or next(free)
            for column, field in columns.items():
                self._change((*owner, *field), Spot(table, row, column))

    def _add_column(self, table: Table, field: FieldPath) -> int:
        sheet = self.book[table.sheet.title]
        used = max(max(row) for row in table.sheet.rows.values())
        column = next(n for n in count(used + 1) if sheet.cell(table.top, n).value is None)
        write.put_heading(sheet, table.top, column, heading_of(field), 0)
        return column

    def _differs(self, path: FieldPath) -> bool:
        value = write.value_at(self.new, path)
        if path[-1] == "id" and value == write.value_at(self.old, path):
            # An id that came from the name must outlast a new name.
            was, now = (write.value_at(d, (*path[:-1], "name")) for d in (self.old, self.new))
            return bool(was != now and value == id_from(was))
        return bool(value != write.value_at(self.old, path))

    def _change(self, path: FieldPath, spot: Spot) -> None:
        # Gaps in a field's list close up when it is read, so its cells are written all or none.
        start = 2 if path[0] in self.shape.lists else 1
        item = next((n for n in range(start, len(path)) if isinstance(path[n], int)), None)
        if self._differs(path[:item]):
            sheet = self.book[spot.table.sheet.title]
            _unmerge(sheet, spot)
            sheet.cell(spot.row, spot.column).value = None
            value = write.value_at(self.new, path)
            write.put(sheet, spot.row, spot.column, value, self.shape.at(path))

    def saved(self) -> bytes:
        for table in self.tables.values():
            for cell in self._cells(table):
                if cell.comment:  # openpyxl forgets its size
                    write.fit_note(cell.comment)
        file = io.BytesIO()
        self.book.save(file)
        return file.getvalue()


def _overlap(one: FieldPath, other: FieldPath) -> bool:
    return one[: len(other)] == other[: len(one)]


def _free_rows(table: Table, after: int) -> Iterator[int]:
    """No row is inserted, since openpyxl would not mend the formulas below it."""
    taken = dict(table.rows())
    return (row for row in count(after + 1) if row not in taken)


def _unmerge(sheet: Worksheet, spot: Spot) -> None:
    """The other rows of a merged cell keep its value."""
    name = sheet.cell(spot.row, spot.column).coordinate
    for area in [area for area in sheet.merged_cells.ranges if name in area]:
        top = sheet.cell(area.min_row, area.min_col)
        sheet.unmerge_cells(area.coord)
        for row in range(area.min_row + 1, area.max_row + 1):
            if row in spot.table.sheet.rows:
                sheet.cell(row, area.min_col, top.value).data_type = top.data_type
