"""A state with its own generator and each seat's memory, which OpenSpiel copies as one."""

import json
from typing import Any

from fourcrowns.adapters.layout import Layout
from fourcrowns.engine.chance import FastChance, Rng, Stream
from fourcrowns.engine.events import NOBODY, Citation, Context, Event
from fourcrowns.engine.in_play import check_action
from fourcrowns.engine.log import Who
from fourcrowns.engine.state import Rows, State

OWN_MOVE = "own-move"


class Playthrough:
    def __init__(self, layout: Layout, state: State, chance: FastChance, events: list[Event]):
        self.layout = layout
        self.state = state
        self.chance = chance
        self.events = events
        self._told: dict[int, tuple[int, str]] = {}  # for each seat: events read, and their text

    @classmethod
    def deal(cls, layout: Layout, rng: Rng) -> "Playthrough":
        chance = FastChance(rng)
        ctx = Context(chance, listening=True)
        return cls(layout, layout.ruleset.start(ctx), chance, ctx.events)

    def __deepcopy__(self, memo: Any) -> "Playthrough":
        copy = Playthrough(self.layout, self.state.clone(), self.chance.clone(), self.events.copy())
        copy._told = self._told.copy()
        return copy

    def __reduce__(self) -> tuple[Any, ...]:
        events = [_saved(event) for event in self.events]
        return _restore, (self.layout, self.state.encode(), self.chance, events)

    def resample(self, seat: int, rng: Rng) -> "Playthrough":
        """Keeps nothing that the seat does not know: no card, no rival's memory, no future luck."""
        known = [seen for event in self.events if (seen := event.seen_by(seat))]
        return Playthrough(self.layout, self.state.resample(seat, rng), FastChance(rng), known)

    def play(self, action: int) -> None:
        seat = self.state.actor()
        move = check_action(action, [] if seat == NOBODY else self.state.moves(seat))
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


def _saved(event: Event) -> tuple[Any, ...]:
    """Compiled objects cannot be pickled as they are."""
    cited = [(c.stream.name, c.stream.slot, c.item, c.beneath) for c in event.citations]
    told = event.kind, event.seat, event.a, event.b, event.c, event.d
    return told, event.secret, event.private, cited


def _restore(layout: Layout, rows: Rows, chance: FastChance, saved: list[Any]) -> Playthrough:
    events = []
    for told, secret, private, cited in saved:
        event = Event(*told)
        event.secret, event.private = secret, private
        event.citations = [Citation(Stream(name, slot), *card) for name, slot, *card in cited]
        events.append(event)
    return Playthrough(layout, layout.ruleset.decode(rows), chance, events)
