"""Of two moves that can be made in either order, a breadth-first search need only try one order.

A key's tag names the piece that has just moved. Its wake is every cell that it could now cross, and so
includes the way that it came. A move that keeps out of the wake could have been made first, and is left out
if it ends at a higher rank. Of all the last moves that lead to a position, the lowest is never left out.

This saves two thirds of the look-ups among vehicles. Among blocks, which crowd round a few gaps, it costs
more than it saves.
"""

from ...wasm.machine import mem
from .board import CELL_WORDS, KEY_WORDS, METRIC, STEP, Board, Piece, Place
from .keys import LAST
from .moves import can_step, move, reach, set_out, toggled

NO_ORDER = 1 << 40
# A step is one word: its direction, a flag, and the addresses of its piece and of the place that it leaves.
CROSSED = 2
PIECE = 2
ORIGIN = 24


def _last_moved(key: int) -> int:
    """Or the record before the first piece, if the key has no tag."""
    number = (mem[key + LAST] & ~mem[Board.untagged]) >> mem[Board.tag_shift]
    return Board.before_pieces + number * Piece.SIZE


def _covers(piece: int, place: int) -> int:
    return mem[piece + Piece.domain] + place * Place.SIZE + Place.covers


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


def _in_wake(here: int, wake: int) -> int:
    cells = here + Place.covers
    bits = mem[cells] & wake
    for word in range(1, CELL_WORDS):
        bits |= mem[cells + word] & mem[Board.wake + word]
    return bits


def _list_first_steps(occupied: int, last: int) -> int:
    end = Board.steps
    for piece in range(Board.pieces, mem[Board.pieces_end], Piece.SIZE):
        here = mem[piece + Piece.here]
        for direction in range(2):
            mem[end] = (here << ORIGIN | piece << PIECE) + direction
            end += can_step(here, direction, occupied) & (piece != last)
    return end


def expand_onward(key: int, end: int) -> int:
    """As `expand`, but only with what the next layer cannot do without."""
    occupied = set_out(key)
    last = _last_moved(key)
    order = NO_ORDER if last == Board.before_pieces else mem[last + Piece.rank]
    wake = _wake_of(last, occupied)
    # Where a slide ends cannot be predicted. So all of them share one queue of steps, and one loop.
    step = Board.steps
    listed = _list_first_steps(occupied, last)
    while step < listed:
        piece = mem[step] >> PIECE & (1 << ORIGIN - PIECE) - 1
        direction = mem[step] & 1
        place = mem[(mem[step] >> ORIGIN) + Place.onward + direction]
        here = mem[piece + Piece.domain] + place * Place.SIZE
        rank = mem[piece + Piece.kind] + place
        crossed = mem[step] & CROSSED | CROSSED * (_in_wake(here, wake) != 0)
        move(key, end, piece, rank)
        end += KEY_WORDS * ((crossed != 0) | (rank <= order))
        if METRIC != STEP:
            others = toggled(mem[piece + Piece.here], occupied)
            mem[listed] = here << ORIGIN | piece << PIECE | crossed | direction
            listed += can_step(here, direction, others) & (mem[here + Place.onward + direction] != place)
            toggled(mem[piece + Piece.here], others)
        step += 1
    return end
