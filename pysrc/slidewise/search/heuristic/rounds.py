"""Strategies that try again and again, each time on a fresh machine, larger, and with other constants."""

from abc import abstractmethod
from random import Random
from types import ModuleType

from ...core.budget import LimitReached
from ...core.jobs import Job, Progress
from ...core.moves import Metric
from ...wasm.hosts import MOST_WORDS, Instance
from ...wasm.machine import Record
from ..compiled.layout import Layout
from ..compiled.running import Slicer, started
from ..strategy import Strategy
from .plans import Plan, moves_of

# Of the memory that is free, while an exact search may want it and once none does.
SHARE, LARGE_SHARE = 0.4, 0.7


class Workspace:
    """A machine that holds a puzzle's tables, and the memory that has been given out beyond them."""

    def __init__(self, owner: Strategy, machine: Instance, layout: Layout) -> None:
        self.owner, self.machine, self.layout = owner, machine, layout
        self.slicer = Slicer(machine, owner.budget)
        self.end = 0

    @property
    def spare_words(self) -> int:
        share = LARGE_SHARE if self.owner.bounds.beyond_proof else SHARE
        return min(int(share * self.owner.budget.bytes) // 8, MOST_WORDS) - self.end

    def take(self, words: int) -> int:
        """The address of so many zeros."""
        self.owner.budget.hold(8 * (self.end + words))
        self.machine.reserve(self.end + words)
        self.end += words
        self.owner.bytes_held = 8 * self.end
        return self.end - words

    def holding(self, data: bytes) -> int:
        address = self.take(-(-len(data) // 8))
        self.machine.write(address, data)
        return address

    def set(self, record: type[Record], **fields: int) -> None:
        """Of the record with which the memory begins."""
        for name, value in fields.items():
            self.machine.put(getattr(record, name), value)

    def get(self, address: int) -> int:
        return self.machine.numbers(address, 1)[0]


class InRounds(Strategy):
    patience = 6  # rounds that gain nothing and cannot be made larger

    rounds = 0
    _workspace: Workspace | None = None
    _idle = 0
    _stuck = 0
    _stuck_with = 0  # bytes

    @property
    def priority(self) -> float:
        if self._stuck >= self.patience and self.budget.bytes <= 1.5 * self._stuck_with:
            return 0
        return 1 / (1 + self._idle / 2) if self.bounds.best else 1

    @abstractmethod
    def round(self, random: Random) -> Job[bool]:
        """Tells whether the next can be larger."""

    def run(self) -> Job[None]:
        while True:
            self._idle += 1
            try:
                can_grow = yield from self.round(Random(self.rounds))
            except (LimitReached, MemoryError):
                can_grow = False
            finally:
                self._clear()
            self.rounds += 1
            self._stuck = 0 if can_grow or not self._idle else self._stuck + 1
            self._stuck_with = max(self._stuck_with, self.budget.bytes)
            yield Progress()

    def workspace(self, kernel: ModuleType, fixed_words: int, metric: Metric) -> Job[Workspace]:
        """It replaces the one before."""
        self._clear()
        layout = Layout(self.space, metric, fixed_words)
        self.budget.hold(8 * layout.end)
        machine = yield from started(kernel, layout.settings, self.budget)
        workspace = self._workspace = Workspace(self, machine, layout)
        workspace.take(layout.end)
        layout.write_pieces(machine)
        for part in layout.domain_data():
            machine.write(*part)
            yield from self.pause()
        return workspace

    def offer(self, plan: Plan) -> Job[None]:
        if self.bounds.offer((yield from moves_of(self, plan))):
            self._idle = 0

    def _clear(self) -> None:
        if self._workspace:
            self._workspace.machine.close()
        self._workspace, self.bytes_held = None, 0
