"""How one kind of event is told in the log."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, Any

from fourcrowns.engine.events import Event
from fourcrowns.engine.log import Line, Who
from fourcrowns.games.thrones.language.words.terms import ZONES
from fourcrowns.games.thrones.rules.model.vocabulary import NONE

if TYPE_CHECKING:
    from fourcrowns.games.thrones.language.compile import Compiler

# How many beats a board gives a line.
QUIET = 0
WEIGHTY = 2


class About(Enum):
    """What an event's first numbers are."""

    PLAYER = auto()
    CARD = auto()
    """`a` is a card."""
    PIECE = auto()
    """`a` is a card, and `b` its slot."""


class Telling:
    """An event, for one reader. A line's form may name any of its properties."""

    def __init__(self, event: Event, names: Who, compiler: "Compiler") -> None:
        self.names = names
        self.compiler = compiler
        self.seat = event.seat
        self.a, self.b, self.c, self.d = event.a, event.b, event.c, event.d

    def __getitem__(self, blank: str) -> Any:
        return getattr(self, blank)

    @property
    def who(self) -> str:
        return self.names(self.seat)

    @property
    def whom(self) -> str:
        return self.names.within(self.seat)

    @property
    def whose(self) -> str:
        return self.names.whose(self.seat, opening=True)

    @property
    def their(self) -> str:
        return self.names.their(self.seat)

    @property
    def card(self) -> str:
        return self.compiler.cards[self.a].name if self.a >= 0 else "a card"

    @property
    def its(self) -> str:
        """The card, as its player's: "Ann's Road Warden"."""
        return f"{self.whose} {self.card.removeprefix('The ')}"

    def zone(self, zone: int) -> str:
        return ZONES.numbered(zone).english


@dataclass(frozen=True)
class LogLine:
    kind: str
    """What the rules announce."""
    form: str | Callable[[Telling], str]
    about: About = About.PLAYER
    beats: int = 1
    data: Callable[[Telling], dict[str, Any]] | None = None

    def tell(self, told: Telling) -> Line:
        data: dict[str, Any] = {}
        if self.about is not About.PLAYER:
            data["card"] = told.compiler.cards[told.a].id if told.a >= 0 else None
        if self.about is About.PIECE and told.a >= 0 and told.b != NONE:
            data["piece"] = f"{data['card']}#{told.b}"
        text = self.form.format_map(told) if isinstance(self.form, str) else self.form(told)
        return Line(text, data | (self.data(told) if self.data else {}), self.beats)
