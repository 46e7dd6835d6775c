"""A pack's file, whether it is TOML or a workbook."""

import re
from collections.abc import Callable
from typing import Any

from fourcrowns import errors
from fourcrowns.packs.content import Pack
from fourcrowns.packs.files import decode, is_workbook
from fourcrowns.packs.toml_text import parse_toml


def parse_pack(
    data: bytes,
    source: str,
    model_for: Callable[[str], type[Pack]],
    most_mistakes: int = 1,
    warn: Callable[[str], None] = errors.warn,
) -> dict[str, Any]:
    """A workbook's cells mean nothing without a model, which `model_for` gives for its game."""
    if is_workbook(data):
        from fourcrowns.packs.sheets.read import read_workbook  # slow to import, and seldom needed

        return read_workbook(data, source, model_for, warn)[0]
    if re.search(r"(?i)\.[ct]sv$", source):
        raise errors.BadInput(
            f"{source}: a CSV file cannot hold a whole pack: lay it over one with 'pack merge'"
        )
    return parse_toml(decode(data, source), source, most_mistakes)
