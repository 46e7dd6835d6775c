"""The entries that a table is stored as. Released ones must stay readable: only add to them."""

import time
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter
from pydantic_core import to_json

from fourcrowns.engine.lesson import Lesson
from fourcrowns.engine.match import UNDO
from fourcrowns.engine.record import By, Player
from fourcrowns.engine.setup import FoldedPack, Setup


class Base(BaseModel):
    model_config = ConfigDict(frozen=True)
    at: float = Field(default_factory=lambda: time.time())

    def body(self) -> str:
        """As it is stored."""
        return self.model_dump_json()


class WithSetup(Base):
    """A setup may be large, so an entry keeps it folded, as a worker left it."""

    setup: dict[str, Any]

    @classmethod
    def of(cls, setup: Setup, **fields: Any) -> Self:
        setup = setup.folded()
        entry = cls(setup=setup.fields(), **fields)
        entry.__dict__["as_setup"] = setup
        return entry

    @cached_property
    def as_setup(self) -> Setup:
        return Setup.from_json(self.setup)

    def folded(self) -> Self:
        return self.of(self.as_setup, **self.model_dump(exclude={"setup"}))

    def body(self) -> str:
        if not isinstance(pack := self.setup.get("pack"), FoldedPack):
            return super().body()
        setup = to_json({key: value for key, value in self.setup.items() if key != "pack"})
        rest = self.model_dump_json(exclude={"setup"})
        return _with(rest, "setup", _with(setup.decode(), "pack", pack.text))


def _with(json_object: str, key: str, json_value: str) -> str:
    return f'{json_object[:-1]},"{key}":{json_value}}}'


class Opened(WithSetup):
    """Its setup has every seat at its default; the seats' own choices come later."""

    kind: Literal["opened"] = "opened"
    seed: str
    bot: str
    timer_seconds: float | None
    hints: bool
    lesson: Lesson | None = None
    """The whole of it, so that editing a lesson never changes a table that has begun it."""


class Joined(Base):
    kind: Literal["joined"] = "joined"
    seat: int
    name: str
    token_hash: str
    commitment: str | None


class Offered(Base):
    """A player has asked for a code with which to move to another device."""

    kind: Literal["offered"] = "offered"
    seat: int
    code_hash: str


class Claimed(Base):
    kind: Literal["claimed"] = "claimed"
    seat: int
    token_hash: str
    commitment: str | None


class Kept(Base):
    """A seat at a rematch belongs to whoever had the seat `previous` in the last game."""

    kind: Literal["kept"] = "kept"
    seat: int
    name: str
    previous: int


class SeatChanged(Base):
    kind: Literal["away", "back", "freed", "left", "muted", "unmuted", "host", "would-host"]
    seat: int


class Chose(Base):
    kind: Literal["chose"] = "chose"
    seat: int
    choice: Any


class Sealed(WithSetup):
    """The setup is frozen, and browsers may now reveal."""

    kind: Literal["sealed"] = "sealed"
    players: list[Player]


class Revealed(Base):
    kind: Literal["revealed"] = "revealed"
    seat: int
    value: str


class Dealt(Base):
    kind: Literal["dealt"] = "dealt"


class Moved(Base):
    """A move, an undo or a concession."""

    kind: Literal["moved"] = "moved"
    seat: int
    move: str
    by: By


class StepRead(Base):
    """The learner has gone on from a lesson's step that takes no move."""

    kind: Literal["step-read"] = "step-read"


class ClockChanged(Base):
    kind: Literal["paused", "resumed", "restarted"]


class TimerSet(Base):
    kind: Literal["timer"] = "timer"
    seconds: float | None


class Said(Base):
    kind: Literal["said"] = "said"
    seat: int
    text: str


class Rematched(Base):
    kind: Literal["rematched"] = "rematched"
    table: str


class Closed(Base):
    kind: Literal["closed"] = "closed"


Seating = Joined | Offered | Claimed | Kept | SeatChanged | Chose
Play = Sealed | Revealed | Dealt | Moved | StepRead
Entry = Annotated[
    Opened | Seating | Play | ClockChanged | TimerSet | Said | Rematched | Closed,
    Field(discriminator="kind"),
]
ENTRY: TypeAdapter[Entry] = TypeAdapter(Entry)


def seat_charged_for(entry: Entry) -> int | None:
    """The seat that asked for an entry that the game could do without, such as chat. None for any
    other entry."""
    if isinstance(entry, Said | Offered | Claimed | Chose):
        return entry.seat
    if isinstance(entry, SeatChanged) and entry.kind in ("left", "would-host"):
        return entry.seat
    return entry.seat if isinstance(entry, Moved) and entry.move == UNDO else None
