"""What a simulation's figures show, in plain sentences."""

from collections.abc import Iterator

from fourcrowns.lab.analysis import feel
from fourcrowns.lab.analysis.card_stats import ENOUGH_GAMES, WORTH_NAMING
from fourcrowns.lab.analysis.statistics import Figures, wilson, z_for
from fourcrowns.lab.analysis.words import ORDINALS, Finding, listed, percent, points, with_interval

MOST_NAMED = 3


def findings(summary: Figures) -> list[Finding]:
    topics = (_balance, _setups, _bots, _wins_noticed, _pieces, _length, _endings, _leads, _choices)
    return [finding for topic in (*topics, feel.skill_and_luck) for finding in topic(summary)]


def _wins_noticed(summary: Figures) -> Iterator[Finding]:
    yield from feel.sudden_wins(summary)
    yield from feel.runaway_leaders(summary, par(summary))
    yield from feel.tie_breaks(summary)


def _wins(row: Figures) -> str:
    return with_interval(row["win_rate"], row["interval"])


def _apart(rows: list[Figures], par: float) -> list[Figures]:
    """The rows that differ from par, allowing for how many were looked at; the best first."""
    # Two rows that add up to every game are one claim, made twice.
    mirrored = len(rows) == 2 and abs(sum(row["win_rate"] for row in rows) - 1) < 1e-9
    z = z_for(1 if mirrored else len(rows))
    found = []
    for row in sorted(rows, key=lambda row: -row["win_rate"]):
        low, high = wilson(row["win_rate"], row["games"], z)
        if not low <= par <= high:
            found.append(row)
    return found


def par(summary: Figures) -> float:
    """What a seat would win if nothing set it apart. Draws lower it."""
    rates: list[float] = [row["win_rate"] for row in summary["positions"]]
    return summary["team"]["win_rate"] if "team" in summary else sum(rates) / len(rates)


def _balance(summary: Figures) -> Iterator[Finding]:
    if "team" in summary:
        yield Finding(
            "balance",
            f"The team wins {summary['team']['win_rate']:.0%} of its games.",
            f"More exactly, {_wins(summary['team'])}. All win or lose together, so there is no "
            "seat advantage and no lead to change hands.",
        )
        return
    rows, fair = summary["positions"], par(summary)
    apart = _apart(rows, fair)
    if not apart:
        yield Finding(
            "balance",
            "These games show no edge from going first or last.",
            f"The first player wins {_wins(rows[0])}, against a fair share of {percent(fair)}. "
            "An edge within that interval would take more games to see.",
        )
        return
    top = apart[0]
    apart = apart[:1] if len(rows) == 2 else apart
    standing = "has an edge" if top["win_rate"] > fair else "is at a disadvantage"
    each = [f"the {ORDINALS[row['position']]} player wins {_wins(row)}" for row in apart]
    yield Finding(
        "balance",
        f"The {ORDINALS[top['position']]} player {standing}.",
        f"Against a fair share of {percent(fair)}, {listed(each)}.",
    )


def _setups(summary: Figures) -> Iterator[Finding]:
    rows, fair = summary["setups"], par(summary)
    if len(rows) < 2 or ("team" in summary and all(r["games"] == summary["games"] for r in rows)):
        return
    apart = _apart(rows, fair)
    above = [row for row in apart if row["win_rate"] > fair]
    below = [row for row in reversed(apart) if row["win_rate"] < fair]
    for side, word in ((above, "more"), (below, "less")):
        if side:
            names = listed([row["name"] for row in side], MOST_NAMED + 1)
            rates = "; ".join(f"{row['name']} {_wins(row)}" for row in side[:MOST_NAMED])
            verb = "win" if len(side) > 1 else "wins"
            yield Finding(
                "setups",
                f"{names} {verb} {word} often than the field.",
                f"Against {percent(fair)} overall: {rates}.",
            )
    if not apart:
        rates_seen = [row["win_rate"] for row in rows]
        yield Finding(
            "setups",
            f"None of the {len(rows)} setups stands out."
            if rows[2:]
            else "Neither setup stands out.",
            f"They win from {percent(min(rates_seen))} to {percent(max(rates_seen))}, "
            "which chance could explain.",
        )


def _bots(summary: Figures) -> Iterator[Finding]:
    rows = summary["bots"]
    if len(rows) > 1 and "team" not in summary:
        apart = _apart(rows, par(summary))
        best = apart[0] if apart and apart[0]["win_rate"] > par(summary) else None
        yield Finding(
            "bots",
            f"The {best['name']} bot wins more than its share." if best else "No bot pulls ahead.",
            f"Win rates: {listed([row['name'] + ' ' + _wins(row) for row in rows])}.",
        )


