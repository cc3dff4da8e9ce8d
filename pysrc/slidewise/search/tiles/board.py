"""A tile puzzle as a permutation, and its paths as moves."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from ...core.jobs import Job, Progress
from ...core.moves import Move
from ...core.tiles import is_tile_puzzle
from ..state_space import StateSpace
from ..strategy import Strategy

Grid = list[list[int]]  # cells, in rows
MOST_SMALL_CELLS = 9  # up to here, a breadth-first search is always quick


class Geometry(NamedTuple):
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


def is_large_tile_board(space: StateSpace) -> bool:
    board = space.puzzle.start
    is_large = board.height * board.width > MOST_SMALL_CELLS and min(board.height, board.width) > 1
    return is_large and is_tile_puzzle(space.rules)


@dataclass(frozen=True, order=True)
class TileBoard:
    geometry: Geometry
    tiles: tuple[int, ...]  # for each cell
    true_cells: tuple[int, ...]  # for each cell, its number on the puzzle's own board

    @classmethod
    def upright(cls, space: StateSpace) -> "TileBoard":
        """In the puzzle's own orientation."""
        board = space.puzzle.start
        goal = space.full_goal() or ()
        cells = range(board.height * board.width)
        (home,) = set(cells).difference(goal)
        tile_at = dict(zip(space.start, goal, strict=True))
        tiles = tuple(tile_at.get(cell, home) for cell in cells)
        return cls(Geometry(board.height, board.width, home), tiles, tuple(cells))

    @classmethod
    def of(cls, space: StateSpace) -> "TileBoard":
        """Turned and mirrored to a standard orientation, so that all eight share their pattern databases."""
        board = cls.upright(space)
        grid = board.geometry.grid()
        return min(
            board._renumbered([row[::across] for row in turned[::down]])
            for turned in (grid, transposed(grid))
            for down in (1, -1)
            for across in (1, -1)
        )

    def _renumbered(self, grid: Grid) -> "TileBoard":
        """With its cells laid out as in the grid."""
        number = {old: cell for cell, old in enumerate(cells_of(grid))}
        tiles = tuple(number[self.tiles[old]] for old in number)
        return TileBoard(Geometry(len(grid), len(grid[0]), number[self.geometry.home]), tiles, tuple(number))

    @property
    def gap(self) -> int:
        return self.tiles.index(self.geometry.home)

    @property
    def distance(self) -> int:
        """The sum of the tiles' distances from their cells."""
        geometry = self.geometry
        return sum(
            geometry.distance(cell, tile) for cell, tile in enumerate(self.tiles) if tile != geometry.home
        )


class TileStrategy(Strategy):
    @cached_property
    def board(self) -> TileBoard:
        return TileBoard.of(self.space)

    def offer(self, path: Sequence[int]) -> Job[bool]:
        """Takes a path that never steps straight back. Tells whether it is the shortest so far."""
        width = self.space.puzzle.start.width
        true_cells = self.board.true_cells
        letters = {-width: "U", width: "D", -1: "L", 1: "R"}
        label_at = dict(zip(self.space.start, self.space.labels, strict=True))
        shared_move = cache(Move)  # a long solution repeats few distinct moves
        gap = true_cells[self.board.gap]
        moves = []
        for cell in map(true_cells.__getitem__, path):
            label_at[gap] = label_at.pop(cell)
            moves.append(shared_move(label_at[gap], letters[gap - cell]))
            gap = cell
            if self.budget.due():
                yield Progress()
        return self.bounds.offer_counted(tuple(moves))
