"""Plays each deal with all of a seat's cards, and again without each of them."""

import threading
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache, partial

from fourcrowns.bots.entrants import Entrant
from fourcrowns.bots.policy import Consulting, Policy, decide, play_out
from fourcrowns.engine.chance import FastChance, Rng, seeded_rng
from fourcrowns.engine.events import Context
from fourcrowns.engine.setup import Setup
from fourcrowns.engine.state import State
from fourcrowns.engine.swaps import SEAT, Holding, Swapped
from fourcrowns.lab.run.lineup import Lineup, Played, cutting_off_endless_games
from fourcrowns.lab.run.plan import Plan
from fourcrowns.registry import find_game

LONGEST_RUN = 25
"""Of deals with one seating. Building a seating's rules for every card takes as long as a few."""

CardKey = tuple[str, str]
"""Its kind and its id."""
ALL_BOTS = -1


@dataclass(frozen=True)
class Question:
    """Which cards to measure, and how."""

    bots: tuple[Entrant, ...]
    """Each plays every seat, in games of its own."""
    seed: str
    cards: frozenset[CardKey]
    instead: str | None = None
    independent: bool = False


@dataclass
class Counts:
    """By the card, and the bot's place among the bots."""

    gains: defaultdict[tuple[CardKey, int], Counter[int]] = field(
        default_factory=lambda: defaultdict(Counter)
    )
    """Deals, by the parts of a win that the card added. For ALL_BOTS, by their sum."""
    wins: Counter[tuple[CardKey, int]] = field(default_factory=Counter)
    played: Counter[tuple[CardKey, int]] = field(default_factory=Counter)

    def add(self, other: "Counts") -> None:
        for key, gains in other.gains.items():
            self.gains[key].update(gains)
        self.wins.update(other.wins)
        self.played.update(other.played)


def key_of(card: Holding) -> CardKey:
    return card.kind, card.id


def play_swapped(question: Question, setups: list[Setup], games: int, numbers: range) -> Counts:
    counts, run = Counts(), max(1, min(LONGEST_RUN, games // len(setups)))
    with cutting_off_endless_games():
        for number in numbers:
            setup = setups[number // run % len(setups)]
            _seated(question, setup, threading.get_ident()).play(number, counts)
    return counts


class Seating:
    """One setup, ready to play with and without each card, under each bot."""

    def __init__(self, question: Question, setup: Setup) -> None:
        game = find_game(setup.game)
        swaps = game.swaps(setup)
        self.whole = [Lineup(Plan((swaps.setup,), (b,), question.seed), 0) for b in question.bots]
        self.without: dict[Holding, list[SwappedLineup]] = {}
        for card in swaps.cards():
            if key_of(card) in question.cards:
                swapped = swaps.swap(card, question.instead)
                seed = f"{question.seed}/{card.id}" if question.independent else question.seed
                self.without[card] = [SwappedLineup(swapped, bot, seed) for bot in question.bots]

    def play(self, number: int, counts: Counts) -> None:
        sums = dict.fromkeys(self.without, 0)
        for place, lineup in enumerate(self.whole):
            game = Played(lineup, number, listening=True)
            by_seat = game.plays().by_seat
            played = set().union(*by_seat) if lineup.cooperative else set(by_seat[SEAT])
            for card, lineups in self.without.items():
                gain = game.shares[SEAT] - lineups[place].share(number)
                sums[card] += gain
                counts.gains[key_of(card), place][gain] += 1
                for bot in (place, ALL_BOTS):
                    counts.wins[key_of(card), bot] += game.shares[SEAT]
                    counts.played[key_of(card), bot] += card.played_as in played
        for card, gain in sums.items():
            counts.gains[key_of(card), ALL_BOTS][gain] += 1


@lru_cache(maxsize=4)
def _seated(question: Question, setup: Setup, thread: int) -> Seating:
    """A bot has scratch space, so the threads of a cluster's worker must not share one."""
    return Seating(question, setup)


class SwappedLineup(Lineup):
    def __init__(self, swapped: Swapped, bot: Entrant, seed: str) -> None:
        super().__init__(Plan((swapped.setup,), (bot,), seed), 0)
        self.swapped = swapped

    def share(self, number: int) -> int:
        """Play a deal, and give the seat's parts of the win."""
        rng, policies = seeded_rng(self.plan.game_seed(number)), list(self.policies(number))
        ctx = Context(FastChance(rng))
        state = self.swapped.start(ctx)
        if usual := self.swapped.usual_moves:
            policies[SEAT] = Consulting(partial(_choose_as_usual, policies[SEAT], usual))
        play_out(state, policies, ctx, rng)
        return self.shares(state.ending().winners)[SEAT]


def _choose_as_usual(
    policy: Policy, usual_moves: Callable[[State], list[int]], state: State, seat: int, rng: Rng
) -> int:
    move = policy.choose(state, seat, usual_moves(state), rng)
    return move if move in state.moves(seat) else decide(policy, state, seat, rng)
