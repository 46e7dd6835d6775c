"""What new entries must pass before they are stored: there is room, and they can be applied."""

import logging

from fourcrowns.engine.match import CONCEDE, UNDO, Match
from fourcrowns.table import entries
from fourcrowns.table.entries import Entry
from fourcrowns.table.refusals import Failed, TooMany
from fourcrowns.table.table import Table

LEAST_SHARE = 100
EVENTS_TO_AN_ENTRY = 4
logger = logging.getLogger(__name__)


def check_room(table: Table, entry: Entry, limit: int) -> None:
    """Refuse an entry at a table that has grown too long.

    Past the limit, chat and other extras are refused, but the game can be played out. Past twice
    the limit, the table can only be closed.
    """
    events = len(table.match.events(None)) if table.match else 0
    size = max(table.length, events // EVENTS_TO_AN_ENTRY)
    seat = entries.seat_charged_for(entry)
    if size >= (2 * limit if seat is None else limit) and not isinstance(entry, entries.Closed):
        raise TooMany("this table has reached its limit of entries")
    if seat is not None and table.seats[seat].extras >= max(LEAST_SHARE, limit // 10):
        raise TooMany("this seat has used its share of the table's entries")


def rehearse(table: Table, new: list[Entry]) -> None:
    """Run the rules that these entries would run, on a copy."""
    setup, players, shares = table.setup, table.players, table.contributions()
    try:
        for entry in new:
            match entry:
                case entries.Sealed():
                    setup, players = entry.as_setup, entry.players
                case entries.Revealed(seat=seat, value=value):
                    revealed = {"value": value}
                    shares = [
                        s.model_copy(update=revealed) if s.seat == seat else s for s in shares
                    ]
                case entries.Dealt():
                    Match(table.game, setup, table.opened.seed, players, shares)
                case entries.Moved() if table.match and entry.move not in (UNDO, CONCEDE):
                    table.match.rehearse(entry.seat, entry.move)
    except Exception as error:
        logger.error("rules failed", extra={"table": table.id, "error": type(error).__name__})
        raise Failed("a fault in the server stopped that, and nothing was changed") from None
