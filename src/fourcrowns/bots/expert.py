"""`expert`'s search: learnt judgement proposes lines of play, and simulations test them."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.bots.learned import Learned, highest
from fourcrowns.bots.search import MAX_ROLLOUT, Challenger, Search, result_for
from fourcrowns.engine.chance import FastChance, Rng
from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.engine.state import Budget, State

MOST_BRANCHES: Final = 12


class Line:
    """Some moves in a row by one seat, and where they led on one deal."""

    def __init__(self, moves: list[i64], state: State, luck: Rng, chance: float) -> None:
        self.moves = moves
        self.state = state
        self.luck = luck
        self.chance = chance


class Expert(Search):
    def __init__(self, learned: Learned, budget: Budget) -> None:
        super().__init__(learned, budget)
        self.learned = learned
        self.team = learned.features.is_team_game()
        self.margin = 6.0
        self.width: i64 = 6
        self.beam: i64 = 3
        self.depth: i64 = 4
        self.combos: i64 = 2
        self.edge = 0.01
        self.turns: i64 = 1000
        self.trust = 0.0

    def choose(self, state: State, seat: i64, moves: list[i64], rng: Rng) -> i64:
        deal = state.resample(seat, rng)
        liked = self.liked(deal, seat, moves, self.width, self.margin, rng)
        field = [Challenger([move]) for move in liked[1:]]
        if self.combos:
            field += [Challenger(line) for line in self.combinations(deal, seat, liked[0], rng)]
        return self.contest(state, seat, liked[0], field, rng)

    def liked(
        self, state: State, seat: i64, moves: list[i64], most: i64, margin: float, rng: Rng
    ) -> list[i64]:
        """The policy's best moves, best first, as far as they score within the margin."""
        scores = self.learned.scores(state, seat, moves, rng)
        least = scores[highest(scores)] - margin
        liked: list[i64] = []
        while len(liked) < min(most, len(moves)) and scores[highest(scores)] >= least:
            index = highest(scores)
            liked.append(moves[index])
            scores[index] = least - 1.0
        return liked

    def combinations(self, deal: State, seat: i64, favourite: i64, rng: Rng) -> list[list[i64]]:
        """Runs of the seat's own moves that promise more than the favourite does: a beam search
        by value, on one deal. They owe nothing to the policy, so they can surprise it."""
        luck = rng.split()
        growing = [Line([], deal, luck, 0.0)]
        found: list[Line] = []
        for _ in range(self.depth):
            longer: list[Line] = []
            for line in growing:
                self.extend(line, seat, longer)
            longer.sort(key=lambda line: -line.chance)
            found += longer
            growing = [line for line in longer if line.state.actor() == seat][: self.beam]
        found.sort(key=lambda line: -line.chance)
        par = self.simulate(deal.clone(), seat, [favourite], luck.clone()) if not found else 0.0
        firsts: list[i64] = [favourite]
        for line in found:
            if line.moves[0] == favourite:
                par = max(par, line.chance)
        lines: list[list[i64]] = []
        for line in found:
            promising = line.chance > par + self.edge and line.moves[0] not in firsts
            if promising and len(lines) < self.combos:
                firsts.append(line.moves[0])
                lines.append(line.moves)
        return lines

    def extend(self, line: Line, seat: i64, longer: list[Line]) -> None:
        moves = line.state.moves(seat)
        if len(moves) > MOST_BRANCHES:
            moves = self.liked(line.state, seat, moves, MOST_BRANCHES, 1000.0, line.luck.clone())
        for move in moves:
            state, luck = line.state.clone(), line.luck.clone()
            ctx = Context(FastChance(luck))
            state.apply(seat, move, ctx)
            while state.actor() == seat and len(state.moves(seat)) == 1:
                state.apply(seat, state.moves(seat)[0], ctx)
            if state.actor() == NOBODY:
                longer.append(Line([*line.moves, move], state, luck, result_for(state, seat)))
            elif state.actor() == seat:
                chance = self.learned.value(state, seat)
                longer.append(Line([*line.moves, move], state, luck, chance))

    def simulate(self, state: State, seat: i64, line: list[i64], rng: Rng) -> float:
        """Follow the line while it can be, and then the policy, for so many of the side's
        decisions. Gives the seat's chance."""
        self.simulations += 1
        learned, ctx = self.learned, Context(FastChance(rng))
        decisions: i64 = 0
        last_turn = state.length() + self.turns
        blend, rest = 0.0, 1.0
        state.apply(seat, line[0], ctx)
        for _ in range(i64(MAX_ROLLOUT)):
            actor = state.actor()
            if actor == NOBODY:
                return blend + rest * result_for(state, seat)
            moves = state.moves(actor)
            move = moves[0]
            if len(moves) > 1:
                ours = actor == seat or self.team
                decisions += i64(ours)
                if ours and (decisions >= self.budget.horizon or state.length() >= last_turn):
                    return blend + rest * learned.value(state, actor)
                if ours and self.trust > 0.0:
                    blend += rest * self.trust * learned.value(state, actor)
                    rest *= 1.0 - self.trust
                if ours and decisions < len(line) and line[decisions] in moves:
                    move = line[decisions]
                else:
                    line = line[:decisions] if ours and decisions < len(line) else line
                    move = learned.choose(state, actor, moves, rng)
            state.apply(actor, move, ctx)
        return blend + rest * learned.value(state, seat)
