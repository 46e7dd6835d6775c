"""A server whose tables all get one deal, and whose bots always answer a move in the same way."""

from fourcrowns.bots.bot import Bot
from fourcrowns.cli import main
from fourcrowns.engine import match
from fourcrowns.table.bot_pool import BotPool


async def choose(self, game, seat, level, caller):
    return Bot(level, f"{seat} {game.decision_ids[seat]}").choose(game, seat)


if __name__ == "__main__":
    BotPool.choose = choose
    match.derive_key = lambda *parts: b"the same for every table"
    main()
