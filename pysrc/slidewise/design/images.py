"""The mirror images and turns of a puzzle."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from ..core.board import Board, Cell, Piece
from ..core.puzzle import Axis, Puzzle

TRANSPOSED_AXES: dict[Axis, Axis] = {"horizontal": "vertical", "vertical": "horizontal", "both": "both"}


class Symmetry(NamedTuple):
    """One of the eight of a square."""

    flips: bool  # top to bottom
    mirrors: bool  # left to right
    transposes: bool

    def of(self, puzzle: Puzzle) -> Puzzle:
        board = puzzle.start

        def image_of(cell: Cell) -> Cell:
            row = board.height - 1 - cell[0] if self.flips else cell[0]
            col = board.width - 1 - cell[1] if self.mirrors else cell[1]
            return (col, row) if self.transposes else (row, col)

        def pieces(own: Iterable[Piece]) -> tuple[Piece, ...]:
            return tuple(Piece(piece.label, tuple(sorted(map(image_of, piece.cells)))) for piece in own)

        height, width = (board.width, board.height) if self.transposes else (board.height, board.width)
        walls, gates = frozenset(map(image_of, board.walls)), frozenset(map(image_of, board.gates))
        axes = tuple(
            (label, TRANSPOSED_AXES[axis] if self.transposes else axis) for label, axis in puzzle.axes
        )
        start = Board(height, width, (), walls, gates).with_pieces(pieces(board.pieces))
        return replace(puzzle, start=start, goal=pieces(puzzle.goal), axes=axes)


SYMMETRIES = [Symmetry(*choice) for choice in product((False, True), repeat=3)]


def images(puzzle: Puzzle) -> Iterator[Puzzle]:
    """All eight, the puzzle itself first."""
    return (symmetry.of(puzzle) for symmetry in SYMMETRIES)


def _tray_and_goal(puzzle: Puzzle) -> object:
    board = puzzle.start
    return board.height, board.width, board.walls, board.gates, {piece.cells for piece in puzzle.goal}


def symmetries_of(puzzle: Puzzle) -> list[Symmetry]:
    """Those that leave the tray and the cells of the goal's pieces as they are. The first changes nothing."""
    return [each for each in SYMMETRIES if _tray_and_goal(each.of(puzzle)) == _tray_and_goal(puzzle)]
