"""A server with seeded bots, whose hints are `normal`'s moves and so take no search."""

from fourcrowns.cli import main
from fourcrowns.coach.hints import Hint
from fourcrowns.coach.reasons import capital, gerund
from fourcrowns.table.bot_pool import BotPool
from tests.support.seeded import choose


async def hint(self, match, seat, caller):
    move = await choose(self, match, seat, "normal", caller)
    commentator = match.ruleset.commentator()
    order = commentator.say(match.state, seat, match.check(seat, move)[1], match.who(seat))
    return Hint(move, capital(order), f"{capital(gerund(order))} is what normal would do.", 0.5)


if __name__ == "__main__":
    BotPool.choose, BotPool.hint = choose, hint
    main()
