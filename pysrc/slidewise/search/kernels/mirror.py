"""On a board that is its own mirror image, the lesser of a key and its image stands for both."""

from ...wasm.machine import field, mem
from .board import KEY_WORDS, MOST_PLACES, Board, Piece
from .hash_set import Hashing
from .keys import bare, copy, difference, word_of
from .moves import list_movable, move, reach, set_out

MIRRORED = 0
MOST_KEY_WORDS = MOST_PLACES // 6 + 1


class Mirror(Hashing):
    reflections = field()  # the address of a table, from each rank to its image
    twins = field()  # what to add to a piece's address, for the record that the image uses
    symmetric = field()  # how many of the expanded keys are their own image
    image = field(MOST_KEY_WORDS)
    moved_image = field(MOST_KEY_WORDS)


def _reflected(rank: int) -> int:
    return mem[mem[Mirror.reflections] + rank]


def _set_out_image() -> None:
    first = Board.pieces + mem[Mirror.twins]
    for piece in range(Board.pieces, mem[Board.pieces_end], Piece.SIZE):
        rank = _reflected(mem[piece + Piece.rank])
        twin = piece + mem[Mirror.twins]
        while mem[twin - Piece.SIZE + Piece.rank] > rank:
            mem[twin + Piece.rank] = mem[twin - Piece.SIZE + Piece.rank]
            twin -= Piece.SIZE
        mem[twin + Piece.rank] = rank
    for word in range(KEY_WORDS):
        mem[Mirror.image + word] = -1 << 63 if word == 0 else 0
    for twin in range(first, mem[Board.pieces_end] + mem[Mirror.twins], Piece.SIZE):
        place = mem[twin + Piece.rank] - mem[twin + Piece.kind]
        mem[Mirror.image + word_of(twin)] += place << mem[twin + Piece.shift]


def _keep_lesser(key: int, image: int) -> None:
    is_less = 0
    for word in range(KEY_WORDS):
        own = bare(mem[key + word], word)
        other = bare(mem[image + word], word)
        is_less = (other < own) | (other == own) & is_less
    copy(key + (image - key) * is_less, key)


def make_lesser(key: int) -> None:
    set_out(key)
    _set_out_image()
    _keep_lesser(key, Mirror.image)


def expand_mirrored(key: int, end: int, spent: int) -> int:
    occupied = set_out(key)
    _set_out_image()
    mem[Mirror.symmetric] += not difference(key, Mirror.image)
    for listed in range(Board.movable, list_movable(occupied, spent)):
        piece = mem[listed]
        twin = Board.pieces + mem[Mirror.twins]
        while mem[twin + Piece.rank] != _reflected(mem[piece + Piece.rank]):
            twin += Piece.SIZE
        for reached in range(Board.reached, reach(piece, occupied)):
            rank = mem[piece + Piece.kind] + mem[reached]
            move(key, end, piece, rank)
            move(Mirror.image, Mirror.moved_image, twin, _reflected(rank))
            _keep_lesser(end, Mirror.moved_image)
            end += KEY_WORDS
    return end
