"""The entries that a table is stored as. Released ones must stay readable: only add to them."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from fourcrowns.engine.record import By, Player


class Base(BaseModel):
    model_config = ConfigDict(frozen=True)


class Opened(Base):
    kind: Literal["opened"] = "opened"
    setup: dict[str, Any]
    """With every seat at its default; the seats' own choices come later."""
    seed: str
    bot: str


class Joined(Base):
    kind: Literal["joined"] = "joined"
    seat: int
    name: str
    token_hash: str
    commitment: str | None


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


Entry = Annotated[
    Opened | Joined | Chose | Sealed | Revealed | Dealt | Moved, Field(discriminator="kind")
]
ENTRY: TypeAdapter[Entry] = TypeAdapter(Entry)
