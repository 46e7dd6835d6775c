"""How a match came out."""

from dataclasses import dataclass

from typing_extensions import TypedDict

from fourcrowns.engine.state import Ending


class OutcomeInfo(TypedDict):
    winners: list[int]
    returns: list[float]
    reason: str


@dataclass(frozen=True)
class Outcome:
    winners: tuple[int, ...]
    returns: tuple[float, ...]
    """Among rivals these sum to 0, and a lone winner has 1. A team shares 1 or -1."""
    reason: str

    def to_json(self) -> OutcomeInfo:
        return {"winners": list(self.winners), "returns": list(self.returns), "reason": self.reason}


def outcome_of(ending: Ending, seats: int, cooperative: bool) -> Outcome:
    winners = tuple(sorted(ending.winners))
    if cooperative:
        returns = (1.0 if winners else -1.0,) * seats
    elif not winners:
        returns = (0.0,) * seats
    else:
        shares = [1 / len(winners) if seat in winners else 0 for seat in range(seats)]
        returns = tuple(round((share * seats - 1) / (seats - 1), 12) for share in shares)
    return Outcome(winners, returns, ending.reason)
