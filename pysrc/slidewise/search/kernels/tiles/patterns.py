"""Builds one pattern database: breadth first from the goal, where only the moves of one group's tiles count.

A key has the cells of the group's tiles as its digits. The gap moves among the other tiles at no cost, so
each key has a set of the cells that the gap has reached. A move changes the chessboard colour of one tile, so
no key is in two successive layers, and one set serves for all layers.
"""

from ....wasm.machine import ARGUMENT_WORDS, Record, field, halves, mem, octets, trailing_zeros

MOST_CELLS = 32  # so that a set of cells fits in one of `halves`
LARGEST_GROUP = 7
KEY_EFFORT = 64  # of expanding a key, where passing an empty half of a layer is 1


class Build(Record):
    """The table follows this record: one octet for each key."""

    arguments = field(ARGUMENT_WORDS)
    cell_count = field()
    width = field()
    tile_count = field()
    inner_left = field()  # the cells that have another to their left
    reached = field()  # in halves, as are the next three
    layer = field()  # a bit for each key
    next_layer = field()
    layer_size = field()
    cursor = field()
    depth = field()
    has_grown = field()
    digits = field(LARGEST_GROUP)  # of the key that is being expanded
    neighbours = field(MOST_CELLS)  # for each cell, the set of those next to it


def reach(key: int, gap: int, depth: int) -> None:
    """Adds a key to the next layer, unless it has been seen with the gap in this cell."""
    at = mem[Build.reached] + key
    known = halves[at]
    if not known >> gap & 1:
        halves[at] = known | 1 << gap
        halves[mem[Build.next_layer] + (key >> 5)] |= 1 << (key & 31)
        mem[Build.has_grown] = True
        if not known:
            octets[8 * Build.SIZE + key] = depth


def _flooded(gaps: int, free: int) -> int:
    """All the free cells that the gap can reach from these."""
    width = mem[Build.width]
    inner = mem[Build.inner_left]
    before = 0
    while gaps != before:
        before = gaps
        gaps = (gaps | gaps << width | gaps >> width | (gaps << 1) & inner | (gaps & inner) >> 1) & free
    return gaps


def _expand(key: int) -> None:
    cell_count = mem[Build.cell_count]
    free = (1 << cell_count) - 1
    rest = key
    for tile in range(mem[Build.tile_count]):
        higher = rest // cell_count
        cell = rest - higher * cell_count
        mem[Build.digits + tile] = cell
        free ^= 1 << cell
        rest = higher
    gaps = _flooded(halves[mem[Build.reached] + key], free)
    halves[mem[Build.reached] + key] = gaps
    weight = 1
    for tile in range(mem[Build.tile_count]):
        cell = mem[Build.digits + tile]
        destinations = mem[Build.neighbours + cell] & gaps
        while destinations:
            reach(key + (trailing_zeros(destinations) - cell) * weight, cell, mem[Build.depth])
            destinations &= destinations - 1
        weight *= cell_count


def build(effort: int) -> bool:
    """Tells whether the table is whole."""
    cursor = mem[Build.cursor]
    while effort > 0:
        if cursor == mem[Build.layer_size]:
            if not mem[Build.has_grown]:
                return True
            emptied = mem[Build.layer]
            mem[Build.layer] = mem[Build.next_layer]
            mem[Build.next_layer] = emptied
            mem[Build.depth] += 1
            mem[Build.has_grown] = False
            cursor = 0
        keys = halves[mem[Build.layer] + cursor]
        if keys:
            halves[mem[Build.layer] + cursor] = keys & (keys - 1)
            _expand(32 * cursor + trailing_zeros(keys))
            effort -= KEY_EFFORT
        else:
            cursor += 1
            effort -= 1
    mem[Build.cursor] = cursor
    return False
