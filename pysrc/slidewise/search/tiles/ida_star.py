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

FREE_POSITIONS = 10_000  # tables at this price are had before any search
SECONDS_ALONE = 1.5  # after these, the others look for a solution to go on with
GROWTH = 6  # of an iteration over the one before, roughly
POSITIONS_IN_REACH = 10**11
LOW_PRIORITY = 0.03
FARTHEST_FOR_BREADTH = 60  # two searches do not meet over a greater distance


def suits_ida_star(space: StateSpace) -> bool:
    return len(space.start) < MOST_CELLS and is_large_tile_board(space)


def suits_breadth_first(space: StateSpace) -> bool:
    """Of the large tile boards, it is left the light scrambles of those that are too large for tables."""
    if not is_large_tile_board(space):
        return True
    return not suits_ida_star(space) and TileBoard.of(space).distance <= FARTHEST_FOR_BREADTH


def _bytes_for(partition: Partition) -> int:
    return (
        pattern_databases.peak_bytes(partition) + 2 * 8 * PAGE_WORDS
    )  # the search's own records take up to two pages


class IdaStar(TileStrategy):
    @property
    def priority(self) -> float:
        best, bound = self.bounds.best, self.bounds.lower_bound
        iterations = (len(best) - bound) // 2 if best else 0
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
                self.bytes_held = 8 * machine.words + pattern_databases.resting_bytes(partition)
                yield from self._deepen(memory, partitions)

    def _worth_having(self, partitions: tuple[Partition, ...]) -> Partition | None:
        """The largest that fits, and costs no more than the search has so far."""
        allowance = FREE_POSITIONS + self.visited
        fitting = (
            partition for partition in reversed(partitions) if _bytes_for(partition) <= self.budget.bytes
        )
        return next(
            (partition for partition in fitting if pattern_databases.price(partition) <= allowance), None
        )

    def _deepen(self, memory: IdaMemory, larger: tuple[Partition, ...]) -> Job[None]:
        """Until the puzzle is settled, or larger tables are worth having."""
        bounds, machine, pace = self.bounds, memory.machine, Pace(1000)
        while not bounds.settled:
            estimate = memory.rewind()
            # The length of every solution has the parity of the estimate.
            bound = max(estimate, bounds.lower_bound + (bounds.lower_bound - estimate) % 2)
            bounds.raise_bound(bound)
            outcome = PAUSED
            while outcome == PAUSED:
                if self.budget.due():
                    bounds.beyond_proof |= self.budget.spent > SECONDS_ALONE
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
