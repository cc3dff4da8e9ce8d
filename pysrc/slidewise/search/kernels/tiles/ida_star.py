"""One iteration of IDA*, pruned by two estimates. Each is a sum over the groups of one view of the board."""

from ....wasm.machine import ARGUMENT_WORDS, Record, field, mem, octets
from .patterns import MOST_CELLS

MOST_DEPTH = 1024
PAUSED = 0
FOUND = 1
EXHAUSTED = 2
NO_CELL = -1


class Step(Record):
    """A move of the gap. The moves that may follow one move form a list, which ends with NO_CELL."""

    cell = field()  # that the gap moves to
    gap = field()  # the cell that it leaves
    first_shift = field()  # what it adds to the tile's cell, in each view
    second_shift = field()
    onward = field()  # the address of the list of moves that may follow


class Tile(Record):
    first_key = field()  # where its group's key is kept; a key is the address of an octet of a table
    first_weight = field()  # of its digit in that key
    second_key = field()
    second_weight = field()


class Level(Record):
    """One frame of the depth-first search's stack."""

    step = field()
    first_estimate = field()
    second_estimate = field()


class Search(Record):
    arguments = field(ARGUMENT_WORDS)
    depth = field()
    visited = field()
    board = field(MOST_CELLS)  # for each cell, the address of its Tile
    tiles = field(MOST_CELLS * Tile.SIZE)
    keys = field(2 * MOST_CELLS)
    levels = field(MOST_DEPTH * Level.SIZE)


def _save_level(level: int, step: int, first: int, second: int) -> None:
    mem[level + Level.step] = step
    mem[level + Level.first_estimate] = first
    mem[level + Level.second_estimate] = second


def _take_back(step: int) -> None:
    tile = mem[Search.board + mem[step + Step.gap]]
    mem[Search.board + mem[step + Step.cell]] = tile
    mem[mem[tile + Tile.first_key]] -= mem[step + Step.first_shift] * mem[tile + Tile.first_weight]
    mem[mem[tile + Tile.second_key]] -= mem[step + Step.second_shift] * mem[tile + Tile.second_weight]


def search(effort: int, bound: int) -> int:
    """Goes on from the deepest level. Once a path is FOUND, the levels have its steps."""
    moves_left = bound - mem[Search.depth]
    level = Search.levels + mem[Search.depth] * Level.SIZE
    step = mem[level + Level.step]
    first = mem[level + Level.first_estimate]
    second = mem[level + Level.second_estimate]
    visited = 0
    while first and visited < effort:  # an estimate is 0 only at the goal
        cell = mem[step + Step.cell]
        if cell == NO_CELL:  # no move is left at this level, so backtrack
            if moves_left == bound:
                break
            moves_left += 1
            level -= Level.SIZE
            step = mem[level + Level.step]
            first = mem[level + Level.first_estimate]
            second = mem[level + Level.second_estimate]
            _take_back(step)
            step += Step.SIZE
            continue
        visited += 1
        tile = mem[Search.board + cell]
        old_first = mem[mem[tile + Tile.first_key]]
        old_second = mem[mem[tile + Tile.second_key]]
        new_first = old_first + mem[step + Step.first_shift] * mem[tile + Tile.first_weight]
        new_second = old_second + mem[step + Step.second_shift] * mem[tile + Tile.second_weight]
        next_first = first + octets[new_first] - octets[old_first]
        next_second = second + octets[new_second] - octets[old_second]
        if max(next_first, next_second) >= moves_left:
            step += Step.SIZE
            continue
        # The move is within the bound, so make it and go one level deeper.
        _save_level(level, step, first, second)
        mem[mem[tile + Tile.first_key]] = new_first
        mem[mem[tile + Tile.second_key]] = new_second
        mem[Search.board + mem[step + Step.gap]] = tile
        moves_left -= 1
        level += Level.SIZE
        step = mem[step + Step.onward]
        first = next_first
        second = next_second
    _save_level(level, step, first, second)
    mem[Search.depth] = bound - moves_left
    mem[Search.visited] = visited
    if not first:
        return FOUND
    return EXHAUSTED if visited < effort else PAUSED
