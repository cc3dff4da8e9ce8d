"""Tells whether a puzzle is new: not a mirror image of an earlier one, nor one of its positions."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import product

from ..core.board import Board, Cell, Piece
from ..core.position import Position
from ..core.puzzle import Puzzle
from ..search.layered import LayeredSearch


def _image(puzzle: Puzzle, *, flip: bool, mirror: bool, transpose: bool) -> Puzzle:
    board = puzzle.start

    def image_of(cell: Cell) -> Cell:
        row = board.height - 1 - cell[0] if flip else cell[0]
        col = board.width - 1 - cell[1] if mirror else cell[1]
        return (col, row) if transpose else (row, col)

    def cells(own: Iterable[Cell]) -> tuple[Cell, ...]:
        return tuple(sorted(map(image_of, own)))

    def pieces(own: Iterable[Piece]) -> tuple[Piece, ...]:
        return tuple(Piece(piece.label, cells(piece.cells)) for piece in own)

    height, width = (board.width, board.height) if transpose else (board.height, board.width)
    start = Board(height, width, (), frozenset(cells(board.walls))).with_pieces(pieces(board.pieces))
    return replace(puzzle, start=start, goal=pieces(puzzle.goal))


def images(puzzle: Puzzle) -> Iterator[Puzzle]:
    """All eight rotations and reflections of a puzzle that has no gates or axes."""
    for flip, mirror, transpose in product((False, True), repeat=3):
        yield _image(puzzle, flip=flip, mirror=mirror, transpose=transpose)


def _fingerprint(puzzle: Puzzle, positions: int) -> int:
    """The same for all positions of one puzzle."""
    shapes = tuple(sorted(piece.shape for piece in puzzle.start.pieces))
    return hash((positions, shapes, puzzle.start.walls, frozenset(piece.cells for piece in puzzle.goal)))


class DistinctPuzzles:
    def __init__(self) -> None:
        self._by_fingerprint = defaultdict[int, list[Puzzle]](list)

    def admits(self, bfs: LayeredSearch) -> bool:
        """Whether the puzzle of an exhausted search is new. If so, it is remembered."""
        puzzle = bfs.space.puzzle
        for earlier in self._by_fingerprint.get(_fingerprint(puzzle, bfs.count), ()):
            for image in images(earlier):
                with suppress(KeyError):  # the image has another board, goal or set of pieces
                    if bfs.depth_of(bfs.space.state_of(Position(image))) is not None:
                        return False
        for fingerprint in {_fingerprint(image, bfs.count) for image in images(puzzle)}:
            self._by_fingerprint[fingerprint].append(puzzle)
        return True
