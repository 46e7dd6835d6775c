"""Writes a pack as a workbook, with a note and a drop-down for each column."""

import io
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.comments import Comment
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from fourcrowns.errors import BadInput, shorten
from fourcrowns.packs.content import Pack
from fourcrowns.packs.mistakes import field_of
from fourcrowns.packs.sheets import cells
from fourcrowns.packs.sheets.shape import SETTINGS, FieldPath, Shape, heading_of, shape_of

SPARE_ROWS = 100
NARROWEST, WIDEST = 9, 60
LINE_HEIGHT = 15
LAST = ("icon", "image", "flavour")
COMMON_NOTES = {
    "game": "The game that this pack is for.",
    "format": "The version of the pack format.",
    "id": "How moves spell it: letters, digits and hyphens. If empty, it comes from the name.",
    "name": "What people read.",
    "icon": "A picture from game-icons.net, by the last part of its address: dragon-head.",
}
HEADING_FILLS = ("4A3218", "7A5526")
HELP = (
    "Each other sheet is a list, with a row for each card. Point at a heading to read its note.",
    "An empty cell means the default. Leave id empty, and it comes from the name.",
    "For a column or a sheet of your own, begin its name with #.",
    "To check your work, save this file as .xlsx and run: fourcrowns pack check FILE",
)

font = partial(Font, name="Calibri", size=11)


def workbook(data: Mapping[str, Any], model: type[Pack]) -> bytes:
    """`data` is a valid pack as its author wrote it, with whatever short forms they used."""
    shape, book = shape_of(model), _Book()
    book.add_settings(shape, data)
    for name, row in shape.lists.items():
        cards = field_of(data, name) or []
        alone = not shape.fields[name].is_list
        book.add_list(name, row, [cards] if alone else cards, 0 if alone else SPARE_ROWS)
    return book.saved()


def setting_paths(shape: Shape, data: Mapping[str, Any]) -> Iterator[FieldPath]:
    for name, field in shape.fields.items():
        if name not in shape.lists and (name != "options" or field.fields):
            yield from _paths(field, [field_of(data, name)], (name,))


def _paths(shape: Shape, values: Sequence[Any], path: FieldPath) -> Iterator[FieldPath]:
    """A path for each cell that these values need, and for one more item of a list of tables."""
    values = [value for value in values if value is not None]
    if shape.is_table and _is_flat(shape) and all(isinstance(v, Mapping) for v in values):
        yield from field_paths(shape, values, path)
    elif _is_nested(shape) and all(isinstance(value, list) for value in values):
        longest = max(map(len, values), default=0)
        for place in range(min(longest + 1, shape.most_items)):
            items = [value[place] for value in values if place < len(value)]
            yield from _paths(shape.item, items, (*path, place))
    else:
        yield path


def field_paths(shape: Shape, tables: Sequence[Any], path: FieldPath) -> Iterator[FieldPath]:
    def rank(name: str) -> tuple[bool, ...]:
        optional, nested = name not in (shape.get("required") or ()), _is_nested(shape.fields[name])
        return name != "id", name != "name", name in LAST, nested, optional

    for name in sorted(shape.fields, key=rank):
        values = [field_of(table, name) for table in tables]
        yield from _paths(shape.fields[name], values, (*path, name))


def _is_nested(shape: Shape) -> bool:
    return shape.is_list and (shape.item.is_table or shape.item.is_list)


def _is_flat(shape: Shape) -> bool:
    """A table that holds other tables goes into one cell, as TOML, and not a column a field."""
    return not any("object" in each.types | each.item.types for each in shape.fields.values())


def value_at(data: Any, path: FieldPath) -> Any:
    for step in path:
        if isinstance(step, str):
            data = field_of(data, step)
        else:
            items = data if isinstance(data, list | tuple) else [data]  # one may stand alone
            data = items[step] if step < len(items) else None
    return data


def _note(shape: Shape, name: str = "") -> str:
    least, most, default = shape.get("minimum"), shape.get("maximum"), shape.get("default")
    listed, words = "array" in shape.types, ", ".join(shape.words)
    has_default = default not in (None, "", [], {})
    sentences = [
        " ".join((shape.schema.get("description") or COMMON_NOTES.get(name, "")).split()),
        most is not None and f"A whole number from {least} to {most}.",
        shape.is_list and "A list, with commas between.",
        words and f"{'Each is one' if listed else 'One'} of: {words}.",
        shape.types == {"object"} and "TOML: name = value, one to a line.",
        listed and shape.item.fields and _table_note(shape.item),
        has_default and f"Empty means {cells.write(default, shape)}.",
    ]
    return " ".join(sentence for sentence in sentences if sentence) or "Text."


def _table_note(shape: Shape) -> str:
    fields = (f"{name} = {' or '.join(each.words) or '...'}" for name, each in shape.fields.items())
    return f"Or a table in braces: {{{', '.join(fields)}}}."


