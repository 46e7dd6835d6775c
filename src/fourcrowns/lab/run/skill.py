"""Plays some of a run's deals again with another bot in one seat, to weigh skill against luck."""

from fourcrowns.bots.bot import policy_for
from fourcrowns.bots.policy import play_out
from fourcrowns.lab.run.lineup import Played
from fourcrowns.lab.run.tally import Tally

STAND_INS = ("random", "easy", "normal")
FIRST_GAMES = 200
EVERY = 13
"""After the first games, one in so many. A prime, so that it meets every seating."""
LAST_GAME = 50_000


def replay_with_others(game: Played, tally: Tally) -> None:
    """In a co-operative game the other bot plays the whole team."""
    lineup, number = game.lineup, game.number
    if number >= LAST_GAME or (number >= FIRST_GAMES and number % EVERY):
        return
    seat = number % len(lineup.seats)
    for bot in STAND_INS:
        if set(lineup.bots) == {bot}:
            continue
        policies, other = list(lineup.policies(number)), policy_for(bot, lineup.ruleset)
        for each in lineup.seats if lineup.cooperative else [seat]:
            policies[each] = other
        state, ctx, rng = lineup.deal(number, listening=False)
        play_out(state, policies, ctx, rng)
        tally.replays[bot, game.shares[seat], lineup.shares(state.ending().winners)[seat]] += 1
