"""Four tabletop games with their rules enforced. These names are public; see docs/python.md."""

from fourcrowns import adapters
from fourcrowns.api import bot, new_match, replay
from fourcrowns.engine.match import Match
from fourcrowns.engine.outcome import Outcome
from fourcrowns.engine.position import Position
from fourcrowns.errors import BadInput, IllegalMove
from fourcrowns.lab.api import simulate, tournament

__version__ = "0.2.0"
__all__ = [
    "BadInput",
    "IllegalMove",
    "Match",
    "Outcome",
    "Position",
    "adapters",
    "bot",
    "new_match",
    "replay",
    "simulate",
    "tournament",
]
