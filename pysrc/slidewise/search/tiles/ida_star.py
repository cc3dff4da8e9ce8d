"""Proofs for tiles: IDA*, with tables that grow as the search shows that they are worth building."""

from contextlib import closing
from time import perf_counter

from ...core.budget import Pace
from ...core.jobs import Job, Progress
from ...wasm.hosts import PAGE_WORDS
from ..compiled.running import started
from ..kernels.tiles import ida_star as kernel
from ..kernels.tiles.ida_star import FOUND, PAUSED, Search
from ..kernels.tiles.patterns import MOST_CELLS
from ..state_space import StateSpace
from . import pattern_databases
from .board import TileBoard, TileStrategy, is_large_tile_board
from .ida_memory import IdaMemory
from .partitions import Partition, partitions_for

FREE_POSITIONS = 10_000  # tables with up to this price are built before any search
SECONDS_ALONE = 1.5  # after this, the other strategies start looking for some solution
GROWTH = 6  # of an iteration over the one before, roughly
POSITIONS_IN_REACH = 10**11  # a proof that would need more gets LOW_PRIORITY
LOW_PRIORITY = 0.03
FARTHEST_FOR_BREADTH = 60  # over a greater distance, the searches from both ends would not meet


def suits_ida_star(space: StateSpace) -> bool:
    return len(space.start) < MOST_CELLS and is_large_tile_board(space)


def suits_breadth_first(space: StateSpace) -> bool:
    """Among large tile boards, it suits only light scrambles of those that are too large for IDA*."""
    if not is_large_tile_board(space):
        return True
    return not suits_ida_star(space) and TileBoard.of(space).distance <= FARTHEST_FOR_BREADTH


def _bytes_for(partition: Partition) -> int:
    records = 2 * 8 * PAGE_WORDS  # the search's own take up to two pages
    return pattern_databases.peak_bytes(partition) + records


class IdaStar(TileStrategy):
    @property
    def priority(self) -> float:
        best = self.bounds.best
        iterations = (len(best) - self.bounds.lower_bound) // 2 if best else 0
        return 1 if self.visited * GROWTH ** min(iterations, 20) < POSITIONS_IN_REACH else LOW_PRIORITY

    def run(self) -> Job[None]:
        partitions = partitions_for(self.board.geometry)
        while _bytes_for(partitions[0]) > self.budget.bytes:
            self.bytes_needed = _bytes_for(partitions[0])
            yield Progress()
        while not self.bounds.settled:
            partition = self._worth_having(partitions) or partitions[0]
            partitions = partitions[partitions.index(partition) + 1 :]
            self.bytes_held = _bytes_for(partition)
            with closing((yield from started(kernel, {}, self.budget))) as machine:
                memory = IdaMemory(machine, self.board, partition)
                yield from pattern_databases.load(partition, machine, memory.tables_start, self.budget)
                self.bytes_held = 8 * machine.words + pattern_databases.cached_bytes(partition)
                yield from self._deepen(memory, partitions)

    def _worth_having(self, partitions: tuple[Partition, ...]) -> Partition | None:
        """The largest that fits, and costs no more than the search has so far."""
        allowance = FREE_POSITIONS + self.visited
        for partition in reversed(partitions):
            if _bytes_for(partition) <= self.budget.bytes and pattern_databases.price(partition) <= allowance:
                return partition
        return None

    def _deepen(self, memory: IdaMemory, larger: tuple[Partition, ...]) -> Job[None]:
        """Until the puzzle is settled, or larger tables are worth having."""
        bounds, machine = self.bounds, memory.machine
        pace = Pace(1000)
        while not bounds.settled:
            estimate = memory.rewind()
            # The length of every solution has the parity of the estimate.
            bound = max(estimate, bounds.lower_bound + (bounds.lower_bound - estimate) % 2)
            bounds.raise_bound(bound)
            outcome = PAUSED
            while outcome == PAUSED:
                if self.budget.due():
                    if self.budget.spent > SECONDS_ALONE:
                        bounds.beyond_proof = True
                    yield Progress()
                if bounds.settled or self._worth_having(larger):
                    return
                began = perf_counter()
                outcome = machine.call("search", pace.effort, bound)
                (visited,) = machine.numbers(Search.visited, 1)
                self.visited += visited
                if outcome == PAUSED:
                    pace.note(visited, began)
            if outcome == FOUND:
                yield from self.offer(memory.path())
            else:
                bounds.raise_bound(bound + 2)
