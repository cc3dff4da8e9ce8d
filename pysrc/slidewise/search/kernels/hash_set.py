"""Open-addressing tables: a set, whose slots hold keys, or an index, whose slots hold keys' addresses."""

from ...wasm.machine import field, mem
from .board import KEY_WORDS, Board
from .keys import copy, difference, long_hash, scaled

BATCH_KEYS = 256


class Hashing(Board):
    table = field()
    slots = field()
    sink = field()
    homes = field(BATCH_KEYS)  # the first slot to try, for each key of a batch


def clear(first: int, last: int) -> None:
    for address in range(first, last):
        mem[address] = 0


def home(key: int, slot_words: int) -> int:
    return mem[Hashing.table] + scaled(long_hash(key), mem[Hashing.slots]) * slot_words


def fetch_homes(first: int, last: int, slot_words: int) -> None:
    """Touching every home of a batch first lets the cache misses overlap."""
    end = Hashing.homes
    for key in range(first, last, KEY_WORDS):
        mem[end] = home(key, slot_words)
        end += 1
    touched = 0
    for listed in range(Hashing.homes, end):
        touched ^= mem[mem[listed]]
    mem[Hashing.sink] = touched


def set_slot(key: int, slot: int) -> int:
    """From a key's home on, the slot that holds it or else the first empty one."""
    while (mem[slot] != 0) & (difference(slot, key) != 0):
        slot += KEY_WORDS
        if slot == mem[Hashing.table] + mem[Hashing.slots] * KEY_WORDS:
            slot = mem[Hashing.table]
    return slot


def index_slot(key: int, slot: int) -> int:
    while mem[slot] and difference(mem[slot], key):
        slot += 1
        if slot == mem[Hashing.table] + mem[Hashing.slots]:
            slot = mem[Hashing.table]
    return slot


def admit(first: int, last: int, end: int, appending: int) -> int:
    """Put keys in the set; with `appending`, copy the new ones to `end`, and give where they stop."""
    for start in range(first, last, BATCH_KEYS * KEY_WORDS):
        stop = min(last, start + BATCH_KEYS * KEY_WORDS)
        fetch_homes(start, stop, KEY_WORDS)
        listed = Hashing.homes
        for key in range(start, stop, KEY_WORDS):
            slot = set_slot(key, mem[listed])
            listed += 1
            if appending:
                copy(key, end)
                end += KEY_WORDS * (mem[slot] == 0)
            copy(key, slot)
    return end
