"""Gives a kernel a machine to run on, and calls it in slices."""

from collections.abc import Callable
from contextlib import suppress
from math import inf
from pathlib import Path
from time import perf_counter
from types import ModuleType

from ...core.budget import Budget, Pace
from ...core.jobs import Job, Progress
from ...support.locks import shared_state
from ...wasm import binary
from ...wasm.compiler import exported
from ...wasm.hosts import Instance, Unavailable, load
from ...wasm.modules import Program, Settings

MOST_KEPT = 16

_makers: dict[tuple[object, ...], Callable[[], Instance]] = {}


def compiled(kernel: ModuleType, settings: Settings) -> Job[Instance]:
    """Raises Unavailable where WebAssembly cannot be had."""
    key = kernel, *settings.items()
    if not (maker := _makers.get(key)):
        functions, clock = {}, Budget(inf)
        for name, function in exported(Program(settings).file(Path(str(kernel.__file__)))):
            functions[name] = function
            if clock.due():
                yield Progress()
        with shared_state:
            if len(_makers) >= MOST_KEPT:
                del _makers[next(iter(_makers))]
            maker = _makers[key] = load(binary.module(functions))
    return maker()


def started(kernel: ModuleType, settings: Settings, budget: Budget) -> Job[Instance]:
    """Compiled if that is allowed and can be had; else run as the Python that it is."""
    if budget.engine != "plain":
        with suppress(Unavailable):
            return (yield from compiled(kernel, settings))
    from ...wasm.interpreter import Interpreted

    return Interpreted(Path(str(kernel.__file__)), settings)


class Slicer:
    """Calls one machine's functions in slices that are sized by time."""

    def __init__(self, machine: Instance, budget: Budget) -> None:
        self._machine, self._budget = machine, budget
        self._paces: dict[str, Pace] = {}

    def over(self, name: str, first: int, last: int, *more: int, step: int = 1) -> Job[int]:
        """Calls `name(start, stop, *more)` for parts of a range, until it gives something other than 0."""
        pace = self._paces.setdefault(name, Pace(1))
        while first < last:
            stop, began = min(last, first + step * pace.effort), perf_counter()
            if outcome := self._machine.call(name, first, stop, *more):
                return outcome
            if stop < last:  # a short remainder says little of the rate
                pace.note(pace.effort, began)
            first = stop
            if self._budget.due():
                yield Progress()
        return 0

    def until(self, name: str, *more: int) -> Job[int]:
        """Calls `name(effort, *more)` until it gives something other than 0."""
        pace = self._paces.setdefault(name, Pace(1))
        while True:
            began = perf_counter()
            if outcome := self._machine.call(name, pace.effort, *more):
                return outcome
            pace.note(pace.effort, began)
            if self._budget.due():
                yield Progress()
