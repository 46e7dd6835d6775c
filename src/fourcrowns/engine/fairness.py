"""The verifiable generator. docs/fairness.md gives the algorithm, with test vectors."""

import hmac
import json
import secrets
import struct
from collections.abc import Callable, Sequence
from copy import copy
from hashlib import sha256
from numbers import Integral
from typing import Any

from typing_extensions import TypedDict

from fourcrowns.engine.chance import Chance, Stream
from fourcrowns.errors import BadInput, shorten

Seed = str | int | None
Label = Callable[[Stream, int], str]


class Shuffle(TypedDict):
    stream: str
    order: list[str]
    """Top card first."""


class Roll(TypedDict):
    stream: str
    sides: int
    face: int
    """From 1."""


Draw = Shuffle | Roll


def new_seed() -> str:
    return secrets.token_hex(32)


def seed_text(seed: Seed) -> str:
    """A user's seed as text, or a fresh secret one."""
    if seed is None:
        return new_seed()
    if not isinstance(seed, str | Integral):
        raise BadInput(f"a seed is text or a whole number, not {shorten(seed)}")
    return str(seed).encode(errors="replace").decode()


def fingerprint(text: str) -> str:
    """What is published in place of a seed or a contribution."""
    return sha256(text.encode()).hexdigest()


def canonical(data: Any) -> str:
    """The one spelling of JSON that Python and the browser both hash."""
    return json.dumps(data, sort_keys=True, separators=(",", ":"), ensure_ascii=False)


def derive_key(seed: str, setup_hash: str, contributions: Sequence[str]) -> bytes:
    message = b"".join(_length_prefixed(part) for part in (setup_hash, *contributions))
    return hmac.digest(seed.encode(), message, "sha256")


def _length_prefixed(text: str) -> bytes:
    data = text.encode()
    return len(data).to_bytes(4, "big") + data


class Words:
    """One named stream: HMAC in counter mode, read as 32-bit words."""

    def __init__(self, key: bytes, name: str) -> None:
        self._key = key
        self._prefix = _length_prefixed(name)
        self._counter = 0
        self._unread: tuple[int, ...] = ()

    def below(self, count: int) -> int:
        """Rejection sampling: words past the last whole multiple would favour low numbers."""
        limit = 2**32 - 2**32 % count
        while (word := self.next()) >= limit:
            pass
        return word % count

    def next(self) -> int:
        if not self._unread:
            message = self._prefix + self._counter.to_bytes(8, "big")
            self._unread = struct.unpack(">8I", hmac.digest(self._key, message, "sha256"))
            self._counter += 1
        word, self._unread = self._unread[0], self._unread[1:]
        return word


class VerifiableChance(Chance):
    def __init__(self, key: bytes, label: Label) -> None:
        self._key = key
        self._label = label
        self._streams: dict[str, Words] = {}

    def roll(self, stream: Stream, sides: int) -> int:
        return self._words(stream).below(sides)

    def shuffle(self, stream: Stream, cards: list[int]) -> None:
        # Sorting first leaves a host no say in the result through the order going in.
        places = {card: (self._label(stream, card), card) for card in set(cards)}
        order, below = sorted(cards, key=places.__getitem__), self._words(stream).below
        for last in range(len(order) - 1, 0, -1):
            other = below(last + 1)
            order[last], order[other] = order[other], order[last]
        cards[:] = reversed(order)

    def clone(self) -> "VerifiableChance":
        twin = VerifiableChance(self._key, self._label)
        twin._streams = {name: copy(words) for name, words in self._streams.items()}
        return twin

    def _words(self, stream: Stream) -> Words:
        if stream.name not in self._streams:
            self._streams[stream.name] = Words(self._key, stream.name)
        return self._streams[stream.name]


class Transcribed(Chance):
    """Writes down everything that another generator gives."""

    def __init__(self, source: Chance, label: Label) -> None:
        self._source = source
        self._label = label
        self.transcript: list[Draw] = []

    def roll(self, stream: Stream, sides: int) -> int:
        rolled = self._source.roll(stream, sides)
        self.transcript.append({"stream": stream.name, "sides": sides, "face": rolled + 1})
        return rolled

    def shuffle(self, stream: Stream, cards: list[int]) -> None:
        self._source.shuffle(stream, cards)
        order = [self._label(stream, card) for card in reversed(cards)]
        self.transcript.append({"stream": stream.name, "order": order})

    def clone(self) -> Chance:
        """Its draws are not written down."""
        return self._source.clone()
