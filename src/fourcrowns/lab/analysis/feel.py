"""What players would notice at the table: how games are won, and how much skill matters."""

from collections import Counter
from collections.abc import Iterator

from fourcrowns.engine.game import AnyGame
from fourcrowns.lab.analysis.statistics import Figures, Moments, rate_figures, wilson
from fourcrowns.lab.analysis.words import Finding, listed, percent, with_interval
from fourcrowns.lab.run.lineup import EARLY
from fourcrowns.lab.run.skill import STAND_INS
from fourcrowns.lab.run.tally import WHOLE_WIN, Tally
from fourcrowns.lab.run.trace import STAGES

WAYS_TO_WIN = ("one_turn_wins", "runaway_wins", "tie_break_wins")
NOTICED = 0.05
"""A way to win is a finding if it is surely commoner than this: once in twenty games."""
MOSTLY_LUCK, MOSTLY_SKILL = 0.8, 0.5
"""The weaker bot's wins, as a share of the stronger one's."""


def feel_figures(game: AnyGame, tally: Tally) -> Figures:
    figures: Figures = {"score_unit": game.score_unit}
    if won := tally.deficits.total():
        figures |= {way: rate_figures(tally.ways_won[way], won) for way in WAYS_TO_WIN}
    replayed = {bot for bot, _, _ in tally.replays}
    figures["skill"] = [_skill(bot, tally) for bot in STAND_INS if bot in replayed]
    return figures


def _skill(bot: str, tally: Tally) -> Figures:
    usual, changes = 0, Counter[int]()
    for (other, before, after), games in tally.replays.items():
        if other == bot:
            usual += before * games
            changes[after - before] += games
    change = Moments.of(changes)
    games, rate = change.size, (usual + change.total) / change.size / WHOLE_WIN
    return {
        "name": bot,
        "games": games,
        "win_rate": rate,
        "interval": list(wilson(rate, games)),
        "usual_win_rate": usual / games / WHOLE_WIN,
        "difference_interval": list(change.share_interval(WHOLE_WIN, floor=-1.0)),
        "same_result": changes[0] / games,
    }


def _share(row: Figures) -> str:
    return with_interval(row["rate"], row["interval"])


def _is_noticed(summary: Figures, way: str) -> bool:
    return way in summary and summary[way]["interval"][0] > NOTICED


def sudden_wins(summary: Figures) -> Iterator[Finding]:
    if _is_noticed(summary, "one_turn_wins"):
        row, turn = summary["one_turn_wins"], summary["length"]["unit"].removesuffix("s")
        yield Finding(
            "wins",
            f"{row['rate']:.0%} of winners go from 0 {summary['score_unit']} to the win "
            f"in one {turn}.",
            f"In {_share(row)} of wins, the winner had no score when the last {turn} began, "
            "so the score gave no warning that the end was near.",
        )


def runaway_leaders(summary: Figures, fair: float) -> Iterator[Finding]:
    """Leaders run away if an early lead takes a seat over halfway from a fair share to a win."""
    early = [row for row in summary.get("leaders", []) if row["stage"] == EARLY / STAGES]
    if early and early[0]["interval"][0] > (1 + fair) / 2 and _is_noticed(summary, "runaway_wins"):
        yield Finding(
            "wins",
            "An early leader runs away with the game.",
            f"Whoever led with {EARLY / STAGES:.0%} of the game played went on to win "
            f"{with_interval(early[0]['win_rate'], early[0]['interval'])}. In "
            f"{_share(summary['runaway_wins'])} of wins, nobody drew level after that.",
        )


def tie_breaks(summary: Figures) -> Iterator[Finding]:
    if _is_noticed(summary, "tie_break_wins"):
        row = summary["tie_break_wins"]
        yield Finding(
            "wins",
            f"A tie-break decides {row['rate']:.0%} of wins.",
            f"In {_share(row)} of wins, a loser ended level with the winner on "
            f"{summary['score_unit']}.",
        )


def skill_and_luck(summary: Figures) -> Iterator[Finding]:
    """Anyone beats random play, so the headline is about the weakest bot that tries."""
    if not (rows := summary["skill"]):
        return
    row = next(row for row in rows if row["name"] != "random")
    usual, (low, high) = row["usual_win_rate"], row["difference_interval"]
    ratios = [_ratio(usual, usual + change) for change in (low, high)]
    if not low <= 0 <= high and max(ratios) < MOSTLY_SKILL:
        verdict = "Skill counts for more than luck"
    elif min(ratios) > MOSTLY_LUCK:
        verdict = "Luck counts for more than skill"
    elif not low <= 0 <= high:
        verdict = "Skill and luck both count"
    else:
        verdict = "These games are too few to weigh skill against luck"
    ours = listed([each["name"] for each in summary["bots"]])
    where = "for the whole team" if "team" in summary else "in one seat"
    each = [f"{r['name']} wins {with_interval(r['win_rate'], r['interval'])}" for r in rows]
    yield Finding(
        "skill",
        f"{verdict}: the {row['name']} bot wins {row['win_rate']:.0%} of games, where "
        f"{ours} won {usual:.0%} on the same deals.",
        f"{row['games']:,} deals were played again with another bot {where}: {listed(each)}. "
        f"With {row['name']}, {percent(row['same_result'])} of them came out as before.",
    )


def _ratio(one: float, other: float) -> float:
    return max(0.0, min(one, other)) / max(one, other, 1e-9)
