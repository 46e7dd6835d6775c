"""The time for each decision. It follows from the entries' times, so every node agrees on it."""

from collections.abc import Iterable

BEAT_SECONDS = 0.45
"""How long the client takes to act out one beat of the log."""
LONGEST_SHOW = 35
"""The client hurries through a backlog, so it is never further behind than this."""


class Clock:
    def __init__(self, seconds: float | None) -> None:
        self.seconds = seconds
        self.paused_at: float | None = None
        self.asked_at: dict[int, float] = {}
        self._used: dict[int, float] = {}  # of each seat's last decision
        self._watching: dict[int, float] = {}  # when each seat will have seen all that happened

    def deadline(self, seat: int) -> float | None:
        """None if time is not running for the seat."""
        running = self.seconds and self.paused_at is None and seat in self.asked_at
        return self.asked_at[seat] + (self.seconds or 0) if running else None

    def left(self, seat: int, now: float) -> float | None:
        if not self.seconds or seat not in self.asked_at:
            return None
        used = (self.paused_at or now) - self.asked_at[seat]  # below 0 while it is watching
        return round(max(0.0, self.seconds - used), 2)

    def show(self, beats: int, seats: int, now: float, skipper: int | None = None) -> None:
        """Allow time for `beats` of news to be acted out, after any older news that a seat is still
        watching. `skipper` has just moved, and so skips the older news."""
        now = self.paused_at or now
        latest = now + min(LONGEST_SHOW, self.seconds or 0)
        for seat in range(seats):
            start = now if seat == skipper else max(now, self._watching.get(seat, now))
            self._watching[seat] = min(latest, start + beats * BEAT_SECONDS)

    def ask(self, seats: Iterable[int], now: float, afresh: int | None = None) -> None:
        """These seats owe decisions. Those that already did keep their time, except `afresh`.

        Fresh time starts once the seat has been shown what happened.
        """
        now = self.paused_at or now
        old = self.asked_at
        self._used |= {seat: now - asked for seat, asked in old.items()}
        self.asked_at = {
            seat: old[seat]
            if seat in old and seat != afresh
            else max(now, self._watching.get(seat, now))
            for seat in seats
        }

    def ask_again(self, seat: int, now: float) -> None:
        """After an undo, a seat whose turn had passed has only the time that it had left."""
        self.asked_at.setdefault(seat, (self.paused_at or now) - self._used.get(seat, 0))

    def set(self, seconds: float | None, now: float) -> None:
        self.seconds = seconds
        self.paused_at = self.paused_at if seconds else None
        self.restart(now)

    def restart(self, now: float) -> None:
        self.asked_at = dict.fromkeys(self.asked_at, self.paused_at or now)

    def pause(self, now: float) -> None:
        self.paused_at = now

    def resume(self, now: float) -> None:
        lost = now - (self.paused_at or now)
        self.asked_at = {seat: asked + lost for seat, asked in self.asked_at.items()}
        self.paused_at = None
