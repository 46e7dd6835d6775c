"""Finds a game by name. A game's package is imported only when it is asked for."""

from importlib import import_module

from fourcrowns.engine.game import AnyGame
from fourcrowns.errors import unknown

NAMES = ("for-a-crown", "call-of-the-cards", "old-kings-crown", "thrones")


def find_game(name: str) -> AnyGame:
    if name not in NAMES:
        raise unknown("game", name, NAMES)
    game: AnyGame = import_module(f"fourcrowns.games.{name.replace('-', '_')}.game").GAME
    return game


def all_games() -> list[AnyGame]:
    return [find_game(name) for name in NAMES]
