"""The search's inner loop. It is ordinary Python, within the subset that slidewise.wasm compiles.

A key is a position: a bit field for each piece's place, like pieces in ascending order, in KEY_WORDS
words. The sign bit of its first word is always set, so that 0 can mark an empty slot.

Spare bits of the last word may hold a tag, which is no part of the position. It names the piece that has
just moved, if that piece could reach all its places in one move: moving it again would find nothing new.

The store is every key found so far, in order, so a layer is a range of it. The table is an
open-addressing hash set of the last three layers: moves can be undone, so a neighbour that is not
new lies in one of those. Every "address" here is an index into `mem`.
"""

from ...wasm.machine import mem, unsigned_shift_right, wrapping_multiply

# The kernel is compiled once for each choice of these three.
KEY_WORDS = 1
CELL_WORDS = 1
METRIC = 0

STEP = 0
SLIDE = 1
MOVE = 2

# The header.
PIECES_END = 8
DEMANDS = 9
DEMANDS_END = 10
BATCH = 11  # where neighbours wait to be looked up
BATCH_ROOM = 12  # the most words that one batch can fill
TABLE = 13
SLOTS = 14
ROOM_END = 15  # the store must stay short of this
NEXT_KEY = 16  # the next key to expand
LAYER_END = 17  # of the layer that is being expanded
STORE_END = 18
GOAL = 19  # the first solved key, or 0
LOGGED = 20  # how many layers the last call of `advance` finished
LOG = 21  # where each of them ends
LOG_LENGTH = 233
UNTAGGED = 254  # the bits of a key's last word that are not its tag
IN_LANES = 255  # whether every piece keeps to a lane, whose two directions then come first; never with MOVE

# Scratch space.
STAMP = 256
SINK = 257
OCCUPIED = 264
BATCH_KEYS = 128
HOMES = OCCUPIED + 16  # the first slot to try, for each key of a batch
FILTER = HOMES + BATCH_KEYS
FILTER_WORDS = 512
REACHED = FILTER + FILTER_WORDS + 1  # places that one piece can go to; before them, where it is
SEEN = REACHED + 1032  # for each place, the stamp of the last flood that met it
MOVABLE = SEEN + 1024

# A record for each piece, between two that hold only a RANK which nothing passes.
WORD = 0
SHIFT = 1
FIELD = 2
TRACK = 3
KIND = 4  # the crew's number times 2**16
RANK = 5  # KIND plus the present place: ascending from piece to piece
HERE = 6  # the record of the present place
TAG = 7  # or 0, if it has none
PIECE_WORDS = 8
PIECES = MOVABLE + 1032 + PIECE_WORDS

# A record for each place of a track.
ONWARD = 0  # the place in each of four directions, or this one
COVERS = 4
# The cells that a step in each direction newly covers; all, where there is no step.
ENTERS = COVERS + CELL_WORDS
PLACE_WORDS = ENTERS + 4 * CELL_WORDS

# A record for each way to meet a demand of the goal: a run of pieces, the place that one of them must have,
# and whether it is that demand's last way.
DEMAND_WORDS = 4

# Why `advance` returned.
PAUSED = 0
FULL = 1
EXHAUSTED = 2

GOLDEN = -0x61C8864680B583EB
LAST = KEY_WORDS - 1
NO_TAG = -1


def _place(key: int, piece: int) -> int:
    return mem[key + (mem[piece + WORD] if KEY_WORDS > 1 else 0)] >> mem[piece + SHIFT] & mem[piece + FIELD]


def _copy(source: int, target: int) -> None:
    for word in range(KEY_WORDS):
        mem[target + word] = mem[source + word]


def _bare(bits: int, word: int) -> int:
    return bits & mem[UNTAGGED] if word == LAST else bits


def _difference(first: int, second: int) -> int:
    bits = 0
    for word in range(KEY_WORDS):
        bits |= _bare(mem[first + word] ^ mem[second + word], word)
    return bits


def _hash(key: int) -> int:
    """31 well-mixed bits."""
    mixed = 0
    for word in range(KEY_WORDS):
        mixed = wrapping_multiply(mixed ^ _bare(mem[key + word], word), GOLDEN)
        mixed ^= unsigned_shift_right(mixed, 32)
    return unsigned_shift_right(wrapping_multiply(mixed, GOLDEN), 33)


def _has(key: int, first: int, last: int, place: int) -> int:
    found = 0
    for piece in range(first, last, PIECE_WORDS):
        found |= _place(key, piece) == place
    return found


def _is_goal(key: int) -> int:
    met = 0
    for demand in range(mem[DEMANDS], mem[DEMANDS_END], DEMAND_WORDS):
        met |= _has(key, mem[demand], mem[demand + 1], mem[demand + 2])
        if mem[demand + 3]:
            if not met:
                return 0
            met = 0
    return 1


def _clash(cells: int) -> int:
    bits = 0
    for word in range(CELL_WORDS):
        bits |= mem[cells + word] & mem[OCCUPIED + word]
    return bits


