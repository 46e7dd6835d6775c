"""A game under one setup, as the numbers that both adapters speak in."""

from operator import index
from typing import Any

from fourcrowns.engine.chance import FastChance, seeded_rng
from fourcrowns.engine.errors import IllegalMove, shorten
from fourcrowns.engine.events import Context
from fourcrowns.engine.setup import Setup
from fourcrowns.engine.state import State
from fourcrowns.registry import find_game


class Layout:
    def __init__(self, setup: Setup) -> None:
        self.game = game = find_game(setup.game)
        self.setup = setup
        self.ruleset = game.ruleset(setup)
        self.name = f"{game.name.replace('-', '_')}_v{game.layout_version}"
        self.actions = self.ruleset.move_count
        any_deal = self.ruleset.start(Context(FastChance(seeded_rng("layout"))))
        self.observations = len(self.observe(any_deal, 0))

    def __reduce__(self) -> tuple[Any, ...]:
        return Layout, (self.setup,)

    def observe(self, state: State, seat: int) -> list[int]:
        """Built from the seat's view alone, so it cannot hold a secret."""
        return self.ruleset.observe(self.ruleset.view(state, seat), seat)

    def check(self, state: State, seat: int, action: Any) -> int:
        """The rules trust their caller, so every action from outside passes through here."""
        legal = state.moves(seat) if seat in state.to_act() else []
        try:
            move = index(action)
        except TypeError:
            raise IllegalMove(f"an action is a whole number, not {shorten(action)}") from None
        if move not in legal:
            raise IllegalMove(f"action {move} is not legal now: choose from {sorted(legal)}")
        return move
