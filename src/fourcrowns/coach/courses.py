"""What comes of a line of play on one deal: what the seat has, and which moves brought it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from fourcrowns.bots.policy import Policy, decide
from fourcrowns.bots.search import MAX_ROLLOUT, result_for
from fourcrowns.coach.trials import Line
from fourcrowns.engine.chance import FastChance, Rng
from fourcrowns.engine.commentary import Fact
from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.engine.log import Who
from fourcrowns.engine.ruleset import Ruleset
from fourcrowns.engine.state import State

WINS = Fact("wins the game", 100)
SURVIVES = Fact("avoids defeat", 50)

Counts = dict[Fact, int]


class LaterMove(NamedTuple):
    order: str | None
    """None for a teammate's move."""
    before: Counts


class Course(NamedTuple):
    """Play from a move up to a milestone."""

    later: list[LaterMove]
    final: Counts

    def orders_that_raised(self, fact: Fact) -> list[str]:
        afters = [*(move.before for move in self.later[1:]), self.final]
        return [
            move.order
            for move, after in zip(self.later, afters, strict=False)
            if move.order and fact in move.before and fact in after
            if after[fact] > move.before[fact]
        ]


class Tracker:
    """Plays lines out for one seat, with `policy` making every other move."""

    def __init__(self, ruleset: Ruleset[Any], policy: Policy, who: Who, team: bool) -> None:
        self._ruleset = ruleset
        self._commentator = ruleset.commentator()
        self._policy = policy
        self._who = who
        self._seat = who.viewer
        self._team = team

    def is_idle(self, state: State, seat: int, move: int) -> bool:
        return self._ruleset.spell(state, seat, move) in self._commentator.idle

    def courses(self, state: State, line: Line, rng: Rng, *, passive: bool) -> Iterator[Course]:
        """One for each milestone, playing no further than it is asked to. A passive side does
        nothing after the line's first move, wherever the rules let it."""
        ctx, plan = Context(FastChance(rng.split())), [] if passive else line[1:]
        milestones = self._commentator.milestones(state, self._seat)
        state.apply(self._seat, line[0], ctx)
        later: list[LaterMove] = []
        for milestone in milestones:
            for _ in range(MAX_ROLLOUT):
                if (actor := state.actor()) == NOBODY or milestone.is_reached(state):
                    break
                move = decide(self._policy, state, actor, rng)
                if (actor == self._seat or self._team) and len(moves := state.moves(actor)) > 1:
                    if passive:
                        idle = (each for each in moves[::-1] if self.is_idle(state, actor, each))
                        move = next(idle, move)
                    else:
                        move, *plan = plan if plan and plan[0] in moves else [move]
                        if not self.is_idle(state, actor, move):
                            later.append(self._note(state, actor, move))
                state.apply(actor, move, ctx)
            yield Course(list(later), self._counts(state))

    def _note(self, state: State, actor: int, move: int) -> LaterMove:
        own = actor == self._seat
        order = self._commentator.say(state, actor, move, self._who) if own else None
        return LaterMove(order, self._counts(state))

    def _counts(self, state: State) -> Counts:
        over = state.actor() == NOBODY
        won = over and result_for(state, self._seat) > 0
        facts = self._commentator.facts(state, self._seat, self._who)
        return facts | {WINS: int(won), SURVIVES: int(won or not over)}
