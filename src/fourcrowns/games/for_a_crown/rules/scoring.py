"""Final scoring. It changes no chest, so it can be asked of any moment."""

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.engine.state import Ending
from fourcrowns.games.for_a_crown.rules.family import Family


def most_bandits(families: list[Family]) -> i64:
    """Like the other mosts, it needs at least one, and the eliminated take no part."""
    most: i64 = 1
    for family in families:
        if family.bandits > most:
            most = family.bandits
    return most


class Scoring:
    def __init__(self, families: list[Family]) -> None:
        self.families = families
        self.bandits = most_bandits(families)
        self.space: i64 = 0
        self.coins: i64 = 1
        for family in families:
            if not family.out:
                self.space = max(self.space, family.space)
                self.coins = max(self.coins, family.coins)

    def most_influential(self, family: Family) -> bool:
        return not family.out and family.space == self.space

    def most_coins(self, family: Family) -> bool:
        return not family.out and family.coins == self.coins

    def most_bandits(self, family: Family) -> bool:
        return family.bandits == self.bandits

    def total(self, family: Family) -> i64:
        rubies = family.wealth()
        if self.most_influential(family):
            rubies += 1
        if self.most_coins(family):
            rubies += 1
        if self.most_bandits(family) and rubies > 0:
            rubies -= 1
        return rubies

    def rank(self, family: Family) -> i64:
        """Higher is better: Rubies, then influence. The eliminated come last, earliest lowest."""
        if family.out:
            return family.out
        return (self.total(family) + 1) * 100 + family.space

    def ranking(self) -> list[Family]:
        """From last place to first."""
        order: list[Family] = []
        for family in self.families:
            place: i64 = 0
            for other in order:
                if self.rank(other) < self.rank(family):
                    place += 1
            order.insert(place, family)
        return order

    def ending(self) -> Ending:
        order = self.ranking()
        winner = order[-1]
        if order[0].out:
            return Ending([winner.seat], "last-out" if winner.out else "elimination")
        tied = self.total(winner) == self.total(order[-2])
        return Ending([winner.seat], "influence" if tied else "rubies")

    def announce(self, ctx: Context) -> None:
        ctx.announce("scoring", NOBODY)
        for family in self.families:
            if self.most_influential(family):
                ctx.announce("most-influence", family.seat)
        for family in self.families:
            if self.most_coins(family):
                ctx.announce("most-coins", family.seat)
        for family in self.families:
            if self.most_bandits(family):
                ctx.announce("most-bandits", family.seat)
        for family in self.ranking():
            if not family.out:
                total = self.total(family)
                ctx.announce("chest", family.seat, family.rubies, family.heirloom, total)
