"""`slidewise convert`."""

from argparse import Namespace

from ..errors import PuzzleError
from ..service import reading
from ..service.records import id_record, puzzle_record
from .inputs import PuzzleFile
from .terminal import ExitStatus, Terminal


def run(arguments: Namespace, terminal: Terminal) -> None:
    puzzles = PuzzleFile(arguments, terminal)
    begun = has_dropped_names = False
    for _, found in puzzles.good():
        puzzle = reading.relabel(found) if arguments.relabel else found
        try:
            text = reading.write(puzzle, arguments.to)
        except PuzzleError as error:
            terminal.refuse(error, puzzles.name)
            continue
        if arguments.to == "line" and (puzzle.name or puzzle.id) and not has_dropped_names:
            terminal.remark("The one-line form has no place for a puzzle's name or id.")
            has_dropped_names = True
        record: dict[str, object] = {**puzzle_record(puzzle), **id_record(puzzle)}
        if arguments.to != "json":
            record["text"] = text
        if arguments.to == "text" and begun:
            text = f"\n{text}"
        terminal.answer(ExitStatus.YES, record, text.removesuffix("\n"))
        begun = True
