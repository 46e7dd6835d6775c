"""A field's value as the text of one cell, and back."""

import json
import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import tomlkit

from fourcrowns.errors import BadInput, shorten
from fourcrowns.packs.sheets.shape import Shape
from fourcrowns.packs.toml_text import parse_toml

NO_ITEMS = "none"
YES = {"yes", "y", "true", "x", "1", "\N{CHECK MARK}", "\N{HEAVY CHECK MARK}"}
NO = {"no", "n", "false", "0"}
TOKEN = re.compile(r""""(?:\\.|[^"\\\n])*"|'[^'\n]*'|#.*|(?P<bare>[^\s,=\[\]{}][^,=\[\]{}\n]*=?)""")


def read(text: str, shape: Shape) -> Any:
    """Text that does not fit the shape is left as it is, for the pack's model to refuse."""
    types = shape.types or {"integer", "boolean", "object"}
    if types == {"string"}:
        return text
    if "integer" in types and (number := _whole(text, "array" not in types)) is not None:
        return number
    word = text.casefold() if (number := _whole(text, True)) is None else str(number)
    if "boolean" in types and word in YES | NO:
        return word in YES
    if "array" in types:
        return [] if word == NO_ITEMS else _list(text, shape.item)
    if "object" in types and "=" in text:
        return _value(text) if text.startswith("{") else _table(text)
    return text


def _whole(text: str, decimal_comma: bool) -> int | None:
    """Three zeros after a point or a comma could be thousands, so they are not taken for none."""
    digits = unicodedata.normalize("NFKC", text[:30])
    digits = re.sub("^[\N{MINUS SIGN}\N{EN DASH}]", "-", digits)
    found = re.fullmatch(r"([+-]?\d{1,18})(?:([.,])00?)?", digits)
    return int(found[1]) if found and (decimal_comma or found[2] != ",") else None


def _list(text: str, item: Shape) -> Any:
    if text.startswith("[") and text.endswith("]"):
        return _value(text)
    if "{" in text:
        return _table(f"value = [{text}]", text)["value"]
    if "=" in text:
        return [read(text, item)]
    return [read(part.strip(), item) for part in re.split("[,;\n]", text) if part.strip()]


def _value(text: str) -> Any:
    return _table(f"value = {text}", text)["value"]


def _table(text: str, typed: str = "") -> dict[str, Any]:
    """TOML. A spreadsheet curls quotes as they are typed, so words may go with those or none."""
    straight = text.translate(str.maketrans("\u201c\u201d\u201e\u2018\u2019", '"""\'\''))
    for attempt in (text, TOKEN.sub(_quoted, straight)):
        with suppress(BadInput):
            return parse_toml(attempt, "cell")
    raise BadInput(
        f"cannot read {shorten(typed or text)}: write name = value, one to a line, "
        "or {name = value, name = value}"
    )


def _quoted(token: re.Match[str]) -> str:
    word = (token["bare"] or "").rstrip()
    if not word or word.endswith("=") or re.fullmatch(r"(?i)true|false|[+-]?\d+", word):
        return token[0]
    if (number := _whole(word, False)) is not None:
        return str(number)
    return json.dumps(word, ensure_ascii=False)


def write(value: Any, shape: Shape) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Mapping):
        return tomlkit.dumps({key: inline(each) for key, each in value.items()}).strip() or "{}"
    if not isinstance(value, list):
        return str(value)
    items = (each if isinstance(each, str) else inline(each).as_string() for each in value)
    plain = ", ".join(items) or NO_ITEMS
    with suppress(BadInput):
        if read(plain, shape) == value:
            return plain
    return inline(value).as_string()


def inline(value: Any) -> tomlkit.items.Item:
    """TOML for a value, on one line."""
    if isinstance(value, Mapping):
        table = tomlkit.inline_table()
        table.update({key: inline(each) for key, each in value.items()})
        return table
    if isinstance(value, list):
        items = tomlkit.array()
        items.extend(map(inline, value))
        return items
    item: tomlkit.items.Item = tomlkit.item(value)
    return item
