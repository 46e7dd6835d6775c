"""What abilities have added to a player's Power and costs."""

from typing import Final

from mypy_extensions import i64

MOST_CHANGE: Final = 99


class Changes:
    """Never altered once made, so clones share it."""

    def __init__(self, power: i64, companion_cost: i64, artifact_cost: i64) -> None:
        self.power = bounded(power)
        self.companion_cost = bounded(companion_cost)
        self.artifact_cost = bounded(artifact_cost)

    def plus(self, other: "Changes") -> "Changes":
        return Changes(
            self.power + other.power,
            self.companion_cost + other.companion_cost,
            self.artifact_cost + other.artifact_cost,
        )

    def encode(self) -> list[i64]:
        return [self.power, self.companion_cost, self.artifact_cost]


def bounded(change: i64) -> i64:
    return max(i64(-MOST_CHANGE), min(change, i64(MOST_CHANGE)))


def decode_changes(row: list[i64]) -> Changes:
    return Changes(row[0], row[1], row[2])


UNCHANGED: Final = Changes(0, 0, 0)
