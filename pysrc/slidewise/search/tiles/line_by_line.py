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
        grid = grid if len(grid) >= len(grid[0]) else transposed(grid)
        home_row = next(number for number, row in enumerate(grid) if geometry.home in row)
        grid = grid if 2 * home_row >= len(grid) - 1 else grid[::-1]
        yield grid
        if len(grid) == 2:
            return
        grid = grid[1:]


def _shortest_way(start: S, onward: Callable[[S], Iterable[S]], is_end: Callable[[S], bool]) -> list[S]:
    """Without the start. There must be one."""
    parents, queue, way = {start: start}, [start], []
    for state in queue:
        if is_end(state):
            while state != start:
                way.append(state)
                state = parents[state]
            return way[::-1]
        for following in onward(state):
            if following not in parents:
                parents[following] = state
                queue.append(following)
    raise AssertionError("the gap is shut in")


class TileState:
    """A board that is being solved, and the path so far."""

    def __init__(self, board: TileBoard) -> None:
        self.geometry, self.tiles = board.geometry, list(board.tiles)
        self.cell_of = {tile: cell for cell, tile in enumerate(board.tiles)}
        self._trail = [board.gap]
        self._open = [
            self.geometry.neighbours(cell) for cell in self.geometry.cells
        ]  # those that are not locked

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
            if self._trail[-2:-1] == [cell]:
                self._trail.pop()
            else:
                self._trail.append(cell)

    def has_placed(self, tiles: Iterable[int]) -> bool:
        return all(self.tiles[tile] == tile for tile in tiles)

    def place_line(self, grid: Grid, budget: Budget) -> Job[None]:
        """The first row of the next of the `rectangles`, or the whole of the last."""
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
        for near in self._open[cell]:
            self._open[near].remove(cell)

    def _lead_gap(self, ends: Collection[int], spared: Collection[int]) -> None:
        def onward(cell: int) -> list[int]:
            return [near for near in self._open[cell] if near not in spared]

        self.follow(_shortest_way(self.gap, onward, ends.__contains__))

    def _nudge(self, tile: int, target: int, *spared: int) -> None:
        """One cell nearer, by whichever side the gap gets to first. That zigzags, which is cheapest."""
        cell, distance = self.cell_of[tile], self.geometry.distance
        nearer = [near for near in self._open[cell] if distance(near, target) < distance(cell, target)]
        self._lead_gap(nearer, (cell, *spared))
        self.follow([cell])

    def _bring(self, tile: int, target: int) -> None:
        while self.cell_of[tile] != target:
            self._nudge(tile, target)

    def _place_pair(self, inner: int, corner: int, window: list[int]) -> None:
        """The last two of a line go in together. In a window of 3×2 cells, two tiles can be put anywhere."""
        self._bring(inner, corner)
        while self.cell_of[corner] not in window:
            self._nudge(corner, window[-1], corner)
        self._lead_gap(window, (corner, self.cell_of[corner]))

        def onward(cells: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
            gap, *pair = cells
            for near in self._open[gap]:
                if near in window:
                    yield near, *(gap if cell == near else cell for cell in pair)

        start: tuple[int, ...] = self.gap, self.cell_of[inner], self.cell_of[corner]
        way = _shortest_way(start, onward, lambda cells: cells[1:] == (inner, corner))
        self.follow(cells[0] for cells in way)

    def _turn_square(self, square: list[int]) -> None:
        """With the right parity, one tile and the gap in their cells put the other two in theirs."""
        tile = next(tile for tile in square if tile != self.geometry.home)

        def onward(cells: tuple[int, int]) -> list[tuple[int, int]]:
            gap, cell = cells
            return [(near, gap if near == cell else cell) for near in self._open[gap]]

        way = _shortest_way(
            (self.gap, self.cell_of[tile]), onward, lambda at: at == (self.geometry.home, tile)
        )
        self.follow(gap for gap, _ in way)


class LineByLine(TileStrategy):
    def run(self) -> Job[None]:
        self.bounds.raise_bound(self.board.distance)  # in every metric, since each move is one step
        state = TileState(self.board)
        for grid in rectangles(self.board.geometry):
            yield from state.place_line(grid, self.budget)
        yield from self.offer(state.path)
