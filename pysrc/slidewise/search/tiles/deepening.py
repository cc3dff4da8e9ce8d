"""Proofs for tiles: IDA*, with tables that grow as the search shows that they are worth building."""

from contextlib import closing
from time import perf_counter

from ...wasm.hosts import PAGE_WORDS
from ..compiled.running import started
from ..kernels.tiles import deepening
from ..kernels.tiles.deepening import FOUND, PAUSED, Search
from ..kernels.tiles.patterns import MOST_CELLS
from ..space import Space
from ..work import Pace, Progress, Work
from . import tables
from .board import TileBoard, TileStrategy, is_large_tile_board
from .descent import Descent
from .groups import Plan, plans_for

FREE_POSITIONS = 10_000  # tables at this price are had before any search
SECONDS_ALONE = 1.5  # after these, the others look for a solution to go on with
GROWTH = 6  # of an iteration over the one before, roughly
POSITIONS_IN_REACH = 10**11
SLIGHT_PROMISE = 0.03
FARTHEST_FOR_BREADTH = 60  # two sweeps do not meet over a greater distance


def suits_deepening(space: Space) -> bool:
    return len(space.start) < MOST_CELLS and is_large_tile_board(space)


def suits_breadth_first(space: Space) -> bool:
    """Of the large tile boards, it is left the light scrambles of those that are too large for tables."""
    if not is_large_tile_board(space):
        return True
    return not suits_deepening(space) and TileBoard.of(space).distance <= FARTHEST_FOR_BREADTH


def _bytes_for(plan: Plan) -> int:
    return tables.peak_bytes(plan) + 2 * 8 * PAGE_WORDS  # the search's own records take up to two pages


class Deepening(TileStrategy):
    @property
    def promise(self) -> float:
        best, bound = self.findings.best, self.findings.lower_bound
        iterations = (len(best) - bound) // 2 if best else 0
        return 1 if self.visited * GROWTH ** min(iterations, 20) < POSITIONS_IN_REACH else SLIGHT_PROMISE

    def run(self) -> Work[None]:
        plans = plans_for(self.board.frame)
        while _bytes_for(plans[0]) > self.budget.bytes:
            self.bytes_needed = _bytes_for(plans[0])
            yield Progress("Searching")
        while not self.findings.settled:
            plan = self._worth_having(plans) or plans[0]
            plans = plans[plans.index(plan) + 1 :]
            self.bytes_held = _bytes_for(plan)
            with closing((yield from started(deepening, {}, self.findings.engine))) as machine:
                descent = Descent(machine, self.board, plan)
                yield from tables.load(plan, machine, descent.tables_start, self.findings.engine, self.budget)
                self.bytes_held = 8 * machine.words + tables.resting_bytes(plan)
                yield from self._deepen(descent, plans)

    def _worth_having(self, plans: tuple[Plan, ...]) -> Plan | None:
        """The largest that fits, and costs no more than the search has so far."""
        allowance = FREE_POSITIONS + self.visited
        fitting = (plan for plan in reversed(plans) if _bytes_for(plan) <= self.budget.bytes)
        return next((plan for plan in fitting if tables.price(plan) <= allowance), None)

    def _deepen(self, descent: Descent, larger: tuple[Plan, ...]) -> Work[None]:
        """Until the puzzle is settled, or larger tables are worth having."""
        findings, machine, pace = self.findings, descent.machine, Pace(1000)
        while not findings.settled:
            estimate = descent.rewind()
            # The length of every solution has the parity of the estimate.
            bound = max(estimate, findings.lower_bound + (findings.lower_bound - estimate) % 2)
            findings.raise_bound(bound)
            outcome = PAUSED
            while outcome == PAUSED:
                if self.budget.due():
                    findings.beyond_proof |= self.budget.spent > SECONDS_ALONE
                    yield Progress("Searching")
                if findings.settled or self._worth_having(larger):
                    return
                began = perf_counter()
                outcome = machine.call("search", pace.effort, bound)
                (visited,) = machine.numbers(Search.visited, 1)
                self.visited += visited
                if outcome == PAUSED:
                    pace.note(visited, began)
            if outcome == FOUND:
                yield from self.offer(descent.path())
            else:
                findings.raise_bound(bound + 2)
