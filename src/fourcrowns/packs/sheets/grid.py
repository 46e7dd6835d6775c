"""A workbook's or a CSV file's cells, as text, within limits that hold for anyone's file."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import openpyxl
from openpyxl.cell.cell import ERROR_CODES
from openpyxl.utils import range_boundaries

from fourcrowns.errors import BadInput
from fourcrowns.packs.content import MAX_PACK_BYTES
from fourcrowns.packs.files import decode
from fourcrowns.packs.toml_text import as_seen

MAX_UNPACKED_BYTES = 8 * 2**20
MAX_SHEETS = 30
MAX_CELLS = 3_000_000
"""Counting the empty ones before and between the others."""
MAX_LETTERS = 2 * MAX_PACK_BYTES
"""A workbook stores a text once, however many cells show it."""
SEPARATORS = ",;\t|"
SAVE_AS_XLSX = "save it as an Excel workbook (.xlsx) with no password"


@dataclass(frozen=True)
class Unreadable:
    """A cell with no value to read. That matters only if its column does."""

    reason: str


Cell = str | Unreadable
Row = dict[int, Cell]
"""The cells that hold something, by their column, from 1."""


@dataclass(frozen=True)
class Sheet:
    title: str
    """A CSV file's is empty."""
    rows: dict[int, Row]
    """Those that hold something, by their number, from 1."""
    widths: dict[int, int]
    """How many cells each row of a CSV file has, empty or not."""


def csv_readings(data: bytes, source: str) -> Iterator[Sheet]:
    """The file as each separator would have it. Only its headings can say which is meant."""
    text = decode(data, source)
    for separator in SEPARATORS:
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        try:
            lines = dict(enumerate(reader, start=1))
        except csv.Error as error:
            raise BadInput(f"{source}: line {reader.line_num}: {error}") from None
        rows = {
            number: {column: cell for column, cell in enumerate(map(_text, line), start=1) if cell}
            for number, line in lines.items()
        }
        widths = {number: len(line) for number, line in lines.items()}
        yield Sheet("", {number: row for number, row in rows.items() if row}, widths)


def workbook_sheets(data: bytes, source: str) -> list[Sheet]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise BadInput(f"unpacks to more than the limit of {MAX_UNPACKED_BYTES:,} bytes")
        with warnings.catch_warnings(action="ignore"):  # of features that openpyxl would not keep
            return _Workbook(data).sheets()
    except BadInput as error:
        raise BadInput(f"{source}: {error}") from None
    except Exception as error:  # openpyxl has no error of its own for a damaged file
        raise BadInput(f"{source}: cannot be read as a workbook: {SAVE_AS_XLSX}") from error


class _Workbook:
    def __init__(self, data: bytes) -> None:
        self.values, self.formulas = (
            openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=values)
            for values in (True, False)
        )
        self.cells = self.letters = 0

    def sheets(self) -> list[Sheet]:
        if len(self.values.worksheets) > MAX_SHEETS:
            raise BadInput(f"has more than the limit of {MAX_SHEETS} sheets")
        return list(map(self._sheet, self.values.worksheets, self.formulas.worksheets))

    def _sheet(self, values: Any, formulas: Any) -> Sheet:
        values.reset_dimensions()  # which some programs state wrongly
        formulas.reset_dimensions()
        rows: dict[int, Row] = {}
        lines = zip(values.iter_rows(), formulas.iter_rows(), strict=True)
        for number, (line, typed) in enumerate(lines, start=1):
            self._spend(cells=len(line) + 1)
            for column, (cell, as_typed) in enumerate(zip(line, typed, strict=True), start=1):
                if as_typed.value is not None and (read := self._cell(cell)):
                    rows.setdefault(number, {})[column] = read
        self._fill_merged(values, rows)
        return Sheet(values.title, rows, {})

    def _cell(self, cell: Any) -> Cell:
        value = cell.value
        if value is None:  # a formula, whose result is either empty text or was never worked out
            reason = "this formula has no value yet: open the file in a spreadsheet and save it"
            return "" if cell.data_type in ("s", "str") else Unreadable(reason)
        if not isinstance(value, str | int | float):
            return Unreadable("this became a date: format the cell as text and type it again")
        text = f"{value:.15g}" if isinstance(value, float) else str(value)
        self._spend(letters=len(text))
        return _text(text)

    def _fill_merged(self, sheet: Any, rows: dict[int, Row]) -> None:
        """A cell that is merged down several rows holds for each. Read-only sheets omit these."""
        with sheet._get_source() as part:
            areas = re.findall(rb'mergeCell ref="(\w+:\w+)"', part.read())
        for area in areas:
            column, top, _, bottom = (edge or 0 for edge in range_boundaries(area.decode()))
            if cell := rows.get(top, {}).get(column):
                self._spend(cells=abs(bottom - top), letters=abs(bottom - top) * len(str(cell)))
                for number in range(top + 1, bottom + 1):
                    if number in rows:
                        rows[number].setdefault(column, cell)

    def _spend(self, cells: int = 0, letters: int = 0) -> None:
        self.cells += cells
        self.letters += letters
        if self.cells > MAX_CELLS:
            raise BadInput(f"spreads over more than the limit of {MAX_CELLS:,} cells")
        if self.letters > MAX_LETTERS:
            raise BadInput(f"holds more than the limit of {MAX_LETTERS:,} characters")


def _text(text: str) -> Cell:
    text = as_seen(re.sub("\r|_x000D_", "", text)).strip()
    return Unreadable(f"its formula gives {text}") if text in ERROR_CODES else text
