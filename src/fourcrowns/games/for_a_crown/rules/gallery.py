"""The track of Portraits. Further right is more influential."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY
from fourcrowns.games.for_a_crown.rules.box import NOTHING
from fourcrowns.games.for_a_crown.rules.family import Family

LEFT: Final = -1
RIGHT: Final = 1


class Gallery:
    def __init__(self, spaces: list[i64]) -> None:
        self.spaces = spaces  # the seat on each, or NOBODY

    def hang(self, family: Family, space: i64) -> None:
        self.spaces[space] = family.seat
        family.space = space

    def take_down(self, family: Family) -> None:
        self.spaces[family.space] = NOBODY

    def next_free_space(self, start: i64, direction: i64) -> i64:
        """A Portrait jumps occupied spaces. NOTHING if the Gallery ends first."""
        space = start + direction
        while 0 <= space < len(self.spaces):
            if self.spaces[space] == i64(NOBODY):
                return space
            space += direction
        return NOTHING

    def rising(self) -> list[i64]:
        """The seats from least to most influential."""
        return [seat for seat in self.spaces if seat != NOBODY]
