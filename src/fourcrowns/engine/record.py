"""The saved form of a match. docs/records.md describes it."""

import json
from collections.abc import Mapping
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from fourcrowns.engine.fairness import Draw
from fourcrowns.engine.game import File
from fourcrowns.engine.outcome import OutcomeInfo
from fourcrowns.errors import BadInput
from fourcrowns.packs.content import check
from fourcrowns.packs.files import read_text

FORMAT = 1

By = Literal["person", "bot", "timeout"]
Generator = Literal["hmac-sha256", "fast"]


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True)


class Player(Part):
    name: str = Field(max_length=80)
    bot: str | None = None
    """The level, if a bot had the seat from the start."""


class Contribution(Part):
    """A browser's share in the deal. One that was never revealed has no value, and no say."""

    seat: int
    hash: str
    value: str | None


class Move(Part):
    seat: int
    move: str
    """A move of the game, or `undo` or `concede`."""
    by: By


class Handover(Part):
    """A newcomer took over a seat after this many of the record's moves."""

    after: int
    seat: int
    left: str = Field(max_length=80)
    came: str = Field(max_length=80)


class Record(Part):
    format: int = Field(ge=1)
    game: str
    rules_version: int = Field(ge=1)
    seats: int
    preset: str
    options: dict[str, Any]
    pack: str | dict[str, Any]
    setup: list[Any]
    setup_hash: str
    players: list[Player]
    generator: Generator
    seed: str
    fingerprint: str
    contributions: list[Contribution]
    moves: list[Move]
    outcome: OutcomeInfo | None
    transcript: list[Draw]
    handovers: list[Handover] = []
    lesson: str | None = Field(default=None, max_length=80)
    """The id of the lesson that this game was. Its deal was chosen, and is not a fair one."""


def parse_record(data: Any, source: str = "record") -> Record:
    if not isinstance(data, Mapping) or not data.keys() >= {"format", "moves"}:
        raise BadInput(f"{source}: not a Four Crowns record")
    if isinstance(data["format"], int) and data["format"] > FORMAT:
        raise BadInput(
            f"{source}: record format {data['format']} needs a newer Four Crowns "
            f"(this one reads format {FORMAT})"
        )
    record = check(Record, dict(data), f"{source} is damaged")
    if not record.seats == len(record.setup) == len(record.players):
        raise BadInput(f"{source} is damaged: seats, setup and players do not agree in number")
    if any(handover.seat not in range(record.seats) for handover in record.handovers):
        raise BadInput(f"{source} is damaged: a handover names a seat that is not there")
    try:
        json.dumps(data, ensure_ascii=False, allow_nan=False).encode()
    except (ValueError, TypeError, RecursionError):
        raise BadInput(f"{source} is damaged: it holds something that is not plain JSON") from None
    return record


def read_record(path: File) -> Record:
    return record_from_text(read_text(path), str(path))


def record_from_text(text: str, source: str) -> Record:
    if not text.strip():
        raise BadInput(f"{source}: the file is empty")
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        cut_off = text.lstrip().startswith("{") and text.count("{") > text.count("}")
        cause = "the record is cut off" if cut_off else "not valid JSON"
        raise BadInput(f"{source}: {cause} (line {error.lineno}, column {error.colno})") from None
    except (ValueError, RecursionError):
        raise BadInput(f"{source}: not a Four Crowns record") from None
    return parse_record(data, source)
