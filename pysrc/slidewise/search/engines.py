"""Chooses the engine that runs a sweep."""

import sys
from collections.abc import Callable
from contextlib import suppress
from time import perf_counter
from typing import Literal

from ..errors import Problem, PuzzleError, Remedy
from ..moves import Metric
from ..wasm.hosts import Unavailable
from .compiled.sweep import CompiledSweep, is_compiled
from .plain import PlainSweep
from .space import Space, State
from .sweep import Sweep

Engine = Literal["auto", "plain", "compiled"]
ENGINES: tuple[Engine, ...] = ("auto", "plain", "compiled")
TRIAL_BYTES = 1_000_000


class _Patience:
    """Compiling takes a moment, so the plain engine is tried until it has cost about as much, in all.

    Not in the page, where a link must give the same moves to a whole class, whatever their clocks.
    """

    seconds = 0.0 if sys.platform == "emscripten" else 0.06


def _is_quick_in_plain(space: Space, metric: Metric, origin: State) -> bool:
    began = perf_counter()
    with PlainSweep(space, metric, origin) as trial, suppress(MemoryError):
        while not trial.exhausted and perf_counter() - began < _Patience.seconds / 2:
            trial.advance(
                max(1, 1000 // max(len(origin), trial.most_neighbours)), TRIAL_BYTES, sys.maxsize, False
            )
    # The real search will cost as much again.
    _Patience.seconds -= 2 * (perf_counter() - began)
    return trial.exhausted


def open_sweep(
    engine: Engine,
    space: Space,
    metric: Metric,
    origin: State | None = None,
    compiled: Callable[[], Sweep] | None = None,
) -> Sweep:
    origin = origin or space.start
    worth_a_try = engine == "auto" and _Patience.seconds > 0 and not is_compiled(space, metric)
    if engine == "plain" or (worth_a_try and _is_quick_in_plain(space, metric, origin)):
        return PlainSweep(space, metric, origin)
    try:
        return compiled() if compiled else CompiledSweep(space, metric, origin)
    except (Unavailable, MemoryError) as error:
        if engine == "compiled":
            remedy = Remedy("the engine that runs anywhere", "engine", "plain")
            problem = Problem(f"The compiled engine cannot run here: {error}.", remedies=(remedy,))
            raise PuzzleError(problem) from None
        return PlainSweep(space, metric, origin)
