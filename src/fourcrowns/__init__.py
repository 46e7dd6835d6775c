"""Four tabletop games with their rules enforced. These names are public; see docs/python.md."""

from fourcrowns import adapters
from fourcrowns.api import bot, new_match, replay
from fourcrowns.engine.errors import BadInput, IllegalMove
from fourcrowns.engine.match import Match
from fourcrowns.engine.outcome import Outcome

__version__ = "0.1.0"
__all__ = ["BadInput", "IllegalMove", "Match", "Outcome", "adapters", "bot", "new_match", "replay"]
