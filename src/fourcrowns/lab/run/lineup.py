"""A plan's bots at one of its setups, ready to play any game that has that seating."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from fourcrowns.bots.entrants import policy_of
from fourcrowns.bots.policy import MAX_MOVES, EndlessGame, Policy
from fourcrowns.engine.chance import FastChance, Rng, seeded_rng
from fourcrowns.engine.events import Context
from fourcrowns.engine.state import State
from fourcrowns.errors import BadInput
from fourcrowns.lab.run.plan import Plan
from fourcrowns.lab.run.tally import WHOLE_GAME, WHOLE_WIN
from fourcrowns.lab.run.trace import STAGES, Course, Plays, trace

EARLY = 3
"""The tenths of a game after which a lead is an early one."""


class Lineup:
    def __init__(self, plan: Plan, number: int) -> None:
        game = plan.game
        self.plan = plan
        self.cooperative = game.cooperative
        self.setup = plan.setup(number)
        self.ruleset = game.ruleset(self.setup)
        self.entrants = plan.seating(number)
        self.bots = list(map(str, self.entrants))
        self.seats = range(len(self.bots))
        self.labels = [self.ruleset.seat_label(seat) or "" for seat in self.seats]
        self.labels[: len(plan.chosen)] = plan.chosen
        self._shared = None if plan.has_own_bots else self._new_policies(number)

    def policies(self, number: int) -> list[Policy]:
        """Ours remember nothing, so they serve every game. A user's bots are made for each."""
        return self._shared or self._new_policies(number)

    def _new_policies(self, number: int) -> list[Policy]:
        game = self.plan.game
        occasion = f"game {number} of {game.name} (seed {self.plan.game_seed(number)})"
        return [policy_of(entrant, game, self.setup, occasion) for entrant in self.entrants]

    def deal(self, number: int, listening: bool) -> tuple[State, Context, Rng]:
        rng = seeded_rng(self.plan.game_seed(number))
        ctx = Context(FastChance(rng), listening)
        return self.ruleset.start(ctx), ctx, rng

    def shares(self, winners: Sequence[int]) -> list[int]:
        """Each seat's parts of the win."""
        if self.cooperative:
            return [WHOLE_WIN if winners else 0 for _ in self.seats]
        return [WHOLE_WIN // len(winners) if seat in winners else 0 for seat in self.seats]


def lineups(plan: Plan, numbers: range) -> dict[int, Lineup]:
    """All that these games need, by their place in the plan's cycle."""
    return {number % plan.cycle: Lineup(plan, number) for number in numbers[: plan.cycle]}


class Played:
    """One game, played to its end and followed in depth."""

    def __init__(self, lineup: Lineup, number: int, listening: bool) -> None:
        state, ctx, rng = lineup.deal(number, listening)
        self.lineup = lineup
        self.number = number
        self.state = state
        self.course: Course = trace(state, lineup.policies(number), ctx, rng)
        self.events = ctx.events
        ending = state.ending()
        self.reason = ending.reason
        self.winners = tuple(ending.winners)
        self.shares = lineup.shares(self.winners)
        self.length = state.length()
        self.turns = len(self.course.leaders)
        self.forced = WHOLE_GAME * self.course.forced_turns // max(1, self.turns)
        deficits = self.course.deficits
        self.deficit = max([deficits[seat] for seat in self.winners], default=0)

    def ways_won(self) -> list[str]:
        """What players would remark on in a win among rivals."""
        if not self.winners:
            return []
        course, winner = self.course, self.winners[0]
        losers = [score for seat, score in enumerate(course.scores) if seat not in self.winners]
        since_early = course.leaders[(self.turns - 1) * EARLY // STAGES :]
        ways = {
            "one_turn_wins": course.scores_before[winner] == 0 < course.scores[winner],
            "runaway_wins": set(since_early) == {winner},
            "tie_break_wins": course.scores[winner] in losers,
        }
        return [way for way, happened in ways.items() if happened]

    def plays(self) -> Plays:
        """None are found unless the game was listened to."""
        ruleset = self.lineup.ruleset
        return Plays(self.course, self.events, ruleset.plays, ruleset.piece_played)


@contextmanager
def cutting_off_endless_games() -> Iterator[None]:
    try:
        yield
    except EndlessGame:
        raise BadInput(
            f"a game did not end within {MAX_MOVES} moves, so it was cut off: "
            "check the pack and options"
        ) from None
