"""What requests carry, and the answers that are not snapshots."""

from typing import Annotated, Any

from pydantic import BaseModel, Field, StringConstraints

from fourcrowns.engine.content import MAX_PACK_BYTES, Body
from fourcrowns.table.commands.hosting import SeatAction
from fourcrowns.table.snapshot import Snapshot

ONE_LINE = r"^\P{Cc}*$"
VISIBLE = r"^\P{Cc}*[\p{L}\p{N}\p{P}\p{S}]\P{Cc}*$"
PlayerName = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=40, pattern=VISIBLE),
]
Sha256 = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{64}$")]


Timer = Annotated[float | None, Field(ge=0, le=30 * 86_400, description="0 or null is no timer.")]


class Nothing(Body):
    """For a route that takes no fields."""


class Commit(Body):
    commitment: Sha256 | None = Field(None, description="The hash of a secret contribution.")


class Join(Commit):
    name: PlayerName


class Claim(Commit):
    code: Annotated[str, StringConstraints(max_length=40)]


class Open(Join):
    game: str
    seats: int | None = None
    preset: str | None = None
    options: dict[str, Any] | None = None
    bot: str | None = Field(None, description="The level of the bots that take empty seats.")
    timer_seconds: Timer = 60
    hints: bool = Field(False, description="Allow hints among people. Alone, one always has them.")
    pack: str | None = Field(None, max_length=MAX_PACK_BYTES, description="A pack's TOML text.")


class SetTimer(Body):
    seconds: Timer


class Pause(Body):
    paused: bool


class ChangeSeat(Body):
    seat: int
    action: SeatAction


class Say(Body):
    text: Annotated[
        str,
        StringConstraints(strip_whitespace=True, min_length=1, max_length=500, pattern=ONE_LINE),
    ]


class Choose(Body):
    choice: Any


class Reveal(Body):
    contribution: Annotated[str, StringConstraints(min_length=1, max_length=128)]


class Undo(Body):
    decision: int


class Play(Undo):
    move: Annotated[str, StringConstraints(max_length=400)]


class Hello(Body):
    """A socket's first message."""

    token: Annotated[str, StringConstraints(max_length=200)] | None = None
    since: int = Field(0, ge=0)


class Seated(BaseModel):
    seat: int
    token: str


class TableOpened(Seated):
    table: str
    fingerprint: str


class Code(BaseModel):
    code: str


class Stored(BaseModel):
    ok: bool = True


class Problem(BaseModel):
    detail: str
    snapshot: Snapshot | None = Field(None, description="A fresh one, when a move is refused.")
