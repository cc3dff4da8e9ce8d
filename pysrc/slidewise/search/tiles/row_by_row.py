"""Numbered tiles as people solve them: a line at a time, never disturbing a finished one."""

from contextlib import closing
from functools import cached_property
from math import perm

from ...core.board import Board, Cell, Piece
from ...core.jobs import Job
from ...core.puzzle import Puzzle
from ..engines import open_bfs
from ..exact import ExactSearch
from ..state_space import StateSpace
from .board import TileBoard, TileStrategy
from .line_by_line import TileState
from .line_order import Rectangle, rectangles

# A line is finished in the fewest moves if its tiles and the gap have at most so many arrangements, as those
# of a 15-puzzle's top row do.
MOST_ARRANGEMENTS = 600_000


class RowByRow(TileStrategy):
    """For a solvable tile puzzle of at least two rows and two columns."""

    @cached_property
    def board(self) -> TileBoard:
        return TileBoard.upright(self.space)

    def run(self) -> Job[None]:
        self.bounds.raise_bound(self.board.distance)
        state = TileState(self.board)
        *with_lines, rest = rectangles(self.space.puzzle)
        for grid in with_lines:
            if perm(len(grid) * len(grid[0]), len(grid[0]) + 1) <= MOST_ARRANGEMENTS:
                yield from self._place_in_fewest_moves(state, grid, grid[0])
            yield from state.place_line([list(map(self._number, row)) for row in grid], self.budget)
        yield from self._place_in_fewest_moves(state, rest, [cell for row in rest for cell in row])
        yield from self.offer(state.path)

    def _number(self, cell: Cell) -> int:
        return cell[0] * self.board.geometry.width + cell[1]

    def _place_in_fewest_moves(self, state: TileState, grid: Rectangle, wanted: list[Cell]) -> Job[None]:
        """Puts the right tiles in the wanted cells, by a search of that rectangle alone."""
        if state.has_placed(map(self._number, wanted)):
            return
        space = StateSpace(self._subpuzzle(state, grid, wanted))
        with closing(ExactSearch(open_bfs(space, self.budget), None)) as search:
            path = yield from search.run(self.budget)
            self.visited = max(self.visited, search.visited)
        if path is None:
            raise AssertionError("a line of a solvable tile puzzle cannot be finished")
        for move in space.moves_along(path):
            state.follow([state.cell_of[int(move.piece)]])

    def _subpuzzle(self, state: TileState, grid: Rectangle, wanted: list[Cell]) -> Puzzle:
        """Its goal names only the wanted tiles, so that all the others are interchangeable."""
        cells = sorted(cell for row in grid for cell in row)
        (top, left), (bottom, right) = cells[0], cells[-1]

        def pieces(tile_at: dict[Cell, int]) -> tuple[Piece, ...]:
            tiles = ((cell, tile) for cell, tile in tile_at.items() if tile != state.geometry.home)
            return tuple(Piece(str(tile), ((row - top, col - left),)) for (row, col), tile in tiles)

        start = pieces({cell: state.tiles[self._number(cell)] for cell in cells})
        goal = pieces({cell: self._number(cell) for cell in sorted(wanted)})
        board = Board(bottom - top + 1, right - left + 1, start)
        return Puzzle(board, goal, rules="blocks", match="label", metric="step")
