"""How hard the barrow is. Options shift the pack's numbers and never the rules."""

from typing import Annotated

from pydantic import Field

from fourcrowns.engine.game import Preset
from fourcrowns.packs.content import Content

Shift = Annotated[int, Field(ge=-9, le=9)]


class Options(Content):
    hero_health: Shift = 0
    """Health added to every hero."""
    monster_health: Shift = 0
    """Health added to every card of the monster deck."""
    guardian_health: Shift = 0
    """Health added to the Shield Guardian."""
    king_health: Shift = 0
    """Health added to the Old King."""


PRESETS = {
    "standard": Preset("Standard", "A sound party gets out about half the time."),
    "easy": Preset(
        "Easy",
        "Hardier heroes, and a frailer Guardian and King.",
        {"hero_health": 2, "guardian_health": -1, "king_health": -2},
    ),
    "hard": Preset(
        "Hard",
        "Everything in the barrow takes more killing.",
        {"monster_health": 1, "guardian_health": 2, "king_health": 2},
    ),
}
