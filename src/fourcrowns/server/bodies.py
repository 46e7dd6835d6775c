"""What requests carry, and the answers that are not snapshots."""

from typing import Annotated, Any

from pydantic import BaseModel, Field, StringConstraints

from fourcrowns.table.snapshot import Snapshot

PlayerName = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=40, pattern=r"^\P{Cc}*$"),
]
Sha256 = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{64}$")]


class Join(BaseModel):
    name: PlayerName
    commitment: Sha256 | None = Field(None, description="The hash of a secret contribution.")


class Open(Join):
    game: str
    seats: int | None = None
    preset: str | None = None
    options: dict[str, Any] | None = None
    bot: str | None = Field(None, description="The level of the bots that take empty seats.")


class Choose(BaseModel):
    choice: Any


class Reveal(BaseModel):
    contribution: Annotated[str, StringConstraints(min_length=1, max_length=128)]


class Undo(BaseModel):
    decision: int


class Play(Undo):
    move: Annotated[str, StringConstraints(max_length=400)]


class Hello(BaseModel):
    """A socket's first message."""

    token: Annotated[str, StringConstraints(max_length=200)] | None = None
    since: int = Field(0, ge=0)


class Seated(BaseModel):
    seat: int
    token: str


class TableOpened(Seated):
    table: str
    fingerprint: str


class Stored(BaseModel):
    ok: bool = True


class Problem(BaseModel):
    detail: str
    snapshot: Snapshot | None = Field(None, description="A fresh one, when a move is refused.")
