"""Where shuffles and dice come from, and the fast generator of search and simulation."""

from hashlib import sha256
from typing import Final, cast
from zlib import crc32

from mypy_extensions import i64, mypyc_attr

LOW_32: Final = 0xFFFFFFFF
UNSTIRRED: Final = -1


class Stream:
    """A named source of chance. Each of a game's streams has a small slot of its own."""

    def __init__(self, name: str, slot: i64) -> None:
        self.name = name
        self.slot = slot
        self.salt: i64 = crc32(name.encode())


@mypyc_attr(allow_interpreted_subclasses=True)
class Chance:
    """What the rules draw on. A state never holds one, so it cannot give away a seed."""

    def roll(self, stream: Stream, sides: i64) -> i64:
        """A number from 0 to sides - 1."""
        raise NotImplementedError

    def shuffle(self, stream: Stream, cards: list[i64]) -> None:
        """Shuffle in place. The top of a pile is the end of its list."""
        raise NotImplementedError

    def clone(self) -> "Chance":
        """One that will give what this one is about to give."""
        raise NotImplementedError


class Rng:
    """The sfc32 generator. It stays within 63 bits, so both builds give the same numbers."""

    def __init__(self, a: i64, b: i64, c: i64, counter: i64 = UNSTIRRED) -> None:
        """From three seeds of 32 bits; or with a counter, just as another generator stands."""
        self.a = a
        self.b = b
        self.c = c
        self.counter = counter
        if counter == UNSTIRRED:
            self.counter = 1
            for _ in range(i64(12)):
                self.bits()

    def bits(self) -> i64:
        """The next 32 bits."""
        result = (self.a + self.b + self.counter) & LOW_32
        self.counter = (self.counter + 1) & LOW_32
        self.a = self.b ^ (self.b >> 9)
        self.b = (self.c * 9) & LOW_32
        self.c = (((self.c << 21) | (self.c >> 11)) + result) & LOW_32
        return result

    def below(self, count: i64) -> i64:
        return (self.bits() * count) >> 32

    def fraction(self) -> float:
        return float(self.bits()) / 4294967296.0

    def pick(self, items: list[i64]) -> i64:
        return items[self.below(len(items))]

    def shuffle(self, items: list[i64]) -> None:
        boxed = cast("list[object]", items)  # so that compiled code moves them without unpacking
        last: i64 = len(items) - 1
        while last > 0:
            other = self.below(last + 1)
            boxed[last], boxed[other] = boxed[other], boxed[last]
            last -= 1

    def split(self) -> "Rng":
        """A generator of its own, seeded from this one."""
        return Rng(self.bits(), self.bits(), self.bits())

    def clone(self) -> "Rng":
        return Rng(self.a, self.b, self.c, self.counter)

    def __reduce__(self) -> tuple[object, ...]:
        return Rng, (self.a, self.b, self.c, self.counter)


def seeded_rng(seed: str) -> Rng:
    key = int.from_bytes(sha256(seed.encode()).digest()[:12], "big")
    return Rng(key >> 64, (key >> 32) & LOW_32, key & LOW_32)


class FastChance(Chance):
    """One generator a stream, so that two variants of a game share as much luck as they can."""

    def __init__(self, source: Rng | None) -> None:
        self.key_a: i64 = 0 if source is None else source.bits()
        self.key_b: i64 = 0 if source is None else source.bits()
        self.generators: list[Rng | None] = []

    def roll(self, stream: Stream, sides: i64) -> i64:
        return self.generator(stream).below(sides)

    def shuffle(self, stream: Stream, cards: list[i64]) -> None:
        self.generator(stream).shuffle(cards)

    def generator(self, stream: Stream) -> Rng:
        while len(self.generators) <= stream.slot:
            self.generators.append(None)
        rng = self.generators[stream.slot]
        if rng is None:
            rng = self.generators[stream.slot] = Rng(self.key_a, self.key_b, stream.salt)
        return rng

    def clone(self) -> "FastChance":
        copy = FastChance(None)
        copy.key_a, copy.key_b = self.key_a, self.key_b
        copy.generators = [None if rng is None else rng.clone() for rng in self.generators]
        return copy

    def __reduce__(self) -> tuple[object, ...]:
        return FastChance, (None,), (self.key_a, self.key_b, self.generators)

    def __setstate__(self, saved: tuple[int, int, list[Rng | None]]) -> None:
        self.key_a, self.key_b, self.generators = saved
