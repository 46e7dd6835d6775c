"""The track of Portraits. Further right is more influential."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import NOBODY
from fourcrowns.games.for_a_crown.rules.family import Family

LEFT: Final = -1
RIGHT: Final = 1


class Gallery:
    def __init__(self, spaces: list[i64]) -> None:
        self.spaces = spaces  # the seat on each, or NOBODY
        self.free: i64 = 0  # the same, as one bit for each free space
        for space in range(i64(len(spaces))):
            if spaces[space] == i64(NOBODY):
                self.free |= 1 << space

    def hang(self, family: Family, space: i64) -> None:
        self.spaces[space] = family.seat
        self.free &= ~(1 << space)
        family.space = space

    def take_down(self, family: Family) -> None:
        self.spaces[family.space] = NOBODY
        self.free |= 1 << family.space

    def has_room(self, start: i64, direction: i64) -> bool:
        beyond = self.free >> start + 1 if direction == RIGHT else self.free & ((1 << start) - 1)
        return beyond != 0

    def next_free_space(self, start: i64, direction: i64) -> i64:
        """A Portrait jumps occupied spaces. There must be room on that side."""
        space = start + direction
        while not self.free >> space & 1:
            space += direction
        return space

    def landing(self, start: i64, steps: i64) -> i64:
        """So many free spaces to the right, or if negative to the left, as far as there are any."""
        direction: i64 = RIGHT if steps > 0 else LEFT
        space = start
        while steps != 0 and self.has_room(space, direction):
            space = self.next_free_space(space, direction)
            steps -= direction
        return space

    def rising(self) -> list[i64]:
        """The seats from least to most influential."""
        return [seat for seat in self.spaces if seat != NOBODY]
