"""A game under one setup, as the numbers that the adapters speak in."""

from typing import Any

from fourcrowns.engine.game import AnyGame
from fourcrowns.engine.setup import Setup
from fourcrowns.registry import find_game


def layout_name(game: AnyGame) -> str:
    return f"{game.name.replace('-', '_')}_v{game.layout_version}"


class Layout:
    def __init__(self, setup: Setup) -> None:
        self.game = game = find_game(setup.game)
        self.setup = setup
        self.ruleset = game.ruleset(setup)
        self.name = layout_name(game)
        self.actions = self.ruleset.move_count
        self.observations = len(self.ruleset.features)

    def __reduce__(self) -> tuple[Any, ...]:
        return Layout, (self.setup,)

    @property
    def observation_names(self) -> list[str]:
        return [feature.name for feature in self.ruleset.features]
