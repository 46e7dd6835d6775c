"""The entries that a table is stored as. Released ones must stay readable: only add to them."""

import time
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from fourcrowns.engine.record import By, Player


class Base(BaseModel):
    model_config = ConfigDict(frozen=True)
    at: float = Field(default_factory=lambda: time.time())


class Opened(Base):
    kind: Literal["opened"] = "opened"
    setup: dict[str, Any]
    """With every seat at its default; the seats' own choices come later."""
    seed: str
    bot: str
    timer_seconds: float | None
    hints: bool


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


class SeatChanged(Base):
    kind: Literal["away", "back", "freed", "muted", "unmuted", "host"]
    seat: int


class Chose(Base):
    kind: Literal["chose"] = "chose"
    seat: int
    choice: Any


class Sealed(Base):
    """The setup is frozen, and browsers may now reveal."""

    kind: Literal["sealed"] = "sealed"
    setup: dict[str, Any]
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


Seating = Joined | Offered | Claimed | SeatChanged | Chose
Play = Sealed | Revealed | Dealt | Moved
Entry = Annotated[
    Opened | Seating | Play | ClockChanged | TimerSet | Said | Rematched | Closed,
    Field(discriminator="kind"),
]
ENTRY: TypeAdapter[Entry] = TypeAdapter(Entry)
