"""The library's functions. Each checks its arguments, and runs one job of the service."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from math import inf
from typing import Any, TextIO

from .core.budget import Engine, LimitReached
from .core.comparison import Verdict
from .core.jobs import Listener, Progress, finish
from .core.moves import Metric, Move
from .core.position import Position
from .core.puzzle import Puzzle, check_puzzle
from .design.analysis import Analysis
from .design.census import Census
from .design.generation import Creation
from .design.graph import GraphFormat
from .design.packs import Level, PackJob, PackSummary
from .design.recipes import Family, recipe_for
from .errors import Problem, PuzzleError, Remedy
from .formats.options import ReadOptions
from .formats.text import Text
from .search.options import Method, SearchOptions
from .service import checking, designing, drawing, grading, solving
from .service import reading as reading_service
from .service.solving import Hint, Result
from .support.arguments import check_pair
from .support.limits import DEFAULT_MEGABYTES, DEFAULT_SECONDS, HARDER_SECONDS
from .teaching.distances import Distances
from .teaching.explanation import Reason, Stage
from .teaching.review import Review

# The package takes its public names from here, these classes among them.
__all__ = [
    "Analysis",
    "Census",
    "Creation",
    "Hint",
    "Level",
    "Move",
    "Pack",
    "Position",
    "Problem",
    "Progress",
    "Puzzle",
    "PuzzleError",
    "Reason",
    "Result",
    "Review",
    "Stage",
    "Verdict",
]

OTHER_FUNCTIONS = {"check": "use check_move", "read_all": "use read_all", "relabel": None}


def _advice(remedy: Remedy) -> str | None:
    if remedy.option in OTHER_FUNCTIONS:
        return OTHER_FUNCTIONS[remedy.option]
    return f"give {remedy.option}={remedy.value!r}" if remedy.value else f"give the keyword {remedy.option}"


@contextmanager
def _advising() -> Iterator[None]:
    """Names, in an error's message, the keyword that would settle it."""
    try:
        yield
    except PuzzleError as error:
        if error.choices or any(problem.remedies for problem in error.problems):
            raise error.advised(_advice) from None
        raise


def _as_text(source: Text | Mapping[str, Any]) -> Text:
    return json.dumps(dict(source)) if isinstance(source, Mapping) else source


def read_all(
    source: Text | Mapping[str, Any],
    *,
    goal: Text | None = None,
    format: str | None = None,
    rules: str | None = None,
    target: str | None = None,
    exit: str | None = None,
    filename: str = "",
    tile_goal: str | None = None,
    match: str | None = None,
    reading: int | None = None,
    corners: Sequence[Sequence[float]] | None = None,
    size: tuple[int, int] | None = None,
) -> Iterator[Puzzle | PuzzleError]:
    """Each puzzle of a text, bytes or binary file in any known format; an error in place of a bad one."""
    options = ReadOptions(format, rules, target, exit, filename, tile_goal, match, reading, corners, size)
    found = reading_service.read_all(_as_text(source), options, goal)
    return (each.advised(_advice) if isinstance(each, PuzzleError) else each for each in found)


@_advising()
def read(
    source: Text | Mapping[str, Any],
    *,
    goal: Text | None = None,
    format: str | None = None,
    rules: str | None = None,
    target: str | None = None,
    exit: str | None = None,
    filename: str = "",
    tile_goal: str | None = None,
    match: str | None = None,
    reading: int | None = None,
    corners: Sequence[Sequence[float]] | None = None,
    size: tuple[int, int] | None = None,
) -> Puzzle:
    """The one puzzle of a text. Raises PuzzleError if it is bad, ambiguous or not alone."""
    options = ReadOptions(format, rules, target, exit, filename, tile_goal, match, reading, corners, size)
    return reading_service.read(_as_text(source), options, goal)


