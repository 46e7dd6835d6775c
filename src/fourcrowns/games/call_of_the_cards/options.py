"""The readings of the rules that a table may choose between."""

from typing import Annotated

from pydantic import Field
from pydantic.config import JsonDict

from fourcrowns.engine.game import Preset
from fourcrowns.packs.content import Content, NoneIfSaid

Limit = Annotated[int | None, Field(ge=0, le=99), NoneIfSaid]
STARTERS: JsonDict = {"names": {"null": "By chance", "0": "First seat", "1": "Second seat"}}


class Options(Content):
    quests_per_turn: Annotated[int | None, Field(ge=1, le=99), NoneIfSaid] = None
    """Quests a player may complete in a turn."""
    artifacts_per_turn: Limit = 1
    """Artifacts a player may acquire in a turn."""
    discards_per_turn: Limit = 1
    """Cards a player may discard in a turn."""
    cycle_draws: bool = True
    """A discard draws a replacement."""
    reshuffle: bool = True
    """An empty deck is remade from the discards."""
    underdog: bool = True
    """Underdog's Resolve: a player who is well behind draws an extra card."""
    mulligan: bool = False
    """The second player may shuffle back up to 2 cards and redraw."""
    first_player: Annotated[
        int | None, Field(ge=0, le=1, json_schema_extra=STARTERS), NoneIfSaid
    ] = None
    """The seat that starts (whoever last read a book)."""


PRESETS = {
    "standard": Preset(
        "Standard", "The rulebook as it stands: a strong party can win in one turn."
    ),
    "steady": Preset("Steady", "One quest a turn, for a closer race.", {"quests_per_turn": 1}),
    "tournament": Preset(
        "Tournament", "The second player may redraw up to 2 cards.", {"mulligan": True}
    ),
    "designer": Preset(
        "Designer's",
        "As the designer's own program plays: no redraws and no reshuffle.",
        {
            "artifacts_per_turn": None,
            "discards_per_turn": None,
            "cycle_draws": False,
            "reshuffle": False,
        },
    ),
}
