"""A cache that is bounded by the size of what it holds, however large its entries are."""

from collections.abc import Hashable
from typing import Generic, TypeVar

V = TypeVar("V")


class SizedCache(Generic[V]):
    """It starts afresh when it is full: its users come back to a small set of entries, or to none."""

    def __init__(self, most_bytes: int) -> None:
        self._entries: dict[Hashable, V] = {}
        self._most_bytes = most_bytes
        self.bytes_held = 0

    def get(self, key: Hashable) -> V | None:
        return self._entries.get(key)

    def keep(self, key: Hashable, value: V, size: int) -> V:
        if self.bytes_held + size > self._most_bytes:
            self._entries, self.bytes_held = {}, 0
        self._entries[key] = value
        self.bytes_held += size
        return value
