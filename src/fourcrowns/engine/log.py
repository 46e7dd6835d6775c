"""Events as the sentences that one viewer reads."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NotRequired

from typing_extensions import TypedDict

from fourcrowns.engine.events import Citation
from fourcrowns.engine.fairness import Label


class Shown(TypedDict):
    """A card or die that the viewer saw, and where the transcript must have it."""

    stream: str
    draw: int
    value: str
    beneath: NotRequired[int]


class LogEntry(TypedDict):
    kind: str
    seat: int | None
    text: str
    data: dict[str, Any]
    beats: int
    shown: NotRequired[list[Shown]]


@dataclass(frozen=True)
class Line:
    """A narrator's account of one event."""

    text: str
    data: dict[str, Any] = field(default_factory=dict)
    """What a board needs to animate it."""
    beats: int = 1
    """How long a table dwells on it, in steps of about half a second."""
    heading: bool = False
    """It opens a turn or a round."""


@dataclass(frozen=True)
class Who:
    """Players' names for one viewer. Narrate in the past tense, which fits "you" as well."""

    names: Sequence[str]
    viewer: int

    def __call__(self, seat: int) -> str:
        """At the start of a sentence."""
        return "You" if seat == self.viewer else self.names[seat]

    def within(self, seat: int) -> str:
        return "you" if seat == self.viewer else self.names[seat]

    def whose(self, seat: int, *, opening: bool = False) -> str:
        if seat == self.viewer:
            return "Your" if opening else "your"
        return f"{self.names[seat]}'s"

    def their(self, seat: int) -> str:
        return "your" if seat == self.viewer else "their"

    def list(self, seats: Sequence[int]) -> str:
        """Several players, at the start of a sentence."""
        return join([self(seats[0]), *map(self.within, seats[1:])])


def join(words: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def single_stops(text: str) -> str:
    """A name that ends in "!" also ends its sentence."""
    return re.sub(r"!\.(?!\S)", "!", text) if "!." in text else text


def count(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def shown(citation: Citation, label: Label) -> Shown:
    stream, draw = citation.stream, citation.draw
    if citation.beneath < 0:
        return {"stream": stream.name, "draw": draw, "value": str(citation.item + 1)}
    value = label(stream, citation.item)
    return {"stream": stream.name, "draw": draw, "value": value, "beneath": citation.beneath}