def _pieces(summary: Figures) -> Iterator[Finding]:
    # A card that tilts many games matters more than one that tilts a few a little further.
    pieces = sorted(summary["pieces"], key=lambda row: -abs(row["edge"]) * row["games"])
    strong = [row for row in pieces if row["verdict"] == "strong"]
    weak = [row for row in pieces if row["verdict"] == "weak"]
    allowing = ", allowing for setups" if summary["setups"] and "team" not in summary else ""
    caution = "This is association, not cause: run worth to measure the cause."
    for side, outcome in ((strong, "winning more"), (weak, "winning less")):
        if side:
            names = listed([row["name"] for row in side], MOST_NAMED + 1)
            each = "; ".join(
                f"{row['name']} {_wins(row)}, {points(row['edge'])} points on the typical card"
                for row in side[:MOST_NAMED]
            )
            verb = "go" if len(side) > 1 else "goes"
            yield Finding(
                "pieces",
                f"{names} {verb} with {outcome} than most cards.",
                f"Wins when played: {each}{allowing}. {caution}",
            )
            caution = "Again, association only."
    if pieces and not strong and not weak:
        judged = sum(row["games"] >= ENOUGH_GAMES for row in pieces)
        yield Finding(
            "pieces",
            "No card stands out in these games.",
            f"{judged} of {len(pieces)} were played often enough to judge, and none is clearly "
            "further from the typical card than chance and a small margin allow.",
        )
    if unplayed := summary["unplayed"]:
        were = "were" if len(unplayed) > 1 else "was"
        yield Finding(
            "pieces",
            f"{listed(unplayed, MOST_NAMED + 1)} {were} never played.",
            "A card may cost too much, or be one that these bots do not value.",
        )


def _length(summary: Figures) -> Iterator[Finding]:
    length = summary["length"]
    unit, (low, high) = length["unit"], length["middle_90"]
    if length["min"] == length["max"]:
        yield Finding("length", f"Every game lasted {length['min']} {unit}.", "")
        return
    yield Finding(
        "length",
        f"A typical game lasts {length['median']} {unit}.",
        f"The mean is {length['mean']:.1f} ({length['interval'][0]:.1f} to "
        f"{length['interval'][1]:.1f}); at least nine games in ten last from {low} to {high}, "
        f"and the longest took {length['max']}.",
    )


def _endings(summary: Figures) -> Iterator[Finding]:
    rows = summary["endings"]
    each = [f"“{row['reason']}” {with_interval(row['rate'], row['interval'])}" for row in rows]
    most = "The commonest ending is" if rows[1:] else "Every game ended in"
    shares = f"Shares: {listed(each)}." if rows[1:] else ""
    yield Finding("endings", f"{most} “{rows[0]['reason']}”.", shares)


def _leads(summary: Figures) -> Iterator[Finding]:
    if "comebacks" not in summary:
        return
    comebacks, changes = summary["comebacks"], summary["lead_changes"]
    evidence = (
        f"The winner trailed at the end of some turn in "
        f"{with_interval(comebacks['rate'], comebacks['interval'])} of games, and the lead changed "
        f"hands {changes['mean']:.2f} times a game ({changes['interval'][0]:.2f} to "
        f"{changes['interval'][1]:.2f})."
    )
    headline = f"{comebacks['rate']:.0%} of wins come from behind"
    for row in summary["leaders"]:
        if row["stage"] == 0.5:
            evidence += f" Whoever led at halfway went on to win {_wins(row)}."
            if row["interval"][1] < par(summary) + WORTH_NAMING:
                headline += ", and a lead at halfway counts for little"
    yield Finding("leads", f"{headline}.", evidence)


def _choices(summary: Figures) -> Iterator[Finding]:
    forced = summary["forced_turns"]
    share = "Under 1%" if forced["rate"] < 0.01 else f"{forced['rate']:.0%}"
    headline = f"{share} of turns offer no real choice."
    evidence = (
        f"In {with_interval(forced['rate'], forced['interval'])} of a game's turns, every move was "
        "the only legal one."
    )
    if idle := summary.get("idle_turns"):
        headline = f"{headline[:-1]}, and {idle['rate']:.0%} pass idly."
        evidence += (
            f" In {with_interval(idle['rate'], idle['interval'])}, no card or hero was put to use "
            "and no score changed."
        )
    yield Finding("choices", headline, evidence)