def _toggle(cells: int) -> None:
    for word in range(CELL_WORDS):
        mem[OCCUPIED + word] ^= mem[cells + word]


def _set_out(key: int, spent: int) -> int:
    """Put the pieces on the board, and list in MOVABLE those with a free side. Gives the list's end."""
    for word in range(CELL_WORDS):
        mem[OCCUPIED + word] = 0
    for piece in range(PIECES, mem[PIECES_END], PIECE_WORDS):
        place = _place(key, piece)
        here = mem[piece + TRACK] + place * PLACE_WORDS
        mem[piece + RANK] = mem[piece + KIND] + place
        mem[piece + HERE] = here
        _toggle(here + COVERS)
    # Which pieces are stuck cannot be predicted, so here and below we count instead of branching.
    end = MOVABLE
    for piece in range(PIECES, mem[PIECES_END], PIECE_WORDS):
        here = mem[piece + HERE]
        free = 0
        for direction in range(4):
            if direction < 2 or METRIC == MOVE or not mem[IN_LANES]:
                free |= _clash(here + ENTERS + direction * CELL_WORDS) == 0
        mem[end] = piece
        end += free & (mem[piece + TAG] != spent)
    return end


def _steps(here: int, home: int) -> int:
    end = REACHED
    for direction in range(4):
        place = mem[here + ONWARD + direction]
        mem[end] = place
        end += (place != home) & (_clash(here + ENTERS + direction * CELL_WORDS) == 0)
    return end


def _slides(track: int, home: int) -> int:
    end = REACHED
    for direction in range(2 if mem[IN_LANES] else 4):
        place = home
        here = track + place * PLACE_WORDS
        while (mem[here + ONWARD + direction] != place) & (
            _clash(here + ENTERS + direction * CELL_WORDS) == 0
        ):
            place = mem[here + ONWARD + direction]
            here = track + place * PLACE_WORDS
            mem[end] = place
            end += 1
    return end


def _flood(track: int, home: int) -> int:
    stamp = mem[STAMP] + 1
    mem[STAMP] = stamp
    mem[SEEN + home] = stamp
    mem[REACHED - 1] = home
    origin = REACHED - 1
    end = REACHED
    while origin < end:
        here = track + mem[origin] * PLACE_WORDS
        origin += 1
        for direction in range(4):
            place = mem[here + ONWARD + direction]
            mem[end] = place
            end += (mem[SEEN + place] != stamp) & (_clash(here + ENTERS + direction * CELL_WORDS) == 0)
            mem[SEEN + place] = stamp
    return end


def _reach(piece: int) -> int:
    """List in REACHED where a piece can go at a cost of one. Gives the list's end."""
    here = mem[piece + HERE]
    home = mem[piece + RANK] - mem[piece + KIND]
    if METRIC == STEP:
        return _steps(here, home)
    _toggle(here + COVERS)
    end = _slides(mem[piece + TRACK], home) if METRIC == SLIDE else _flood(mem[piece + TRACK], home)
    _toggle(here + COVERS)
    return end


def _rerank(key: int, piece: int, rank: int) -> None:
    mem[key + (mem[piece + WORD] if KEY_WORDS > 1 else 0)] += rank - mem[piece + RANK] << mem[piece + SHIFT]


def _move(key: int, piece: int, rank: int) -> None:
    """Give a piece a new place, and shift like pieces along to keep them in order."""
    while mem[piece - PIECE_WORDS + RANK] > rank:
        _rerank(key, piece, mem[piece - PIECE_WORDS + RANK])
        piece -= PIECE_WORDS
    while mem[piece + PIECE_WORDS + RANK] < rank:
        _rerank(key, piece, mem[piece + PIECE_WORDS + RANK])
        piece += PIECE_WORDS
    _rerank(key, piece, rank)
    mem[key + LAST] = mem[key + LAST] & mem[UNTAGGED] | mem[piece + TAG]


def _expand(key: int, end: int, spent: int) -> int:
    """Append a key's neighbours to the batch, but not by the piece tagged `spent`. Gives the new end."""
    for listed in range(MOVABLE, _set_out(key, spent)):
        piece = mem[listed]
        for reached in range(REACHED, _reach(piece)):
            _copy(key, end)
            _move(end, piece, mem[piece + KIND] + mem[reached])
            end += KEY_WORDS
    return end


def _home(key: int) -> int:
    return mem[TABLE] + (_hash(key) * mem[SLOTS] >> 31) * KEY_WORDS


def _slot(key: int, slot: int) -> int:
    """From a key's home on, the slot that holds it or else the first empty one."""
    while (mem[slot] != 0) & (_difference(slot, key) != 0):
        slot += KEY_WORDS
        if slot == mem[TABLE] + mem[SLOTS] * KEY_WORDS:
            slot = mem[TABLE]
    return slot


