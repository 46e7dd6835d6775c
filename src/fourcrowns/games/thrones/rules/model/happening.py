"""What abilities can answer, and what they can change. Each is declared beside its own rule."""

from typing import Final

from mypy_extensions import i64

# The window in which a happening is answered.
AFTERWARDS: Final = 0
TO_SAVE: Final = 1
TO_CANCEL: Final = 2

ALL_HAPPENINGS: Final[list["Happening"]] = []


class Happening:
    def __init__(self, window: i64 = AFTERWARDS) -> None:
        self.window = window
        # This depends on the order of imports, so no state may hold it.
        self.index: i64 = len(ALL_HAPPENINGS)
        ALL_HAPPENINGS.append(self)


RETRACTED: Final = Happening()
"""Takes the place of one that may no longer be answered."""


ALL_TOPICS: Final[list["Topic"]] = []


class Topic:
    """A question that the rules put to the cards in force: whether, or how much."""

    def __init__(self) -> None:
        self.bit: i64 = 1 << len(ALL_TOPICS) % 62  # it only narrows a search
        ALL_TOPICS.append(self)
