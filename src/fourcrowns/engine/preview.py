"""A seat's view after picks that it has not yet sent."""

from collections.abc import Sequence
from typing import Any

from fourcrowns.engine.chance import FastChance, seeded_rng
from fourcrowns.engine.events import Context
from fourcrowns.engine.ruleset import Ruleset
from fourcrowns.engine.state import State
from fourcrowns.errors import IllegalMove, shorten


def preview(ruleset: Ruleset[Any], state: State, seat: int, picks: Sequence[str]) -> dict[str, Any]:
    """A pick is a move that only marks a choice: nothing happens, and the seat decides again.

    They are played on a copy with its secrets dealt anew, so no answer can give one away.
    """
    rng = seeded_rng("preview")
    copy, ctx = state.resample(seat, rng), Context(FastChance(rng), listening=True)
    for pick in picks:
        moves = copy.moves(seat) if seat in copy.to_act() else []
        legal = {ruleset.spell(copy, seat, move): move for move in moves}
        if pick not in legal:
            why = ruleset.why_not(copy, seat, pick) or "it is not on offer"
            raise IllegalMove(f"cannot pick {shorten(pick)}: {why}")
        copy.apply(seat, legal[pick], ctx)
        if ctx.events or ctx.revealed or seat not in copy.to_act():
            raise IllegalMove(f"cannot preview {shorten(pick)}: it does more than mark a choice")
    return dict(ruleset.view(copy, seat))
