"""Bots think in a bounded pool of spawned workers, which are killed if they hang."""

import logging

import anyio
import anyio.to_process

from fourcrowns.bots.bot import policy_for
from fourcrowns.bots.policy import decide
from fourcrowns.engine.chance import seeded_rng
from fourcrowns.engine.fairness import new_seed
from fourcrowns.engine.match import Match
from fourcrowns.engine.setup import Setup
from fourcrowns.engine.state import Rows
from fourcrowns.registry import find_game
from fourcrowns.table.settings import Settings

logger = logging.getLogger(__name__)


def think(setup: Setup, rows: Rows, seat: int, level: str) -> str:
    """Runs in a worker, on a resampled state."""
    ruleset = find_game(setup.game).ruleset(setup)
    state = ruleset.decode(rows)
    move = decide(policy_for(level, ruleset), state, seat, seeded_rng(new_seed()))
    return ruleset.spell(state, seat, move)


class BotPool:
    def __init__(self, settings: Settings) -> None:
        self._seconds = settings.bot_seconds
        self._places = anyio.Semaphore(settings.bot_workers)
        self._workers = anyio.CapacityLimiter(settings.bot_workers)
        self.think = think

    async def choose(self, match: Match, seat: int, level: str) -> str:
        """A move that was legal when asked for: the bot's, or the safe one if the bot fails."""
        moves, safe = match.moves(seat), match.safe_move(seat)
        if len(moves) == 1:
            return safe
        rows = match.state.resample(seat, seeded_rng(new_seed())).encode()
        try:
            async with self._places:  # time spent queueing is not the bot's
                with anyio.fail_after(self._seconds):
                    job = (match.setup, rows, seat, level)
                    move = await anyio.to_process.run_sync(
                        self.think, *job, cancellable=True, limiter=self._workers
                    )
        except Exception as error:
            logger.error("a %s bot failed in %s: %r", level, match.game.name, error)
            return safe
        if move not in moves:
            logger.error("a %s bot chose an illegal move in %s", level, match.game.name)
            return safe
        return move
