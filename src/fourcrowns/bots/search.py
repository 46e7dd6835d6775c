"""`hard`: Monte Carlo search over deals that fit what the seat knows. See docs/bots.md."""

from math import sqrt
from typing import Final

from mypy_extensions import i64

from fourcrowns.bots.policy import Policy
from fourcrowns.engine.chance import FastChance, Rng
from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.engine.state import Budget, Heuristic, State

MAX_ROLLOUT: Final = 2000
"""Moves. A rollout that has met neither the end nor the horizon by then is valued as it stands."""

ENOUGH_DEALS: Final = 16
"""With fewer, a challenger that has gained nothing may only have been unlucky."""


class Challenger:
    """A line of play, and how much better it has done than the favourite, deal for deal."""

    def __init__(self, line: list[i64]) -> None:
        self.line = line  # a move, and any that the seat means to follow it with
        self.deals = 0.0
        self.total = 0.0
        self.squares = 0.0

    def note(self, gain: float) -> None:
        self.deals += 1.0
        self.total += gain
        self.squares += gain * gain

    def gain(self, errors: float) -> float:
        """The mean gain, plus so many standard errors."""
        spread = max(0.0, self.squares - self.total * self.total / self.deals)
        return (self.total + errors * sqrt(spread)) / self.deals

    def is_hopeless(self) -> bool:
        return self.deals >= ENOUGH_DEALS and self.gain(1.5) <= 0.0


class Search(Policy):
    """Plays the heuristic's move, unless another does clearly better on the same deals."""

    def __init__(self, heuristic: Heuristic, budget: Budget) -> None:
        self.heuristic = heuristic
        self.budget = budget
        self.simulations: i64 = 0  # over all its decisions

    def choose(self, state: State, seat: i64, moves: list[i64], rng: Rng) -> i64:
        deal = state.resample(seat, rng)
        favourite = self.heuristic.choose(deal, seat, moves, rng)
        shortlist = self.heuristic.shortlist(deal, seat, moves)
        field = [Challenger([move]) for move in shortlist if move != favourite]
        return self.contest(state, seat, favourite, field, rng)

    def contest(
        self, state: State, seat: i64, favourite: i64, field: list[Challenger], rng: Rng
    ) -> i64:
        limit = self.simulations + self.budget.simulations
        while field:
            share = (limit - self.simulations) // heats_for(len(field))
            for _ in range(max(i64(1), share // (len(field) + 1))):
                self.compare(self.deal(state, seat, rng), seat, favourite, field, rng)
                if all_hopeless(field):
                    return favourite
            if len(field) == 1 or self.simulations >= limit:
                best = strongest(field, 1)[0]
                return best.line[0] if best.gain(-self.budget.caution) > 0.0 else favourite
            field = strongest(field, (len(field) + 1) // 2)
        return favourite

    def deal(self, state: State, seat: i64, rng: Rng) -> State:
        return state.resample(seat, rng)

    def compare(
        self, deal: State, seat: i64, favourite: i64, field: list[Challenger], rng: Rng
    ) -> None:
        """Try each move with the same cards, dice and whims, so that only the move differs."""
        luck = rng.split()
        par = self.simulate(deal.clone(), seat, [favourite], luck.clone())
        for challenger in field:
            challenger.note(self.simulate(deal.clone(), seat, challenger.line, luck.clone()) - par)

    def simulate(self, state: State, seat: i64, line: list[i64], rng: Rng) -> float:
        """Make the move, let the heuristic play every seat, and give this seat's chance."""
        self.simulations += 1
        heuristic, ctx = self.heuristic, Context(FastChance(rng))
        horizon = state.length() + self.budget.horizon
        state.apply(seat, line[0], ctx)
        for _ in range(i64(MAX_ROLLOUT)):
            actor = state.actor()
            if actor == NOBODY or state.length() >= horizon:
                break
            moves = state.moves(actor)
            move = moves[0] if len(moves) == 1 else heuristic.choose(state, actor, moves, rng)
            state.apply(actor, move, ctx)
        if state.actor() == NOBODY:
            return result_for(state, seat)
        return heuristic.value(state, seat)


def result_for(state: State, seat: i64) -> float:
    return 1.0 if seat in state.ending().winners else 0.0


def heats_for(challengers: i64) -> i64:
    """Each heat halves the field, and the last has one challenger."""
    heats: i64 = 1
    while challengers > 1:
        challengers = (challengers + 1) // 2
        heats += 1
    return heats


def all_hopeless(field: list[Challenger]) -> bool:
    for challenger in field:
        if not challenger.is_hopeless():
            return False
    return True


def strongest(field: list[Challenger], places: i64) -> list[Challenger]:
    """Doubt counts in a challenger's favour, so a move that changes nothing gives way."""
    return sorted(field, key=lambda challenger: -challenger.gain(0.5))[:places]
