"""A tally as the figures that `simulate --json` prints."""

from math import sqrt
from typing import Any

from fourcrowns.engine.build import COMPILED
from fourcrowns.lab.plan import Plan
from fourcrowns.lab.statistics import Z, mean_and_sd, wilson
from fourcrowns.lab.tally import WHOLE_WIN, Tally
from fourcrowns.registry import find_game


def summarise(plan: Plan, tally: Tally) -> dict[str, Any]:
    setup = plan.setups[0]
    mean, sd = mean_and_sd(tally.lengths)
    margin = Z * sd / sqrt(tally.games)
    summary = {
        "game": setup.game,
        "seats": setup.seats,
        "preset": setup.preset,
        "options": setup.options,
        "seed": plan.seed,
        "games": tally.games,
        "decisions": tally.decisions,
        "cpu_seconds": tally.cpu_seconds,
        "compiled": COMPILED,
        "bots": [{"name": name, **rate} for name, rate in _win_rates(tally, "bot")],
        "positions": [{"position": int(n), **rate} for n, rate in _win_rates(tally, "position")],
        "setups": [{"name": name, **rate} for name, rate in _win_rates(tally, "setup")],
        "endings": [
            {
                "reason": reason,
                "games": games,
                "rate": games / tally.games,
                "interval": list(wilson(games / tally.games, tally.games)),
            }
            for reason, games in sorted(tally.endings.items(), key=lambda end: (-end[1], end[0]))
        ],
        "length": {
            "unit": find_game(setup.game).length_unit,
            "mean": mean,
            "interval": [mean - margin, mean + margin],
            "sd": sd,
            "min": min(tally.lengths),
            "max": max(tally.lengths),
        },
    }
    if plan.count_events:
        summary["events"] = dict(sorted(tally.events.items()))
    return summary


def _win_rates(tally: Tally, kind: str) -> list[tuple[str, dict[str, Any]]]:
    rates = []
    for group in sorted(group for group in tally.seats if group[0] == kind):
        wins, games = tally.wins[group] / WHOLE_WIN, tally.appearances[group]
        rate = wins / tally.seats[group]
        # Seats in one game are not independent, so the sample size is the number of games.
        interval = list(wilson(rate, games))
        rates.append(
            (group[1], {"games": games, "wins": wins, "win_rate": rate, "interval": interval})
        )
    return rates
