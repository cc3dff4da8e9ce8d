"""Strategies that try again and again, each time on a fresh machine, larger, and with other constants."""

from abc import abstractmethod
from random import Random
from types import ModuleType

from ...core.budget import LimitReached
from ...core.jobs import Job, Progress
from ...core.moves import Metric
from ...wasm.hosts import MOST_WORDS, Instance
from ...wasm.machine import Record
from ..compiled.layout import GeneralLayout
from ..compiled.running import Slicer, started
from ..strategy import Strategy
from .plans import Plan, moves_of

# The share of the free memory that a round may use: while an exact search may want the rest, and afterwards.
SHARE, LARGE_SHARE = 0.4, 0.7


class Workspace:
    """A machine that holds a puzzle's tables, and the memory that has been given out beyond them."""

    def __init__(self, owner: Strategy, machine: Instance, layout: GeneralLayout) -> None:
        self.owner = owner
        self.machine = machine
        self.layout = layout
        self.slicer = Slicer(machine, owner.budget)
        self.end = 0

    @property
    def spare_words(self) -> int:
        share = LARGE_SHARE if self.owner.bounds.beyond_proof else SHARE
        return min(int(share * self.owner.budget.bytes) // 8, MOST_WORDS) - self.end

    def take(self, words: int) -> int:
        """Allocates so many words, all zero, and returns their address."""
        self.owner.budget.hold(8 * (self.end + words))
        self.machine.reserve(self.end + words)
        self.end += words
        self.owner.bytes_held = 8 * self.end
        return self.end - words

    def store(self, data: bytes) -> int:
        """Allocates room for the data, writes it there, and returns its address."""
        address = self.take((len(data) + 7) // 8)
        self.machine.write(address, data)
        return address

    def set(self, record: type[Record], **fields: int) -> None:
        """Sets fields of the record at the start of the memory."""
        for name, value in fields.items():
            self.machine.put(getattr(record, name), value)

    def get(self, address: int) -> int:
        return self.machine.numbers(address, 1)[0]


class InRounds(Strategy):
    patience = 6  # it rests after so many stuck rounds, until there is much more memory

    rounds = 0
    _workspace: Workspace | None = None
    _rounds_since_gain = 0
    _stuck_rounds = 0  # in a row, that gained nothing and could not be made larger
    _most_bytes_offered = 0

    @property
    def priority(self) -> float:
        if self._stuck_rounds >= self.patience and self.budget.bytes <= 1.5 * self._most_bytes_offered:
            return 0
        return 1 / (1 + self._rounds_since_gain / 2) if self.bounds.best else 1

    @abstractmethod
    def round(self, random: Random) -> Job[bool]:
        """Runs one round. Tells whether the next can be larger."""

    def run(self) -> Job[None]:
        while True:
            self._rounds_since_gain += 1
            try:
                can_grow = yield from self.round(Random(self.rounds))
            except (LimitReached, MemoryError):
                can_grow = False
            finally:
                self._clear()
            self.rounds += 1
            has_gained = self._rounds_since_gain == 0
            self._stuck_rounds = 0 if can_grow or has_gained else self._stuck_rounds + 1
            self._most_bytes_offered = max(self._most_bytes_offered, self.budget.bytes)
            yield Progress()

    def workspace(self, kernel: ModuleType, fixed_words: int, metric: Metric) -> Job[Workspace]:
        """A fresh workspace for a kernel. The one before is closed."""
        self._clear()
        layout = GeneralLayout(self.space, metric, fixed_words)
        self.budget.hold(8 * layout.end)
        machine = yield from started(kernel, layout.settings, self.budget)
        workspace = self._workspace = Workspace(self, machine, layout)
        workspace.take(layout.end)
        for part in layout.parts():
            machine.write(*part)
            yield from self.pause()
        return workspace

    def offer(self, plan: Plan) -> Job[None]:
        if self.bounds.offer((yield from moves_of(self, plan))):
            self._rounds_since_gain = 0

    def _clear(self) -> None:
        if self._workspace:
            self._workspace.machine.close()
        self._workspace = None
        self.bytes_held = 0
