"""Shows a match in the terminal."""

import re

from rich.columns import Columns
from rich.console import Console
from rich.panel import Panel
from rich.text import Text

from fourcrowns.engine.log import LogEntry
from fourcrowns.engine.match import Match

console = Console(markup=False, highlight=False, emoji=False)


def plain(text: str) -> Text:
    """A name from someone's record must not steer the terminal."""
    return Text(re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", "", text))


def show_log(entries: list[LogEntry]) -> None:
    for entry in entries:
        if entry["data"].get("heading"):
            console.print(plain("\n" + entry["text"]), style="bold")
        else:
            console.print(plain("  " + entry["text"]))


def show_view(match: Match, seat: int | None) -> None:
    console.print(Panel(plain(match.ruleset.draw(match.view(seat), match.who(seat))), expand=False))


def show_moves(moves: list[str]) -> None:
    numbered = [plain(f"{number:>2}. {move}") for number, move in enumerate(moves, start=1)]
    console.print(Columns(numbered, padding=(0, 3), column_first=True))
