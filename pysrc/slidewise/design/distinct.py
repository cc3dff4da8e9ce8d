"""Tells whether a puzzle is new: not a mirror image of an earlier one, nor one of its positions."""

from collections import defaultdict
from contextlib import suppress

from ..core.position import Position
from ..core.puzzle import Puzzle
from ..search.layered import LayeredSearch
from .images import images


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
