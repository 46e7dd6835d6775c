"""A comparison of many values, as a curve for each figure and as rows for a spreadsheet."""

from collections.abc import Iterator
from typing import Any

from fourcrowns.lab.analysis.differences import is_constant
from fourcrowns.lab.run.rows import Row, as_text

ALWAYS_DRAWN = ("team", "chosen", "played", "length")
OWN_BASELINE = "played_wins"
"""It counts only some pairs of games, so each variant has another baseline."""
COLUMNS = "variant,figure,games,value,low,high,difference,difference_low,difference_high,differs"


def curves(comparison: dict[str, Any]) -> list[dict[str, Any]]:
    """The figures that a designer always asks for, and any other that the value moves."""
    found: dict[str, dict[str, Any]] = {}
    for variant in comparison["variants"]:
        for row in variant["differences"]:
            if row["kind"] == OWN_BASELINE:
                continue
            first = _point(comparison["baseline"], row, "baseline")
            curve = {key: row[key] for key in ("kind", "name", "is_rate")}
            curve = found.setdefault(row["name"], curve | {"points": [first], "drawn": False})
            curve["points"].append(_point(variant["name"], row, "variant"))
            wanted = row["kind"] in ALWAYS_DRAWN or row["name"] == "First player wins"
            curve["drawn"] |= row["differs"] or (wanted and not is_constant(row))
    return [curve for curve in found.values() if curve.pop("drawn")]


def _point(setting: str, row: dict[str, Any], side: str) -> dict[str, Any]:
    name, _, value = setting.partition("=")
    at = f"+{value}" if name.endswith("+") and value.isdigit() else value
    return {"at": at, "value": row[side], "interval": row[f"{side}_interval"]}


def table(comparison: dict[str, Any]) -> Iterator[Row]:
    """A row for each figure of each side."""
    yield list(COLUMNS.split(","))
    rows = [row for variant in comparison["variants"] for row in variant["differences"]]
    for row in {row["name"]: row for row in rows if row["kind"] != OWN_BASELINE}.values():
        yield [*_cells(comparison["baseline"], row, "baseline"), "", "", "", ""]
    for variant in comparison["variants"]:
        for row in variant["differences"]:
            change = [round(each, 6) for each in (row["difference"], *row["interval"])]
            yield [
                *_cells(variant["name"], row, "variant"),
                *change,
                "yes" if row["differs"] else "no",
            ]


def _cells(name: str, row: dict[str, Any], side: str) -> Row:
    figures = (round(each, 6) for each in (row[side], *row[f"{side}_interval"]))
    return [as_text(name), as_text(row["name"]), row["games"], *figures]
