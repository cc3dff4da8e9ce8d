"""Builds the pattern databases of a partition, and keeps them for the next puzzle."""

from contextlib import closing

from ...core.budget import Budget
from ...core.jobs import Job, Progress
from ...support.caches import SizedCache
from ...wasm.hosts import PAGE_WORDS, Instance
from ..compiled.running import Slicer, started
from ..kernels.tiles import patterns
from ..kernels.tiles.patterns import Build
from .board import Geometry
from .partitions import Group, Partition

MOST_KEPT_BYTES = 40_000_000
CHUNK_WORDS = 2**16  # tables are copied in parts, with pauses between
# Prices are in units of the time that a search takes for one position.
PATTERN_PRICE = 10  # of building one entry
BYTES_COPIED = 16  # from the cache, in one unit

# Only whole sets of tables enter it, and searches work on copies, so they cannot disturb one another.
_kept: SizedCache[tuple[bytes, ...]] = SizedCache(MOST_KEPT_BYTES)


def price(partition: Partition) -> int:
    """How many positions could be searched in the time that it takes to load these tables."""
    if _kept.get(partition):
        return partition.table_bytes // BYTES_COPIED
    return PATTERN_PRICE * partition.patterns


def peak_bytes(partition: Partition) -> int:
    """The tables, and beside them either the building of one or the search's copy of all."""
    building = 8 * _BuilderLayout(max(partition.table_words.values())).words
    return partition.table_bytes + max(building, partition.table_bytes) + 8 * PAGE_WORDS


def cached_bytes(partition: Partition) -> int:
    """What stays in the cache once the tables are loaded."""
    return partition.table_bytes if partition.table_bytes <= MOST_KEPT_BYTES else 0


def load(partition: Partition, machine: Instance, start: int, budget: Budget) -> Job[None]:
    """Writes the tables one after another, from the word `start` on."""
    chunks = list(_kept.get(partition) or ())
    if not chunks:
        for group, words in partition.table_words.items():
            chunks += yield from _built(partition.geometry, group, _BuilderLayout(words), budget)
        if cached_bytes(partition):
            _kept.keep(partition, tuple(chunks), partition.table_bytes)
    machine.reserve(start + partition.table_bytes // 8)
    for chunk in chunks:
        machine.write(start, chunk)
        start += len(chunk) // 8
        if budget.due():
            yield Progress()


class _BuilderLayout:
    """Where the parts of the builder's memory begin, in halves."""

    def __init__(self, table_words: int) -> None:
        keys = 8 * table_words
        self.table = range(Build.SIZE, Build.SIZE + table_words)  # in words
        self.layer_size = (keys + 31) // 32
        self.reached = 2 * self.table.stop
        self.layer = self.reached + keys
        self.next_layer = self.layer + self.layer_size
        self.words = (self.next_layer + self.layer_size + 1) // 2


def _built(geometry: Geometry, group: Group, layout: _BuilderLayout, budget: Budget) -> Job[list[bytes]]:
    if len(group) == 1:  # so that a light scramble is solved before the builder would have been compiled
        distances = bytes(geometry.distance(cell, group[0]) for cell in geometry.cells)
        return [distances.ljust(8 * len(layout.table), b"\0")]
    header = Build.packed(
        cell_count=len(geometry.cells),
        width=geometry.width,
        tile_count=len(group),
        inner_left=sum(1 << cell for cell in geometry.cells if cell % geometry.width),
        reached=layout.reached,
        layer=layout.layer,
        next_layer=layout.next_layer,
        layer_size=layout.layer_size,
        cursor=layout.layer_size,
    )
    with closing((yield from started(patterns, {}, budget))) as machine:
        machine.reserve(layout.words)
        machine.write(0, header)
        neighbours = (sum(1 << near for near in geometry.neighbours(cell)) for cell in geometry.cells)
        machine.put(Build.neighbours, *neighbours)
        goal = sum(tile * len(geometry.cells) ** digit for digit, tile in enumerate(group))
        machine.call("reach", goal, geometry.home, 0)
        yield from Slicer(machine, budget).until("build")
        chunks = []
        for first in layout.table[::CHUNK_WORDS]:
            chunks.append(machine.read(first, min(CHUNK_WORDS, layout.table.stop - first)))
            if budget.due():
                yield Progress()
        return chunks