def write(puzzle: Puzzle, to: str = "json") -> str:
    """The puzzle as "json", "text" or "line". Raises PuzzleError if that form cannot hold it."""
    check_puzzle(puzzle)
    return reading_service.write(puzzle, to)


@_advising()
def solve(
    puzzle: Puzzle,
    *,
    metric: Metric | None = None,
    time_limit: float = DEFAULT_SECONDS,
    memory_limit: float = DEFAULT_MEGABYTES,
    engine: Engine = "auto",
    method: Method = "shortest",
    progress: Listener | None = None,
) -> Result:
    """A shortest solution, within budgets of seconds and megabytes. Raise from `progress` to cancel."""
    check_puzzle(puzzle)
    return finish(
        solving.solve(puzzle, SearchOptions(metric, time_limit, memory_limit, method, engine)), progress
    )


def hint(
    position: Position,
    *,
    metric: Metric | None = None,
    method: Method = "shortest",
    time_limit: float = DEFAULT_SECONDS,
    memory_limit: float = DEFAULT_MEGABYTES,
    progress: Listener | None = None,
) -> Hint:
    """How far the goal is from a position, the next move, and what that is for."""
    if not isinstance(position, Position):
        raise TypeError(f"Expected a Position, not {type(position).__name__}. Position(puzzle) is the start.")
    return finish(solving.hint(position, SearchOptions(metric, time_limit, memory_limit, method)), progress)


def distances(
    puzzle: Puzzle,
    *,
    metric: Metric | None = None,
    time_limit: float = DEFAULT_SECONDS,
    memory_limit: float = DEFAULT_MEGABYTES,
    progress: Listener | None = None,
) -> Distances:
    """How far each reachable position is from the goal. Raises PuzzleError if the budgets do not suffice."""
    check_puzzle(puzzle)
    return finish(designing.distances(puzzle, SearchOptions(metric, time_limit, memory_limit)), progress)


@_advising()
def check_move(
    before: Text | Sequence[Sequence[str]],
    after: Text | Sequence[Sequence[str]],
    *,
    target: str | None = None,
    exit: str | None = None,
    reading: int | None = None,
) -> Verdict:
    """Whether one Rush Hour board follows from another. Raises PuzzleError if they cannot be compared."""
    options = ReadOptions(target=target, exit=exit, reading=reading)
    return checking.check_move(checking.read_board(before, options), checking.read_board(after, options))


def verify(
    puzzle: Puzzle,
    moves: Text | Sequence[Move],
    *,
    notation: str | None = None,
    metric: Metric | None = None,
    time_limit: float = DEFAULT_SECONDS,
    memory_limit: float = DEFAULT_MEGABYTES,
    progress: Listener | None = None,
) -> Review:
    """Referee a solution in any known notation, and compare it with the optimum."""
    check_puzzle(puzzle)
    return finish(
        grading.verify(puzzle, moves, SearchOptions(metric, time_limit, memory_limit), notation), progress
    )


def analyze(
    puzzle: Puzzle,
    *,
    metric: Metric | None = None,
    time_limit: float = DEFAULT_SECONDS,
    memory_limit: float = DEFAULT_MEGABYTES,
    progress: Listener | None = None,
) -> Analysis:
    """Figures for the puzzle's whole space; partial ones if it is too large for the budgets."""
    check_puzzle(puzzle)
    return finish(designing.analyze(puzzle, SearchOptions(metric, time_limit, memory_limit)), progress)


def census(
    puzzle: Puzzle,
    *,
    turn: bool = False,
    diameter: bool = False,
    top: int = 1,
    metric: Metric | None = None,
    time_limit: float = DEFAULT_SECONDS,
    memory_limit: float = DEFAULT_MEGABYTES,
    engine: Engine = "auto",
    progress: Listener | None = None,
) -> Census:
    """Every arrangement of the puzzle's pieces in its tray, and the `top` hardest puzzles among them."""
    check_puzzle(puzzle)
    options = SearchOptions(metric, time_limit, memory_limit, engine=engine)
    return finish(designing.census(puzzle, options, turn=turn, diameter=diameter, top=top), progress)


