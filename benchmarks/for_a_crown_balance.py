"""How For a Crown plays between `normal` bots: the table in docs/games/for-a-crown.md.

python -m benchmarks.for_a_crown_balance [GAMES] [PACK]
"""

import sys
from collections import Counter
from dataclasses import dataclass, field
from typing import cast

from fourcrowns.bots.bot import policy_for
from fourcrowns.bots.policy import play_out
from fourcrowns.engine.chance import FastChance, seeded_rng
from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.games.for_a_crown.game import GAME
from fourcrowns.games.for_a_crown.rules.box import TOP_LEVEL
from fourcrowns.games.for_a_crown.rules.court import Court
from fourcrowns.games.for_a_crown.rules.deck import kind_of, owner_of

LEVELS = range(1, TOP_LEVEL + 1)


@dataclass
class Balance:
    seats: int
    games: int
    wins: Counter[int] = field(default_factory=Counter)
    """By starting position."""
    recruits: Counter[int] = field(default_factory=Counter)
    """By level."""
    eliminations: int = 0
    heirlooms_sold: int = 0
    winning_scores: int = 0

    def count(self, court: Court) -> None:
        (winner,) = court.ending().winners
        self.wins[court.starting_position(winner)] += 1
        self.winning_scores += court.score(winner)
        self.eliminations += court.eliminated > 0
        self.heirlooms_sold += sum(family.heirloom == 0 for family in court.families)
        hired = (kind_of(card) for card in court.deck.revealed if owner_of(card) != NOBODY)
        self.recruits.update(court.box.cards[kind].level for kind in hired)

    def row(self) -> str:
        cells = [
            str(self.seats),
            ", ".join(f"{self.wins[start] / self.games:.1%}" for start in range(self.seats)),
            ", ".join(f"{self.recruits[level] / self.recruits.total():.0%}" for level in LEVELS),
            f"{self.eliminations / self.games:.1%}",
            f"{self.heirlooms_sold / self.games / self.seats:.0%}",
            f"{self.winning_scores / self.games:.1f}",
        ]
        return f"| {' | '.join(cells)} |"


def measure(seats: int, games: int, pack: str | None = None) -> Balance:
    ruleset = GAME.ruleset(GAME.prepare(seats, pack=pack))
    bots = [policy_for("normal", ruleset)] * seats
    balance = Balance(seats, games)
    for number in range(games):
        rng = seeded_rng(f"balance {number}")
        ctx = Context(FastChance(rng))
        court = ruleset.start(ctx)
        play_out(court, bots, ctx, rng)
        balance.count(cast(Court, court))
    return balance


def main(games: str = "5000", pack: str | None = None) -> None:
    print("| Seats | Wins by starting position | Recruits by level | Eliminations ", end="")
    print("| Heirlooms sold | Winning score |\n| --- | --- | --- | ---: | ---: | ---: |")
    for seats in GAME.seat_counts:
        print(measure(seats, int(games), pack).row())


if __name__ == "__main__":
    main(*sys.argv[1:])
