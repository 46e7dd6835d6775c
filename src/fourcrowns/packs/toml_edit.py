"""Changes a pack's TOML, and keeps its comments and layout."""

import tomllib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import tomlkit
from tomlkit.items import AoT, Array, Comment, InlineTable, Table, Whitespace

from fourcrowns.errors import BadInput
from fourcrowns.packs.sheets.cells import inline
from fourcrowns.packs.toml_text import tidied


def rewrite(text: str, data: Mapping[str, Any], source: str) -> str:
    """TOML for `data` that differs from `text` as little as it can."""
    text = tidied(text)
    if _spells(text, data):  # tomlkit is far slower, and would change nothing
        return text.rstrip("\n") + "\n"
    document = tomlkit.parse(text)
    _update(document, data, depth=0)
    written = tomlkit.dumps(document).rstrip("\n") + "\n"
    if not _spells(written, data):
        raise BadInput(f"{source}: cannot keep its layout: put each list's cards together")
    return written


def _spells(text: str, data: Mapping[str, Any]) -> bool:
    return tomllib.loads(text) == data


def _update(table: Any, data: Mapping[str, Any], depth: int) -> None:
    for key in [key for key in table if key not in data]:
        del table[key]
    for key, value in data.items():
        if key not in table:
            _add(table, key, value, depth)
        elif (old := table[key]) == value:
            continue
        elif isinstance(old, Mapping) and isinstance(value, Mapping):
            with _before_the_next_section(old):
                _update(old, value, depth + 1)
        elif isinstance(old, AoT | Array) and _are_tables(old) and _are_tables(value):
            _update_list(old, value, depth + 1)
        else:
            table[key] = inline(value)


def _update_list(tables: Any, values: list[Any], depth: int) -> None:
    for table, value in zip(tables, values, strict=False):
        if table != value:
            with _before_the_next_section(table):
                _update(table, value, depth)
    with _before_the_next_section(tables):
        del tables[len(values) :]
        for value in values[len(tables) :]:
            tables.append(_table(value, depth) if isinstance(tables, AoT) else inline(value))


def _add(table: Any, key: str, value: Any, depth: int) -> None:
    """Cards and their abilities get headings, and anything else a line."""
    if depth < 2 and not isinstance(table, InlineTable) and _are_tables(value):
        table[key] = AoT([_table(each, depth + 1) for each in value])
    elif depth == 0 and isinstance(value, Mapping) and "name" in value:
        table[key] = _table(value, depth + 1)
    else:
        table[key] = inline(value)


def _table(data: Mapping[str, Any], depth: int) -> Table:
    table = tomlkit.table()
    table.trivia.indent = "\n" if depth == 1 else ""
    _update(table, data, depth)
    return table


def _are_tables(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(v, Mapping) for v in value)


@contextmanager
def _before_the_next_section(item: Any) -> Iterator[None]:
    """To tomlkit, the comments above a heading end the table before it. Add above those."""
    body, ending = _last_lines(item), []
    while body and isinstance(body[-1][1], Comment | Whitespace):
        ending.append(body.pop())
    yield
    _last_lines(item).extend(reversed(ending))


def _last_lines(item: Any) -> list[Any]:
    if isinstance(item, AoT):
        return _last_lines(item[-1])
    if not isinstance(item, Table):
        return []
    body = item.value.body
    return _last_lines(body[-1][1]) if body and isinstance(body[-1][1], AoT | Table) else body
