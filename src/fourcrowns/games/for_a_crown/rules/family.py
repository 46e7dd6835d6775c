"""One player's chest, Bandits and place in the Gallery."""

from mypy_extensions import i64


class Family:
    def __init__(self, seat: i64) -> None:
        self.seat = seat
        self.coins: i64 = 0
        self.rubies: i64 = 0
        self.heirloom: i64 = 0  # its worth in Rubies, until it is sold
        self.bandits: i64 = 0
        self.space: i64 = 0
        self.start: i64 = 0  # 0 for the family that began as the most influential
        self.out: i64 = 0  # 1 for the first family eliminated, 2 for the next

    def wealth(self) -> i64:
        """The most Rubies that it can part with and stay in the game."""
        return self.rubies + self.heirloom

    def clone(self) -> "Family":
        copy = Family(self.seat)
        copy.coins, copy.rubies, copy.heirloom = self.coins, self.rubies, self.heirloom
        copy.bandits, copy.space = self.bandits, self.space
        copy.start, copy.out = self.start, self.out
        return copy

    def encode(self) -> list[i64]:
        chest = [self.coins, self.rubies, self.heirloom]
        return [*chest, self.bandits, self.space, self.start, self.out]

    def decode(self, row: list[i64]) -> None:
        self.coins, self.rubies, self.heirloom = row[:3]
        self.bandits, self.space, self.start, self.out = row[3:]
