"""`expert`: learnt judgement proposes lines of play, and simulations test them."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.bots.learned import Learned, highest
from fourcrowns.bots.search import MAX_ROLLOUT, Challenger, Search, result_for
from fourcrowns.engine.chance import FastChance, Rng
from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.engine.state import Budget, Heuristic, State

MOST_LIKED: Final = 6
MARGIN: Final = 8.0
"""A move that scores this much below the policy's best is not worth a simulation by itself."""
ANY_MARGIN: Final = 1000.0

MOST_SEATS: Final = 5
MOST_REDEALS: Final = 8
MOST_COMBINATIONS: Final = 2
LONGEST_COMBINATION: Final = 4
BEAM: Final = 3
MOST_BRANCHES: Final = 12
PROMISE: Final = 0.01
"""How much a combination must seem to add to the chance of winning, to be worth a test."""


class Line:
    """Some moves in a row by one seat, and where they led on one deal."""

    def __init__(self, moves: list[i64], state: State, luck: Rng, chance: float) -> None:
        self.moves = moves
        self.state = state
        self.luck = luck
        self.chance = chance


class Expert(Search):
    def __init__(self, learned: Learned, budget: Budget, styles: list[Heuristic]) -> None:
        """In a simulation, each seat plays in one of the `styles`."""
        super().__init__(learned, budget)
        self.learned = learned
        self.styles = styles
        self.team = learned.features.is_team_game()

    def choose(self, state: State, seat: i64, moves: list[i64], rng: Rng) -> i64:
        lines = self.candidates(state.resample(seat, rng), seat, moves, rng)
        return self.contest(state, seat, lines[0][0], [Challenger(each) for each in lines[1:]], rng)

    def deal(self, state: State, seat: i64, rng: Rng) -> State:
        """Each guess is kept in proportion to its plausibility."""
        deal = state.resample(seat, rng)
        for _ in range(i64(MOST_REDEALS)):
            plausibility = self.learned.features.plausibility(deal, seat)
            if plausibility >= 1.0 or rng.fraction() < plausibility:
                break
            deal = state.resample(seat, rng)
        return deal

    def candidates(self, deal: State, seat: i64, moves: list[i64], rng: Rng) -> list[list[i64]]:
        """The policy's favourite, the other moves that it likes, and then any combinations."""
        breadth = self.budget.breadth
        most, margin = (breadth, ANY_MARGIN) if breadth else (i64(MOST_LIKED), MARGIN)
        lines = [[move] for move in self.liked(deal, seat, moves, most, margin, rng)]
        found = self.combinations(deal, seat, lines[0][0], rng)
        return lines + [line for line in found if line not in lines]

    def liked(
        self, state: State, seat: i64, moves: list[i64], most: i64, margin: float, rng: Rng
    ) -> list[i64]:
        """The policy's best moves, best first, as far as they score within the margin."""
        scores = self.learned.scores(state, seat, moves, rng)
        least = scores[highest(scores)] - margin
        liked: list[i64] = []
        while len(liked) < most and scores[highest(scores)] > least:
            index = highest(scores)
            liked.append(moves[index])
            scores[index] = least
        return liked

    def combinations(self, deal: State, seat: i64, favourite: i64, rng: Rng) -> list[list[i64]]:
        """Runs of the seat's own moves that promise more than the favourite does. A beam search
        finds them by value alone, so they can be what the policy would never think of."""
        par = self.learned.value(deal, seat)
        growing = [Line([], deal, rng.split(), par)]
        found: list[Line] = []
        for _ in range(i64(LONGEST_COMBINATION)):
            longer = best_first([each for line in growing for each in self.extend(line, seat)])
            found += longer
            growing = [line for line in longer if line.state.actor() == seat][:BEAM]
        for line in found:
            if line.moves[0] == favourite:
                par = max(par, line.chance)
        openings: list[i64] = []
        lines: list[list[i64]] = []
        for line in best_first(found):
            if line.chance > par + PROMISE and line.moves[0] not in openings:
                openings.append(line.moves[0])
                lines.append(line.moves)
        return lines[:MOST_COMBINATIONS]

    def extend(self, line: Line, seat: i64) -> list[Line]:
        """With each move after which the game is over, or the seat has another choice."""
        moves = line.state.moves(seat)
        if len(moves) > MOST_BRANCHES:
            moves = self.liked(
                line.state, seat, moves, MOST_BRANCHES, ANY_MARGIN, line.luck.clone()
            )
        longer: list[Line] = []
        for move in moves:
            state, luck = line.state.clone(), line.luck.clone()
            ctx = Context(FastChance(luck))
            state.apply(seat, move, ctx)
            for _ in range(i64(MAX_ROLLOUT)):
                if state.actor() != seat or len(state.moves(seat)) > 1:
                    break
                state.apply(seat, state.moves(seat)[0], ctx)
            if state.actor() == NOBODY:
                longer.append(Line([*line.moves, move], state, luck, result_for(state, seat)))
            elif state.actor() == seat:
                chance = self.learned.value(state, seat)
                longer.append(Line([*line.moves, move], state, luck, chance))
        return longer

    def simulate(self, state: State, seat: i64, line: list[i64], rng: Rng) -> float:
        """Follow the line while it is legal, let the styles play every seat from there, and give
        the seat's chance once its side has come to as many decisions as the horizon."""
        self.simulations += 1
        learned, ctx = self.learned, Context(FastChance(rng))
        whims = rng.split() if len(self.styles) > 1 else rng  # so as not to disturb the dice
        players = self.cast(whims)
        decisions: i64 = 0
        followed: i64 = 1
        until = state.length() + self.budget.rounds
        state.apply(seat, line[0], ctx)
        for _ in range(i64(MAX_ROLLOUT)):
            actor = state.actor()
            if actor == NOBODY:
                return result_for(state, seat)
            moves = state.moves(actor)
            ours = len(moves) > 1 and (actor == seat or self.team)
            decisions += i64(ours)
            if ours and decisions == followed < len(line) and line[followed] in moves:
                move = line[followed]
                followed += 1
            elif ours and decisions >= self.budget.horizon and state.length() >= until:
                return learned.value(state, actor)
            elif len(moves) == 1:
                move = moves[0]
            else:
                move = players[actor % len(players)].choose(state, actor, moves, whims)
            state.apply(actor, move, ctx)
        return learned.value(state, seat)

    def cast(self, rng: Rng) -> list[Heuristic]:
        """A style for each seat, or the only one."""
        if len(self.styles) == 1:
            return self.styles
        return [self.styles[rng.below(len(self.styles))] for _ in range(MOST_SEATS)]


def best_first(lines: list[Line]) -> list[Line]:
    return sorted(lines, key=lambda line: -line.chance)
