"""Shows matches and figures in the terminal."""

import re
import textwrap
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from rich.columns import Columns
from rich.console import Console
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from fourcrowns.engine.log import LogEntry
from fourcrowns.engine.match import Match

MOST_CHANGES = 12
PANEL_EDGES = 4
BAR_WIDTH = 40
STEERING = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


class HarmlessConsole(Console):
    """Makes all that it prints `harmless`, since tables and findings hold cards' names too."""

    def render_str(self, text: str, **how: Any) -> Text:
        return super().render_str(harmless(text), **how)


console = HarmlessConsole(markup=False, highlight=False, emoji=False)


def harmless(text: str) -> str:
    """Text from someone's file, made safe to print: it cannot control the terminal or reverse the
    line."""
    return STEERING.sub(lambda found: repr(found[0])[1:-1], text)


def one_line(text: str) -> str:
    """Text on a single line, so that a name with a line break cannot pass for our own output."""
    return harmless(text).replace("\n", "\\n")


def plain(text: str) -> Text:
    return Text(harmless(text))


def show_log(entries: list[LogEntry]) -> None:
    """Neighbours that read the same, such as the cards of a deal, are one line."""
    for text, run in groupby(entries, key=lambda entry: entry["text"]):
        entry, *repeats = run
        line = one_line(text) + (f" (x{len(repeats) + 1})" if repeats else "")
        if entry["data"].get("heading"):
            console.print(plain("\n" + line), style="bold")
        else:
            console.print(plain("  " + line))


def show_view(match: Match, seat: int | None) -> None:
    lines = harmless(match.ruleset.draw(match.view(seat), match.who(seat))).splitlines()
    console.print(Panel(plain("\n".join(map(_hanging, lines))), expand=False))


def show_indented(line: str) -> None:
    console.print(plain(_hanging(line)))


def _hanging(line: str) -> str:
    """The rest of a long line is indented, so that it is not taken for the next card."""
    width = max(20, console.width - PANEL_EDGES)
    indent = " " * (len(line) - len(line.lstrip()) + 4)
    return textwrap.fill(line, width, subsequent_indent=indent, break_on_hyphens=False)


def show_moves(moves: list[str]) -> None:
    numbered = [plain(f"{number:>2}. {move}") for number, move in enumerate(moves, start=1)]
    console.print(Columns(numbered, padding=(0, 3), column_first=True))


def show_changes(heading: str, changes: list[str]) -> None:
    console.print(f"{heading}:" if changes else f"{heading}: no change.")
    for change in changes[:MOST_CHANGES]:
        show_indented(f"  {change}")
    if changes[MOST_CHANGES:]:
        console.print(f"  and {len(changes) - MOST_CHANGES} more")


def figure_table(first: str, *others: str) -> Table:
    table = Table(box=None, pad_edge=False)
    table.add_column(first, min_width=18)
    for heading in others:
        table.add_column(heading, justify="right", no_wrap=True)
    return table


def interval_bar(value: float, interval: Sequence[float], ends: Sequence[float]) -> str:
    """A value and its interval, on an axis between these ends: `   --o--   `."""
    scale = (BAR_WIDTH - 1) / (ends[1] - ends[0] or 1)
    low, at, high = (round((each - ends[0]) * scale) for each in (interval[0], value, interval[1]))
    # A table would trim the spaces after it, and so move it, but for the last mark.
    return f"|{' ' * low}{'-' * (at - low)}o{'-' * (high - at)}".ljust(BAR_WIDTH + 1) + "|"
