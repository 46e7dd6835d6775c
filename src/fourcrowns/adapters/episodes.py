"""Many games of one setup, stepped and observed together for a learner. Compiled."""

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from fourcrowns.bots.policy import MAX_MOVES, EndlessGame, Policy, step
from fourcrowns.engine.chance import FastChance, Rng
from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.engine.observer import Numbers, Observer
from fourcrowns.engine.state import Ending, State

MOST_DEALS: Final = 1000
"""A game may end before the learner has a move, and is then dealt again."""

ILLEGAL_ACTION: Final = "illegal-action"


class NeverAsked(Exception):
    """No game of MOST_DEALS gave the learner a move."""


class Episode:
    def __init__(self, state: State, ctx: Context, rng: Rng, seat: i64) -> None:
        self.state = state
        self.ctx = ctx
        self.rng = rng
        self.seat = seat  # the learner's; in self-play, the one that is to act
        self.legal: list[i64] = []  # none once the game is over

    def allows(self, action: i64) -> bool:
        for move in self.legal:
            if move == action:
                return True
        return False


class Finish:
    def __init__(self, index: i64, episode: Episode, ending: Ending) -> None:
        self.index = index
        self.episode = episode
        self.ending = ending


class Sight:
    """What the learner sees of each game, row by row."""

    def __init__(self, rows: i64, numbers: i64, actions: i64) -> None:
        self.numbers = bytearray(2 * rows * numbers)
        self.masks = bytearray(rows * actions)
        self.seats = bytearray(rows)
        self.finishes: list[Finish] = []


class Episodes:
    def __init__(
        self,
        start: Callable[[Context], State],
        observer: Observer,
        numbers: i64,
        actions: i64,
        seats: i64,
        cooperative: bool,
        rivals: Policy | None,
        learner: i64,
    ) -> None:
        self.start = start
        self.observer = observer
        self.numbers = numbers
        self.actions = actions
        self.seats = seats
        self.cooperative = cooperative
        self.rivals = rivals  # None is self-play
        self.learner = learner  # a seat, or NOBODY to draw one for each game
        self.games: list[Episode] = []

    def deal(self, rng: Rng) -> Episode:
        for _ in range(i64(MOST_DEALS)):
            ctx = Context(FastChance(rng))
            seat = rng.below(self.seats) if self.learner == NOBODY else self.learner
            episode = Episode(self.start(ctx), ctx, rng, seat)
            self.play_rivals(episode)
            if episode.legal:
                return episode
        raise NeverAsked

    def step(self, actions: list[i64], deal_at_once: bool) -> Sight:
        """A game that ends is dealt again now, or else in place of its next step."""
        finishes: list[Finish] = []
        for index in range(i64(len(self.games))):
            episode = self.games[index]
            if episode.legal:
                ending = self.play(episode, actions[index])
                if ending is None:
                    continue
                finishes.append(Finish(index, episode, ending))
                if not deal_at_once:
                    continue
            self.games[index] = self.deal(episode.rng)
        sight = self.look(self.games)
        sight.finishes = finishes
        return sight

    def play(self, episode: Episode, action: i64) -> Ending | None:
        allowed = episode.allows(action)
        episode.legal = []
        if not allowed:
            others = [seat for seat in range(self.seats) if seat != episode.seat]
            return Ending([] if self.cooperative else others, ILLEGAL_ACTION)
        episode.state.apply(episode.seat, action, episode.ctx)
        self.play_rivals(episode)
        return None if episode.legal else episode.state.ending()

    def play_rivals(self, episode: Episode) -> None:
        state, rivals = episode.state, self.rivals
        for _ in range(i64(MAX_MOVES)):
            seat = state.actor()
            if seat == NOBODY:
                return
            if rivals is None or seat == episode.seat:
                episode.seat, episode.legal = seat, state.moves(seat)
                return
            step(state, seat, rivals, episode.ctx, episode.rng)
        raise EndlessGame

    def look(self, games: list[Episode]) -> Sight:
        sight = Sight(len(games), self.numbers, self.actions)
        out = Numbers(sight.numbers)
        for row in range(i64(len(games))):
            episode = games[row]
            self.observer.write(episode.state, episode.seat, out)
            for move in episode.legal:
                sight.masks[row * self.actions + move] = 1
            sight.seats[row] = episode.seat
        return sight
