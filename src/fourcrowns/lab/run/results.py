"""Counts how games ended, and plays those of which nothing more is wanted. Compiled."""

from collections.abc import Callable

from mypy_extensions import i64

from fourcrowns.bots.policy import Policy, play_out
from fourcrowns.engine.chance import FastChance, seeded_rng
from fourcrowns.engine.events import Context
from fourcrowns.engine.state import State

Placing = tuple[list[int], list[int]]
"""Each seat's starting position, and the seats that won."""


class Results:
    """Those of one lineup. Few differ, so they are counted here and grouped afterwards."""

    def __init__(self, seats: i64) -> None:
        self.seats = seats
        self.decisions: i64 = 0
        self.endings: dict[str, int] = {}
        self.lengths: dict[int, int] = {}
        self.placings: dict[int, int] = {}  # by four bits a seat: its position, and if it won

    def play(
        self, start: Callable[[Context], State], policies: list[Policy], seeds: list[str]
    ) -> None:
        for seed in seeds:
            rng = seeded_rng(seed)
            ctx = Context(FastChance(rng))
            state = start(ctx)
            self.note(state, play_out(state, policies, ctx, rng))

    def note(self, state: State, decisions: i64) -> None:
        ending, length = state.ending(), state.length()
        placing: i64 = 0
        for seat in range(self.seats):
            placing |= state.starting_position(seat) << (4 * seat + 1)
        for winner in ending.winners:
            placing |= 1 << (4 * winner)
        self.decisions += decisions
        self.endings[ending.reason] = self.endings.get(ending.reason, 0) + 1
        self.lengths[length] = self.lengths.get(length, 0) + 1
        self.placings[placing] = self.placings.get(placing, 0) + 1

    def by_placing(self) -> list[tuple[Placing, int]]:
        found: list[tuple[Placing, int]] = []
        for placing, games in self.placings.items():
            positions = [placing >> (4 * seat + 1) & 7 for seat in range(int(self.seats))]
            winners = [seat for seat in range(int(self.seats)) if placing >> (4 * seat) & 1]
            found.append(((positions, winners), games))
        return found
