"""The method that cannot fail: place an outer row or column, and go on with the rectangle that is left."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from typing import TypeVar

from ...core.budget import Budget
from ...core.jobs import Job, Progress
from .board import Geometry, Grid, TileBoard, TileStrategy, cells_of, transposed

S = TypeVar("S", bound=Hashable)


def rectangles(geometry: Geometry) -> Iterator[Grid]:
    """Each is turned so that its first row is the line to place. They close in on the home, down to 2×2."""
    grid = geometry.grid()
    while True:
        if len(grid) < len(grid[0]):
            grid = transposed(grid)
        home_row = next(number for number, row in enumerate(grid) if geometry.home in row)
        if 2 * home_row < len(grid) - 1:  # start at the end that is farther from the home
            grid = grid[::-1]
        yield grid
        if len(grid) == 2:
            return
        grid = grid[1:]


def _shortest_path(start: S, onward: Callable[[S], Iterable[S]], is_end: Callable[[S], bool]) -> list[S]:
    """A breadth-first search, for an end that is known to be reachable. The path leaves out the start."""
    parents = {start: start}
    queue = [start]
    for state in queue:
        if is_end(state):
            path = []
            while state != start:
                path.append(state)
                state = parents[state]
            return path[::-1]
        for following in onward(state):
            if following not in parents:
                parents[following] = state
                queue.append(following)
    raise AssertionError("the gap is shut in")


class TileState:
    """A board that is being solved, and the path so far."""

    def __init__(self, board: TileBoard) -> None:
        self.geometry = board.geometry
        self.tiles = list(board.tiles)
        self.cell_of = {tile: cell for cell, tile in enumerate(board.tiles)}
        self._trail = [board.gap]  # the gap's first cell, and then the path
        # For each cell, its neighbours that are not locked.
        self._unlocked = [self.geometry.neighbours(cell) for cell in self.geometry.cells]

    @property
    def gap(self) -> int:
        return self._trail[-1]

    @property
    def path(self) -> list[int]:
        return self._trail[1:]

    def follow(self, path: Iterable[int]) -> None:
        for cell in path:
            gap, tile = self.gap, self.tiles[cell]
            self.tiles[gap], self.tiles[cell] = tile, self.geometry.home
            self.cell_of[tile], self.cell_of[self.geometry.home] = gap, cell
            if len(self._trail) > 1 and self._trail[-2] == cell:  # it undoes the last step
                self._trail.pop()
            else:
                self._trail.append(cell)

    def has_placed(self, tiles: Iterable[int]) -> bool:
        return all(self.tiles[tile] == tile for tile in tiles)

    def place_line(self, grid: Grid, budget: Budget) -> Job[None]:
        """Places and locks the first row of one of the `rectangles`, or solves the last of them."""
        if len(grid) == 2:
            self._turn_square(cells_of(grid))
            return
        *singles, inner, corner = grid[0]
        for tile in singles:
            self._bring(tile, tile)
            self._lock(tile)
            if budget.due():
                yield Progress()
        if not self.has_placed((inner, corner)):
            self._place_pair(inner, corner, [cell for row in grid[:3] for cell in row[-2:]])
        self._lock(inner)
        self._lock(corner)

    def _lock(self, cell: int) -> None:
        for near in self._unlocked[cell]:
            self._unlocked[near].remove(cell)

    def _move_gap(self, ends: Collection[int], avoided: Collection[int]) -> None:
        def onward(cell: int) -> list[int]:
            return [near for near in self._unlocked[cell] if near not in avoided]

        self.follow(_shortest_path(self.gap, onward, ends.__contains__))

    def _step_tile(self, tile: int, target: int, *avoided: int) -> None:
        """Moves a tile to the nearer cell that the gap reaches first. That zigzags, which is cheapest."""
        cell = self.cell_of[tile]
        distance = self.geometry.distance
        nearer = [near for near in self._unlocked[cell] if distance(near, target) < distance(cell, target)]
        self._move_gap(nearer, (cell, *avoided))
        self.follow([cell])

    def _bring(self, tile: int, target: int) -> None:
        while self.cell_of[tile] != target:
            self._step_tile(tile, target)

    def _place_pair(self, inner: int, corner: int, window: list[int]) -> None:
        """The last two of a line go in together. In a window of 3×2 cells, two tiles can be put anywhere."""
        self._bring(inner, corner)
        while self.cell_of[corner] not in window:
            self._step_tile(corner, window[-1], corner)
        self._move_gap(window, (corner, self.cell_of[corner]))

        def onward(cells: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
            gap, *pair = cells
            for near in self._unlocked[gap]:
                if near in window:
                    yield near, *(gap if cell == near else cell for cell in pair)

        start: tuple[int, ...] = self.gap, self.cell_of[inner], self.cell_of[corner]
        path = _shortest_path(start, onward, lambda cells: cells[1:] == (inner, corner))
        self.follow(cells[0] for cells in path)

    def _turn_square(self, square: list[int]) -> None:
        """Solves the last 2×2. With the right parity, placing one tile and the gap places the other two."""
        tile = next(tile for tile in square if tile != self.geometry.home)

        def onward(cells: tuple[int, int]) -> list[tuple[int, int]]:
            gap, cell = cells
            return [(near, gap if near == cell else cell) for near in self._unlocked[gap]]

        path = _shortest_path(
            (self.gap, self.cell_of[tile]), onward, lambda at: at == (self.geometry.home, tile)
        )
        self.follow(gap for gap, _ in path)


class LineByLine(TileStrategy):
    def run(self) -> Job[None]:
        self.bounds.raise_bound(self.board.distance)  # in every metric, since each move is one step
        state = TileState(self.board)
        for grid in rectangles(self.board.geometry):
            yield from state.place_line(grid, self.budget)
        yield from self.offer(state.path)
