"""What a step may do. Each module here has the entries of its namesake in `rules`."""

from fourcrowns.games.thrones.language.words.effects import (
    copying,
    flow,
    framework,
    hold,
    in_play,
    lasting,
    marks,
    moving,
    odd,
    players,
    playing,
    plots,
    prying,
    quirks,
    retired,
    rulings,
)

__all__ = [
    "copying",
    "flow",
    "framework",
    "hold",
    "in_play",
    "lasting",
    "marks",
    "moving",
    "odd",
    "players",
    "playing",
    "plots",
    "prying",
    "quirks",
    "retired",
    "rulings",
]