def _admit(first: int, last: int, end: int, appending: int) -> int:
    """Put keys in the table; with `appending`, copy the new ones to `end`, and give where they stop."""
    for start in range(first, last, BATCH_KEYS * KEY_WORDS):
        stop = min(last, start + BATCH_KEYS * KEY_WORDS)
        # Touching every home first lets the cache misses overlap.
        listed = HOMES
        touched = 0
        for key in range(start, stop, KEY_WORDS):
            home = _home(key)
            mem[listed] = home
            touched ^= mem[home]
            listed += 1
        mem[SINK] = touched
        listed = HOMES
        for key in range(start, stop, KEY_WORDS):
            slot = _slot(key, mem[listed])
            listed += 1
            if appending:
                _copy(key, end)
                end += KEY_WORDS * (mem[slot] == 0)
            _copy(key, slot)
    return end


def _expand_batch() -> int:
    """Expand keys of the present layer until a batch is full, and store what is new. Gives their number."""
    first = mem[NEXT_KEY]
    key = first
    end = mem[BATCH]
    while key < mem[LAYER_END] and end < mem[BATCH] + BATCH_KEYS * KEY_WORDS:
        end = _expand(key, end, mem[key + LAST] & ~mem[UNTAGGED] or NO_TAG)
        key += KEY_WORDS
    mem[NEXT_KEY] = key
    old_end = mem[STORE_END]
    mem[STORE_END] = _admit(mem[BATCH], end, old_end, True)
    for new in range(old_end, mem[STORE_END], KEY_WORDS):
        if not mem[GOAL] and _is_goal(new):
            mem[GOAL] = new
    return (key - first) // KEY_WORDS


def advance(effort: int, layers: int, stop_at_goal: int) -> int:
    """Expand about `effort` keys, or finish `layers` layers, whichever comes first."""
    mem[LOGGED] = 0
    while effort > 0 and mem[LOGGED] < layers and not (stop_at_goal and mem[GOAL]):
        if mem[STORE_END] + mem[BATCH_ROOM] > mem[ROOM_END]:
            return FULL
        effort -= _expand_batch()
        if mem[NEXT_KEY] == mem[LAYER_END]:
            if mem[STORE_END] == mem[LAYER_END]:
                return EXHAUSTED
            mem[LAYER_END] = mem[STORE_END]
            mem[LOG + mem[LOGGED]] = mem[STORE_END]
            mem[LOGGED] += 1
    return PAUSED


def clear(first: int, last: int) -> None:
    for address in range(first, last):
        mem[address] = 0


def enter(first: int, last: int) -> None:
    """Put a range of the store in the table."""
    _admit(first, last, 0, False)


def first_known(first: int, last: int) -> int:
    """The first of these keys that is in the table, or 0."""
    for key in range(first, last, KEY_WORDS):
        if mem[_slot(key, _home(key))]:
            return key
    return 0


def find(first: int, last: int, batch_end: int, every: int) -> int:
    """The first key of a range that is in the batch too, or 0. `every` blanks them all in the batch."""
    for address in range(FILTER, FILTER + FILTER_WORDS):
        mem[address] = 0
    for wanted in range(mem[BATCH], batch_end, KEY_WORDS):
        bit = _hash(wanted)
        mem[FILTER + (bit >> 5 & FILTER_WORDS - 1)] |= 1 << (bit & 31)
    for key in range(first, last, KEY_WORDS):
        bit = _hash(key)
        if mem[FILTER + (bit >> 5 & FILTER_WORDS - 1)] >> (bit & 31) & 1:
            for wanted in range(mem[BATCH], batch_end, KEY_WORDS):
                if not _difference(key, wanted):
                    if not every:
                        return key
                    mem[wanted] = 0
    return 0


def _entry(key: int) -> int:
    """In an index, whose slots are one word and hold addresses: the key's slot, or else an empty one."""
    slot = _hash(key) * mem[SLOTS] >> 31
    while mem[mem[TABLE] + slot] and _difference(mem[mem[TABLE] + slot], key):
        slot = slot + 1 if slot + 1 < mem[SLOTS] else 0
    return mem[TABLE] + slot


def index(first: int, last: int) -> None:
    for key in range(first, last, KEY_WORDS):
        mem[_entry(key)] = key


def indexed(key: int) -> int:
    """Where the store has this key, or 0."""
    return mem[_entry(key)]


def find_neighbour(key: int, first: int, last: int) -> int:
    return find(first, last, _expand(key, mem[BATCH], NO_TAG), False)


def count_with(first: int, last: int, first_piece: int, last_piece: int, place: int) -> int:
    count = 0
    for key in range(first, last, KEY_WORDS):
        count += _has(key, first_piece, last_piece, place)
    return count


def keep_goals(first: int, last: int) -> int:
    """Move the solved keys of a range to its front, and give where they end."""
    end = first
    for key in range(first, last, KEY_WORDS):
        if _is_goal(key):
            _copy(key, end)
            mem[end + LAST] &= mem[UNTAGGED]
            end += KEY_WORDS
    return end
