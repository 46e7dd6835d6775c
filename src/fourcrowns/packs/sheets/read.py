"""Reads a workbook as a whole pack, or any sheet as changes to one."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import PurePath
from typing import Any

from fourcrowns.errors import BadInput, shorten, suggestion, unknown
from fourcrowns.packs.content import Header, Pack, pack_header
from fourcrowns.packs.files import is_workbook
from fourcrowns.packs.mistakes import field_of, loose
from fourcrowns.packs.sheets import cells
from fourcrowns.packs.sheets.grid import Sheet, csv_readings, workbook_sheets
from fourcrowns.packs.sheets.overlay import Overlay
from fourcrowns.packs.sheets.shape import SETTINGS, FieldPath, Shape, shape_of, singular, words_of
from fourcrowns.packs.sheets.tables import SETTING_ROW, Spot, find_table, fit, holds_settings

Warn = Callable[[str], None]
REMARKS = {"note", "notes", "comments", "read_me", "readme", "choices"}
"""Sheets that are left out without a warning. `choices` holds the drop-downs' words."""


def read_workbook(
    data: bytes, source: str, model_for: Callable[[str], type[Pack]], warn: Warn
) -> tuple[dict[str, Any], dict[FieldPath, Spot]]:
    """A checked pack, and each field's cell. `model_for` is given the game that it names."""
    sheets = workbook_sheets(data, source)
    header = _header(sheets)
    if "game" not in header:
        raise BadInput(
            f"{source}: no sheet called {SETTINGS} names the game. Start from "
            "'pack export GAME --output FILE.xlsx', or lay this over a pack with 'pack merge'"
        )
    overlay = Overlay(model_for(pack_header(header, source)), {}, source, warn)
    _add_named(overlay, sheets)
    return overlay.checked(), overlay.spots


def merge(
    pack: Mapping[str, Any], model: type[Pack], data: bytes, source: str, into: str, warn: Warn
) -> dict[str, Any]:
    """A checked pack with a workbook or a CSV file laid over it. `into` may name the list."""
    overlay = Overlay(model, pack, source, warn)
    shape = overlay.shape
    if into and not _named(into, shape.lists):
        raise unknown("list", into, shape.lists)
    if is_workbook(data):
        sheets = workbook_sheets(data, source)
        if (header := _header(sheets)).get("game"):
            game, ours = pack_header(header, source), str(field_of(pack, "game"))
            if loose(game) != loose(ours):
                raise BadInput(f"{source}: this workbook is for {game}, not {ours}")
    else:
        sheets = [max(csv_readings(data, source), key=lambda sheet: max(_fits(sheet, shape)))]
    if any(_named(sheet.title, [SETTINGS, *shape.lists]) for sheet in sheets):
        _add_named(overlay, sheets)
    else:
        last_word = "".join(words_of(PurePath(source).stem)[-1:])
        _add_unnamed(overlay, sheets, _named(into or last_word, shape.lists))
    if overlay.edit.is_empty and not overlay.mistakes:
        raise BadInput(f"{source}: there is nothing to merge, as no row gives a value")
    return overlay.checked()


def _add_named(overlay: Overlay, sheets: Iterable[Sheet]) -> None:
    known = [SETTINGS, *overlay.shape.lists]
    for sheet in sheets:
        if (name := _named(sheet.title, known)) == SETTINGS:
            overlay.add_settings(sheet)
        elif name:
            overlay.add_cards(sheet, [name])
        elif not _is_aside(sheet):
            hint = suggestion(loose(sheet.title), known)
            overlay.warn("", f"unknown sheet {shorten(sheet.title)}, left out: {hint}")


def _add_unnamed(overlay: Overlay, sheets: list[Sheet], into: str | None) -> None:
    """Their headings say what they hold."""
    fits = [_fits(sheet, overlay.shape) for sheet in sheets]
    for sheet, (as_settings, as_cards) in zip(sheets, fits, strict=True):
        if as_settings:
            overlay.add_settings(sheet)
        elif as_cards >= min(2, max(map(max, fits))):
            overlay.add_cards(sheet, [into] if into else [*overlay.shape.lists])
        elif not _is_aside(sheet):
            overlay.warn(f"sheet {sheet.title}", "has no headings that we know, and is left out")


def _is_aside(sheet: Sheet) -> bool:
    return not sheet.rows or sheet.title.startswith("#") or loose(sheet.title) in REMARKS


def _fits(sheet: Sheet, shape: Shape) -> tuple[int, int]:
    """How many of its headings are known, as settings and as cards."""
    as_cards = max(fit(find_table(sheet, row)) for row in shape.lists.values())
    settings = find_table(sheet, SETTING_ROW)
    return fit(settings) * holds_settings(settings), as_cards


def _named(title: str, known: Iterable[str]) -> str | None:
    word = singular("".join(words_of(title)))
    return next((name for name in known if singular("".join(words_of(name))) == word), None)


def _header(sheets: Iterable[Sheet]) -> dict[str, Any]:
    """The settings that say how to read the rest."""
    tables = [find_table(sheet, SETTING_ROW) for sheet in sheets if _named(sheet.title, [SETTINGS])]
    given = {
        loose(str(table.cell(row, "setting"))): table.cell(row, "value")
        for table in tables
        for _, row in table.rows()
    }
    return {
        name: cells.read(cell, shape)
        for name, shape in shape_of(Header).fields.items()
        if isinstance(cell := given.get(name), str) and cell
    }
