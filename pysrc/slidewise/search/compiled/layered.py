"""Drives the kernel: gives it memory, rebuilds its hash table, and keeps the list of layers."""

import struct
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import Self

from ...core.budget import Budget, LimitReached
from ...core.jobs import Activity, Job, Progress, finish
from ...support.locks import shared_state
from ...wasm.hosts import MOST_WORDS, Instance
from ...wasm.modules import Settings
from ..kernels import breadth_first as kernel
from ..kernels.breadth_first import Search
from ..kernels.hash_set import BATCH_KEYS
from ..layered import LayeredSearch
from ..state_space import Placement, State, StateSpace
from .layout import PART_WORDS, GeneralLayout, Layout
from .layouts import note_searched
from .running import compiled

FEWEST_SLOTS = 1 << 15
# Slots for each key that the table must hold: what is quickest, and the least that still works well.
ROOMY, TIGHT = 4.0, 1.3
FULLEST = 0.82
# With the store's 8, the first keeps a one-word search within 24 bytes a position. Wider keys probe slower.
MOST_SLOTS_PER_POSITION, MOST_WIDE_SLOTS_PER_POSITION = 1.5, 2.5
REBUILD_WORDS = 1 << 18  # in one call
TRANSFER_WORDS = 1 << 13
LOOKUP_KEYS = 256
SCRATCH_WORDS = 1 << 13  # for the places of several positions, even of the most pieces
# An instance that stayed this small is used again. A larger one is dropped, to give its memory back.
POOLED_WORDS = 1 << 20
POOL_SIZE = 6
SMALL_WORDS = 1 << 18  # up to here, its pending calls take no time worth a pause
SLOTS_PER_INDEXED = 1.4

PendingCall = tuple[str, tuple[int, ...]]  # a function of the kernel, and its arguments

_pool: list[tuple[Settings, Instance]] = []


def is_compiled(layout: Layout) -> bool:
    return any(settings == layout.settings for settings, _ in _pool[:])


def _instance(settings: Settings) -> Instance:
    with shared_state:
        for at, (its_settings, _) in enumerate(_pool):
            if its_settings == settings:
                return _pool.pop(at)[1]
    return finish(compiled(kernel, settings))


