"""What a host may tune."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import Field, PositiveFloat, PositiveInt

from fourcrowns.bots.bot import TABLE_LEVELS
from fourcrowns.bots.entrants import NamedBot, can_play
from fourcrowns.engine.game import AnyGame
from fourcrowns.packs.content import Content


class Limits(Content):
    """Set with `serve --limit NAME=VALUE`; docs/hosting.md lists them."""

    body_bytes: PositiveInt = 4 * 2**20
    nesting: int = Field(default=40, ge=4, le=200)
    requests_per_minute: PositiveInt = 60_000
    new_tables_per_minute: PositiveInt = 1200
    replays_per_minute: PositiveInt = 300
    reviews_per_minute: PositiveInt = 120
    chat_per_minute: PositiveInt = 30
    hints_per_minute: PositiveInt = 120
    requests_at_once: PositiveInt = 64
    open_tables: PositiveInt = 5000
    sockets: PositiveInt = 10_000
    entries: PositiveInt = 50_000
    bot_workers: PositiveInt = min(4, os.cpu_count() or 1)
    bot_seconds: PositiveFloat = 30
    upload_workers: PositiveInt = 2
    upload_seconds: PositiveFloat = 15
    review_workers: PositiveInt = 1
    worker_megabytes: PositiveInt = 450
    database_seconds: PositiveFloat = 5
    least_timer_seconds: PositiveFloat = 5
    idle_seconds: PositiveFloat = 45
    reveal_seconds: PositiveFloat = 4
    lease_seconds: PositiveFloat = 6


@dataclass(frozen=True)
class Settings:
    pace: float = 0.5
    """Seconds that a bot waits for each beat of the log, so that people can follow."""
    limits: Limits = field(default_factory=Limits)
    packs: Mapping[str, Mapping[str, object]] = field(default_factory=dict)
    """By game: the pack that its tables use unless their host uploads another."""
    bots: Mapping[str, NamedBot] = field(default_factory=dict)
    """The host's own, by name. Requests choose among the names, and never name code."""
    cards: Path | None = None
    origins: tuple[str, ...] = ()
    """Sites other than our own whose pages may open sockets."""
    lan_address: str | None = None

    def bot_names(self, game: AnyGame) -> list[str]:
        return [*TABLE_LEVELS, *(name for name, bot in self.bots.items() if can_play(bot, game))]
