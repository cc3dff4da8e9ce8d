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

TRIAL_BYTES = 8_000_000
MOST_ARRANGEMENTS_TRIED = 5_000_000
# Compiling takes about this long, so the plain engine is tried first, until it has been tried for a while in
# all. Not in the page, where a link must give the same moves to a whole class, whatever their clocks.
TRIAL_SECONDS = 0.1
_trial_seconds_left = 0.0 if sys.platform == "emscripten" else 0.02


def _tried_in_plain(space: StateSpace, origin: State, budget: Budget, to_goal: bool) -> PlainSearch | None:
    """The search, if it reaches its end within the time of a trial."""
    global _trial_seconds_left
    began = perf_counter()
    # Unless it is `to_goal`, the search that is given out must start afresh, and so costs as much again.
    deadline = began + min(TRIAL_SECONDS if to_goal else TRIAL_SECONDS / 3, budget.left)
    trial = PlainSearch(space, origin)
    effort = max(1, 1000 // max(len(origin), trial.most_neighbours))
    is_done = False
    with suppress(MemoryError):
        while not is_done and perf_counter() < deadline:
            trial.advance(effort, min(TRIAL_BYTES, budget.bytes), sys.maxsize, to_goal)
            is_done = trial.exhausted or (to_goal and trial.goal is not None)
    _trial_seconds_left -= perf_counter() - began
    return trial if is_done else None


def _may_be_quick_in_plain(space: StateSpace) -> bool:
    """Vehicles reach so few of their arrangements that the number tells nothing."""
    return _trial_seconds_left > 0 and (space.in_lanes or space.most_arrangements() < MOST_ARRANGEMENTS_TRIED)


def open_bfs(
    space: StateSpace,
    budget: Budget,
    origin: State | None = None,
    *,
    to_goal: bool = False,
    reflection: Reflection | None = None,
) -> LayeredSearch:
    """A search in the puzzle's metric, from its start unless another origin is given.

    One that is only wanted as far as the goal may be there already. Only the compiled engine uses a
    reflection.
    """
    origin = origin or space.start
    if budget.engine == "plain":
        return PlainSearch(space, origin)
    layout = layout_for(space, reflection)
    if budget.engine == "auto" and _may_be_quick_in_plain(space) and not is_compiled(layout):
        trial = _tried_in_plain(space, origin, budget, to_goal)
        if trial:
            return trial if to_goal else PlainSearch(space, origin)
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
