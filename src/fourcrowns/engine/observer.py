"""What a seat sees, as numbers for learning agents, written straight into a buffer. Compiled."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.state import State

LARGEST: Final = 32767


class Numbers:
    """Fills a buffer of zeros with little-endian `int16`s, none negative."""

    def __init__(self, data: bytearray) -> None:
        self.data = data
        self.next: i64 = 0

    def put(self, value: i64) -> None:
        if value > 255:
            self.store(self.next, value)
        elif value > 0:
            self.data[2 * self.next] = value
        self.next += 1

    def flag(self, holds: bool) -> None:
        self.put(1 if holds else 0)

    def reserve(self, size: i64) -> i64:
        """Pass over so many entries, to be filled out of order, and give the first one's index."""
        self.next += size
        return self.next - size

    def add(self, index: i64, amount: i64) -> None:
        low: i64 = self.data[2 * index]
        if 0 <= low + amount <= 255:
            self.data[2 * index] = low + amount
        else:
            high: i64 = self.data[2 * index + 1]
            self.store(index, (high << 8) + low + amount)

    def count(self, items: list[i64], kinds: i64) -> None:
        """An entry for each kind: how many of the items are of it."""
        first = self.reserve(kinds)
        for item in items:
            self.add(first + item, 1)

    def put_all(self, values: list[i64]) -> None:
        for value in values:
            self.put(value)

    def store(self, index: i64, value: i64) -> None:
        if value > LARGEST:
            value = LARGEST
        self.data[2 * index] = value & 255
        self.data[2 * index + 1] = value >> 8


class Observer:
    def write(self, state: State, seat: i64, out: Numbers) -> None:
        """The entries that the ruleset's `features` names. They hold only what the view shows."""
        raise NotImplementedError

    def observe(self, state: State, seat: i64, size: i64) -> bytearray:
        out = Numbers(bytearray(2 * size))
        self.write(state, seat, out)
        return out.data


def mask_of(legal: list[i64], actions: i64) -> bytearray:
    mask = bytearray(actions)
    for move in legal:
        mask[move] = 1
    return mask
