"""A game's rules in words, as plain data that the client shows and the printed kit typesets.

Each game writes its rulebook once, from its pack and options. No text is ever read as markup, so
a name from a pack stays as it was written.
"""

from collections.abc import Sequence
from typing import Literal

from typing_extensions import TypedDict


class Span(TypedDict):
    style: Literal["plain", "bold", "italic", "icon", "symbol"]
    text: str
    """For an icon, its name in the icon set. For a symbol, a name that the game's board draws."""


class Paragraph(TypedDict):
    kind: Literal["paragraph"]
    spans: list[Span]


class Points(TypedDict):
    kind: Literal["bullets", "steps"]
    """Steps are numbered."""
    points: list[list[Span]]


class Grid(TypedDict):
    kind: Literal["grid"]
    label: str
    columns: list[str]
    rows: list[list[str]]
    """The first cell of each is its heading."""


class Figure(TypedDict):
    """Something that the game's board draws, such as a spread of cards. Paper leaves it out."""

    kind: Literal["figure"]
    name: str


Block = Paragraph | Points | Grid | Figure


class Section(TypedDict):
    heading: str
    blocks: list[Block]


Words = str | Span | Literal[False]
"""False is left out, so that `options.mulligan and "..."` adds words only under that option."""
Point = Words | tuple[Words, ...]


def bold(text: str) -> Span:
    return {"style": "bold", "text": text}


def italic(text: str) -> Span:
    return {"style": "italic", "text": text}


def icon(name: str) -> Span:
    return {"style": "icon", "text": name}


def symbol(name: str) -> Span:
    """A mark as the board draws it. Paper leaves it out."""
    return {"style": "symbol", "text": name}


def point(lead: str, *rest: Words) -> tuple[Words, ...]:
    """A point whose first words are bold."""
    return bold(lead), " ", *rest


def paragraph(*words: Words) -> Paragraph:
    return {"kind": "paragraph", "spans": _spans(words)}


def bullets(*points: Point) -> Points:
    return {"kind": "bullets", "points": _points(points)}


def steps(*points: Point) -> Points:
    return {"kind": "steps", "points": _points(points)}


def grid(label: str, columns: Sequence[str], rows: Sequence[Sequence[str]]) -> Grid:
    return {"kind": "grid", "label": label, "columns": [*columns], "rows": [[*row] for row in rows]}


def figure(name: str) -> Figure:
    return {"kind": "figure", "name": name}


def section(heading: str, *blocks: Block | Literal[False]) -> Section:
    return {"heading": heading, "blocks": [block for block in blocks if block]}


def sections(*wanted: Section | Literal[False]) -> list[Section]:
    return [each for each in wanted if each]


def icons_of(rulebook: Sequence[Section]) -> list[str]:
    spans: list[Span] = []
    for block in (block for each in rulebook for block in each["blocks"]):
        if block["kind"] == "paragraph":
            spans += block["spans"]
        elif block["kind"] == "bullets" or block["kind"] == "steps":
            spans += (span for each in block["points"] for span in each)
    return [span["text"] for span in spans if span["style"] == "icon"]


def _spans(words: Sequence[Words]) -> list[Span]:
    return [
        {"style": "plain", "text": each} if isinstance(each, str) else each
        for each in words
        if each
    ]


def _points(points: Sequence[Point]) -> list[list[Span]]:
    return [_spans(each if isinstance(each, tuple) else [each]) for each in points if each]
