"""Novelty gets a search out of the dead ends in which blocking cost alone gets stuck.

For each place of the lead and each placement of another piece, a table holds the set of placements that have
been seen with both. On a large board the table and its sets are indexed modulo their sizes, so something
new may pass for old.
"""

from ...wasm.machine import field, mem, wrapping_shift_left
from .blocking_cost import Heuristic, PieceClass, class_of, place_now
from .board import Board, Piece

MOST_SET_WORDS = 16

# Of staleness. It is 0 if the placement is new, 1 if only a pair that includes it is, and 2 if neither is.
DEGREES = 3


class Novelty(Heuristic):
    sets = field()
    set_count = field()  # a power of two, as is the next
    set_words = field()
    placements = field()  # of all classes together
    present = field(MOST_SET_WORDS)  # the set of placements of the position that is set out


def _number(piece: int, place: int) -> int:
    return mem[class_of(piece) + PieceClass.first_placement] + place


def note_placements() -> None:
    """Fills in Novelty.present."""
    for word in range(mem[Novelty.set_words]):
        mem[Novelty.present + word] = 0
    for piece in range(Board.pieces, mem[Board.pieces_end], Piece.SIZE):
        number = _number(piece, place_now(piece))
        mem[Novelty.present + (number >> 6 & (mem[Novelty.set_words] - 1))] |= wrapping_shift_left(1, number)


def staleness(piece: int, place: int) -> int:
    """The degree of staleness of the move that was last scored. It also records that move as seen."""
    number = mem[Heuristic.next_lead] * mem[Novelty.placements] + _number(piece, place)
    seen = mem[Novelty.sets] + (number & (mem[Novelty.set_count] - 1)) * mem[Novelty.set_words]
    old = 0
    new = 0
    for word in range(mem[Novelty.set_words]):
        old |= mem[seen + word]
        new |= mem[Novelty.present + word] & ~mem[seen + word]
        mem[seen + word] |= mem[Novelty.present + word]
    return (old != 0) + (new == 0)  # a sum, to avoid branches in the inner loop
