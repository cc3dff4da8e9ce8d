"""Of two moves that can be made in either order, a breadth-first search need only try one order.

A key's tag names the piece that has just moved. Its wake is every cell that it could now cross, and so
includes the way that it came. A move that keeps out of the wake could have been made first, and is left out
if it ends at a higher rank. Of all the last moves that lead to a position, the lowest is never left out.

This saves two thirds of the look-ups among vehicles. Among blocks, which crowd round a few gaps, it costs
more than it saves.
"""

from ...wasm.machine import mem
from .board import CELL_WORDS, KEY_WORDS, Board, Piece, Place
from .keys import LAST, tag_of
from .moves import list_movable, move, reach, set_out

NO_ORDER = 1 << 40


def _last_moved(key: int) -> int:
    """Or the record before the first piece, if the key has no tag."""
    number = (mem[key + LAST] & ~mem[Board.untagged]) >> mem[Board.tag_shift]
    return Board.before_pieces + number * Piece.SIZE


def _covers(piece: int, place: int) -> int:
    return mem[piece + Piece.track] + place * Place.SIZE + Place.covers


def _wake_of(piece: int, occupied: int) -> int:
    """Gives its first word. The others go to Board.wake."""
    wake = 0
    for word in range(1, CELL_WORDS):
        mem[Board.wake + word] = 0
    if piece != Board.before_pieces:
        for reached in range(Board.reached, reach(piece, occupied)):
            cells = _covers(piece, mem[reached])
            wake |= mem[cells]
            for word in range(1, CELL_WORDS):
                mem[Board.wake + word] |= mem[cells + word]
    return wake


def _in_wake(piece: int, place: int, wake: int) -> int:
    cells = _covers(piece, place)
    bits = mem[cells] & wake
    for word in range(1, CELL_WORDS):
        bits |= mem[cells + word] & mem[Board.wake + word]
    return bits


def expand_onward(key: int, end: int) -> int:
    """As `expand`, but only with what the next layer cannot do without."""
    occupied = set_out(key)
    last = _last_moved(key)
    order = NO_ORDER if last == Board.before_pieces else mem[last + Piece.rank]
    wake = _wake_of(last, occupied)
    for listed in range(Board.movable, list_movable(occupied, tag_of(key))):
        piece = mem[listed]
        crossed = 0  # the way to a place lies among those that are listed before it
        for reached in range(Board.reached, reach(piece, occupied)):
            rank = mem[piece + Piece.kind] + mem[reached]
            crossed |= _in_wake(piece, mem[reached], wake)
            if (crossed != 0) | (rank <= order):
                move(key, end, piece, rank)
                end += KEY_WORDS
    return end
