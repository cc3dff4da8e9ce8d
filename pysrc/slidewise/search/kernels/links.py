"""A link is a move in one word: the number of the position that it is made in, a piece, and a place."""

from ...wasm.machine import mem
from .board import MOST_PLACES, PLACE_BITS, Board, Piece
from .moves import move, set_out

MOVE_BITS = 2 * PLACE_BITS


def linked(parent: int, piece: int, place: int) -> int:
    return (parent * MOST_PLACES + (piece - Board.pieces) // Piece.SIZE) * MOST_PLACES + place


def piece_of(link: int) -> int:
    return Board.pieces + (link >> PLACE_BITS & (MOST_PLACES - 1)) * Piece.SIZE


def follow(link: int, parent_key: int, key: int) -> None:
    """Writes at `key` the position that the link's move leads to."""
    set_out(parent_key)
    piece = piece_of(link)
    move(parent_key, key, piece, mem[piece + Piece.kind] + (link & (MOST_PLACES - 1)))
