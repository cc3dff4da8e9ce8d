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
    WEAR_SHIFT,
    Beam,
    Cell,
    Child,
    Node,
    Tile,
)
from .board import Grid, TileBoard, cells_of
from .line_by_line import TileState

PULL_UNIT = 256  # costs are whole numbers
SEEN_PER_NODE = 8
DEPTH_PER_DISTANCE, SPARE_DEPTH = 3, 50
STEPS_OF_PATIENCE = 2  # for each row and column


class Parameters(NamedTuple):
    """The constants of the cost."""

    power: float  # of a tile's distance
    roundness: float  # from 0, for distance along rows and columns, to 1, as the crow flies
    wear: float  # of a cell in which a whole layer has its gap, in steps of a tile

    def pull(self, down: int, across: int) -> int:
        distance = (1 - self.roundness) * (abs(down) + abs(across)) + self.roundness * hypot(down, across)
        return round(PULL_UNIT * float(distance**self.power))


class BeamLayout:
    """Where the parts of the kernel's memory begin. It has room for the whole board."""

    def __init__(self, board: TileBoard, width: int) -> None:
        cells, side = len(board.tiles), max(board.geometry.height, board.geometry.width)
        self.tile_octets = 1 if cells <= 256 else 2
        layer_words = width * self.node_words(cells)
        self.width, self.side = width, side
        self.most_depth = DEPTH_PER_DISTANCE * board.distance + SPARE_DEPTH
        self.seen_bits = (SEEN_PER_NODE * width).bit_length()
        self.tiles = Beam.SIZE
        self.cells = self.tiles + cells * Tile.SIZE
        self.pulls = self.cells + cells * Cell.SIZE
        self.path = self.pulls + (2 * side) ** 2
        self.layer = self.path + self.most_depth // 8 + 1
        self.next_layer = self.layer + layer_words
        self.children = self.next_layer + layer_words
        self.seen = self.children + (MOST_CHILDREN * width + 1) * Child.SIZE
        self.links = self.seen + 2**self.seen_bits
        self.words = self.links + width * self.most_depth // 2 + 1
        self.bytes: int = 8 * (self.words + PAGE_WORDS)

    def node_words(self, cells: int) -> int:
        return Node.SIZE + -(-cells * self.tile_octets // 8)


class BeamRun:
    def __init__(
        self, machine: Instance, space: BeamLayout, state: TileState, parameters: Parameters, random: Random
    ) -> None:
        self._machine, self._space, self._state, self._parameters, self._random = (
            machine,
            space,
            state,
            parameters,
            random,
        )
        self._offsets = range(-space.side, space.side)
        self._pulls = [parameters.pull(down, across) for down in self._offsets for across in self._offsets]
        self._centre = self._pulls.index(0)
        self.visited = 0
        machine.reserve(space.words)
        machine.put(space.pulls, *self._pulls)

    def settle(self, grid: Grid, budget: Budget) -> Job[None]:
        """Moves the tray on to the cheapest board that the beam comes by."""
        machine, state, cells = self._machine, self._state, cells_of(grid)
        self._lay_out(grid)
        yield from Slicer(machine, budget).until("advance")
        self.visited += machine.numbers(Beam.visited, 1)[0]
        length, gap = machine.call("trace", self._space.path), cells.index(state.gap)
        strides = -len(grid[0]), -1, 1, len(grid[0])
        for direction in machine.read(self._space.path, length // 8 + 1)[:length]:
            gap += strides[direction]
            state.follow([cells[gap]])
            if budget.due():
                yield Progress()

    def _lay_out(self, grid: Grid) -> None:
        machine, space, state, cells = self._machine, self._space, self._state, cells_of(grid)
        coordinates = {
            cell: down * len(self._offsets) + across
            for down, row in enumerate(grid)
            for across, cell in enumerate(row)
        }
        offsets = (
            coordinates[state.cell_of[tile]] - coordinates[tile]
            for tile in cells
            if tile != state.geometry.home
        )
        cost = sum(self._pulls[self._centre + offset] for offset in offsets)
        header = Beam.packed(
            width=space.width,
            node_words=space.node_words(len(cells)),
            most_depth=space.most_depth,
            wear=round(self._parameters.wear * PULL_UNIT * 2**WEAR_SHIFT / space.width),
            patience=STEPS_OF_PATIENCE * (len(grid) + len(grid[0])),
            tiles=space.tiles,
            cells=space.cells,
            layer=space.layer,
            next_layer=space.next_layer,
            children=space.children,
            seen=space.seen,
            seen_shift=64 - space.seen_bits,
            links=2 * space.links,
            node_count=1,
            lowest=INFINITE,
            best_cost=cost,
        )
        machine.write(0, header)
        origins = (space.pulls + self._centre - coordinates[tile] for tile in cells)
        machine.write(space.tiles, b"".join(Tile.packed(pulls=at, salt=self._salt()) for at in origins))
        self._lay_cells(coordinates)
        numbers = {tile: number.to_bytes(space.tile_octets, "little") for number, tile in enumerate(cells)}
        root = Node.packed(cost=cost, signature=self._salt(), gap=cells.index(state.gap), back=DIRECTIONS)
        machine.write(space.layer, root + b"".join(numbers[state.tiles[cell]] for cell in cells))

    def _lay_cells(self, coordinates: dict[int, int]) -> None:
        number_at = {coordinate: number for number, coordinate in enumerate(coordinates.values())}
        strides = -len(self._offsets), -1, 1, len(self._offsets)
        words = [0] * (len(number_at) * Cell.SIZE)
        words[Cell.coordinate :: Cell.SIZE] = number_at
        words[Cell.salt :: Cell.SIZE] = [self._salt() for _ in number_at]
        for direction, stride in enumerate(strides):
            neighbours = [number_at.get(coordinate + stride, NO_CELL) for coordinate in number_at]
            words[Cell.neighbours + direction :: Cell.SIZE] = neighbours
        self._machine.put(self._space.cells, *words)

    def _salt(self) -> int:
        return self._random.getrandbits(62)
