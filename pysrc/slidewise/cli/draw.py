"""`slidewise draw`."""

from argparse import Namespace
from collections.abc import Mapping
from pathlib import Path

from ..core.puzzle import Puzzle
from ..errors import PuzzleError
from ..service import drawing, solving
from ..service.records import id_record, solution_record
from ..support.messages import alternatives
from .inputs import PuzzleFile, search_options
from .outputs import check_apart, numbered, replacing
from .solve import EXIT_STATUSES
from .terminal import ExitStatus, Terminal


def run(arguments: Namespace, terminal: Terminal) -> None:
    form = arguments.output.suffix[1:].lower()
    if form not in drawing.IMAGE_FORMATS:
        endings = alternatives(f".{each}" for each in drawing.IMAGE_FORMATS)
        raise PuzzleError(f"The name after --output must end in {endings}.")
    if arguments.solution and form == "png":
        raise PuzzleError(
            "A PNG cannot move. For the solution, give --output a name that ends in .gif or .svg."
        )
    check_apart(arguments.output, "output", arguments)
    for index, puzzle in PuzzleFile(arguments, terminal).good():
        try:
            path = numbered(arguments.output, index)
            check_apart(path, "output", arguments)
            _draw(puzzle, path, form, arguments, terminal)
        except PuzzleError as error:
            terminal.refuse(error)


def _draw(puzzle: Puzzle, path: Path, form: str, arguments: Namespace, terminal: Terminal) -> None:
    record: Mapping[str, object] = {"name": puzzle.name, "note": puzzle.note, **id_record(puzzle)}
    result = None
    if arguments.solution:
        result = terminal.run(solving.solve(puzzle, search_options(arguments)), arguments.time_limit)
        record = solution_record(result)
        if result.length is None:
            terminal.answer(
                EXIT_STATUSES[result.status],
                {**record, "output": None},
                f"{result.message} {path} was not written.",
            )
            return
    data = drawing.draw(result or puzzle, form)
    with replacing(path) as file:
        file.buffer.write(data)
    lines = puzzle.note, result.message if result else "", f"Wrote {path}."
    terminal.answer(ExitStatus.YES, {**record, "output": str(path)}, "\n".join(filter(None, lines)))
