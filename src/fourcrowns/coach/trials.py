"""Trying lines of play against each other, on deals that fit what one seat knows."""

from typing import Any

from fourcrowns.bots.bot import policy_for, resized
from fourcrowns.bots.expert import Expert
from fourcrowns.engine.chance import Rng
from fourcrowns.engine.ruleset import Ruleset
from fourcrowns.engine.state import State

Line = list[int]
"""A move, and any that the seat means to follow it with."""


def expert_for(ruleset: Ruleset[Any], reach: int = 1) -> Expert:
    """It looks `reach` times as far ahead as it does in play."""
    usual = ruleset.expert_budget
    expert = policy_for("expert", ruleset, resized(usual, usual.simulations, reach))
    assert isinstance(expert, Expert)
    return expert


def try_once(expert: Expert, state: State, seat: int, lines: list[Line], rng: Rng) -> list[float]:
    """The seat's chance after each line, with the same cards and dice for all."""
    deal, luck = expert.deal(state, seat, rng), rng.split()
    return [expert.simulate(deal.clone(), seat, line, luck.clone()) for line in lines]


def mean_chances(
    expert: Expert, state: State, seat: int, lines: list[Line], deals: int, rng: Rng
) -> list[float]:
    trials = [try_once(expert, state, seat, lines, rng) for _ in range(deals)]
    return [sum(chances) / deals for chances in zip(*trials, strict=True)]


def ranked(
    expert: Expert, state: State, seat: int, lines: list[Line], deals: int, rng: Rng
) -> dict[int, Line]:
    """Each opening move with its best line, best first. Of equals, the earlier comes first."""
    chances = mean_chances(expert, state, seat, lines, deals, rng)
    best: dict[int, Line] = {}
    for line, _ in sorted(zip(lines, chances, strict=True), key=lambda pair: -pair[1]):
        best.setdefault(line[0], line)
    return best
