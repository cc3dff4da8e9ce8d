"""`slidewise verify`."""

from argparse import Namespace
from collections.abc import Sequence
from functools import partial

from ..core.jobs import Job
from ..core.puzzle import Puzzle
from ..errors import PuzzleError
from ..formats.notations.objects import Answer
from ..search.options import SearchOptions
from ..service import grading
from ..service.records import id_record, review_record
from ..support.spreadsheet import to_csv
from ..teaching.gradebook import COLUMNS, Mark, gradebook, title_of, verdict_row
from .inputs import PuzzleFile, opened, search_options, shown
from .mark_tables import show_marks
from .parallel import in_order
from .terminal import ExitStatus, Terminal

Question = tuple[Puzzle | PuzzleError, list[Answer]]  # with each file's answer to it
EXIT_STATUSES = {True: ExitStatus.YES, False: ExitStatus.NO, None: ExitStatus.STOPPED}


def run(arguments: Namespace, terminal: Terminal) -> None:
    if arguments.csv + arguments.json + arguments.gradebook > 1:
        raise PuzzleError("Give only one of --csv, --gradebook and --json.")
    if "-" in arguments.moves and "-" in (arguments.file, arguments.goal):
        raise PuzzleError("Standard input can hold the puzzle or the moves, not both.")
    puzzle_file = PuzzleFile(arguments, terminal)
    puzzles, files = list(puzzle_file), arguments.moves
    columns = _grade_all(puzzles, _Report(arguments, terminal, puzzle_file), arguments, terminal)
    titles = {index: title_of(each, index) for index, each in enumerate(puzzles) if isinstance(each, Puzzle)}
    rows = [[columns[index][file] for index in titles] for file in range(len(files))]
    if titles and arguments.gradebook:
        terminal.say(to_csv(gradebook(list(titles.values()), files, rows)).removesuffix("\n"))
    elif titles and not (arguments.csv or arguments.json):
        show_marks(list(titles.values()), files, rows, terminal)


def _grade_all(
    puzzles: Sequence[Puzzle | PuzzleError], report: "_Report", arguments: Namespace, terminal: Terminal
) -> list[Sequence[Mark]]:
    """For each puzzle, each file's mark. The first file's are reported as they come, the others' after."""
    files = arguments.moves
    answers = {name: _read_answers(name, puzzles) for name in dict.fromkeys(files)}
    questions = ((each, [answers[name][index] for name in files]) for index, each in enumerate(puzzles))
    task = partial(_grade, search_options(arguments), arguments.notation)
    columns = []
    with in_order(task, questions, arguments, terminal) as pending:
        for index, ((puzzle, _), marks) in enumerate(pending):
            columns.append(marks())
            report.add(0, index, puzzle, columns[-1][0])
    for file in range(1, len(files)):
        for index, puzzle in enumerate(puzzles):
            report.add(file, index, puzzle, columns[index][file])
    return columns


def _read_answers(name: str, puzzles: Sequence[Puzzle | PuzzleError]) -> list[Answer]:
    try:
        with opened(name) as stream:
            return grading.read_answers(stream, puzzles)
    except PuzzleError as error:
        return [error] * len(puzzles)


def _grade(options: SearchOptions, notation: str | None, question: Question) -> Job[Sequence[Mark]]:
    puzzle, answers = question
    if isinstance(puzzle, PuzzleError):
        return [puzzle] * len(answers)
    return (yield from grading.grade(puzzle, answers, options, notation))


class _Report:
    """Writes each mark as JSON or CSV, and each error once."""

    def __init__(self, arguments: Namespace, terminal: Terminal, puzzle_file: PuzzleFile) -> None:
        self._arguments, self._terminal, self._puzzle_file = arguments, terminal, puzzle_file
        self._has_header = False
        self._explained: set[tuple[object, ...]] = set()

    def add(self, file: int, index: int, puzzle: Puzzle | PuzzleError, mark: Mark) -> None:
        terminal, name = self._terminal, self._arguments.moves[file]
        if isinstance(puzzle, PuzzleError):
            terminal.refuse(puzzle, self._puzzle_file.name, {"correct": None}, again=file > 0)
            return
        if file == 0:
            self._puzzle_file.accept(puzzle)
        if isinstance(mark, PuzzleError):
            keys = {"name": puzzle.name, **id_record(puzzle), "correct": None}
            terminal.refuse(mark, shown(name), keys, again=(name, mark.problems) in self._explained)
            self._explained.add((name, mark.problems))
        else:
            terminal.answer(EXIT_STATUSES[mark.correct], {"file": name, **review_record(mark, puzzle)})
        if self._arguments.csv:
            row = verdict_row(title_of(puzzle, index), name, mark)
            terminal.say(to_csv([row] if self._has_header else [COLUMNS, row]).removesuffix("\n"))
            self._has_header = True
