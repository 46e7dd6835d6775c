"""A state with its own generator and each seat's memory, which OpenSpiel copies as one."""

import json
from typing import Any

from fourcrowns.adapters.layout import Layout
from fourcrowns.engine.chance import FastChance, Rng
from fourcrowns.engine.events import Context, Event
from fourcrowns.engine.log import Who
from fourcrowns.engine.state import State

OWN_MOVE = "own-move"


class Position:
    def __init__(self, layout: Layout, state: State, chance: FastChance, events: list[Event]):
        self.layout = layout
        self.state = state
        self.chance = chance
        self.events = events
        self._told: dict[int, tuple[int, str]] = {}  # for each seat: events read, and their text

    @classmethod
    def deal(cls, layout: Layout, rng: Rng) -> "Position":
        chance = FastChance(rng)
        ctx = Context(chance, listening=True)
        return cls(layout, layout.ruleset.start(ctx), chance, ctx.events)

    def __deepcopy__(self, memo: Any) -> "Position":
        copy = Position(self.layout, self.state.clone(), self.chance.clone(), self.events.copy())
        copy._told = self._told.copy()
        return copy

    def resample(self, seat: int, rng: Rng) -> "Position":
        """Keeps nothing that the seat does not know: no card, no rival's memory, no future luck."""
        known = [seen for event in self.events if (seen := event.seen_by(seat))]
        return Position(self.layout, self.state.resample(seat, rng), FastChance(rng), known)

    def play(self, action: int) -> None:
        seat = self.state.actor()
        move = self.layout.check(self.state, seat, action)
        ctx = Context(self.chance, listening=True)
        ctx.whisper(OWN_MOVE, seat, move)
        self.state.apply(seat, move, ctx)
        self.events += ctx.events

    def sight(self, seat: int) -> str:
        return json.dumps(self.layout.ruleset.view(self.state, seat))

    def memory(self, seat: int) -> str:
        """All that the seat has seen happen and all that it has chosen, in order."""
        read, text = self._told.get(seat, (0, ""))
        who = self.who(seat)
        for event in filter(None, (event.seen_by(seat) for event in self.events[read:])):
            if event.kind == OWN_MOVE:
                text += f"Action {event.a}.\n"
            else:
                text += self.layout.ruleset.narrate(event, who).text + "\n"
        self._told[seat] = (len(self.events), text)
        return text

    def who(self, seat: int) -> Who:
        return Who([f"Player {n}" for n in range(self.layout.setup.seats)], seat)
