"""`slidewise analyze`."""

from argparse import Namespace
from functools import partial
from pathlib import Path

from ..core.budget import LimitReached
from ..core.jobs import Job
from ..core.moves import format_length
from ..core.puzzle import Puzzle
from ..design.analysis import Analysis
from ..design.graph import GRAPH_WRITERS, GraphFormat
from ..errors import PuzzleError
from ..formats.exact.text_form import grid_lines
from ..search.options import SearchOptions
from ..service import designing
from ..service.records import figures_record, id_record
from .charts import chart
from .inputs import PuzzleFile, search_options
from .outputs import check_apart, is_same_file, numbered, replacing
from .parallel import in_order
from .terminal import ExitStatus, Terminal

SAME_FILE = "--csv and --graphml name the same file. Give each its own."


def run(arguments: Namespace, terminal: Terminal) -> None:
    exports = {to: path for to in GRAPH_WRITERS if (path := getattr(arguments, to))}
    for to, path in exports.items():
        check_apart(path, to, arguments)
    if len(exports) == 2 and is_same_file(*exports.values()):
        raise PuzzleError(SAME_FILE)
    puzzles = PuzzleFile(arguments, terminal, shows_notes=not terminal.as_json)
    with in_order(partial(_analyze, search_options(arguments)), puzzles, arguments, terminal) as pending:
        for index, (puzzle, result) in enumerate(pending):
            if not puzzles.accept(puzzle):
                continue
            terminal.introduce(puzzle)
            if found := result():
                record = {**figures_record(found), "solutions": found.solutions, **id_record(puzzle)}
                terminal.answer(_exit_status(found), record, _report(found))
            _export(puzzle, index, exports, arguments, terminal)


def _analyze(options: SearchOptions, puzzle: Puzzle | PuzzleError) -> Job[Analysis | None]:
    if isinstance(puzzle, PuzzleError):
        return None
    return (yield from designing.analyze(puzzle, options))


def _exit_status(found: Analysis) -> ExitStatus:
    if found.solutions is None:
        return ExitStatus.STOPPED
    return ExitStatus.NO if found.length is None else ExitStatus.YES


def _export(
    puzzle: Puzzle, index: int, exports: dict[GraphFormat, Path], arguments: Namespace, terminal: Terminal
) -> None:
    written: list[Path] = []
    for to, given in exports.items():
        try:
            path = numbered(given, index)
            # Only now can two names that differ in case be seen to be one file.
            if any(is_same_file(path, other) for other in written):
                raise PuzzleError(SAME_FILE)
            with replacing(path) as file:
                terminal.run(
                    designing.write_graph(puzzle, to, file.write, search_options(arguments)),
                    arguments.time_limit,
                )
            written.append(path)
        except LimitReached as stop:
            terminal.remark(f"{path} was not written: the {stop.limit} limit was reached.")
            terminal.count(ExitStatus.STOPPED)
        except PuzzleError as error:
            terminal.refuse(error)


def _report(found: Analysis) -> str:
    lines = [found.message]
    lines += [f"{name}: {'unknown' if fact is None else fact}" for name, fact in _facts(found).items()]
    if found.undecided:
        lines.append(f"Perhaps needless too: {' '.join(found.undecided)}")
    if found.hardest:
        lines += ["", f"Positions by {found.metric}s to the goal:", *chart(found.by_distance), ""]
        lines.append(f"The hardest start, {format_length(len(found.by_distance) - 1, found.metric)}:")
        lines += [f"  {row}" for row in grid_lines(found.hardest.start.grid())]
    return "\n".join(lines)


def _facts(found: Analysis) -> dict[str, str | None]:
    optima = [format_length(length, metric) for metric, length in found.lengths.items() if length is not None]
    return {
        "Optimum": (", ".join(optima) or "unsolvable") if found.lengths else None,
        "Shortest solutions": None if found.solutions is None else f"{found.solutions:,}",
        "Can never move": None if found.immobile is None else " ".join(found.immobile) or "none",
        "Needless": " ".join(found.needless) or ("none found" if found.undecided else "none"),
    }
