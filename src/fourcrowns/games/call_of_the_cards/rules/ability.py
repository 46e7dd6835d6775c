"""An ability of a card or a quest, as numbers."""

from typing import Final

from mypy_extensions import i64

NOTHING: Final = -1

# What sets it off. A quest is played by being completed.
PLAYED: Final = 0
TURN_STARTS: Final = 1
QUEST_COMPLETED: Final = 2
CARD_CYCLED: Final = 3
THIS_CYCLED: Final = 4

# What it does: at once,
DRAW: Final = 0
DISCARD_AT_RANDOM: Final = 1
STEAL_GOLD: Final = 2
CHANGE_POWER: Final = 3
CHANGE_COST: Final = 4
CHANGE_VP: Final = 5
# or to cards that a player chooses one by one.
DISCARD_CHOSEN: Final = 6
TAKE_FROM_DISCARDS: Final = 7
REMOVE_COMPANION: Final = 8

# What its condition counts.
GOLD_IN_HAND: Final = 0
HAND: Final = 1
COMPANIONS: Final = 2
ARTIFACTS: Final = 3
POWER: Final = 4
VP: Final = 5
QUESTS_COMPLETED: Final = 6
VP_AHEAD: Final = 7

UNBOUNDED: Final = 1_000_000


class Condition:
    def __init__(self, measure: i64, of_rival: bool, least: i64, most: i64) -> None:
        self.measure = measure
        self.of_rival = of_rival
        self.least = least
        self.most = most


class Ability:
    def __init__(self, number: i64, when: i64, deed: i64, amount: i64) -> None:
        self.number = number  # its place among the box's abilities
        self.when = when
        self.deed = deed
        self.amount = amount
        self.condition: Condition | None = None
        self.on_owner = False
        self.on_rival = False
        self.kinds: i64 = 0  # the set of kinds of card that it may touch
        self.lasting = False

    def needs_choices(self) -> bool:
        return self.deed >= DISCARD_CHOSEN

    def seats(self, owner: i64) -> list[i64]:
        """Whom it happens to, in order."""
        seats = [owner] if self.on_owner else []
        if self.on_rival:
            seats.append(1 - owner)
        return seats
