"""Plays a game exactly as `play_out` does, and notes its course. Compiled."""

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from fourcrowns.bots.policy import MAX_MOVES, EndlessGame, Policy, step
from fourcrowns.engine.chance import Rng
from fourcrowns.engine.events import NOBODY, Context, Event
from fourcrowns.engine.state import State

STAGES: Final = 10
"""Who leads is reported at each tenth of a game."""


class Course:
    """A turn is one seat's unbroken run of moves within one of the game's turns or rounds."""

    def __init__(self, state: State, seats: i64) -> None:
        self.decisions: i64 = 0
        self.forced_turns: i64 = 0  # every move in them was the only legal one
        self.lead_changes: i64 = 0
        self.last_leader: i64 = NOBODY
        self.leaders: list[i64] = []  # after each turn; NOBODY when the best are level
        self.scoreless: list[bool] = []  # for each turn
        self.events_so_far: list[i64] = []  # after each turn
        self.scores = [state.score(seat) for seat in range(seats)]
        self.scores_before = self.scores.copy()  # as the game's latest turn or round began
        self.deficits: list[i64] = [i64(0)] * seats  # the furthest that each seat fell behind

    def end_turn(self, state: State, had_choice: bool, events: i64) -> None:
        if not had_choice:
            self.forced_turns += 1
        seats: i64 = len(self.scores)
        leader: i64 = NOBODY
        best: i64 = 0
        scoreless = True
        for seat in range(seats):
            score = state.score(seat)
            if score != self.scores[seat]:
                self.scores[seat] = score
                scoreless = False
            if seat == 0 or score > best:
                leader, best = seat, score
            elif score == best:
                leader = NOBODY
        for seat in range(seats):
            if best - self.scores[seat] > self.deficits[seat]:
                self.deficits[seat] = best - self.scores[seat]
        self.leaders.append(leader)
        self.scoreless.append(scoreless)
        self.events_so_far.append(events)
        if leader != NOBODY and leader != self.last_leader:
            if self.last_leader != NOBODY:
                self.lead_changes += 1
            self.last_leader = leader

    def stage_leaders(self) -> list[i64]:
        """Who led one tenth of the way through, two tenths, and so on to nine."""
        last: i64 = len(self.leaders) - 1
        if last < 0:
            return []
        return [self.leaders[last * stage // STAGES] for stage in range(i64(1), STAGES)]


def trace(state: State, policies: list[Policy], ctx: Context, rng: Rng) -> Course:
    course = Course(state, len(policies))
    had_choice = False
    seat, length = state.actor(), state.length()
    for _ in range(i64(MAX_MOVES)):
        if seat == NOBODY:
            return course
        if step(state, seat, policies[seat], ctx, rng):
            course.decisions += 1
            had_choice = True
        if state.actor() != seat or state.length() != length:
            course.end_turn(state, had_choice, len(ctx.events))
            if state.length() != length and state.actor() != NOBODY:
                course.scores_before = course.scores.copy()
            had_choice = False
            seat, length = state.actor(), state.length()
    raise EndlessGame


class Plays:
    """What each seat put to use, as often as it did, read from a game's events."""

    def __init__(
        self,
        course: Course,
        events: list[Event],
        kinds: frozenset[str],
        name_of: Callable[[Event], str | None],
    ) -> None:
        self.by_seat: list[list[str]] = [[] for _ in course.scores]
        self.idle_turns: i64 = 0  # nothing was played, and no score changed
        start: i64 = 0
        for turn, stop in enumerate(course.events_so_far):
            idle = course.scoreless[turn]
            for index in range(start, stop):
                event = events[index]
                # `name_of` is not compiled, so it is spared the many events that play nothing.
                name = name_of(event) if event.seat != NOBODY and event.kind in kinds else None
                if name is not None:
                    self.by_seat[event.seat].append(name)
                    idle = False
            if idle:
                self.idle_turns += 1
            start = stop
