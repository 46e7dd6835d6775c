"""A guess at a game in progress, to search on. See docs/research.md."""

from typing import TYPE_CHECKING, Any

from fourcrowns.engine.chance import FastChance, Rng, seeded_rng
from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.engine.fairness import Seed, seed_text
from fourcrowns.engine.game import AnyGame
from fourcrowns.engine.in_play import InPlay, check_action
from fourcrowns.engine.ruleset import Ruleset
from fourcrowns.engine.setup import Setup
from fourcrowns.engine.state import Ending, State

if TYPE_CHECKING:
    from fourcrowns.engine.arrays import Observation


class Position(InPlay):
    """A deal that fits all that one seat knows, with luck of its own. It holds no real secret."""

    def __init__(
        self,
        game: AnyGame,
        setup: Setup,
        ruleset: Ruleset[Any],
        state: State,
        ending: Ending | None,
        luck: FastChance,
        guesses: Rng,
    ) -> None:
        self.game = game
        self.setup = setup
        self.ruleset = ruleset
        self.state = state
        self._ending = ending
        self.luck = luck
        self._guesses = guesses  # shared with clones, so that no two of them guess alike

    def play(self, seat: int, move: str | int) -> None:
        """Make a move, given as text or by number, or raise IllegalMove and change nothing."""
        self.state.apply(seat, self.number_of(seat, move), Context(self.luck))
        if self.state.actor() == NOBODY:
            self._ending = self.state.ending()

    def __copy__(self) -> "Position":
        return self.clone()

    def number_of(self, seat: int, move: str | int) -> int:
        if isinstance(move, str):
            return self.check(seat, move)[1]
        if seat not in self.to_act:
            self.check(seat, "")  # says why not
        return check_action(move, self.state.moves(seat))

    def clone(self) -> "Position":
        """An exact copy, with the same cards and the same luck to come."""
        state, luck = self.state.clone(), self.luck.clone()
        return Position(
            self.game, self.setup, self.ruleset, state, self._ending, luck, self._guesses
        )

    def resample(self, seat: int, seed: Seed = None) -> "Position":
        """Another deal that fits what the seat knows here, with other luck. Each call differs."""
        rng = self._guesses.split() if seed is None else guessing(seed)
        return guess(self.game, self.setup, self.state, self._seat(seat), rng, self._ending)

    def observation(self, seat: int) -> "Observation":
        """The seat's `observation` and `action_mask`, as the adapters give them."""
        try:
            from fourcrowns.engine import arrays
        except ImportError:
            advice = "observations need the rl extra: in the checkout, run pip install '.[rl]'"
            raise ModuleNotFoundError(advice, name="numpy") from None
        seat, ruleset = self._seat(seat), self.ruleset
        return arrays.observation(ruleset, self.state, seat, self.actions(seat), ruleset.move_count)

    @property
    def observation_names(self) -> list[str]:
        return [feature.name for feature in self.ruleset.features]

    @property
    def action_names(self) -> list[str]:
        return self.ruleset.move_names()

    def saved(self) -> tuple[Any, ...]:
        """All of it, in a form that can be pickled."""
        ending = self._ending and (self._ending.winners, self._ending.reason)
        return self.setup, self.state.encode(), ending, self.luck, self._guesses


def guessing(seed: Seed) -> Rng:
    """A generator for resampling, which differs from that of a game with the same seed."""
    return seeded_rng(f"position {seed_text(seed)}")


def guess(
    game: AnyGame, setup: Setup, state: State, seat: int, rng: Rng, ending: Ending | None = None
) -> Position:
    """Resample the state for a seat. The position goes on using `rng`."""
    dealt = state.resample(seat, rng)
    return Position(game, setup, game.ruleset(setup), dealt, ending, FastChance(rng), rng)
