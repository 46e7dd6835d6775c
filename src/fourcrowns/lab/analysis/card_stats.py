"""How often each card or hero is played, and how that goes with winning."""

from collections import Counter, defaultdict
from statistics import median
from typing import Any

from fourcrowns.lab.analysis.statistics import wilson, z_for
from fourcrowns.lab.run.plan import Plan
from fourcrowns.lab.run.playable import playable_cards
from fourcrowns.lab.run.tally import WHOLE_WIN, Tally

ENOUGH_GAMES = 30
"""A piece played in fewer is listed, but not judged."""
WORTH_NAMING = 0.03
"""With enough games every piece differs from the typical one. This much matters."""


def piece_figures(plan: Plan, tally: Tally) -> dict[str, Any]:
    """Winners play more cards, so a piece is held against the typical piece and not against 50%.

    A piece's lift is its players' win rate less that of all seats with the same setups, so that a
    strong deck does not lend its strength to every card in it.
    """
    sides: Counter[str] = Counter()
    won: Counter[str] = Counter()
    expected: defaultdict[str, float] = defaultdict(float)
    for ((name, label), share), count in sorted(tally.piece_sides.items()):
        group = ("setup", label) if label else ("all", "")
        sides[name] += count
        won[name] += count * share
        expected[name] += count * tally.wins[group] / tally.seats[group]
    lifts = {name: (won[name] - expected[name]) / WHOLE_WIN / sides[name] for name in sides}
    judged = [name for name in sides if tally.piece_games[name] >= ENOUGH_GAMES]
    typical = median(lifts[name] for name in judged) if judged else 0.0

    pieces = []
    for name in sorted(sides, key=lambda name: (name not in judged, -lifts[name], name)):
        games, rate = tally.piece_games[name], won[name] / WHOLE_WIN / sides[name]
        edge = lifts[name] - typical
        low, high = (bound - rate + edge for bound in wilson(rate, games, z_for(len(sides))))
        verdict = "strong" if low > WORTH_NAMING else "weak" if high < -WORTH_NAMING else None
        pieces.append(
            {
                "name": name,
                "games": games,
                "plays": tally.piece_plays[name],
                "play_rate": games / tally.games,
                "play_interval": list(wilson(games / tally.games, tally.games)),
                "win_rate": rate,
                "interval": list(wilson(rate, games)),
                "edge": edge,
                "edge_interval": [low, high],
                "verdict": verdict if name in judged else None,
            }
        )
    playable = playable_cards(plan.game, plan.setups_in(tally.games))
    unplayed = sorted(name for name, can in playable.items() if can and name not in sides)
    return {"pieces": pieces, "unplayed": unplayed}
