"""A tile puzzle as a permutation, and its paths as moves."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from ...moves import Move
from ..space import Space
from ..strategy import Strategy
from ..work import Progress, Work

Grid = list[list[int]]  # cells, in rows
MOST_SMALL_CELLS = 9  # up to here, a breadth-first search is always quick


class Frame(NamedTuple):
    """What puzzles that differ only in their start and their labels have in common."""

    height: int
    width: int
    home: int

    @property
    def cells(self) -> range:
        return range(self.height * self.width)

    def grid(self) -> Grid:
        return [list(self.cells[first : first + self.width]) for first in self.cells[:: self.width]]

    def distance(self, one: int, other: int) -> int:
        return abs(one // self.width - other // self.width) + abs(one % self.width - other % self.width)

    def neighbours(self, cell: int) -> list[int]:
        near = cell - self.width, cell - 1, cell + 1, cell + self.width
        return [other for other in near if other in self.cells and self.distance(cell, other) == 1]


def transposed(grid: Grid) -> Grid:
    return [list(column) for column in zip(*grid, strict=True)]


def cells_of(grid: Grid) -> list[int]:
    return [cell for row in grid for cell in row]


def is_large_tile_board(space: Space) -> bool:
    board = space.puzzle.start
    cells = board.height * board.width
    return (
        cells > MOST_SMALL_CELLS
        and min(board.height, board.width) > 1
        and len(space.crews) == len(space.start) == cells - 1
        and all(len(track) == cells for track in space.tracks)
        and space.full_goal() is not None
    )


@dataclass(frozen=True, order=True)
class TileBoard:
    frame: Frame
    tiles: tuple[int, ...]  # for each cell
    true_cells: tuple[int, ...]  # for each cell, its number on the puzzle's own board

    @classmethod
    def of(cls, space: Space) -> "TileBoard":
        """Turned and mirrored to a standard side up, so that all eight copies share their tables."""
        board, goal = space.puzzle.start, space.full_goal() or ()
        (home,) = set(range(board.height * board.width)).difference(goal)
        tile_at = dict(zip(space.start, goal, strict=True))

        def seen_as(grid: Grid) -> TileBoard:
            number = {true: cell for cell, true in enumerate(cells_of(grid))}
            tiles = tuple(number[tile_at.get(true, home)] for true in number)
            return cls(Frame(len(grid), len(grid[0]), number[home]), tiles, tuple(number))

        upright = Frame(board.height, board.width, home).grid()
        return min(
            seen_as([row[::across] for row in grid[::down]])
            for grid in (upright, transposed(upright))
            for down in (1, -1)
            for across in (1, -1)
        )

    @property
    def gap(self) -> int:
        return self.tiles.index(self.frame.home)

    @property
    def distance(self) -> int:
        """The sum of the tiles' distances from their cells."""
        frame = self.frame
        return sum(frame.distance(cell, tile) for cell, tile in enumerate(self.tiles) if tile != frame.home)


class TileStrategy(Strategy):
    @cached_property
    def board(self) -> TileBoard:
        return TileBoard.of(self.space)

    def offer(self, path: Sequence[int]) -> Work[bool]:
        """Takes a path that never steps straight back. Tells whether it is the shortest so far."""
        width, true_cells = self.space.puzzle.start.width, self.board.true_cells
        letters = {-width: "U", width: "D", -1: "L", 1: "R"}
        label_at = dict(zip(self.space.start, self.space.labels, strict=True))
        gap, moves, shared_move = true_cells[self.board.gap], [], cache(Move)
        for cell in map(true_cells.__getitem__, path):
            label_at[gap] = label_at.pop(cell)
            moves.append(shared_move(label_at[gap], letters[gap - cell]))
            gap = cell
            if self.budget.due():
                yield Progress("Searching")
        # Every metric counts these as they stand, and Findings.offer would regroup thousands in one slice.
        if better := self.findings.best is None or len(moves) < len(self.findings.best):
            self.findings.best = tuple(moves)
        return better
