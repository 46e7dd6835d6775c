"""Judging one decision, only on what its seat knew."""

from typing import Any, NamedTuple

from fourcrowns.bots.search import Challenger
from fourcrowns.coach.reasons import Explainer, capital
from fourcrowns.coach.trials import Line, expert_for, mean_chances, ranked, try_once
from fourcrowns.engine.chance import FastChance, Rng
from fourcrowns.engine.events import Context
from fourcrowns.engine.log import Who, single_stops
from fourcrowns.engine.ruleset import Ruleset
from fourcrowns.engine.state import State

CHOOSING_DEALS = 12
CHANCE_DEALS = 24
BATCH = 24
LOOKS = (192, 384, 768)
"""After so many deals, a gain is believed, dropped or tried further. More looks, more flukes."""
MOST_FOLLOW_UPS = 3
REACH = 2
"""A cost is measured further ahead than `expert` looks, so that its misjudgements count less."""
ERRORS = 3.0
"""A mistake's cost is at least so many standard errors."""
LEAST_COST = 0.03
"""More deals do not shrink the errors of the judgement itself, so a smaller cost is not trusted."""


class Fault(NamedTuple):
    better: str
    cost: float
    error: float
    """The standard error of the cost."""
    words: str
    better_words: str
    reason: str


class Verdict(NamedTuple):
    chance: float
    """Of winning, before the move."""
    fault: Fault | None


class Judge:
    def __init__(self, ruleset: Ruleset[Any], who: Who) -> None:
        self._ruleset = ruleset
        self._who = who
        self._seat = who.viewer
        self._expert = expert_for(ruleset)
        self._far_sighted = expert_for(ruleset, REACH)

    def verdict(self, state: State, played: int, rng: Rng) -> Verdict:
        """The better move is picked on one set of deals, and its gain measured on fresh ones.
        Otherwise whichever move had the luckiest deals would pass for a better one."""
        seat = self._seat
        state = state.resample(seat, rng)
        own, rival = self._contenders(state, played, rng)
        if rival is None:
            (chance,) = mean_chances(self._far_sighted, state, seat, [own], CHANCE_DEALS, rng)
            return Verdict(chance, None)
        challenger, total = Challenger(rival), 0.0
        while _is_open(challenger):
            for _ in range(BATCH):
                par, chance = try_once(self._far_sighted, state, seat, [own, rival], rng)
                challenger.note(chance - par)
                total += par
        cost, after = challenger.gain(0.0), total / challenger.deals
        if not _is_clear(challenger):
            return Verdict(after, None)
        explainer = Explainer(self._ruleset, self._expert, state, seat, self._who, rng)
        reason = explainer.contrast(rival, own) or explainer.odds(
            rival[0], after + cost, played, after
        )
        better, error = self._ruleset.spell(state, seat, rival[0]), challenger.gain(1.0) - cost
        words, better_words = (capital(explainer.order(move)) for move in (played, rival[0]))
        fault = Fault(better, cost, error, words, better_words, single_stops(reason))
        return Verdict(after + cost, fault)

    def _contenders(self, state: State, played: int, rng: Rng) -> tuple[Line, Line | None]:
        """The played move's best line, and another move's if one seems to do better."""
        lines = self._expert.candidates(state, self._seat, state.moves(self._seat), rng)
        if all(line[0] == played for line in lines):
            return lines[-1], None
        lines += [line for line in self._follow_ups(state, played, rng) if line not in lines]
        best = ranked(self._expert, state, self._seat, lines, CHOOSING_DEALS, rng)
        first = next(iter(best))
        return best[played], None if first == played else best[first]

    def _follow_ups(self, state: State, played: int, rng: Rng) -> list[Line]:
        """The move may open a combination, and must not be blamed if the policy would miss it."""
        seat, after = self._seat, state.clone()
        after.apply(seat, played, Context(FastChance(rng)))
        if after.actor() != seat or len(moves := after.moves(seat)) == 1:
            return [[played]]
        others = self._expert.candidates(after, seat, moves, rng)[1:]
        longest_first = sorted(others, key=lambda line: -len(line))[:MOST_FOLLOW_UPS]
        return [[played], *([played, *line] for line in longest_first)]


def _is_clear(challenger: Challenger) -> bool:
    return challenger.gain(0.0) >= LEAST_COST and challenger.gain(-ERRORS) > 0


def _is_open(challenger: Challenger) -> bool:
    """Whether more deals are worth their time."""
    if not challenger.deals:
        return True
    if challenger.deals >= LOOKS[-1] or challenger.gain(1.0) < LEAST_COST:
        return False
    if challenger.deals in LOOKS:
        return not _is_clear(challenger) and challenger.gain(-ERRORS / 2) > 0
    return True
