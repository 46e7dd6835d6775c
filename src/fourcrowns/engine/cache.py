"""A cache for what is built from users' content, which may be of any size."""

import threading
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

from cachetools import LRUCache

T = TypeVar("T")


class Cache(Generic[T]):
    """Keeps the most recently used values, up to a total size. A value that has dropped out is
    still found for as long as something else holds it."""

    def __init__(self, total: int) -> None:
        self._latest: LRUCache[Hashable, tuple[T, int]] = LRUCache(total, lambda each: each[1])
        self._in_use: WeakValueDictionary[Hashable, T] = WeakValueDictionary()
        self._lock = threading.Lock()

    def find(self, key: Hashable) -> T | None:
        with self._lock:
            self._latest.get(key)  # which makes it the latest
            return self._in_use.get(key)

    def get(self, key: Hashable, make: Callable[[], T], size: int | None) -> T:
        """Find the value, or else make it. With no `size`, it is kept only while something holds
        it."""
        if (found := self.find(key)) is not None:
            return found
        made = make()
        with self._lock:
            made = self._in_use.setdefault(key, made)
            if size is not None:
                with suppress(ValueError):  # larger than the total
                    self._latest[key] = made, size
        return made