def write_graph(
    puzzle: Puzzle,
    file: TextIO,
    to: GraphFormat = "graphml",
    *,
    metric: Metric | None = None,
    time_limit: float = DEFAULT_SECONDS,
    memory_limit: float = DEFAULT_MEGABYTES,
    progress: Listener | None = None,
) -> bool:
    """Write the graph of positions as "graphml", or their distances as "csv". False if it was cut short."""
    check_puzzle(puzzle)
    if not hasattr(file, "write"):
        raise TypeError(f"Expected an open text file, not {type(file).__name__}.")
    options = SearchOptions(metric, time_limit, memory_limit)
    try:
        finish(designing.write_graph(puzzle, to, file.write, options), progress)
    except LimitReached:
        return False
    return True


def generate(
    rules: Family | None = None,
    length: int | None = None,
    *,
    pieces_from: Puzzle | None = None,
    turn: bool = False,
    size: tuple[int, int] | None = None,
    pieces: int | None = None,
    walls: int = 0,
    metric: Metric | None = None,
    seed: int = 0,
    time_limit: float = DEFAULT_SECONDS,
    memory_limit: float = DEFAULT_MEGABYTES,
    progress: Listener | None = None,
) -> Creation:
    """A new puzzle whose optimum is `length`, or the nearest that was found in time."""
    recipe = recipe_for(rules, length, size, pieces, walls, metric, seed, pieces_from, turn)
    return finish(designing.generate(recipe, SearchOptions(metric, time_limit, memory_limit)), progress)


class Pack(Iterator[Level]):
    """Each level is made when it is asked for. Once they have ended, `message` says how it went."""

    def __init__(self, job: PackJob[PackSummary], progress: Listener | None) -> None:
        self._job, self._progress = job, progress
        self.complete, self.message = False, ""

    def __next__(self) -> Level:
        step = finish(designing.next_of_pack(self._job), self._progress)
        if isinstance(step, Level):
            return step
        if step:
            self.complete, self.message = step.complete, step.message
        raise StopIteration


def generate_pack(
    rules: Family | None = None,
    lengths: tuple[int, int] | None = None,
    count: int = 1,
    *,
    pieces_from: Puzzle | None = None,
    turn: bool = False,
    size: tuple[int, int] | None = None,
    pieces: int | None = None,
    walls: int = 0,
    metric: Metric | None = None,
    seed: int = 0,
    time_limit: float = inf,
    memory_limit: float = DEFAULT_MEGABYTES,
    progress: Listener | None = None,
) -> Pack:
    """Distinct puzzles, easiest first, with optima that spread from the first of `lengths` to the second."""
    if lengths is not None:
        check_pair(lengths, "The lengths must be (least, greatest), such as (10, 30)")
    least, greatest = lengths or (None, 0)
    recipe = recipe_for(rules, least, size, pieces, walls, metric, seed, pieces_from, turn)
    options = SearchOptions(metric, time_limit, memory_limit)
    return Pack(designing.generate_pack(recipe, greatest, count, options), progress)


def draw(subject: Puzzle | Position | Result, to: str = "svg") -> bytes:
    """A file's contents, as "svg", "png" or "gif". A Result's solution moves, except in a PNG."""
    return drawing.draw(subject, to)


def make_harder(
    puzzle: Puzzle,
    *,
    locked: Iterable[str] = (),
    seed: int = 0,
    time_limit: float = HARDER_SECONDS,
    memory_limit: float = DEFAULT_MEGABYTES,
    progress: Listener | None = None,
) -> Creation:
    """The hardest variation found in the time, with the same goal and the locked pieces left alone."""
    check_puzzle(puzzle)
    options = SearchOptions(time_limit=time_limit, memory_limit=memory_limit)
    return finish(designing.make_harder(puzzle, locked, seed, options), progress)
