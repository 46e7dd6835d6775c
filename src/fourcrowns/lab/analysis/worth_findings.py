"""What the cards' worths show, in plain sentences."""

from collections.abc import Iterator
from statistics import median

from fourcrowns.lab.analysis.statistics import Figures
from fourcrowns.lab.analysis.words import Finding, listed, points, points_between

MOST_NAMED = 6
SAID = {
    "strong": ("is too strong", "are too strong"),
    "maybe_strong": ("may be too strong: more --games would tell",) * 2,
    "weak": ("is too weak", "are too weak"),
    "worthless": ("is never worth its price", "are never worth their price"),
    "unplayed": (
        "was not played, in too few deals to call it worthless",
        "were not played, in too few deals to call them worthless",
    ),
    "harmless": ("is no threat", "are no threat"),
    "better": ("is better than {}", "are better than {}"),
    "worse": ("is worse than {}", "are worse than {}"),
}


def worth_findings(result: Figures) -> list[Finding]:
    if not result["cards"]:
        return []
    found = [*_carrying(result), *_verdicts(result)]
    margin = median((card["interval"][1] - card["interval"][0]) / 2 for card in result["cards"])
    precision = (
        f"A typical card's worth is known to within {100 * margin:.1f} points; "
        "four times the games would halve that."
    )
    if not found:
        what = f"differs clearly from {result['instead']}" if result["instead"] else "stands out"
        return [Finding("cards", f"No card {what} in these games.", precision)]
    return [*found, Finding("cards", "These games may miss small differences.", precision)]


def _is_idle(card: Figures) -> bool:
    """Its interval would say nothing about it, as it depends only on the number of deals."""
    return bool(card["play_rate"] == 0 == card["worth"])


def worth_interval(card: Figures) -> str:
    return "never played" if _is_idle(card) else points_between(card["interval"])


def _each(cards: list[Figures]) -> str:
    named = cards[:MOST_NAMED]
    idle = [card["name"] for card in named if _is_idle(card)]
    told = [
        f"{card['name']} {points(card['worth'])} ({points_between(card['interval'])})"
        + (", never played" if card["play_rate"] == 0 else "")
        for card in named
        if not _is_idle(card)
    ]
    said = [f"In points of win rate: {'; '.join(told)}."] if told else []
    if idle:
        who = listed(idle) if len(idle) < len(cards) else "They" if idle[1:] else "It"
        said.append(f"{who} {'were' if idle[1:] else 'was'} never played.")
    return " ".join(said)


def _carrying(result: Figures) -> Iterator[Finding]:
    if not result["deck"] or result["instead"]:
        return
    # Against its kind, since any plot is far better than a blank one.
    sure = [card for card in result["cards"] if card["wide_interval"][0] > 0 and _lead(card) > 0]
    if best := sorted(sure, key=_lead, reverse=True)[:MOST_NAMED]:
        names, verb = listed([card["name"] for card in best]), "carry" if best[1:] else "carries"
        yield Finding("cards", f"{names} {verb} {result['deck']}.", _each(best))


def _lead(card: Figures) -> float:
    lead: float = card["worth"] - (card["typical"] or 0.0)
    return lead


def _verdicts(result: Figures) -> Iterator[Finding]:
    """Cards are grouped by their verdict, and by the bots under which they earned it."""
    groups: dict[tuple[str, tuple[str, ...]], list[Figures]] = {}
    for card in sorted(result["cards"], key=lambda card: -abs(card["worth"])):
        for verdict in {row["verdict"] for row in card["bots"]} - {None}:
            rows = [row for row in card["bots"] if row["verdict"] == verdict]
            bots = tuple(row["name"] for row in rows)
            said = "harmless" if card["hostile"] and verdict == "worthless" else verdict
            shown = card if len(rows) == len(card["bots"]) else rows[0] | {"name": card["name"]}
            groups.setdefault((said, bots), []).append(shown)
    for said, bots in sorted(groups, key=lambda key: (list(SAID).index(key[0]), -len(key[1]), key)):
        cards = groups[said, bots]
        names = listed([card["name"] for card in cards], MOST_NAMED)
        claim = SAID[said][len(cards) > 1].format(result["instead"])
        yield Finding("cards", f"With {listed(bots)} bots, {names} {claim}.", _each(cards))