class CompiledSearch(LayeredSearch):
    first_effort = 50_000

    def __init__(
        self, space: StateSpace, origin: State, layout: Layout, machine: Instance | None = None
    ) -> None:
        """With a mirrored layout, a depth is that of the nearer of a pair, and a path may hold either.

        A `machine` is one of another kernel, which has all this one's functions.
        """
        super().__init__(space, origin)
        self.layout = layout
        self.symmetric = 0  # with a mirror, how many of the expanded positions are their own image
        self._held: Instance | None = machine or _instance(layout.settings)
        self._may_pool = machine is None
        self._unwritten = layout.parts()
        self._is_written = False
        self._indexed = False
        self._key = layout.key_words
        self._batch_keys = BATCH_KEYS + self.most_neighbours + 1
        self._query = layout.end  # one key
        self._batch = self._query + self._key
        self._transfer_keys = max(LOOKUP_KEYS, TRANSFER_WORDS // self._key)
        self._scratch = self._batch + max(self._batch_keys, self._transfer_keys) * self._key
        self._store = self._scratch + SCRATCH_WORDS
        self._words = self._store + self._key

        machine = self._machine
        machine.reserve(self._words)
        machine.write(*next(self._unwritten))  # the rest can wait until the budget has been asked
        machine.put(Search.symmetric, 0)
        machine.put(Search.batch, self._batch, self._batch_keys * self._key)
        machine.write(self._store, layout.encode(origin))
        self._begin(self._store + self._key)

    def _write_tables(self) -> None:
        """Stops early after a slice's worth, which only a large board has."""
        size = 0
        for address, data in self._unwritten:
            self._machine.write(address, data)
            size += len(data)
            if size > 8 * PART_WORDS:
                return
        self._is_written = True
        if self.layout.reflection:
            self._machine.call("stand_for_both", self._store)

    def from_other_origin(self, origin: State) -> "CompiledSearch":
        return CompiledSearch(self.space, origin, self.layout)

    @property
    def positions(self) -> int:
        """With a mirror, it is exact once the search is exhausted, if the start leads to its own image."""
        return 2 * self.count - self.symmetric if self.layout.reflection else self.count

    @property
    def _machine(self) -> Instance:
        if self._held is None:
            raise ValueError("the search is closed")
        return self._held

    @property
    def bytes_held(self) -> int:
        return 8 * self._words

    def _begin(self, end: int) -> None:
        """Make the keys that are in the store layer 0."""
        self._bounds = [self._store, end]  # layer d lies between bounds d and d + 1
        self._next, self._end = self._store, end
        self.count = (end - self._store) // self._key
        self.sizes, self.exhausted = [self.count], not self.count
        self._machine.put(Search.next_key, self._store, end, end, self._store if self.goal else 0)
        self._needs_table = True
        self._pending: list[PendingCall] = []

    def _plan_table(self, allowance: int) -> None:
        """Place a new, empty table after the store and its room to grow, and list the work of filling it."""
        first = self._bounds[max(0, self.depth - 1)]
        held = (self._end - first) // self._key + self._batch_keys
        spare = (min(allowance // 8, MOST_WORDS) - self._end) // self._key - self._batch_keys
        most = self.count * (MOST_SLOTS_PER_POSITION if self._key == 1 else MOST_WIDE_SLOTS_PER_POSITION)
        wanted = max(FEWEST_SLOTS, min(ROOMY * held, max(1.6 * held, most)))
        if (
            self.may_forget
            and spare < (wanted + TIGHT * held) / 2 + held / 4
            and first - self._store > held * self._key // 4
        ):
            self._forget(first)
            return
        for slots in (int(wanted), int((wanted + TIGHT * held) / 2), int(TIGHT * held) + 1):
            room = min(int(min(FULLEST * slots, max(slots / 2, 2 * held))) - held, spare - slots)
            if room > held // 32:
                break
        else:
            raise MemoryError
        table = self._end + (room + self._batch_keys) * self._key
        self._place_table(table, slots, table + slots * self._key, "enter", first)
        self._needs_table = False

    def _forget(self, first: int) -> None:
        """Move the last three layers to the front of the store, over the others."""
        words = first - self._store
        self._pending = self._in_parts("shift_down", first, self._end, words)
        self.first_kept = self.depth - 1
        self._bounds = [bound - words for bound in self._bounds]
        self._next, self._end = self._next - words, self._end - words
        self._machine.put(Search.next_key, self._next, self._bounds[-1], self._end)

    def _in_parts(self, name: str, start: int, stop: int, *more: int) -> list[PendingCall]:
        """As pending calls, the first last."""
        stride = REBUILD_WORDS // self._key * self._key
        return [(name, (at, min(stop, at + stride), *more)) for at in range(start, stop, stride)][::-1]

    def _make_pending_call(self) -> None:
        name, arguments = self._pending.pop()
        self._machine.call(name, *arguments)

    def _place_table(self, table: int, slots: int, table_end: int, filling: str, first: int) -> None:
        # Memory that has never been used is zero already.
        dirty_end = min(table_end, self._machine.words)
        self._machine.reserve(table_end)
        self._words = max(self._words, table_end)
        self._machine.put(Search.table, table, slots)
        self._machine.put(Search.room_end, table)
        self._pending = self._in_parts(filling, first, self._end) + self._in_parts("clear", table, dirty_end)

    def advance(self, effort: int, allowance: int, depth: int, stop_at_goal: bool) -> int:
        machine = self._machine
        if not self._is_written:
            self._write_tables()
        if not self._is_written:
            return 0
        while self._needs_table or self._pending:
            if self._pending:
                self._make_pending_call()
            else:
                self._plan_table(allowance)
            if self._words > SMALL_WORDS:
                return 0
        outcome = machine.call("advance", effort, min(kernel.LOG_LENGTH, depth - self.depth), stop_at_goal)
        before = self._next
        self._next, _, self._end, goal, logged, *log = machine.numbers(
            Search.next_key, Search.filter - Search.next_key
        )
        for end in log[:logged]:
            self.sizes.append((end - self._bounds[-1]) // self._key)
            self._bounds.append(end)
        self.count = (self._end - self._bounds[0]) // self._key
        self._needs_table, self.exhausted = outcome == kernel.FULL, outcome == kernel.EXHAUSTED
        if self.layout.reflection:
            (self.symmetric,) = machine.numbers(Search.symmetric, 1)
        if goal and not self.goal:
            self.goal = self._position_at(goal), self._depth_at(goal)
        return (self._next - before) // self._key

    def _read_places(self, address: int, count: int) -> list[State]:
        size = len(self.origin)
        return list(struct.iter_unpack(f"<{size}q", self._machine.read(address, count * size)))

    def _positions_between(self, first: int, last: int) -> list[State]:
        self._machine.call("unpack", first, last, self._scratch)
        return self._read_places(self._scratch, (last - first) // self._key)

    def _position_at(self, address: int) -> State:
        return self._positions_between(address, address + self._key)[0]

    def _depth_at(self, address: int) -> int:
        return bisect_right(self._bounds, address) - 1

    def _chunks(self, depth: int) -> Iterator[bytes]:
        (start, stop), stride = self._bounds[depth : depth + 2], self._transfer_keys * self._key
        return (self._machine.read(at, min(stride, stop - at)) for at in range(start, stop, stride))

    def _load_batch(self, keys: bytes) -> int:
        self._machine.write(self._batch, keys)
        return self._batch + len(keys) // 8

    def layer(self, depth: int) -> Iterator[State]:
        if depth == 0 and not self.from_goals:  # the kernel may not have its tables yet
            yield self.origin
            return
        start, stop = self._bounds[depth : depth + 2]
        stride = SCRATCH_WORDS // len(self.origin) * self._key
        for first in range(start, stop, stride):
            yield from self._positions_between(first, min(stop, first + stride))

    def among(self, positions: Sequence[State], depth: int | None) -> list[State]:
        """Without a depth, in any layer."""
        first, last = (
            (self._store, self._end) if depth is None else (self._bounds[depth], self._bounds[depth + 1])
        )
        found = []
        for at in range(0, len(positions), LOOKUP_KEYS):
            asked = positions[at : at + LOOKUP_KEYS]
            end = self._load_batch(b"".join(map(self.layout.encode, asked)))
            self._machine.call("find", first, last, end, True)
            marks = self._machine.numbers(self._batch, end - self._batch)[:: self._key]
            found += [position for position, mark in zip(asked, marks, strict=True) if not mark]
        return found

    def index(self, budget: Budget) -> Job[None]:
        slots = int(SLOTS_PER_INDEXED * self.count) + 1
        budget.hold(8 * (self._end + slots))
        try:
            self._place_table(self._end, slots, self._end + slots, "index", self._store)
        except MemoryError:
            raise LimitReached("memory") from None
        while self._pending:
            self._make_pending_call()
            if budget.due():
                yield Progress(Activity.MEASURING, self.count)
        self._indexed = True

    def depth_of(self, position: State) -> int | None:
        end = self._load_batch(self.layout.encode(position))
        if self._indexed:
            address = self._machine.call("indexed", self._batch)
        else:
            address = self._machine.call("find", self._store, self._bounds[-1], end, False)
        return self._depth_at(address) if address else None

    def ancestors(self, position: State, depth: int, most: int) -> list[State]:
        machine, size = self._machine, len(position)
        # As many layers as make a short call, and fit in the scratch area.
        near = depth + 1 - bisect_right(self._bounds, self._bounds[depth] - REBUILD_WORDS)
        count = max(1, min(most, near, SCRATCH_WORDS // (size + 1) - 1))
        bounds, places = self._scratch, self._scratch + count + 1
        machine.write(self._query, self.layout.encode(position))
        machine.put(bounds, *self._bounds[depth - count : depth + 1][::-1])
        machine.call("trace", self._query, bounds, bounds + count, places)
        return self._read_places(places, count)

    def count_with(self, placement: Placement) -> int:
        self._machine.write(self._scratch, self.layout.goal_option(placement))
        return self._machine.call("count_with", self._store, self._end, self._scratch)

    def _restart_from(self, origin: State, store: int) -> None:
        """Forgets everything. The memory below the new store is left alone."""
        self.origin, self.from_goals, self._indexed = origin, False, False
        self.goal = (origin, 0) if self.space.is_goal(origin) else None
        self._store = store
        self._words = max(self._words, store + self._key)
        self._machine.reserve(self._words)
        self._machine.write(store, self.layout.encode(origin))
        self._begin(store + self._key)

    def restart_from_goals(self) -> None:
        self.from_goals = True
        self._begin(self._machine.call("keep_goals", self._store, self._end))

    def meetings(self, other: Self) -> Iterator[State | None]:
        if other._needs_table:  # it has yet to grow, and holds only its origin
            yield from self.among(list(other.layer(other.depth)), self.depth)
            return
        for chunk in self._chunks(self.depth):
            address = other._machine.call("first_known", other._batch, other._load_batch(chunk))
            yield other._position_at(address) if address else None

    def close(self) -> None:
        held, self._held = self._held, None
        if held and isinstance(self.layout, GeneralLayout):
            note_searched(self.space, self.count)
        if held and self._may_pool and held.words <= POOLED_WORDS:
            with shared_state:
                _pool.append((self.layout.settings, held))
                held = _pool.pop(0)[1] if len(_pool) > POOL_SIZE else None
        if held:
            held.close()
