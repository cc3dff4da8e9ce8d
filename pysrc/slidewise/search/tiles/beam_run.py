"""One run of the beam kernel, which brings the tiles of a rectangle as near to their cells as it can."""

from math import hypot
from random import Random
from typing import NamedTuple

from ...core.budget import Budget
from ...core.jobs import Job, Progress
from ...wasm.hosts import PAGE_WORDS, Instance
from ..compiled.running import Slicer
from ..kernels.tiles.beam import (
    DIRECTIONS,
    INFINITE,
    MOST_CHILDREN,
    NO_CELL,
    PENALTY_SHIFT,
    Beam,
    Cell,
    Child,
    Node,
    Tile,
)
from .board import Grid, TileBoard, cells_of
from .line_by_line import TileState

COST_UNIT = 256  # the cost of a tile that is one step from its cell; costs are whole numbers
SEEN_PER_NODE = 8
DEPTH_PER_DISTANCE, SPARE_DEPTH = 3, 50
STEPS_OF_PATIENCE = 2  # for each row and column


class Parameters(NamedTuple):
    """The constants of the cost."""

    power: float  # of a tile's distance
    roundness: float  # from 0, for distance along rows and columns, to 1, as the crow flies
    penalty: float  # that a cell gains when a whole layer has its gap there, in units of COST_UNIT

    def tile_cost(self, down: int, across: int) -> int:
        distance = (1 - self.roundness) * (abs(down) + abs(across)) + self.roundness * hypot(down, across)
        return round(COST_UNIT * float(distance**self.power))


class BeamLayout:
    """Where the parts of the kernel's memory begin. It has room for the whole board."""

    def __init__(self, board: TileBoard, width: int) -> None:
        cells = len(board.tiles)
        side = max(board.geometry.height, board.geometry.width)
        self.tile_octets = 1 if cells <= 256 else 2
        layer_words = width * self.node_words(cells)
        self.width = width  # of the beam
        self.side = side
        self.most_depth = DEPTH_PER_DISTANCE * board.distance + SPARE_DEPTH
        self.seen_bits = (SEEN_PER_NODE * width).bit_length()
        self.tiles = Beam.SIZE
        self.cells = self.tiles + cells * Tile.SIZE
        self.costs = self.cells + cells * Cell.SIZE
        self.path = self.costs + (2 * side) ** 2
        self.layer = self.path + self.most_depth // 8 + 1
        self.next_layer = self.layer + layer_words
        self.children = self.next_layer + layer_words
        self.seen = self.children + (MOST_CHILDREN * width + 1) * Child.SIZE
        self.links = self.seen + 2**self.seen_bits
        self.words = self.links + width * self.most_depth // 2 + 1
        self.bytes: int = 8 * (self.words + PAGE_WORDS)

    def node_words(self, cells: int) -> int:
        return Node.SIZE + (cells * self.tile_octets + 7) // 8


class BeamRun:
    def __init__(
        self, machine: Instance, layout: BeamLayout, state: TileState, parameters: Parameters, random: Random
    ) -> None:
        self._machine = machine
        self._layout = layout
        self._state = state
        self._parameters = parameters
        self._random = random
        # One table serves all tiles: the cost of each offset between a tile and its cell, row by row.
        self._offsets = range(-layout.side, layout.side)
        self._costs = [
            parameters.tile_cost(down, across) for down in self._offsets for across in self._offsets
        ]
        self._centre = self._costs.index(0)
        self.visited = 0
        machine.reserve(layout.words)
        machine.put(layout.costs, *self._costs)

    def settle(self, grid: Grid, budget: Budget) -> Job[None]:
        """Plays the moves that lead to the cheapest board that the beam finds."""
        machine, state = self._machine, self._state
        cells = cells_of(grid)
        self._write_rectangle(grid)
        yield from Slicer(machine, budget).until("advance")
        self.visited += machine.numbers(Beam.visited, 1)[0]
        length = machine.call("trace", self._layout.path)
        gap = cells.index(state.gap)
        strides = -len(grid[0]), -1, 1, len(grid[0])
        for direction in machine.read(self._layout.path, length // 8 + 1)[:length]:
            gap += strides[direction]
            state.follow([cells[gap]])
            if budget.due():
                yield Progress()

    def _write_rectangle(self, grid: Grid) -> None:
        # The difference of two cells' coordinates is an offset from the centre of the table of costs.
        coordinates = {
            cell: down * len(self._offsets) + across
            for down, row in enumerate(grid)
            for across, cell in enumerate(row)
        }
        cost = self._present_cost(coordinates)
        self._write_header(grid, cost)
        self._write_tiles(coordinates)
        self._write_cells(coordinates)
        self._write_root(cells_of(grid), cost)

    def _present_cost(self, coordinates: dict[int, int]) -> int:
        state = self._state
        tiles = (tile for tile in coordinates if tile != state.geometry.home)
        offsets = (coordinates[state.cell_of[tile]] - coordinates[tile] for tile in tiles)
        return sum(self._costs[self._centre + offset] for offset in offsets)

    def _write_header(self, grid: Grid, cost: int) -> None:
        layout = self._layout
        header = Beam.packed(
            width=layout.width,
            node_words=layout.node_words(len(grid) * len(grid[0])),
            most_depth=layout.most_depth,
            penalty=round(self._parameters.penalty * COST_UNIT * 2**PENALTY_SHIFT / layout.width),
            patience=STEPS_OF_PATIENCE * (len(grid) + len(grid[0])),
            tiles=layout.tiles,
            cells=layout.cells,
            layer=layout.layer,
            next_layer=layout.next_layer,
            children=layout.children,
            seen=layout.seen,
            seen_shift=64 - layout.seen_bits,
            links=2 * layout.links,
            node_count=1,
            lowest=INFINITE,
            best_cost=cost,
        )
        self._machine.write(0, header)

    def _write_tiles(self, coordinates: dict[int, int]) -> None:
        centre = self._layout.costs + self._centre
        records = (
            Tile.packed(costs=centre - coordinate, salt=self._salt()) for coordinate in coordinates.values()
        )
        self._machine.write(self._layout.tiles, b"".join(records))

    def _write_cells(self, coordinates: dict[int, int]) -> None:
        number_at = {coordinate: number for number, coordinate in enumerate(coordinates.values())}
        strides = -len(self._offsets), -1, 1, len(self._offsets)
        words = [0] * (len(number_at) * Cell.SIZE)
        words[Cell.coordinate :: Cell.SIZE] = number_at
        words[Cell.salt :: Cell.SIZE] = [self._salt() for _ in number_at]
        for direction, stride in enumerate(strides):
            neighbours = [number_at.get(coordinate + stride, NO_CELL) for coordinate in number_at]
            words[Cell.neighbours + direction :: Cell.SIZE] = neighbours
        self._machine.put(self._layout.cells, *words)

    def _write_root(self, cells: list[int], cost: int) -> None:
        layout, state = self._layout, self._state
        numbers = {tile: number.to_bytes(layout.tile_octets, "little") for number, tile in enumerate(cells)}
        # No direction has the number DIRECTIONS, so the root may move in any.
        root = Node.packed(cost=cost, signature=self._salt(), gap=cells.index(state.gap), back=DIRECTIONS)
        self._machine.write(layout.layer, root + b"".join(numbers[state.tiles[cell]] for cell in cells))

    def _salt(self) -> int:
        return self._random.getrandbits(62)
