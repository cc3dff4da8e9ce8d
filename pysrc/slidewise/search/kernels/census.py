"""Visits every component of a set of pieces. It is the breadth-first kernel, with a few more functions.

Most components are small and dull, and `sift` counts those by itself. It leaves the others to the host.
"""

from ...wasm.machine import field, halves, mem
from .arrangements import ENDED, FOUND, Listing, is_settled, next_arrangement
from .board import KEY_WORDS
from .breadth_first import EXHAUSTED, LOG_LENGTH, Search
from .breadth_first import advance as advance
from .breadth_first import enter as enter
from .breadth_first import find as find
from .breadth_first import index as index
from .breadth_first import indexed as indexed
from .breadth_first import keep_goals as keep_goals
from .breadth_first import unpack as unpack
from .hash_set import clear as clear
from .hash_set import home
from .keys import copy, difference, is_goal, long_hash, scaled

SMALL_COMPONENT = 8192  # positions
SMALL_SLOTS = 4 * SMALL_COMPONENT
TRIES_PER_EFFORT = 16
NO_BOUND = (1 << 31) - 1

# Why `sift` returned, besides 0 for a pause.
FOR_THE_HOST = 1
SIFTED = 2


class Census(Listing):
    settled = field()  # how many arrangements are
    seen = field()  # the address of a set of those whose component has been visited
    seen_slots = field()
    small_store = field()
    small_table = field()
    finds_diameter = field()
    length_to_beat = field()  # a component that might is left to the host
    # Of the components that `sift` has counted:
    components = field()
    positions = field()
    largest = field()
    by_distance = field()  # the address of LOG_LENGTH + 1 counts
    # For `tighten`:
    candidates_end = field()
    most_central = field()  # the address of the candidate with the least lower bound...
    least_lower = field()
    most_remote = field()  # ...and of that with the greatest upper bound
    greatest_upper = field()


def _census(name: int) -> int:
    return mem[Search.extension + name]


def count_settled(effort: int) -> int:
    """Tells whether all are counted."""
    for _ in range(effort):
        outcome = next_arrangement(TRIES_PER_EFFORT)
        if outcome == ENDED:
            return 1
        mem[Search.extension + Census.settled] += outcome == FOUND
    return 0


def _seen_slot(key: int) -> int:
    """The slot that holds the key, or else the empty one that would."""
    number = scaled(long_hash(key), _census(Census.seen_slots))
    while True:
        slot = _census(Census.seen) + number * KEY_WORDS
        if not mem[slot] or not difference(slot, key):
            return slot
        number = number + 1 if number + 1 < _census(Census.seen_slots) else 0


def mark_seen(first: int, last: int) -> None:
    for key in range(first, last, KEY_WORDS):
        if is_settled(key):
            copy(key, _seen_slot(key))


def _empty_small_table() -> None:
    """Each key lies in the run of full slots that begins at its home."""
    for key in range(_census(Census.small_store), mem[Search.store_end], KEY_WORDS):
        slot = home(key, KEY_WORDS)
        while mem[slot]:
            mem[slot] = 0
            slot += KEY_WORDS
            if slot == mem[Search.table] + SMALL_SLOTS * KEY_WORDS:
                slot = mem[Search.table]


def _explore_small(origins_end: int) -> int:
    """Searches from the keys at the start of the small store. Tells whether it came to an end there."""
    store = _census(Census.small_store)
    mem[Search.table] = _census(Census.small_table)
    mem[Search.slots] = SMALL_SLOTS
    mem[Search.room_end] = store + SMALL_COMPONENT * KEY_WORDS
    mem[Search.next_key] = store
    mem[Search.layer_end] = origins_end
    mem[Search.store_end] = origins_end
    mem[Search.goal] = 0
    enter(store, origins_end)
    outcome = advance(SMALL_COMPONENT, LOG_LENGTH, False)
    _empty_small_table()
    return outcome == EXHAUSTED


def _add_distances(goals_end: int) -> None:
    start = _census(Census.small_store)
    for distance in range(mem[Search.logged] + 1):
        end = mem[Search.log + distance - 1] if distance else goals_end
        mem[_census(Census.by_distance) + distance] += (end - start) // KEY_WORDS
        start = end


def _count_if_dull(origin: int) -> int:
    """Counts a component that is small, and cannot beat the length to beat. Tells whether it was such."""
    store = _census(Census.small_store)
    copy(origin, store)
    if not _explore_small(store + KEY_WORDS):
        return 0
    end = mem[Search.store_end]
    size = (end - store) // KEY_WORDS
    mark_seen(store, end)
    if _census(Census.finds_diameter):
        # Any two positions are joined by way of the origin.
        if min(size - 1, 2 * mem[Search.logged]) > _census(Census.length_to_beat):
            return 0
    elif mem[Search.goal] or is_goal(store):
        goals_end = keep_goals(store, end)
        if not _explore_small(goals_end) or mem[Search.logged] > _census(Census.length_to_beat):
            return 0
        _add_distances(goals_end)
    mem[Search.extension + Census.components] += 1
    mem[Search.extension + Census.positions] += size
    mem[Search.extension + Census.largest] = max(_census(Census.largest), size)
    return 1


def sift(effort: int) -> int:
    """Goes on until the arrangement at Listing.key begins a component that is for the host."""
    while effort > 0:
        counted = _census(Census.positions)
        outcome = next_arrangement(TRIES_PER_EFFORT)
        if outcome == ENDED:
            return SIFTED
        origin = _census(Listing.key)
        if outcome == FOUND and not mem[_seen_slot(origin)] and not _count_if_dull(origin):
            return FOR_THE_HOST
        effort -= 1 + _census(Census.positions) - counted
    return 0


# A candidate is a position that may be one end of a longest shortest path. It has a key, and two halves of a
# word for a lower and an upper bound on its eccentricity: the distance to the position farthest from it.


def _bounds_of(candidate: int, candidates: int, bounds: int) -> int:
    return 2 * (bounds + (candidate - candidates) // KEY_WORDS)


def open_bounds(first: int, last: int) -> None:
    for word in range(first, last):
        mem[word] = NO_BOUND << 32


def _depth_of(key: int, layers: int, depth: int) -> int:
    """By bisecting the list of the addresses at which the layers 0 to `depth` of an indexed search begin."""
    address = indexed(key)
    low = 0
    high = depth
    while low < high:
        middle = (low + high + 1) // 2
        if mem[layers + middle] <= address:
            low = middle
        else:
            high = middle - 1
    return low


def tighten(first: int, last: int, candidates: int, bounds: int, layers: int, eccentricity: int) -> None:
    """After a search from one position, drops the candidates that cannot beat the length to beat."""
    for key in range(first, last, KEY_WORDS):
        distance = _depth_of(key, layers, eccentricity)
        old = _bounds_of(key, candidates, bounds)
        lower = max(halves[old], max(distance, eccentricity - distance))
        upper = min(halves[old + 1], eccentricity + distance)
        if upper > _census(Census.length_to_beat):
            kept = _census(Census.candidates_end)
            mem[Search.extension + Census.candidates_end] += KEY_WORDS
            copy(key, kept)
            halves[_bounds_of(kept, candidates, bounds)] = lower
            halves[_bounds_of(kept, candidates, bounds) + 1] = upper
            if lower < _census(Census.least_lower):
                mem[Search.extension + Census.most_central] = kept
                mem[Search.extension + Census.least_lower] = lower
            if upper > _census(Census.greatest_upper):
                mem[Search.extension + Census.most_remote] = kept
                mem[Search.extension + Census.greatest_upper] = upper
