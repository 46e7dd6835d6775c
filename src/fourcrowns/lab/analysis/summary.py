"""A tally as the figures that `simulate --json` prints."""

from collections import Counter

from fourcrowns.engine.build import COMPILED
from fourcrowns.lab.analysis.card_stats import piece_figures
from fourcrowns.lab.analysis.feel import feel_figures
from fourcrowns.lab.analysis.statistics import Figures, Moments, quantile, rate_figures, wilson
from fourcrowns.lab.pack_diff import changes, pack_title
from fourcrowns.lab.run.plan import Plan
from fourcrowns.lab.run.playable import card_source
from fourcrowns.lab.run.tally import WHOLE_GAME, WHOLE_WIN, Group, Tally
from fourcrowns.lab.run.trace import STAGES


def what_was_played(plan: Plan) -> Figures:
    setup, game = plan.setups[0], plan.game
    return {
        "game": setup.game,
        "seats": setup.seats,
        "preset": setup.preset,
        "options": setup.options,
        "pack": pack_title(game, setup.pack),
        "pack_changes": [change.text for change in changes(game, None, setup.pack)],
        "seed": plan.seed,
    }


def summarise(plan: Plan, tally: Tally) -> Figures:
    game = plan.game
    summary = what_was_played(plan) | {
        "card_source": card_source(game, plan.setups_in(tally.games)),
        "games": tally.games,
        "decisions": tally.decisions,
        "cpu_seconds": tally.cpu_seconds,
        "compiled": COMPILED,
        "bots": [{"name": name, **rate} for name, rate in _win_rates(tally, "bot")],
        "positions": [{"position": int(n), **rate} for n, rate in _win_rates(tally, "position")],
        "setups": [{"name": name, **rate} for name, rate in _win_rates(tally, "setup")],
        "endings": [
            {"reason": reason, **rate_figures(games, tally.games)}
            for reason, games in sorted(tally.endings.items(), key=lambda end: (-end[1], end[0]))
        ],
        "length": {"unit": game.length_unit, **_spread(tally.lengths)},
    }
    if game.cooperative:
        summary["team"] = _win_rate(tally, ("all", ""))
    if plan.count_events:
        summary["events"] = dict(sorted(tally.events.items()))
    if plan.in_depth:
        summary["forced_turns"] = _share_of_turns(tally.forced)
        if game.length_unit == "turns":  # within a round, most runs of moves are meant to be brief
            summary["idle_turns"] = _share_of_turns(tally.idle)
        summary |= piece_figures(plan, tally) | feel_figures(game, tally)
        if not game.cooperative:
            summary |= _leads(tally)
    return summary


def _spread(counts: Counter[int]) -> Figures:
    moments = Moments.of(counts)
    low, high = moments.interval()
    return {
        "mean": moments.mean,
        "interval": [max(0.0, low), high],
        "sd": moments.sd,
        "min": min(counts),
        "max": max(counts),
        "median": quantile(counts, 0.5),
        "middle_90": [quantile(counts, 0.05), quantile(counts, 0.95)],
        "counts": sorted(map(list, counts.items())),
    }


def _win_rates(tally: Tally, kind: str) -> list[tuple[str, Figures]]:
    groups = sorted(group for group in tally.seats if group[0] == kind)
    return [(group[1], _win_rate(tally, group)) for group in groups]


def _win_rate(tally: Tally, group: Group) -> Figures:
    wins, games = tally.wins[group] / WHOLE_WIN, tally.appearances[group]
    rate = wins / tally.seats[group]
    # Seats in one game are not independent, so the sample size is the number of games.
    return {"games": games, "wins": wins, "win_rate": rate, "interval": list(wilson(rate, games))}


def _share_of_turns(counts: Counter[int]) -> Figures:
    parts = Moments.of(counts)
    return {"rate": parts.mean / WHOLE_GAME, "interval": list(parts.share_interval(WHOLE_GAME))}


def _leads(tally: Tally) -> Figures:
    figures: Figures = {"lead_changes": _spread(tally.lead_changes), "leaders": []}
    for stage, games in sorted(tally.leads.items()):
        rate = tally.leads_held[stage] / WHOLE_WIN / games
        held = {"games": games, "win_rate": rate, "interval": list(wilson(rate, games))}
        figures["leaders"].append({"stage": stage / STAGES, **held})
    if won := tally.deficits.total():
        behind = won - tally.deficits[0]
        figures["comebacks"] = {**rate_figures(behind, won), "deficit": _spread(tally.deficits)}
    return figures
