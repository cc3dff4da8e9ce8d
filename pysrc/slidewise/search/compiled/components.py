"""Drives `kernels/census.py`: a breadth-first search that goes through the components of a space in turn."""

from typing import NamedTuple

from ...core.budget import Budget, LimitReached
from ...core.jobs import Job, Progress
from ...wasm.hosts import Instance
from ..kernels import census as kernel
from ..kernels.breadth_first import LOG_LENGTH, Search
from ..kernels.census import NO_BOUND, SMALL_COMPONENT, SMALL_SLOTS, Census
from ..state_space import State, StateSpace
from .layered import CompiledSearch
from .layout import Layout
from .layouts import census_layout
from .listing_tables import ListingTables, floor_words, table_bytes
from .running import Slicer, started

SEEN_SLOTS_PER_KEY = 1.3


class Tally(NamedTuple):
    """Of the components that the kernel has counted by itself."""

    components: int
    positions: int
    largest: int
    by_distance: tuple[int, ...]


class Pair(NamedTuple):
    distance: int
    one: State
    other: State


def open_components(space: StateSpace, budget: Budget, *, is_large: bool) -> Job["Components"]:
    layout = census_layout(space, is_large=is_large)
    budget.hold(8 * layout.end + 2 * table_bytes(space, layout))
    machine = yield from started(kernel, layout.settings | {"FLOOR_WORDS": floor_words(space)}, budget)
    return Components(space, layout, machine, budget)


class Components(CompiledSearch):
    """Its memory holds the listing's tables, room for small searches, the seen set, and then the store."""

    def __init__(self, space: StateSpace, layout: Layout, machine: Instance, budget: Budget) -> None:
        super().__init__(space, space.start, layout, machine)
        self.farthest: Pair | None = None
        self._budget = budget
        self._slicer = Slicer(machine, budget)
        self._tables_start = self._store
        self._tables = ListingTables(space, layout, self._tables_start)
        self._by_distance = self._tables.end
        self._small_store = self._by_distance + LOG_LENGTH + 1
        self._small_table = self._small_store + SMALL_COMPONENT * self._key
        self._seen = self._first_store = self._small_table + SMALL_SLOTS * self._key

    def _set(self, field: int, *values: int) -> None:
        self._machine.put(Search.extension + field, *values)

    def _get(self, field: int, count: int = 1) -> tuple[int, ...]:
        return self._machine.numbers(Search.extension + field, count)

    def _reserve(self, words: int) -> None:
        self._budget.hold(8 * words)
        try:
            self._machine.reserve(words)
        except MemoryError:
            raise LimitReached("memory") from None
        self._words = max(self._words, words)

    def _start_listing(self) -> None:
        self._machine.write(self._tables_start, self._tables.data)
        self._machine.write(Search.extension, self._tables.fields)

    def prepare(self, *, finds_diameter: bool) -> Job[None]:
        """Counts the settled arrangements, to know how large a set they need."""
        while not self._is_written:
            self._write_tables()
            if self._budget.due():
                yield Progress()
        self._reserve(self._seen)
        self._start_listing()
        seen_words = SEEN_SLOTS_PER_KEY * self._key
        for progress in self._slicer.until("count_settled"):
            self._budget.hold(int(8 * (self._seen + seen_words * self._get(Census.settled)[0])))
            yield progress
        seen_slots = int(SEEN_SLOTS_PER_KEY * self._get(Census.settled)[0]) + 1
        self._first_store = self._seen + seen_slots * self._key
        self._reserve(self._first_store)
        self._start_listing()
        self._set(Census.seen, self._seen, seen_slots, self._small_store, self._small_table, finds_diameter)
        self._set(Census.by_distance, self._by_distance)

    @property
    def sifted_positions(self) -> int:
        return self._get(Census.positions)[0]

    def tally(self) -> Tally:
        components, positions, largest = self._get(Census.components, 3)
        by_distance = self._machine.numbers(self._by_distance, LOG_LENGTH + 1)
        return Tally(components, positions, largest, by_distance)

    def next_component(self, length_to_beat: int) -> Job[bool]:
        """Sifts until it meets a component that is large, or might beat that length, and explores that one.

        Tells whether there was one.
        """
        self._set(Census.length_to_beat, length_to_beat)
        if (yield from self._slicer.until("sift")) == kernel.SIFTED:
            return False
        yield from self._explore(self._position_at(self._tables.key), self._first_store)
        yield from self._slicer.over("mark_seen", self._store, self._end, step=self._key)
        return True

    def _explore(self, origin: State, store: int) -> Job[None]:
        self._reserve(store + self._key)
        self._restart_from(origin, store)
        yield from self.grow(self._budget)

    def find_farthest_pair(self, length_to_beat: int) -> Job[None]:
        """Sets `farthest` for the component that has just been explored, if any pair beats that length.

        It is the method of Takes and Kosters: each search bounds every position's eccentricity, and the next
        starts by turns from the most remote and the most central of those that could still beat the best.
        """
        candidates, bounds = self._store, self._end
        candidates_end, layers = bounds, bounds + self.count
        store = layers + 2 * self.depth + 2  # no search is more than twice as deep as this one
        self._reserve(store)
        self.farthest = None
        origin, is_remote_next = self._position_at(self._end - self._key), False
        yield from self._slicer.over("open_bounds", bounds, layers)
        while True:
            yield from self._explore(origin, store)
            if self.depth > length_to_beat:
                length_to_beat = self.depth
                self.farthest = Pair(self.depth, origin, self._position_at(self._end - self._key))
            yield from self.index(self._budget)
            self._machine.put(layers, *self._bounds[:-1])
            self._set(Census.length_to_beat, length_to_beat)
            self._set(Census.candidates_end, candidates, 0, NO_BOUND, 0, -1)
            more = candidates, bounds, layers, self.depth
            yield from self._slicer.over("tighten", candidates, candidates_end, *more, step=self._key)
            candidates_end, central, _, remote = self._get(Census.candidates_end, 4)
            if candidates_end == candidates:
                return
            origin = self._position_at(remote if is_remote_next else central)
            is_remote_next = not is_remote_next
