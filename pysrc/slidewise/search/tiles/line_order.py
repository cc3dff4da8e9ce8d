"""The order in which people finish numbered tiles: row by row, and the last two rows column by column."""

from collections.abc import Iterator

from ...core.board import Cell
from ...core.puzzle import Puzzle

Rectangle = list[list[Cell]]
MOST_LEFT = 8  # cells, which are then solved as one


def rectangles(puzzle: Puzzle) -> Iterator[Rectangle]:
    """Each is turned so that its first row is the line to finish. The last is finished whole.

    The gap's own line cannot be finished ahead of the rest, so the lines close in on it.
    """
    board = puzzle.start
    grid = [[(row, col) for col in range(board.width)] for row in range(board.height)]
    (home,) = {cell for row in grid for cell in row} - {piece.corner for piece in puzzle.goal}
    most_left = 0  # the first line is a stage however small the board
    while min(len(grid), len(grid[0])) > 1 and len(grid) * len(grid[0]) > max(4, most_left):
        grid = grid if len(grid) > 2 else [list(column) for column in zip(*grid, strict=True)]
        turned = grid[::-1] if home in grid[0] else grid
        yield turned
        grid, most_left = turned[1:], MOST_LEFT
    yield grid
