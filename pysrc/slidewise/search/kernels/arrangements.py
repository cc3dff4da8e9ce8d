"""Lists the settled arrangements of a set of pieces: those in which no piece can step up or left.

Every component has one, since such steps cannot go on for ever. They are a small share of all arrangements,
so a census need remember only them to know which components it has seen.

The listing is a depth-first search. It fills the first cell that is still open, with a gap or with the first
cell of a piece, and so meets each arrangement once. Here a set of cells has a bit for each, in reading order.
"""

from ...wasm.machine import Record, field, mem
from .board import KEY_WORDS
from .breadth_first import Search
from .generators import write_places

FLOOR_WORDS = 1

# What `next_arrangement` gives.
PAUSED = 0
FOUND = 1
ENDED = 2


class Option(Record):
    """One way to fill a cell. Those of one class lie together, in the order of their places."""

    supply = field()  # the address of its class's Supply; the gaps have one too
    place = field()
    cell = field()
    next = field()  # the next option for that cell, or 0
    covers = field(FLOOR_WORDS)
    gap = field(FLOOR_WORDS)  # its cell, if it is a gap
    upwards = field(FLOOR_WORDS)  # the cells that a step up enters; all, if there is no such step
    leftwards = field(FLOOR_WORDS)


class Supply(Record):
    next_slot = field()
    end_slot = field()


class Slot(Record):
    options = field()  # the address of its class's first Option
    codes = field()  # the address of its part of a key, for each place


class Listing(Record):
    """It lies at Search.extension. All but `piece_count` and `option` are addresses."""

    piece_count = field()
    slots = field()
    first_options = field()  # for each cell; and 0 after the last
    decided = field()  # the cells that are filled, or are walls
    not_gaps = field()  # all cells but the gaps so far
    places = field()  # for each slot
    stack = field()  # the options that have been taken...
    top = field()  # ...and where they end
    option = field()  # the next to try, or 0 to go back
    key = field()  # of the arrangement that was found
    occupied = field()  # room for `is_settled`...
    its_places = field()  # ...and more


def _listing(name: int) -> int:
    return mem[Search.extension + name]


def _overlap(cells: int, others: int) -> int:
    bits = 0
    for word in range(FLOOR_WORDS):
        bits |= mem[cells + word] & mem[others + word]
    return bits


def _can_retreat(option: int, blocked: int) -> int:
    return (_overlap(option + Option.upwards, blocked) == 0) | (
        _overlap(option + Option.leftwards, blocked) == 0
    )


def _option_of(slot: int, places: int) -> int:
    return mem[_listing(Listing.slots) + slot * Slot.SIZE + Slot.options] + mem[places + slot] * Option.SIZE


def _are_settled(places: int) -> int:
    occupied = _listing(Listing.occupied)
    for word in range(FLOOR_WORDS):
        bits = 0
        for slot in range(_listing(Listing.piece_count)):
            bits |= mem[_option_of(slot, places) + Option.covers + word]
        mem[occupied + word] = bits
    can_retreat = 0
    for slot in range(_listing(Listing.piece_count)):
        can_retreat |= _can_retreat(_option_of(slot, places), occupied)
    return not can_retreat


def is_settled(key: int) -> int:
    write_places(key, _listing(Listing.its_places))
    return _are_settled(_listing(Listing.its_places))


def _fits(option: int) -> int:
    supply = mem[option + Option.supply]
    is_in_stock = mem[supply + Supply.next_slot] < mem[supply + Supply.end_slot]
    is_free = _overlap(option + Option.covers, _listing(Listing.decided)) == 0
    return is_in_stock & is_free & (not _can_retreat(option, _listing(Listing.not_gaps)))


def _toggle(option: int) -> None:
    for word in range(FLOOR_WORDS):
        mem[_listing(Listing.decided) + word] ^= mem[option + Option.covers + word]
        mem[_listing(Listing.not_gaps) + word] ^= mem[option + Option.gap + word]


def _take(option: int) -> int:
    """Gives the first option for the next open cell, or 0 if the board is full."""
    _toggle(option)
    supply = mem[option + Option.supply]
    mem[_listing(Listing.places) + mem[supply + Supply.next_slot]] = mem[option + Option.place]
    mem[supply + Supply.next_slot] += 1
    mem[_listing(Listing.top)] = option
    mem[Search.extension + Listing.top] += 1
    cell = mem[option + Option.cell]
    while mem[_listing(Listing.decided) + (cell >> 6)] >> (cell & 63) & 1:
        cell += 1
    return mem[_listing(Listing.first_options) + cell]


def _take_back() -> int:
    """Gives the option to try in the place of the last one."""
    mem[Search.extension + Listing.top] -= 1
    option = mem[_listing(Listing.top)]
    _toggle(option)
    mem[mem[option + Option.supply] + Supply.next_slot] -= 1
    return mem[option + Option.next]


def _write_key() -> None:
    for word in range(KEY_WORDS):
        bits = -1 << 63 if word == 0 else 0
        for slot in range(_listing(Listing.piece_count)):
            codes = mem[_listing(Listing.slots) + slot * Slot.SIZE + Slot.codes]
            bits |= mem[codes + mem[_listing(Listing.places) + slot] * KEY_WORDS + word]
        mem[_listing(Listing.key) + word] = bits


def next_arrangement(most_tries: int) -> int:
    option = _listing(Listing.option)
    outcome = PAUSED
    for _ in range(most_tries):
        if not option:
            if _listing(Listing.top) == _listing(Listing.stack):
                outcome = ENDED
                break
            option = _take_back()
        elif not _fits(option):
            option = mem[option + Option.next]
        else:
            option = _take(option)
            # `_fits` could not see the gaps that came after a piece.
            if not option and _are_settled(_listing(Listing.places)):
                _write_key()
                outcome = FOUND
                break
    mem[Search.extension + Listing.option] = option
    return outcome
