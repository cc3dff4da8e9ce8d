"""Chooses the engine that runs a sweep."""

import sys
from time import perf_counter
from typing import Literal

from ..errors import PuzzleError
from ..moves import Metric
from ..wasm.hosts import Unavailable
from .compiled.sweep import CompiledSweep, is_compiled
from .plain import PlainSweep
from .sweep import Sweep
from .tables import Position, Tables

Engine = Literal["auto", "plain", "compiled"]
ENGINES: tuple[Engine, ...] = ("auto", "plain", "compiled")


class _Patience:
    """Compiling takes a moment, so the plain engine is tried until it has cost about as much, in all."""

    seconds = 0.01 if sys.platform == "emscripten" else 0.06


def _is_quick_in_plain(tables: Tables, metric: Metric, origin: Position) -> bool:
    began = perf_counter()
    with PlainSweep(tables, metric, origin) as trial:
        while not trial.exhausted and perf_counter() - began < _Patience.seconds / 2:
            trial.advance(max(1, 500 // len(origin)), sys.maxsize, sys.maxsize, False)
    # The real search will cost as much again.
    _Patience.seconds -= 2 * (perf_counter() - began)
    return trial.exhausted


def open_sweep(engine: Engine, tables: Tables, metric: Metric, origin: Position | None = None) -> Sweep:
    origin = origin or tables.start
    worth_a_try = engine == "auto" and _Patience.seconds > 0 and not is_compiled(tables, metric)
    if engine == "plain" or (worth_a_try and _is_quick_in_plain(tables, metric, origin)):
        return PlainSweep(tables, metric, origin)
    try:
        return CompiledSweep(tables, metric, origin)
    except (Unavailable, MemoryError) as error:
        if engine == "compiled":
            raise PuzzleError(f"The compiled engine cannot run here: {error}. Use --engine plain.") from None
        return PlainSweep(tables, metric, origin)
