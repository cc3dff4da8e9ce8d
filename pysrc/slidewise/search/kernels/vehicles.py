"""The move generator for vehicles: it slides all of them at once, by addition.

The board is laid out as lanes of bits. Each row and each column appears twice, once for each direction, so
that every vehicle drives towards the higher bits. A bit that is never free ends each lane.

    the lane    . . A A . . B .        A carry that starts at the cell after a front runs through the free
    fronts      0 0 0 1 0 0 0 0        cells, and stops at the first that is taken. The cells that it has
    free        1 1 0 0 1 1 0 1        cleared are those that the front can reach.
    reached     0 0 0 0 1 1 0 0        (The lowest bit is on the left.)

Of two moves that can be made in either order, a breadth-first search need only try one order. So a move is
left out if its lane comes after that of the last move, and it does not enter that lane. Among the last moves
that lead to a position, the one in the earliest lane is never left out. This saves most of the look-ups.
"""

from ...wasm.machine import Record, field, mem, trailing_zeros
from .board import KEY_WORDS, METRIC, STEP, Board, Piece
from .keys import LAST, bare, place_of

LANE_WORD_COUNT = 1
LANE_WORDS: tuple[int, ...] = ()  # 0 up to that count; a loop over a tuple is unrolled
MOST_LANE_WORDS = 16


class Lanes(Record):
    """It lies at Board.generator."""

    fronts = field()  # the address of the first Front
    floor = field(MOST_LANE_WORDS)


class Vehicle(Record):
    """One vehicle at one place."""

    covers = field(LANE_WORD_COUNT)
    fronts = field(LANE_WORD_COUNT)  # one for each of its two directions
    later = field(LANE_WORD_COUNT)  # the lanes that come after its own
    crossing = field(LANE_WORD_COUNT)  # the cells of its own lane, as the other lanes have them


class Front(Record):
    """They are in the order of their bits, which never changes, since vehicles cannot pass one another."""

    word = field()  # of the key
    step = field()  # what one step adds to that word
    tag = field()
    unused = field()  # a size that is a power of two is quicker to index


def _vehicle(key: int, piece: int) -> int:
    return mem[piece + Piece.domain] + place_of(key, piece) * Vehicle.SIZE


def _run_on(starts: int, free: int) -> int:
    """From each start, which must be free, the free cells up to the first that is taken."""
    return free & ~(free + starts)


def _drive(key: int, end: int, front: int, steps: int) -> None:
    """Writes at `end` the key that follows."""
    for word in range(KEY_WORDS):
        bits = bare(mem[key + word], word)
        if KEY_WORDS == 1 or word == mem[front + Front.word]:
            bits += steps * mem[front + Front.step]
        mem[end + word] = bits | mem[front + Front.tag] if word == LAST else bits


def expand_vehicles(key: int, end: int, is_pruned: int) -> int:
    """Write a key's neighbours from `end` on; if pruned, only those that the next layer needs."""
    occupied = [0] * LANE_WORD_COUNT
    fronts = [0] * LANE_WORD_COUNT
    for piece in range(Board.pieces, mem[Board.pieces_end], Piece.SIZE):
        vehicle = _vehicle(key, piece)
        for word in LANE_WORDS:
            occupied[word] |= mem[vehicle + Vehicle.covers + word]
            fronts[word] |= mem[vehicle + Vehicle.fronts + word]

    # Without a tag this is the record before the first piece, whose Vehicle is all zeros.
    tag = (mem[key + LAST] & ~mem[Board.untagged]) >> mem[Board.tag_shift] if is_pruned else 0
    last = _vehicle(key, Board.before_pieces + tag * Piece.SIZE)

    front_before = mem[Board.generator + Lanes.fronts] - Front.SIZE
    for word in LANE_WORDS:
        free = mem[Board.generator + Lanes.floor + word] & ~occupied[word]
        if METRIC == STEP:
            reached = fronts[word] << 1 & free
        else:
            reached = _run_on((fronts[word] & ~mem[last + Vehicle.fronts + word]) << 1 & free, free)
        across = _run_on(reached & mem[last + Vehicle.crossing + word], reached)
        wanted = reached & (across | ~mem[last + Vehicle.later + word])
        while wanted:
            behind = fronts[word] & wanted - 1 & ~wanted  # the highest of these is the one that moves
            steps = trailing_zeros(wanted) + 1 - behind.bit_length()
            _drive(key, end, front_before + behind.bit_count() * Front.SIZE, steps)
            end += KEY_WORDS
            wanted &= wanted - 1
        front_before += fronts[word].bit_count() * Front.SIZE
    return end
