"""The exact search.

The store is every key found so far, in order, so a layer is a range of it. The table is a set of the last
three layers: moves can be undone, so a neighbour that is not new lies in one of those.
"""

from ...wasm.machine import field, mem, unsigned_shift_right
from .board import KEY_WORDS, Board
from .generators import neighbours, write_places
from .generators import stand_for_both as stand_for_both
from .hash_set import BATCH_KEYS, admit, home, index_slot, set_slot
from .hash_set import clear as clear
from .keys import LAST, copy, difference, is_goal, long_hash, meets
from .mirror import Mirror

LOG_LENGTH = 256
FILTER_WORDS = 512

# Why `advance` returned.
PAUSED = 0
FULL = 1
EXHAUSTED = 2


class Search(Mirror):
    batch = field()  # where neighbours wait to be looked up
    batch_room = field()  # the most words that one batch can fill
    room_end = field()  # the store must stay short of this
    next_key = field()  # the next to expand
    layer_end = field()  # of the layer that is being expanded
    store_end = field()
    goal = field()  # the first solved key, or 0
    logged = field()  # how many layers the last call of `advance` finished
    log = field(LOG_LENGTH)  # where each of them ends
    filter = field(FILTER_WORDS)
    extension = field(32)  # for a kernel that is built on this one


def _expand_batch() -> int:
    """Expand keys of the present layer until a batch is full, and store what is new. Gives their number."""
    first = mem[Search.next_key]
    key = first
    end = mem[Search.batch]
    while key < mem[Search.layer_end] and end < mem[Search.batch] + BATCH_KEYS * KEY_WORDS:
        end = neighbours(key, end, True)
        key += KEY_WORDS
    mem[Search.next_key] = key
    old_end = mem[Search.store_end]
    mem[Search.store_end] = admit(mem[Search.batch], end, old_end, True)
    for new in range(old_end, mem[Search.store_end], KEY_WORDS):
        if not mem[Search.goal] and is_goal(new):
            mem[Search.goal] = new
    return (key - first) // KEY_WORDS


def advance(effort: int, layers: int, stop_at_goal: int) -> int:
    """Expand about `effort` keys, or finish `layers` layers, whichever comes first."""
    mem[Search.logged] = 0
    while effort > 0 and mem[Search.logged] < layers and not (stop_at_goal and mem[Search.goal]):
        if mem[Search.store_end] + mem[Search.batch_room] > mem[Search.room_end]:
            return FULL
        effort -= _expand_batch()
        if mem[Search.next_key] == mem[Search.layer_end]:
            if mem[Search.store_end] == mem[Search.layer_end]:
                return EXHAUSTED
            mem[Search.layer_end] = mem[Search.store_end]
            mem[Search.log + mem[Search.logged]] = mem[Search.store_end]
            mem[Search.logged] += 1
    return PAUSED


def shift_down(first: int, last: int, words: int) -> None:
    for address in range(first, last):
        mem[address - words] = mem[address]


def enter(first: int, last: int) -> None:
    """Put a range of the store in the table."""
    admit(first, last, 0, False)


def first_known(first: int, last: int) -> int:
    """The first of these keys that is in the table, or 0."""
    for key in range(first, last, KEY_WORDS):
        if mem[set_slot(key, home(key, KEY_WORDS))]:
            return key
    return 0


def _filter_bit(key: int) -> int:
    return unsigned_shift_right(long_hash(key), 33) & 32 * FILTER_WORDS - 1


def find(first: int, last: int, batch_end: int, every: int) -> int:
    """The first key of a range that is in the batch too, or 0. `every` blanks them all in the batch."""
    clear(Search.filter, Search.filter + FILTER_WORDS)
    for wanted in range(mem[Search.batch], batch_end, KEY_WORDS):
        bit = _filter_bit(wanted)
        mem[Search.filter + (bit >> 5)] |= 1 << (bit & 31)
    for key in range(first, last, KEY_WORDS):
        bit = _filter_bit(key)
        if mem[Search.filter + (bit >> 5)] >> (bit & 31) & 1:
            for wanted in range(mem[Search.batch], batch_end, KEY_WORDS):
                if not difference(key, wanted):
                    if not every:
                        return key
                    mem[wanted] = 0
    return 0


def index(first: int, last: int) -> None:
    for key in range(first, last, KEY_WORDS):
        mem[index_slot(key, home(key, 1))] = key


def indexed(key: int) -> int:
    """Where the store has this key, or 0."""
    return mem[index_slot(key, home(key, 1))]


def trace(key: int, bounds: int, bounds_end: int, places: int) -> None:
    """Walk back through the layers whose bounds are listed, deepest first, writing out each key's places."""
    for bound in range(bounds, bounds_end):
        key = find(mem[bound + 1], mem[bound], neighbours(key, mem[Search.batch], False), False)
        places = write_places(key, places)


def unpack(first: int, last: int, places: int) -> None:
    for key in range(first, last, KEY_WORDS):
        places = write_places(key, places)


def count_with(first: int, last: int, option: int) -> int:
    count = 0
    for key in range(first, last, KEY_WORDS):
        count += meets(key, option)
    return count


def keep_goals(first: int, last: int) -> int:
    """Move the solved keys of a range to its front, and give where they end."""
    end = first
    for key in range(first, last, KEY_WORDS):
        if is_goal(key):
            copy(key, end)
            mem[end + LAST] &= mem[Board.untagged]
            end += KEY_WORDS
    return end