class _Book:
    def __init__(self) -> None:
        self.book = Workbook()
        self.book.remove(self.book.worksheets[0])
        self.choices: dict[tuple[str, ...], str] = {}
        """Where on the hidden sheet each drop-down's words are."""

    def add_settings(self, shape: Shape, data: Mapping[str, Any]) -> None:
        sheet: Worksheet = self.book.create_sheet(SETTINGS)
        for number, line in enumerate(HELP, start=1):
            sheet.cell(number, 1, line).font = font(italic=True)
        top = len(HELP) + 2
        for column, (heading, width) in enumerate(
            (("setting", 30), ("value", 26), ("note", 90)), 1
        ):
            put_heading(sheet, top, column, heading, 0).width = width
        for number, path in enumerate(setting_paths(shape, data), start=top + 1):
            field = shape.at(path)
            sheet.cell(number, 1, heading_of(path))
            put(sheet, number, 2, value_at(data, path), field)
            sheet.cell(number, 2).alignment = Alignment(horizontal="left", wrap_text=True)
            sheet.cell(number, 3, _note(field, heading_of(path))).font = font(color="6B6355")
            self._validate(sheet, f"B{number}", field)

    def add_list(self, name: str, shape: Shape, cards: Sequence[Any], spare_rows: int) -> None:
        sheet: Worksheet = self.book.create_sheet(name)
        paths, last = list(field_paths(shape, cards, ())), 1 + len(cards) + spare_rows
        lines = [1] * len(cards)
        for column, path in enumerate(paths, start=1):
            field, heading, letter = shape.at(path), heading_of(path), get_column_letter(column)
            shade = sum(step + 1 for step in path if isinstance(step, int)) % 2
            dimension = put_heading(sheet, 1, column, heading, shade)
            note = Comment(_note(field, heading), "Four Crowns")
            fit_note(note)
            sheet.cell(1, column).comment = note
            texts = [
                put(sheet, number, column, value_at(card, path), field).splitlines()
                for number, card in enumerate(cards, start=2)
            ]
            longest = max((len(line) for text in texts for line in text), default=0)
            dimension.width = min(WIDEST, max(NARROWEST, longest + 2, len(heading) + 3))
            if not field.types & {"integer", "boolean"} and field.types != {"string"}:
                dimension.number_format = "@"  # or 1, 2, 3 would become a date
            needed = (sum(len(line) // WIDEST + 1 for line in text) for text in texts)
            lines = list(map(max, lines, needed))
            self._validate(sheet, f"{letter}2:{letter}{last}", field)
        for number, height in enumerate(lines, start=2):
            if height > 1:
                sheet.row_dimensions[number].height = min(400, height * LINE_HEIGHT)
        sheet.freeze_panes = "C2" if "name" in shape.fields else "A2"

    def _validate(self, sheet: Worksheet, area: str, shape: Shape) -> None:
        """Where more than the choices would do, they are only offered."""
        words = ("yes", "no") if shape.types == {"boolean"} else tuple(shape.words)
        if words:
            letter = get_column_letter(len(self.choices) + 1)
            source = self.choices.setdefault(words, f"choices!${letter}$1:${letter}${len(words)}")
            rule = DataValidation("list", source, showErrorMessage=shape.types == {"string"})
        elif shape.types == {"integer"} and shape.get("maximum") is not None:
            least, most = shape.get("minimum") or 0, shape.get("maximum")
            rule = DataValidation("whole", least, most, showErrorMessage=True, operator="between")
        else:
            return
        rule.allow_blank, rule.errorStyle, rule.error = True, "warning", _note(shape)[:250]
        rule.add(area)
        sheet.add_data_validation(rule)

    def saved(self) -> bytes:
        hidden: Worksheet = self.book.create_sheet("choices")
        hidden.sheet_state = "hidden"
        for column, words in enumerate(self.choices, start=1):
            for number, word in enumerate(words, start=1):
                hidden.cell(number, column, word)
        file = io.BytesIO()
        self.book.save(file)
        return file.getvalue()


def put_heading(sheet: Worksheet, row: int, column: int, text: str, shade: int) -> Any:
    """Gives the column's dimensions."""
    cell = sheet.cell(row, column, text)
    cell.font = font(bold=True, color="FFFFFF")
    cell.fill = PatternFill("solid", fgColor=HEADING_FILLS[shade])
    return sheet.column_dimensions[get_column_letter(column)]


def fit_note(note: Comment) -> None:
    note.height, note.width = 50 + len(note.text) // 2, 320


def put(sheet: Worksheet, row: int, column: int, value: Any, shape: Shape) -> str:
    """Gives the text that the cell shows."""
    if value is None:
        return ""
    text = cells.write(value, shape)
    if ILLEGAL_CHARACTERS_RE.search(text):
        raise BadInput(f"a workbook cannot hold the control character in {shorten(text)}")
    cell = sheet.cell(row, column, value if type(value) is int else text)
    if not cell.has_style:
        cell.alignment = Alignment(vertical="top", wrap_text="\n" in text or len(text) > WIDEST)
    if type(value) is not int:
        cell.data_type = "s"  # never a formula, now or when it is next edited
        cell.quotePrefix = text.startswith(("=", "+", "-", "@"))
        if isinstance(value, list):
            cell.number_format = "@"
    return text
