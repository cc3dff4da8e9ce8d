"""The one search that ran out of time, kept so that Keep searching goes on from where it was."""

from ..puzzle import Puzzle
from ..search.engines import Engine
from ..search.solver import Solver

_kept: dict[tuple[Puzzle, Engine], Solver] = {}


def is_kept() -> bool:
    return bool(_kept)


def drop() -> None:
    while _kept:
        _kept.popitem()[1].close()


def keep(puzzle: Puzzle, engine: Engine, solver: Solver) -> None:
    drop()
    _kept[puzzle, engine] = solver


def take(puzzle: Puzzle, engine: Engine) -> Solver | None:
    """A search for anything else is dropped."""
    solver = _kept.pop((puzzle, engine), None)
    drop()
    return solver
