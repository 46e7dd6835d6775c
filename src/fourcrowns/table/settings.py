"""What a host may tune."""

import os
from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    pace: float = 0.5
    """Seconds that a bot waits for each beat of the log, so that people can follow."""
    reveal_seconds: float = 4.0
    """How long browsers have to reveal their contributions."""
    bot_workers: int = min(4, os.cpu_count() or 1)
    bot_seconds: float = 30.0
    """A bot that thinks for longer is stopped, and the safe move is played."""
    idle_seconds: float = 60.0
    """A table that nobody has touched or watched for this long leaves memory."""
