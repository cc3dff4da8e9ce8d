"""Chooses the engine that runs a breadth-first search."""

import sys
from contextlib import suppress
from time import perf_counter

from ..core.budget import Budget
from ..errors import Problem, PuzzleError, Remedy
from ..support.messages import gettext
from ..wasm.hosts import Unavailable
from .compiled.layered import CompiledSearch, is_compiled
from .compiled.layouts import layout_for
from .layered import LayeredSearch
from .plain import PlainSearch
from .state_space import State, StateSpace
from .symmetry import Reflection

TRIAL_BYTES = 1_000_000

# Compiling takes a moment, so the plain engine is tried until it has cost about as much, in all.
# Not in the page, where a link must give the same moves to a whole class, whatever their clocks.
_trial_seconds_left = 0.0 if sys.platform == "emscripten" else 0.06


def _is_quick_in_plain(space: StateSpace, origin: State) -> bool:
    global _trial_seconds_left
    began = perf_counter()
    with PlainSearch(space, origin) as trial, suppress(MemoryError):
        effort = max(1, 1000 // max(len(origin), trial.most_neighbours))
        while not trial.exhausted and perf_counter() - began < _trial_seconds_left / 2:
            trial.advance(effort, TRIAL_BYTES, sys.maxsize, stop_at_goal=False)
    # The real search will cost as much again.
    _trial_seconds_left -= 2 * (perf_counter() - began)
    return trial.exhausted


def open_bfs(
    space: StateSpace, budget: Budget, origin: State | None = None, reflection: Reflection | None = None
) -> LayeredSearch:
    """A search in the puzzle's metric, from its start unless another origin is given.

    Only the compiled engine makes use of a reflection.
    """
    origin = origin or space.start
    if budget.engine == "plain":
        return PlainSearch(space, origin)
    layout = layout_for(space, reflection)
    may_try_plain = budget.engine == "auto" and _trial_seconds_left > 0 and not is_compiled(layout)
    if may_try_plain and _is_quick_in_plain(space, origin):
        return PlainSearch(space, origin)
    try:
        return CompiledSearch(space, origin, layout)
    except (Unavailable, MemoryError) as error:
        if budget.engine == "auto":
            return PlainSearch(space, origin)
        raise cannot_compile(error) from None


def cannot_compile(cause: Exception) -> PuzzleError:
    remedy = Remedy(gettext("the engine that runs anywhere"), "engine", "plain")
    message = gettext("The compiled engine cannot run here: {cause}.", cause=cause)
    return PuzzleError(Problem(message, remedies=(remedy,)))
