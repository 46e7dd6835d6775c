"""What a game asks to have printed, as plain data. Lengths are in millimetres.

`Game.print_kit` gives it, and the lab lays it out.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, Protocol

from fourcrowns.engine.rulebook import Section

BOARD_LONG, BOARD_SHORT = 250, 186
"""The most that fits on both A4 and Letter, either way round."""

PLAIN, TINT = "#fbf8f0", "#f6e2a4"
"""The fills of a board's ordinary spaces and of its notable ones."""


@dataclass(frozen=True)
class Colours:
    art: str
    paper: str = "#ffffff"
    figure: str = "#fff6df"


GOLD_TOKEN = Colours("#f5cf62", figure="#5c400a")


@dataclass(frozen=True)
class Back:
    """Cards that are shuffled together must share one."""

    label: str = ""
    colour: str = "#27406b"


class Illustrated(Protocol):
    """A pack's entry for a card."""

    @property
    def image(self) -> str: ...

    @property
    def flavour(self) -> str: ...


@dataclass(frozen=True)
class Face:
    """A card shows all of this; a tile its name, icon and text; a token its name and icon."""

    name: str
    icon: str
    colours: Colours
    copies: int = 1
    kind: str = ""
    text: str = ""
    """An empty line in it leaves a small gap."""
    cost: str = ""
    """On a coin, top left."""
    prize: str = ""
    """On a star, top left."""
    strength: str = ""
    """On a shield, top right."""
    symbols: Sequence[str | None] = ()
    """A row of icons above the text. None reads "or"."""
    traits: str = ""
    stats: Mapping[str, str] = field(default_factory=dict)
    mark: str = ""
    """Small, in a corner: which deck it belongs to."""
    image: str = ""
    """A file in the pack's folder, shown in place of the icon."""
    flavour: str = ""
    back: Back = Back()
    """A token has none: it is the same on both sides."""
    pile: str = ""
    """What it is stacked with on a virtual table, if not all the cards with its back."""

    def illustrated(self, entry: Illustrated | None) -> "Face":
        return replace(self, image=entry.image, flavour=entry.flavour) if entry else self


@dataclass(frozen=True)
class Cutouts:
    title: str
    shape: Literal["card", "tile", "token"]
    faces: Sequence[Face]
    size: float = 15.5
    """A tile's or token's side. Cards are 63 by 88."""


@dataclass(frozen=True)
class Space:
    x: float
    y: float
    width: float
    height: float
    label: str = ""
    note: str = ""
    icon: str | None = None
    fill: str | None = PLAIN
    """None draws no box, which makes the space a caption."""


@dataclass(frozen=True)
class Board:
    """A board, mat or track. It is as large as its spaces need."""

    title: str
    spaces: Sequence[Space]


@dataclass(frozen=True)
class Kit:
    emblem: str
    """An icon for the rules' first page."""
    also_needed: str
    cutouts: Sequence[Cutouts]
    boards: Sequence[Board]
    rules: Sequence[Section]
    slip_blanks: Sequence[str]
    """What the feedback slip asks about the result."""
    complaints: Sequence[str]
    """What the slip offers as feeling broken: only things that this pack has."""


def track(
    spaces: Sequence[tuple[str, str]], across: int, height: float, top: float = 0
) -> list[Space]:
    """Labels with their notes, in rows as wide as a page. A space with a note is tinted."""
    width = BOARD_SHORT / across
    return [
        Space(
            n % across * width,
            top + n // across * height,
            width,
            height,
            label,
            note,
            fill=TINT if note else PLAIN,
        )
        for n, (label, note) in enumerate(spaces)
    ]


def numbered(last: int, notes: Mapping[int, str], first: int = 0) -> list[tuple[str, str]]:
    return [(str(number), notes.get(number, "")) for number in range(first, last + 1)]
