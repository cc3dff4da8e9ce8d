"""Tells whether a puzzle is new: not a mirror image of an earlier one, nor one of its positions."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import product

from ..board import Board, Cell, Piece
from ..position import Position
from ..puzzle import Puzzle
from ..search.sweep import Sweep


def _image(puzzle: Puzzle, flip: bool, mirror: bool, transpose: bool) -> Puzzle:
    board, order = puzzle.start, -1 if transpose else 1
    rows, cols = range(board.height)[:: -1 if flip else 1], range(board.width)[:: -1 if mirror else 1]

    def cells(own: Iterable[Cell]) -> tuple[Cell, ...]:
        return tuple(sorted((cols[c], rows[r]) if transpose else (rows[r], cols[c]) for r, c in own))

    def pieces(own: Iterable[Piece]) -> tuple[Piece, ...]:
        return tuple(Piece(piece.label, cells(piece.cells)) for piece in own)

    height, width = (board.height, board.width)[::order]
    start = Board(height, width, (), frozenset(cells(board.walls))).with_pieces(pieces(board.pieces))
    return replace(puzzle, start=start, goal=pieces(puzzle.goal))


def images(puzzle: Puzzle) -> Iterator[Puzzle]:
    """All eight ways to turn and mirror a puzzle that has no gates or axes."""
    return (_image(puzzle, *way) for way in product((False, True), repeat=3))


def _likeness(puzzle: Puzzle, positions: int) -> int:
    """The same for all positions of one puzzle."""
    shapes = tuple(sorted(piece.shape for piece in puzzle.start.pieces))
    return hash((positions, shapes, puzzle.start.walls, frozenset(piece.cells for piece in puzzle.goal)))


class Register:
    def __init__(self) -> None:
        self._alike = defaultdict[int, list[Puzzle]](list)

    def admits(self, sweep: Sweep) -> bool:
        """Enters the puzzle of an exhausted sweep, if it is new."""
        puzzle = sweep.space.puzzle
        for earlier in self._alike.get(_likeness(puzzle, sweep.count), ()):
            for image in images(earlier):
                with suppress(KeyError):  # it is of another game
                    if sweep.depth_of(sweep.space.state_of(Position(image))) is not None:
                        return False
        for likeness in {_likeness(image, sweep.count) for image in images(puzzle)}:
            self._alike[likeness].append(puzzle)
        return True
