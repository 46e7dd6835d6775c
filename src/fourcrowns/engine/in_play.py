"""What a match and a position share: who acts, their moves in text, views and the outcome."""

from collections.abc import Sequence
from operator import index
from typing import Any

from fourcrowns.engine.events import NOBODY
from fourcrowns.engine.game import AnyGame
from fourcrowns.engine.outcome import Outcome, outcome_of
from fourcrowns.engine.ruleset import Ruleset
from fourcrowns.engine.setup import Setup
from fourcrowns.engine.state import Ending, State
from fourcrowns.errors import BadInput, IllegalMove, shorten, suggestion


class InPlay:
    game: AnyGame
    setup: Setup
    ruleset: Ruleset[Any]
    state: State
    _ending: Ending | None

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats that owe a decision; none once the game is over."""
        return () if self._ending else tuple(self.state.to_act())

    @property
    def outcome(self) -> Outcome | None:
        if self._ending is None:
            return None
        return outcome_of(self._ending, self.setup.seats, self.game.cooperative)

    def moves(self, seat: int) -> list[str]:
        """The seat's legal moves; none unless it owes a decision."""
        return list(self._legal(seat))

    def actions(self, seat: int) -> list[int]:
        """The same moves in the same order, as the adapters number them."""
        seat = self._viewer(seat)
        return self.state.moves(seat).copy() if seat in self.to_act else []

    def check(self, seat: int, move: str) -> tuple[str, int]:
        """A legal move's proper spelling and its number."""
        self._require_playing(seat)
        legal = self._legal(seat)
        if not legal:
            raise IllegalMove(f"seat {seat} has no decision to make now")
        if not isinstance(move, str):
            raise IllegalMove(f"a move is text, such as {next(iter(legal))!r}, not {shorten(move)}")
        spelling = " ".join(move.lower().split())
        if spelling in legal:
            return spelling, legal[spelling]
        why = self.ruleset.why_not(self.state, seat, spelling) or suggestion(spelling, legal)
        raise IllegalMove(f"cannot play {shorten(spelling)}: {why}")

    def view(self, seat: int | None) -> dict[str, Any]:
        """What the seat may see. None is a spectator."""
        return dict(self.ruleset.view(self.state, self._viewer(seat)))

    def _viewer(self, seat: int | None) -> int:
        return NOBODY if seat is None else self._seat(seat)

    def _seat(self, seat: int) -> int:
        if not (hasattr(seat, "__index__") and 0 <= seat < self.setup.seats):
            raise BadInput(
                f"there is no seat {shorten(seat)}: seats are 0 to {self.setup.seats - 1}"
            )
        return int(seat)

    def _require_playing(self, seat: int) -> None:
        if seat not in range(self.setup.seats):
            raise IllegalMove(f"there is no seat {shorten(seat)}")
        if self._ending:
            raise IllegalMove("the game is over")

    def _legal(self, seat: int) -> dict[str, int]:
        seat = self._viewer(seat)
        if seat not in self.to_act:
            return {}
        return {self.ruleset.spell(self.state, seat, n): n for n in self.state.moves(seat)}


def check_action(action: Any, legal: Sequence[int]) -> int:
    """The rules trust their caller, so every action from outside passes through here."""
    try:
        move = index(action)
    except TypeError:
        raise IllegalMove(f"an action is a whole number, not {shorten(action)}") from None
    if move not in legal:
        raise IllegalMove(f"action {move} is not legal now: choose from {sorted(legal)}")
    return move
