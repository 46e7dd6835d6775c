"""How parties of bots fare in The Old King's Crown, over every line-up of heroes.

python -m benchmarks.old_kings_crown_balance [GAMES [PACK]]
"""

import sys
from collections import Counter
from collections.abc import Iterator
from typing import Any

from fourcrowns.bots.bot import policy_for
from fourcrowns.bots.policy import play_out
from fourcrowns.engine.chance import FastChance, seeded_rng
from fourcrowns.engine.events import Context, Event
from fourcrowns.engine.ruleset import Ruleset
from fourcrowns.games.old_kings_crown.game import GAME
from fourcrowns.games.old_kings_crown.rules.box import KING
from fourcrowns.lab.run.plan import setups_to_play


def rulesets(games: int, seats: int, preset: str, pack: str | None) -> Iterator[Ruleset[Any]]:
    setups = setups_to_play(GAME, GAME.prepare(seats, preset, pack=pack))
    return (GAME.ruleset(setups[number % len(setups)]) for number in range(games))


def king_acts(events: list[Event]) -> int:
    return sum(event.kind in ("walk", "strike") and event.a == KING for event in events)


def play(games: int, seats: int, preset: str, bots: str, pack: str | None) -> Counter[str]:
    counts: Counter[str] = Counter()
    for number, ruleset in enumerate(rulesets(games, seats, preset, pack)):
        rng = seeded_rng(f"balance {seats} {number}")
        ctx = Context(FastChance(rng), listening=True)
        state = ruleset.start(ctx)
        play_out(state, [policy_for(bots, ruleset)] * seats, ctx, rng)
        reason = state.ending().reason
        counts[reason] += 1
        counts["rounds"] += state.length()
        if reason == "escaped":
            counts["acted"] += king_acts(ctx.events) >= 1
            counts["acted again"] += king_acts(ctx.events) >= 2
    return counts


def main(games: int = 2000, pack: str | None = None) -> None:
    print(
        "| Preset | Bots | Seats | Won | Sealed | All down | Rounds | King acted | Twice or more |"
    )
    print("| --- | --- |" + " ---: |" * 7)
    runs = [("standard", bots) for bots in ("normal", "easy", "random")]
    for preset, bots in [*runs, ("easy", "normal"), ("hard", "normal")]:
        for seats in GAME.seat_counts:
            counts = play(games, seats, preset, bots, pack)
            cells = [f"{counts[end] / games:.1%}" for end in ("escaped", "sealed", "all-down")]
            cells.append(f"{counts['rounds'] / games:.1f}")
            won = counts["escaped"]
            cells += [f"{counts[key] / won:.0%}" if won else "" for key in ("acted", "acted again")]
            print(f"| {preset} | {bots} | {seats} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2000, *sys.argv[2:3])
