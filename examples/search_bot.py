"""A search bot for any of the games, written on `Position`.

fourcrowns tournament call-of-the-cards --bots search_bot.py:Searcher,easy,normal --games 100
"""

from math import log, sqrt

import fourcrowns

SIMULATIONS = 200


class Searcher:
    """Tries its moves on many guesses at the hidden cards, the promising ones most (UCB1)."""

    def __init__(self) -> None:
        self.stand_in = fourcrowns.bot("normal", seed=1)

    def choose(self, position: fourcrowns.Position, seat: int) -> int:
        actions = position.actions(seat)
        totals = {action: self.simulate(position, seat, action) for action in actions}
        tries = dict.fromkeys(actions, 1)
        for tried in range(len(actions), SIMULATIONS):
            promise = {a: totals[a] / tries[a] + sqrt(log(tried) / tries[a]) for a in actions}
            action = max(actions, key=promise.__getitem__)
            totals[action] += self.simulate(position, seat, action)
            tries[action] += 1
        return max(actions, key=tries.__getitem__)

    def simulate(self, position: fourcrowns.Position, seat: int, action: int) -> float:
        guess = position.resample(seat)
        guess.play(seat, action)
        return self.stand_in.play_out(guess).returns[seat]
