"""Lays a board and its tables out for the depth-first kernel, and reads the path back."""

from functools import lru_cache
from itertools import accumulate

from ...wasm.hosts import Instance
from ..kernels.tiles.ida_star import NO_CELL, Level, Search, Step, Tile
from .board import Geometry, TileBoard
from .partitions import Partition


@lru_cache(maxsize=16)
def _steps(geometry: Geometry, second_view: tuple[int, ...]) -> tuple[bytes, dict[tuple[int, int], int]]:
    """The lists of Steps, and each one's address by the cell that the gap came from and the one it is in."""
    lists = {
        (before, gap): [cell for cell in geometry.neighbours(gap) if cell != before]
        for gap in geometry.cells
        for before in (NO_CELL, *geometry.neighbours(gap))
    }
    sizes = ((len(onward_cells) + 1) * Step.SIZE for onward_cells in lists.values())
    starts = dict(zip(lists, accumulate(sizes, initial=Search.SIZE), strict=False))
    records = []
    for (_, gap), onward_cells in lists.items():
        for cell in onward_cells:
            shifts = {"first_shift": gap - cell, "second_shift": second_view[gap] - second_view[cell]}
            records.append(Step.packed(cell=cell, gap=gap, onward=starts[gap, cell], **shifts))
        records.append(Step.packed(cell=NO_CELL))
    return b"".join(records), starts


class IdaMemory:
    def __init__(self, machine: Instance, board: TileBoard, partition: Partition) -> None:
        self.machine = machine
        self.partition = partition
        self._board = board
        steps, starts = _steps(board.geometry, partition.views[1].cells)
        self._first_step = starts[NO_CELL, board.gap]
        self.tables_start = Search.SIZE + len(steps) // 8
        machine.reserve(self.tables_start)
        machine.write(Search.SIZE, steps)
        machine.put(Search.board, *(Search.tiles + tile * Tile.SIZE for tile in board.tiles))
        self._keys = self._write_keys()

    def _write_keys(self) -> list[list[int]]:
        """Writes the Tile records and each group's key at the start. Returns those keys, for each view."""
        cells = self._board.geometry.cells
        table_words = self.partition.table_words
        starts = accumulate(table_words.values(), initial=self.tables_start)
        tables = dict(zip(table_words, starts, strict=False))
        keys: list[list[int]] = [[], []]
        records: list[dict[str, int]] = [{} for _ in cells]
        slot = Search.keys
        for name, view, view_keys in zip(("first", "second"), self.partition.views, keys, strict=True):
            for group in view.groups:
                key = 8 * tables[group]
                for digit, tile in enumerate(map(view.cells.index, group)):
                    records[tile] |= {f"{name}_key": slot, f"{name}_weight": len(cells) ** digit}
                    key += view.cells[self._board.tiles.index(tile)] * len(cells) ** digit
                self.machine.put(slot, key)
                view_keys.append(key)
                slot += 1
        self.machine.write(Search.tiles, b"".join(Tile.packed(**record) for record in records))
        return keys

    def rewind(self) -> int:
        """Prepares an iteration, once the tables are loaded. Returns the start's estimate."""
        first, second = (sum(map(self._table_entry, keys)) for keys in self._keys)
        root = Level.packed(step=self._first_step, first_estimate=first, second_estimate=second)
        self.machine.write(Search.levels, root)
        return max(first, second)

    def _table_entry(self, key: int) -> int:
        word, octet = divmod(key, 8)
        return self.machine.read(word, 1)[octet]

    def path(self) -> list[int]:
        (depth,) = self.machine.numbers(Search.depth, 1)
        steps = self.machine.numbers(Search.levels, depth * Level.SIZE)[Level.step :: Level.SIZE]
        return [self.machine.numbers(step + Step.cell, 1)[0] for step in steps]
