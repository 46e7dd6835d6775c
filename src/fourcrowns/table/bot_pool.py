"""Bots think in a bounded pool of spawned workers, which are killed if they hang."""

import logging

from fourcrowns.bots.bot import policy_for
from fourcrowns.bots.policy import decide
from fourcrowns.engine.chance import seeded_rng
from fourcrowns.engine.fairness import new_seed
from fourcrowns.engine.match import Match
from fourcrowns.engine.setup import Setup
from fourcrowns.engine.state import Rows
from fourcrowns.registry import find_game
from fourcrowns.table.settings import Limits
from fourcrowns.table.workers import Workers

logger = logging.getLogger(__name__)


def think(setup: Setup, rows: Rows, seat: int, level: str) -> str:
    """Runs in a worker, on a resampled state."""
    ruleset = find_game(setup.game).ruleset(setup)
    state = ruleset.decode(rows)
    move = decide(policy_for(level, ruleset), state, seat, seeded_rng(new_seed()))
    return ruleset.spell(state, seat, move)


class BotPool:
    def __init__(self, limits: Limits) -> None:
        self._workers = Workers(limits.bot_workers, limits.bot_seconds)
        self.think = think

    async def choose(self, match: Match, seat: int, level: str) -> str:
        """A move that was legal when asked for: the bot's, or the safe one if the bot fails."""
        moves, safe = match.moves(seat), match.safe_move(seat)
        if len(moves) == 1:
            return safe
        rows = match.state.resample(seat, seeded_rng(new_seed())).encode()
        try:
            move = await self._workers.run(self.think, match.setup, rows, seat, level)
            if move in moves:
                return move
            fault = "an illegal move"
        except Exception as error:
            fault = type(error).__name__  # its message could hold the seat's cards
        logger.error("bot failed", extra={"game": match.game.name, "bot": level, "fault": fault})
        return safe
