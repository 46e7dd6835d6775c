"""Why one move is better than another: what differs when both are played on the same deals."""

from collections import defaultdict
from collections.abc import Iterator
from math import sqrt
from statistics import fmean, median_low, pstdev
from typing import Any

from fourcrowns.bots.expert import Expert
from fourcrowns.bots.search import MAX_ROLLOUT, result_for
from fourcrowns.coach.trials import Line
from fourcrowns.engine.chance import FastChance, Rng
from fourcrowns.engine.commentary import Fact, Milestone
from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.engine.log import Who
from fourcrowns.engine.ruleset import Ruleset
from fourcrowns.engine.state import State

DEALS = 24
ERRORS = 2.5
"""A difference counts only if its mean is so many standard errors above zero."""
MOST_FACTS = 2
WINS = Fact("wins the game", 100)
SURVIVES = Fact("avoids defeat", 50)
DOUBLED = {"step", "rob", "put", "let", "marshal"}

Counts = dict[Fact, int]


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
        self._learned = expert.learned
        self._team = expert.team
        self._seat = seat
        self._who = who
        self._deals = [(expert.deal(state, seat, rng), rng.split()) for _ in range(DEALS)]
        self._milestones = self._commentator.milestones(self._deals[0][0], seat)

    def order(self, move: int) -> str:
        return self._commentator.say(self._deals[0][0], self._seat, move, self._who)

    def doing(self, move: int) -> str:
        return gerund(self.order(move))

    def wins_outright(self, move: int) -> bool:
        for deal, luck in self._deals:
            after = deal.clone()
            after.apply(self._seat, move, Context(FastChance(luck.clone())))
            if after.actor() != NOBODY or not result_for(after, self._seat):
                return False
        return True

    def contrast(self, line: Line, others: list[Line]) -> str | None:
        """A sentence on what the line gains over the first of the others that it gains over."""
        ours = self._course(line)
        mine: list[list[Counts]] = []
        for other in others:
            theirs = self._course(other)
            for number, milestone in enumerate(self._milestones):
                if number == len(mine):
                    mine.append(next(ours))
                if gains := _gains(mine[number], next(theirs)):
                    link = "unlike" if gains in (WINS.clause, SURVIVES.clause) else "compared with"
                    return (
                        f"{capital(self.doing(line[0]))} {gains} {milestone.words}, "
                        f"{link} {self.doing(other[0])}."
                    )
        return None

    def odds(self, move: int, chance: float, other: int, lesser: float) -> str:
        """For a move that does better in no way that is counted."""
        return (
            f"{capital(self.doing(move))} did better in trial games: {percent(chance)}, "
            f"against {percent(lesser)} for {self.doing(other)}."
        )

    def _course(self, line: Line) -> Iterator[list[Counts]]:
        """At each milestone, the facts on each deal. It plays no further than it is asked to."""
        games = [self._play(deal.clone(), line, luck.clone()) for deal, luck in self._deals]
        return (list(counts) for counts in zip(*games, strict=True))

    def _play(self, state: State, line: Line, rng: Rng) -> Iterator[Counts]:
        ctx, plan = Context(FastChance(rng)), line[1:]
        state.apply(self._seat, line[0], ctx)
        for milestone in self._milestones:
            self._play_until(milestone, state, plan, ctx, rng)
            over = state.actor() == NOBODY
            won = over and result_for(state, self._seat) > 0
            yield self._commentator.facts(state, self._seat, self._who) | {
                WINS: int(won),
                SURVIVES: int(won or not over),
            }

    def _play_until(
        self, milestone: Milestone[Any], state: State, plan: Line, ctx: Context, rng: Rng
    ) -> None:
        """As in a simulation: the plan is followed while it is legal, and then the policy."""
        for _ in range(MAX_ROLLOUT):
            if (actor := state.actor()) == NOBODY or milestone.is_reached(state):
                return
            moves = state.moves(actor)
            ours = len(moves) > 1 and (actor == self._seat or self._team)
            if ours and plan and plan[0] not in moves:
                plan.clear()
            if ours and plan:
                move = plan.pop(0)
            else:
                move = self._learned.choose(state, actor, moves, rng) if moves[1:] else moves[0]
            state.apply(actor, move, ctx)


def _gains(ours: list[Counts], theirs: list[Counts]) -> str:
    """The weightiest ways in which ours came out ahead, beyond noise. Empty if there are none."""
    differences: dict[Fact, list[int]] = defaultdict(list)
    for mine, other in zip(ours, theirs, strict=True):
        for fact in mine:
            differences[fact].append(mine[fact] - other[fact] if fact in other else 0)
    clear = {}
    for fact, found in differences.items():
        found += [0] * (len(ours) - len(found))  # on the other deals, it did not arise
        if fmean(found) > ERRORS * pstdev(found) / sqrt(len(found)):
            clear[fact] = found
    if WINS in clear:
        clear = {WINS: clear[WINS]}
    chosen = sorted(clear, key=lambda fact: -fact.weight * fmean(clear[fact]))[:MOST_FACTS]
    clauses, last = [], ""
    for fact in sorted(chosen, key=lambda fact: -_share(clear[fact])):
        often, amount = _how_often(fact, clear[fact]), median_low(n for n in clear[fact] if n > 0)
        clauses.append(f"{often if often != last else ''} {fact.say(amount)}".strip())
        last = often
    return " and ".join(clauses)


def _share(differences: list[int]) -> float:
    return fmean(each > 0 for each in differences)


def _how_often(fact: Fact, differences: list[int]) -> str:
    if len(set(differences)) == 1:
        return ""
    if "#" not in fact.clause:  # it happens or it does not, and may after either move
        return "more often"
    share = _share(differences)
    return "typically" if share > 0.6 else "often" if share > 0.35 else "sometimes"
