"""Why one move is better than another: what differs when both are played on the same deals."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from math import sqrt
from statistics import fmean, median_low
from typing import Any

from fourcrowns.bots.expert import Expert
from fourcrowns.bots.policy import HeuristicPolicy
from fourcrowns.bots.search import result_for
from fourcrowns.coach.courses import SURVIVES, WINS, Course, Tracker
from fourcrowns.coach.trials import Line
from fourcrowns.engine.chance import FastChance, Rng
from fourcrowns.engine.commentary import Fact
from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.engine.log import Who
from fourcrowns.engine.ruleset import Ruleset
from fourcrowns.engine.state import State

DEALS = 24
ERRORS = 2.5
"""A difference counts only if its mean is so many standard errors above zero."""
MOST_FACTS = 2
USUALLY = 0.75
"""A later move is named if it brought the gain on this share of the deals that had one."""
DOUBLED = {"step", "rob", "put", "let", "marshal"}

Gains = dict[Fact, list[int]]
"""How much more of each fact one line brought than another, on each deal."""


def gerund(order: str) -> str:
    """From "end your turn", "ending your turn"."""
    verb, space, rest = order.partition(" ")
    stem = verb + verb[-1] if verb in DOUBLED else verb.removesuffix("e")
    return f"{stem}ing{space}{rest}"


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def percent(chance: float) -> str:
    """An estimate is never shown as a certainty."""
    return f"{min(99, max(1, round(100 * chance)))}%"


class Explainer:
    """For one decision. Whatever state it is given, it looks only at resampled ones."""

    def __init__(
        self, ruleset: Ruleset[Any], expert: Expert, state: State, seat: int, who: Who, rng: Rng
    ) -> None:
        self._commentator = ruleset.commentator()
        self._tracker = Tracker(ruleset, HeuristicPolicy(expert.learned), who, expert.team)
        self._seat = seat
        self._who = who
        self._deals = [(expert.deal(state, seat, rng), rng.split()) for _ in range(DEALS)]
        self._milestones = self._commentator.milestones(self._deals[0][0], seat)
        self._played: dict[tuple[int, ...], tuple[list[list[Course]], Iterator[Any]]] = {}

    def order(self, move: int) -> str:
        return self._commentator.say(self._deals[0][0], self._seat, move, self._who)

    def doing(self, move: int) -> str:
        return gerund(self.order(move))

    def is_idle(self, move: int) -> bool:
        return self._tracker.is_idle(self._deals[0][0], self._seat, move)

    def wins_outright(self, move: int) -> bool:
        for deal, luck in self._deals:
            after = deal.clone()
            after.apply(self._seat, move, Context(FastChance(luck.clone())))
            if after.actor() != NOBODY or not result_for(after, self._seat):
                return False
        return True

    def contrast(self, line: Line, other: Line, *, name_other: bool = True) -> str | None:
        """A sentence on what the line gains over the other, at the first milestone with a gain."""
        for number, milestone in enumerate(self._milestones):
            if gains := _weightiest(self._differences(line, other, number)):
                link, gains = self._credit(gains, line, other, number)
                words = f"{capital(self.doing(line[0]))}{link} {_clauses(gains, name_other)}"
                unlike = "unlike" if _is_decisive(gains) else "compared with"
                against = f", {unlike} {self.doing(other[0])}" if name_other else ""
                return f"{words} {milestone.words}{against}."
        return None

    def odds(self, move: int, chance: float, other: int, lesser: float) -> str:
        """For a move that does better in no way that is counted."""
        return (
            f"{capital(self.doing(move))} did better in trial games: {percent(chance)}, "
            f"against {percent(lesser)} for {self.doing(other)}."
        )

    def _credit(self, gains: Gains, line: Line, other: Line, milestone: int) -> tuple[str, Gains]:
        """The words that join the move to its gains, and the gains to tell. A gain is the move's
        own only as far as it comes when the seat does nothing more."""
        alone = self._differences(line, other, milestone, passive=True)
        own = {fact: list(map(min, gains[fact], alone[fact])) for fact in gains}
        if own := {fact: found for fact, found in own.items() if _is_clear(found)}:
            return "", own
        ours, theirs = self._courses(line, milestone), self._courses(other, milestone)
        orders = {fact: _later_order(fact, gains[fact], ours, theirs) for fact in gains}
        if order := next(iter(orders.values())):
            brought = {fact: gains[fact] for fact in gains if orders[fact] == order}
            return f", and then {gerund(order)},", brought
        return " leads to play that", gains

    def _differences(
        self, line: Line, other: Line, milestone: int, *, passive: bool = False
    ) -> Gains:
        """A fact that only one side counted on a deal makes no difference there."""
        ours, theirs = (self._courses(each, milestone, passive=passive) for each in (line, other))
        found: Gains = defaultdict(lambda: [0] * DEALS)
        for deal, (mine, rival) in enumerate(zip(ours, theirs, strict=True)):
            for fact, amount in mine.final.items():
                found[fact][deal] = amount - rival.final.get(fact, amount)
        return found

    def _courses(self, line: Line, milestone: int, *, passive: bool = False) -> list[Course]:
        """On each deal. A line is played only once, however often it is compared."""
        key = (passive, *line)
        if key not in self._played:
            games = [
                self._tracker.courses(deal.clone(), line, luck.clone(), passive=passive)
                for deal, luck in self._deals
            ]
            self._played[key] = [], zip(*games, strict=True)
        reached, further = self._played[key]
        while len(reached) <= milestone:
            reached.append(list(next(further)))
        return reached[milestone]


def _later_order(
    fact: Fact, found: list[int], ours: list[Course], theirs: list[Course]
) -> str | None:
    """The one later move that usually brings the gain, if there is such a move."""
    named: Counter[str] = Counter()
    for gain, mine, other in zip(found, ours, theirs, strict=True):
        extra = Counter(mine.orders_that_raised(fact)) - Counter(other.orders_that_raised(fact))
        if gain > 0 and extra.total() == 1:
            named += extra
    least = USUALLY * sum(gain > 0 for gain in found)
    return next((order for order, deals in named.items() if deals >= least), None)


def _is_clear(found: list[int]) -> bool:
    mean = fmean(found)
    variance = fmean((each - mean) ** 2 for each in found)
    return mean > ERRORS * sqrt(variance / len(found))


def _is_decisive(gains: Gains) -> bool:
    """On every deal, it made the difference between winning and not, or losing and not."""
    return any(fact in (WINS, SURVIVES) and min(found) > 0 for fact, found in gains.items())


def _weightiest(differences: Gains) -> Gains:
    """The gains that are worth telling, weightiest first. A sure win needs no other."""
    clear = {fact: found for fact, found in differences.items() if _is_clear(found)}
    if WINS in clear:
        clear.pop(SURVIVES, None)
    chosen = sorted(clear, key=lambda fact: -fact.weight * fmean(clear[fact]))[:MOST_FACTS]
    first = {fact: clear[fact] for fact in chosen[:1]}
    return first if _is_decisive(first) else {fact: clear[fact] for fact in chosen}


def _clauses(gains: Gains, compared: bool) -> str:
    """The surest first. The second does not repeat the words that the first begins with."""
    clauses, last = [], ""
    for fact in [WINS] if WINS in gains else sorted(gains, key=lambda fact: -_share(gains[fact])):
        often = _how_often(fact, gains[fact], compared)
        amount = median_low(each for each in gains[fact] if each > 0)
        opening = f"{often} {fact.clause.partition('#')[0]}".lstrip()
        clause = f"{often} {fact.say(amount)}".lstrip()
        clauses.append(clause.removeprefix(opening) if opening == last else clause)
        last = opening
    return " and ".join(clauses)


def _share(differences: list[int]) -> float:
    return fmean(each > 0 for each in differences)


def _how_often(fact: Fact, differences: list[int], compared: bool) -> str:
    if len(set(differences)) == 1:
        return ""
    if compared and "#" not in fact.clause:  # it happens or it does not, and may after either move
        return "more often"
    share = _share(differences)
    return "typically" if share > 0.6 else "often" if share > 0.35 else "sometimes"
