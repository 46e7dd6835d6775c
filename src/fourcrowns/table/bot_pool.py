"""Bots think in a bounded pool of spawned workers, which are killed if they hang."""

import logging
from collections.abc import Mapping

from fourcrowns.bots.entrants import Entrant, NamedBot, policy_of
from fourcrowns.bots.own import BotFailed
from fourcrowns.bots.policy import decide
from fourcrowns.coach.hints import Hint, hint_for
from fourcrowns.engine.chance import seeded_rng
from fourcrowns.engine.fairness import new_seed
from fourcrowns.engine.log import Who
from fourcrowns.engine.match import Match
from fourcrowns.engine.setup import Setup
from fourcrowns.engine.state import Rows
from fourcrowns.errors import BadInput
from fourcrowns.registry import find_game
from fourcrowns.table.process_pool import ProcessPool, WorkFailed
from fourcrowns.table.refusals import Unavailable
from fourcrowns.table.settings import Limits
from fourcrowns.table.sharing import Caller, Turns

logger = logging.getLogger(__name__)


def think(setup: Setup, rows: Rows, seat: int, bot: Entrant) -> str:
    """Runs in a worker, on a resampled state."""
    game = find_game(setup.game)
    ruleset, policy = game.ruleset(setup), policy_of(bot, game, setup, game.name)
    state = ruleset.decode(rows)
    move = decide(policy, state, seat, seeded_rng(new_seed()))
    return ruleset.spell(state, seat, move)


def advise(setup: Setup, rows: Rows, who: Who) -> Hint:
    """Runs in a worker, on a resampled state."""
    ruleset = find_game(setup.game).ruleset(setup)
    return hint_for(ruleset, ruleset.decode(rows), who, seeded_rng(new_seed()))


def _warn_of_size(megabytes: float) -> None:
    """A bot that loads a large library would otherwise load it again for each move, unnoticed."""
    logger.warning(
        "bot worker replaced: it held over a third of worker_megabytes. "
        "If this follows every move, raise that limit",
        extra={"megabytes": round(megabytes)},
    )


class BotPool:
    def __init__(self, limits: Limits, own: Mapping[str, NamedBot] | None = None) -> None:
        self._own = own or {}
        count = limits.bot_workers
        self.workers = ProcessPool(
            count, limits.bot_seconds, limits.worker_megabytes, Turns(count), _warn_of_size
        )
        self.think = think

    async def choose(self, match: Match, seat: int, level: str, caller: Caller = "") -> str:
        """A move that was legal when asked for: the bot's, or the safe one if the bot fails."""
        moves, safe = match.moves(seat), match.safe_move(seat)
        if len(moves) == 1:
            return safe
        rows = match.state.resample(seat, seeded_rng(new_seed())).encode()
        bot = self._own.get(level, level)
        try:
            move = await self.workers.run(caller, self.think, match.setup, rows, seat, bot)
            if move in moves:
                return move
            fault = "an illegal move"
        except WorkFailed as error:
            fault = str(error)
        except BotFailed as error:
            fault = error.fault
        except BadInput:
            fault = "BadInput"  # its message could hold the seat's cards
        about = {"game": match.game.name, "bot": level, "move": match.decision_ids[seat] + 1}
        logger.error("bot failed", extra=about | {"fault": fault})
        return safe

    async def hint(self, match: Match, seat: int, caller: Caller = "") -> Hint:
        rows = match.state.resample(seat, seeded_rng(new_seed())).encode()
        try:
            return await self.workers.run(caller, advise, match.setup, rows, match.who(seat))
        except WorkFailed as error:
            logger.error("hint failed", extra={"game": match.game.name, "fault": str(error)})
            raise Unavailable("no hint could be worked out just now; try again") from None
