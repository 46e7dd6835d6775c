"""Says in words what a comparison found."""

from collections.abc import Iterator
from typing import Any

from fourcrowns.bots.bot import LEVELS
from fourcrowns.engine.log import join
from fourcrowns.lab.analysis import words


def level(row: dict[str, Any], key: str) -> str:
    """A figure's value on one side: "baseline" or "variant"."""
    return words.percent(row[key]) if row["is_rate"] else f"{row[key]:.{_digits(row)}f}"


def change(row: dict[str, Any], value: float) -> str:
    """A difference in that figure; for a rate, in points."""
    return f"{value * 100:+.2f}" if row["is_rate"] else f"{value:+.{_digits(row)}f}"


def _digits(row: dict[str, Any]) -> int:
    return 3 if row["baseline"] < 2 else 2


def _unplayed_notes(variant: dict[str, Any], bots: list[str]) -> Iterator[str]:
    """Of a card that is never played, "cannot tell" would pass for "makes little difference"."""
    if names := variant["unplayed"]:
        were, them = ("were", "them") if len(names) > 1 else ("was", "it")
        others = [bot for bot in reversed(LEVELS) if bot not in bots] or LEVELS
        yield (
            f"{words.listed(names)} {were} never played on either side, so these games say nothing "
            f"about {them} in play. Try other bots, with --bots {join(others, 'or')}."
        )
    if names := variant["unplayable"]:
        them = "them" if len(names) > 1 else "it"
        yield (
            f"No seat could play {words.listed(names)}, so these games say nothing about {them}. "
            f"Put {them} in a deck, or choose a --setup or --deck that has {them}."
        )


def verdict(variant: dict[str, Any], games: int, bots: list[str]) -> str:
    rows, notes = variant["differences"], list(_unplayed_notes(variant, bots))
    moved = [
        f"“{row['name']}” {'rises' if row['difference'] > 0 else 'falls'} "
        f"from {level(row, 'baseline')} to {level(row, 'variant')}"
        for row in rows
        if row["differs"]
    ]
    if notes and not moved:  # more games are not the cure
        return " ".join([*notes, "Otherwise, these games cannot tell the two apart."])
    if not moved:
        return (
            f"These {games:,} games of each cannot tell them apart. Any difference is likely to "
            "lie within the intervals; four times the games would halve them."
        )
    rest = " These games cannot tell the rest apart." if len(moved) < len(rows) else ""
    return " ".join([f"They differ: {words.listed(moved)}.{rest}", *notes])


def is_constant(row: dict[str, Any]) -> bool:
    """Never or always, on both sides. That a changed card is never played is still news."""
    fixed: bool = row["is_rate"] and row["baseline"] == row["variant"] in (0, 1)
    return fixed and row["kind"] != "played"
