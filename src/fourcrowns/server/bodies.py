"""What requests carry, and the answers that are not snapshots."""

from typing import Annotated, Any

from pydantic import Base64Bytes, BaseModel, Field, StringConstraints, field_validator

from fourcrowns.errors import BadInput
from fourcrowns.packs.content import MAX_PACK_BYTES, Body
from fourcrowns.packs.files import decode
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


def sent_text(text: str | None, file: bytes | None, what: str) -> str | None:
    """Of something that a request may carry either as text or as a file's bytes."""
    if file is None:
        return text
    if text is not None:
        raise BadInput(f"{what}: send its text or its file, not both")
    return decode(file, what)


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
    pack_file: Base64Bytes | None = Field(None, description="Or its TOML or .xlsx file, in Base64.")

    @field_validator("pack_file")
    @classmethod
    def _fits(cls, file: bytes | None) -> bytes | None:
        if file and len(file) > MAX_PACK_BYTES:
            raise ValueError(f"the file is larger than the limit of {MAX_PACK_BYTES:,} bytes")
        return file


class Learn(Body):
    game: str
    lesson: str = Field(description="The id of one of the game's `lessons`.")
    name: PlayerName


class ReadStep(Body):
    step: int = Field(ge=0, description="The step that has been read, counted from 0.")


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
    seat: int | None = Field(None, description="For the host: a free seat, to choose for its bot.")


class Reveal(Body):
    contribution: Annotated[str, StringConstraints(min_length=1, max_length=128)]


class Undo(Body):
    decision: int


Move = Annotated[str, StringConstraints(max_length=400)]


class Play(Undo):
    move: Move


class Picks(Undo):
    moves: list[Move] = Field(max_length=100)


class Hello(Body):
    """A socket's first message."""

    token: Annotated[str, StringConstraints(max_length=200)] | None = None
    since: int = Field(0, ge=0)
    present: bool = Field(True, description="A person opened the table, and takes the seat back.")


class Seated(BaseModel):
    seat: int
    token: str


class TableOpened(Seated):
    table: str
    fingerprint: str
    warnings: list[str] = Field(default=[], description="What was left out of a pack's workbook.")


class Code(BaseModel):
    code: str


class Stored(BaseModel):
    ok: bool = True


class Problem(BaseModel):
    detail: str
    snapshot: Snapshot | None = Field(None, description="A fresh one, when a move is refused.")
