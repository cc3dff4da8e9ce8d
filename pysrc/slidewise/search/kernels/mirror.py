"""On a board that is its own mirror image, the lesser of a key and its image stands for both."""

from ...wasm.machine import field, mem, trailing_zeros
from .board import KEY_WORDS, MOST_PLACES, Board, Piece
from .hash_set import Hashing
from .keys import bare, copy, difference, word_of
from .moves import list_movable, move, reach, set_out

MIRRORED = 0
MOST_KEY_WORDS = MOST_PLACES // 6 + 1


class Mirror(Hashing):
    reflections = field()  # the address of a table, from each rank to its image
    twins = field()  # what to add to a piece's address, for the record that the image uses
    ranks = field()  # the address of a set of ranks, 32 to a word, which is left empty
    twin_at = field()  # the address of a table, from a rank of the image to its record
    symmetric = field()  # how many of the expanded keys are their own image
    image = field(MOST_KEY_WORDS)
    moved_image = field(MOST_KEY_WORDS)


def _reflected(rank: int) -> int:
    return mem[mem[Mirror.reflections] + rank]


def _set_out_image() -> None:
    """Its pieces are put in order through a set of ranks, since a sort's branches cannot be predicted."""
    for piece in range(Board.pieces, mem[Board.pieces_end], Piece.SIZE):
        rank = _reflected(mem[piece + Piece.rank])
        mem[mem[Mirror.ranks] + (rank >> 5)] |= 1 << (rank & 31)
    for word in range(KEY_WORDS):
        mem[Mirror.image + word] = -1 << 63 if word == 0 else 0
    for twin in range(
        Board.pieces + mem[Mirror.twins], mem[Board.pieces_end] + mem[Mirror.twins], Piece.SIZE
    ):
        part = mem[twin + Piece.kind] >> 5
        while not mem[mem[Mirror.ranks] + part]:
            part += 1
        bits = mem[mem[Mirror.ranks] + part]
        mem[mem[Mirror.ranks] + part] = bits & bits - 1
        rank = (part << 5) + trailing_zeros(bits)
        mem[twin + Piece.rank] = rank
        mem[mem[Mirror.twin_at] + rank] = twin
        mem[Mirror.image + word_of(twin)] += rank - mem[twin + Piece.kind] << mem[twin + Piece.shift]


def keep_lesser(key: int, image: int) -> None:
    is_less = 0
    for word in range(KEY_WORDS):
        own = bare(mem[key + word], word)
        other = bare(mem[image + word], word)
        is_less = (other < own) | (other == own) & is_less
    copy(key + (image - key) * is_less, key)


def make_lesser(key: int) -> None:
    set_out(key)
    _set_out_image()
    keep_lesser(key, Mirror.image)


def expand_mirrored(key: int, end: int, spent: int) -> int:
    occupied = set_out(key)
    _set_out_image()
    mem[Mirror.symmetric] += not difference(key, Mirror.image)
    for listed in range(Board.movable, list_movable(occupied, spent)):
        piece = mem[listed]
        twin = mem[mem[Mirror.twin_at] + _reflected(mem[piece + Piece.rank])]
        for reached in range(Board.reached, reach(piece, occupied)):
            rank = mem[piece + Piece.kind] + mem[reached]
            move(key, end, piece, rank)
            move(Mirror.image, Mirror.moved_image, twin, _reflected(rank))
            keep_lesser(end, Mirror.moved_image)
            end += KEY_WORDS
    return end
