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
    most_left = 4  # at first, so that any board larger than 2×2 has at least one line
    while min(len(grid), len(grid[0])) > 1 and len(grid) * len(grid[0]) > most_left:
        if len(grid) == 2:
            grid = [list(column) for column in zip(*grid, strict=True)]
        if home in grid[0]:
            grid = grid[::-1]
        yield grid
        grid = grid[1:]
        most_left = MOST_LEFT
    yield grid
