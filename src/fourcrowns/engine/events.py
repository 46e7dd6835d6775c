"""What happened, and who may see which part of it."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.chance import Chance, Stream

NOBODY: Final = -1
"""The seat of a spectator, or of an event that is no player's doing."""

HIDDEN: Final = -2
"""Stands for a secret in the event as others see it."""


class Citation:
    """Ties what a player is shown to the draw that gave it, for the Verify page to check."""

    def __init__(self, stream: Stream, item: i64, beneath: i64) -> None:
        self.stream = stream
        self.item = item
        self.beneath = beneath  # shuffled cards under this one; -1 for a die
        self.draw: i64 = -1  # which of the stream's shuffles and rolls


class Event:
    """A kind, a seat and up to four numbers, whose meaning the game's narrator knows."""

    def __init__(self, kind: str, seat: i64, a: i64, b: i64, c: i64, d: i64) -> None:
        self.kind = kind
        self.seat = seat
        self.a = a
        self.b = b
        self.c = c
        self.d = d
        self.secret = False  # only `seat` sees `a` and the citations
        self.private = False  # only `seat` sees the event at all
        self.citations: list[Citation] = []

    def seen_by(self, viewer: i64) -> "Event | None":
        """The one filter between the rules and every log."""
        if viewer == self.seat and viewer != NOBODY:
            return self
        if self.private:
            return None
        if self.secret:
            return Event(self.kind, self.seat, HIDDEN, self.b, self.c, self.d)
        return self


class Context:
    """What the rules are handed with each move: chance, and a listener if there is one."""

    def __init__(self, chance: Chance, listening: bool = False) -> None:
        self.chance = chance
        self.listening = listening
        self.events: list[Event] = []
        self.revealed = False  # someone learnt something, so the move cannot be taken back
        self.draws: dict[str, int] = {}

    def roll(self, stream: Stream, sides: i64) -> i64:
        """A number from 0 to sides - 1."""
        if self.listening:
            self.count_draw(stream)
        return self.chance.roll(stream, sides)

    def shuffle(self, stream: Stream, cards: list[i64]) -> None:
        if self.listening:
            self.count_draw(stream)
        self.chance.shuffle(stream, cards)

    def announce(
        self, kind: str, seat: i64, a: i64 = 0, b: i64 = 0, c: i64 = 0, d: i64 = 0
    ) -> None:
        """Everyone sees all of it."""
        if self.listening:
            self.events.append(Event(kind, seat, a, b, c, d))

    def confide(self, kind: str, seat: i64, secret: i64, b: i64 = 0, c: i64 = 0) -> None:
        """Everyone sees that it happened; only `seat` sees the secret."""
        if self.listening:
            self.announce(kind, seat, secret, b, c)
            self.events[-1].secret = True

    def whisper(self, kind: str, seat: i64, a: i64 = 0, b: i64 = 0, c: i64 = 0) -> None:
        """Only `seat` knows that it happened."""
        if self.listening:
            self.announce(kind, seat, a, b, c)
            self.events[-1].private = True

    def cite_card(self, stream: Stream, card: i64, beneath: i64) -> None:
        """Record that the last event showed this card, and how many lay beneath it after the
        stream's last shuffle."""
        if self.listening:
            self.cite(Citation(stream, card, beneath), 0)

    def cite_roll(self, stream: Stream, rolled: i64, rolls_since: i64 = 0) -> None:
        """Record that the last event showed this recent roll of the stream, as `roll` returned
        it."""
        if self.listening:
            self.cite(Citation(stream, rolled, -1), rolls_since)

    def reveal(self) -> None:
        """Say that something hidden came to light in a way that no citation shows."""
        self.revealed = True

    def cite(self, citation: Citation, draws_since: i64) -> None:
        citation.draw = self.draws.get(citation.stream.name, 0) - 1 - draws_since
        self.events[-1].citations.append(citation)
        self.revealed = True

    def count_draw(self, stream: Stream) -> None:
        self.draws[stream.name] = self.draws.get(stream.name, 0) + 1
        self.revealed = True
