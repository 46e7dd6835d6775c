"""Lays sheets over a pack. A whole workbook is read by laying it over nothing."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from pydantic import ValidationError

from fourcrowns.errors import BadInput, guess, shorten, suggestion
from fourcrowns.packs.content import Pack, id_from
from fourcrowns.packs.mistakes import MOST_MISTAKES, Error, Mistakes, describe_each, field_of, loose
from fourcrowns.packs.sheets import cells
from fourcrowns.packs.sheets.edits import ABSENT, KEEP, Edit, Edited
from fourcrowns.packs.sheets.entries import Entries, Stranger
from fourcrowns.packs.sheets.grid import Cell, Row, Sheet, Unreadable
from fourcrowns.packs.sheets.shape import SETTINGS, FieldPath, heading_of, shape_of
from fourcrowns.packs.sheets.tables import (
    SETTING_ROW,
    Spot,
    Table,
    find_table,
    fit,
    holds_settings,
    table_at,
)

DASHES = ("-", "\N{EN DASH}", "\N{EM DASH}")
TOTALS = {"total", "totals", "sum", "grand-total"}
MOST_ROWS = 5000


class Overlay:
    def __init__(
        self, model: type[Pack], data: Mapping[str, Any], source: str, warn: Callable[[str], None]
    ) -> None:
        self.model, self.shape, self.data, self.source = model, shape_of(model), data, source
        self.edit = Edit()
        self.spots: dict[FieldPath, Spot] = {}
        """The cell that each field has, even if it is empty."""
        self.mistakes: list[str] = []
        self._warn = warn
        self._warned: set[str] = set()
        self._entries = {name: Entries(field_of(data, name)) for name in self.shape.lists}
        self._strangers: dict[FieldPath, Stranger] = {}

    def warn(self, place: str, message: str) -> None:
        line = ": ".join(filter(None, (self.source, place, message)))
        if line not in self._warned and len(self._warned) < MOST_MISTAKES:
            self._warned.add(line)
            self._warn(line)

    def refuse(self, place: str, message: str) -> None:
        self.mistakes.append(f"{place}: {message}" if place else message)
        if len(self.mistakes) >= MOST_MISTAKES:
            raise Mistakes.of(self.source, self.mistakes)

    def add_settings(self, sheet: Sheet) -> None:
        table = find_table(sheet, SETTING_ROW)
        if not holds_settings(table):
            self.refuse(table.place(), "no row has the headings setting and value")
            return
        self._check_layout(table, [table], SETTING_ROW.fields)
        column = next(n for n, path in table.columns.items() if path == ("value",))
        for number, row in table.rows():
            name = table.cell(row, "setting")
            path = self.shape.find(name) if isinstance(name, str) else None
            if path:
                place = f"{table.place(number, column).rpartition(' (')[0]} ({heading_of(path)})"
                self._set(path, row.get(column, ""), place)
                self.spots[path] = Spot(table, number, column)
            elif column in row:
                hint = suggestion(loose(str(name)), self.shape.fields)
                self.warn(table.place(number), f"unknown setting {shorten(name)}, left out: {hint}")

    def add_cards(self, sheet: Sheet, lists: Sequence[str]) -> None:
        """Each row goes to whichever of the lists has its card, or else best fits the columns."""
        shapes = {name: self.shape.lists[name] for name in lists}
        best = max((find_table(sheet, shape) for shape in shapes.values()), key=fit)
        fields = dict.fromkeys(field for shape in shapes.values() for field in shape.fields)
        if not best.columns:
            if sheet.rows:
                self.refuse(best.place(), f"no row has headings such as {', '.join([*fields][:4])}")
            return
        tables = {name: table_at(sheet, best.top, shape) for name, shape in shapes.items()}
        self._check_layout(best, tables.values(), fields)
        known = {column for table in tables.values() for column in table.columns}
        rows = {n: row for n, row in best.rows() if not self._is_total(best, n, row)}
        homes = {n: self._homes(tables, n, row, known) for n, row in rows.items()}
        likely = [name for name, table in tables.items() if fit(table) == fit(best)]
        likely = [name for name in likely if [name] in homes.values()] or likely
        for number, row in rows.items():
            name, *others = [n for n in homes[number] if n in likely] or homes[number] or likely
            if others:
                choice = " or ".join([name, *others])
                doubt = f"is this one of the {choice}? Give --list"
                stranger = None if homes[number] else self._stranger(best, number, row, lists)
                if stranger:
                    self.refuse(stranger.place, stranger.refusal(doubt))
                else:
                    self.refuse(best.place(number), doubt)
                continue
            for column in sorted(known.intersection(row) - tables[name].columns.keys()):
                heading = shorten(best.headings[column])
                self.refuse(best.place(number, column), f"{name} have no {heading}")
            self._add_row(name, tables[name], number, row, lists)

    def _homes(
        self, tables: Mapping[str, Table], number: int, row: Row, known: set[int]
    ) -> list[str]:
        """The lists that have this card. A new card may be another kind's namesake."""
        named = [name for name, table in tables.items() if self._entries[name].find(table, row)]
        fitting = [
            name for name in tables if known.intersection(row) <= tables[name].columns.keys()
        ]
        homes = [name for name in named if name in fitting or not fitting]
        if named and not homes:
            message = f"is taken for a new card, as {named[0]} lack its columns"
            self.warn(tables[named[0]].place(number), message)
        return homes

    def _check_layout(self, table: Table, readings: Iterable[Table], fields: Iterable[str]) -> None:
        """Nothing in a sheet is passed over in silence, but titles and columns marked with #."""
        sheet, known = table.sheet, {column for each in readings for column in each.columns}
        if len(sheet.rows) > MOST_ROWS:
            place = ": ".join(filter(None, (self.source, table.place())))
            raise BadInput(f"{place}: more than the limit of {MOST_ROWS:,} rows")
        for column, heading in table.headings.items():
            if column not in known and not str(heading).startswith("#"):
                if len(self._warned) >= MOST_MISTAKES:
                    break
                hint = guess(loose(str(heading)), fields) or "if it is yours, begin it with #"
                message = f"unknown column {shorten(heading)}, left out: {hint}"
                self.warn(table.place(table.top, column), message)
        first: dict[FieldPath, int] = {}
        for column, path in table.columns.items():
            if first.setdefault(path, column) != column:
                twin = table.place(column=first[path]).rpartition(", ")[2]
                self.refuse(table.place(table.top, column), f"repeats {twin}")
        for number, row in sheet.rows.items():
            stray = [column for column in row if column not in table.headings]
            if number < table.top:
                if len(known.intersection(row)) > 2 and any(map(_is_number, row.values())):
                    self.warn(table.place(number), "is above the headings, and left out")
            elif sheet.widths and max(row) > sheet.widths[table.top]:
                self.refuse(table.place(number), "has more cells than the headings: quote a list")
            elif stray:
                self.warn(table.place(column=stray[0]), "has no heading, and is left out")

    def _is_total(self, table: Table, number: int, row: Row) -> bool:
        label, *others = row.values()
        words = [cell for cell in others if isinstance(cell, str) and not _is_number(cell)]
        if total := id_from(str(label)) in TOTALS and not words:
            self.warn(table.place(number), "is taken for a row of totals, and left out")
        return total

    def _add_row(
        self, name: str, table: Table, number: int, row: Row, lists: Sequence[str]
    ) -> None:
        entries, shape, place = self._entries[name], self.shape.lists[name], table.place(number)
        found = entries.find(table, row)
        if found[1:]:
            self.refuse(place, f"{len(found)} {name} have this name: give its id")
            return
        alone = not self.shape.fields[name].is_list
        by_order = alone or "name" not in shape.fields
        index = len(entries.rows) if by_order else found[0] if found else entries.add(table, row)
        if first := entries.rows.get(0 if alone else index):
            twin = f"repeats {first}: a new card needs an id or a name of its own"
            self.refuse(place, f"only one {name} is allowed" if alone else twin)
            return
        entries.rows[index] = place
        path: FieldPath = (name,) if alone else (name, index)
        self.edit.at(path).place = place
        for group, columns in table.groups.items():
            self.edit.at((*path, *group)).place = f"{place}, {columns}"
        given_id = bool(table.cell(row, "id"))
        for column, field in table.columns.items():
            cell = row.get(column, "")
            self.spots[*path, *field] = Spot(table, number, column)
            finds_it = field == ("id",) or (field == ("name",) and not given_id)
            if not (found and finds_it):  # so that `captain` does not rename the Captain
                self._set((*path, *field), cell, table.place(number, column))
        if index >= entries.had:
            if "id" in shape.fields and not given_id and (title := table.cell(row, "name")):
                self.edit.at((*path, "id")).value = id_from(str(title))
            if stranger := self._stranger(table, number, row, lists):
                self._strangers[path] = stranger

    def _stranger(
        self, table: Table, number: int, row: Row, lists: Sequence[str]
    ) -> Stranger | None:
        field = "id" if table.cell(row, "id") else "name"
        word = str(table.cell(row, field))
        spelt = (each for name in lists for each in self._entries[name].spelt[field])
        known = {each.casefold(): each for each in spelt}
        if not (self.data and word) or word.casefold() in known:
            return None
        column = next(n for n, path in table.columns.items() if path == (field,))
        return Stranger(table.place(number, column), word, known)

    def _refuse_strangers(self, errors: Sequence[Error]) -> list[Error]:
        """One that lacks fields is more likely misspelt than new. Gives the other errors."""
        lacking: dict[FieldPath, list[str]] = {}
        others = []
        for error in errors:
            if error["type"] == "missing" and error["loc"][:-1] in self._strangers:
                lacking.setdefault(error["loc"][:-1], []).append(error["loc"][-1])
            else:
                others.append(error)
        for path, fields in lacking.items():
            stranger = self._strangers[path]
            self.refuse(stranger.place, stranger.refusal(f"it also needs: {', '.join(fields)}"))
        return others

    def _set(self, path: FieldPath, cell: Cell, place: str) -> None:
        edit = self.edit.at(path)
        if edit.value is not KEEP and cell:
            self.refuse(place, f"repeats {edit.place}")
        edit.place = place
        if isinstance(cell, Unreadable):
            self.refuse(place, cell.reason)
        elif cell:
            try:
                edit.value = ABSENT if cell in DASHES else cells.read(cell, self.shape.at(path))
            except BadInput as error:
                self.refuse(place, str(error))

    def checked(self) -> dict[str, Any]:
        """The pack with the sheets laid over it. Each mistake names its cell."""
        if self.mistakes:
            raise Mistakes.of(self.source, self.mistakes)
        edited = Edited(self.data, self.edit, self.shape)
        try:
            self.model.model_validate(edited.data)
        except ValidationError as error:
            sheets: dict[FieldPath, str] = {
                (name,): f"sheet {name}"
                if name in self.shape.lists
                else f"sheet {SETTINGS}, {name}"
                for name in (() if self.data else self.shape.fields)
            }
            others = self._refuse_strangers(error.errors())
            lines = describe_each(others, edited.data, sheets | edited.places)
            raise Mistakes.of(self.source, self.mistakes + lines) from None
        except RecursionError:
            raise BadInput(f"{self.source}: nested too deeply") from None
        for each in self._strangers.values():
            if hint := each.hint(0.8):
                self.warn(each.place, f"{shorten(each.word)} is taken for a new card: {hint}")
        if edited.kept:
            more = f", as do {len(edited.kept) - 1} more" if edited.kept[1:] else ""
            self.warn(edited.kept[0], f"is empty, and keeps the pack's value{more}. A - clears it")
        return edited.data


def _is_number(cell: Cell) -> bool:
    return isinstance(cell, str) and cell.lstrip("+-").replace(".", "").replace(",", "").isdecimal()
