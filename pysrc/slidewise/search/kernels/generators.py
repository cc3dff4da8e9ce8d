"""What the breadth-first search asks of a move generator, sent to the one that it is compiled with."""

from ...wasm.machine import mem
from .bitboards import expand_bitboards, make_lesser_bitboards, write_bitboard_places
from .board import BITBOARDS, GENERATOR, VEHICLES, Board, Piece
from .keys import NO_TAG, place_of, tag_of
from .mirror import MIRRORED, expand_mirrored, make_lesser
from .moves import expand
from .vehicles import expand_vehicles


def neighbours(key: int, end: int, is_pruned: int) -> int:
    """Write them from `end` on, and give the new end. Pruning leaves out some that are not new."""
    if GENERATOR == VEHICLES:
        end = expand_vehicles(key, end, is_pruned)
    elif GENERATOR == BITBOARDS:
        end = expand_bitboards(key, end, is_pruned)
    elif MIRRORED:
        end = expand_mirrored(key, end, tag_of(key) if is_pruned else NO_TAG)
    else:
        end = expand(key, end, tag_of(key) if is_pruned else NO_TAG)
    return end


def stand_for_both(key: int) -> None:
    """In a mirrored search, replace a key by its image if that is less."""
    if MIRRORED:
        if GENERATOR == BITBOARDS:
            make_lesser_bitboards(key)
        else:
            make_lesser(key)


def write_places(key: int, end: int) -> int:
    """Write each piece's place from `end` on, and give the new end."""
    if GENERATOR == BITBOARDS:
        end = write_bitboard_places(key, end)
    else:
        for piece in range(Board.pieces, mem[Board.pieces_end], Piece.SIZE):
            mem[end] = place_of(key, piece)
            end += 1
    return end
