"""`slidewise verify`."""

from argparse import Namespace
from collections.abc import Mapping, Sequence
from functools import partial

from ..core.jobs import Job
from ..core.puzzle import Puzzle
from ..errors import PuzzleError
from ..formats.answers.assignment import Assignment
from ..search.options import SearchOptions
from ..service import grading
from ..service.records import id_record, review_record
from ..support.spreadsheet import to_csv
from ..teaching.gradebook import COLUMNS, SAMPLE_COLUMN, Mark, Marks, gradebook, title_of, verdict_rows
from .inputs import PuzzleFile, opened, search_options, shown
from .mark_tables import show_marks
from .parallel import in_order
from .terminal import ExitStatus, Terminal

Question = tuple[Puzzle | PuzzleError, list[grading.Samples]]  # with each file's answers to it
EXIT_STATUSES = {True: ExitStatus.YES, False: ExitStatus.NO, None: ExitStatus.STOPPED}


def run(arguments: Namespace, terminal: Terminal) -> None:
    if [arguments.csv, arguments.json, arguments.gradebook].count(True) > 1:
        raise PuzzleError("Give only one of --csv, --gradebook and --json.")
    if "-" in arguments.moves and "-" in (arguments.file, arguments.goal):
        raise PuzzleError("Standard input can hold the puzzle or the moves, not both.")
    puzzle_file = PuzzleFile(arguments, terminal)
    puzzles, files = list(puzzle_file), arguments.moves
    assignment = Assignment(puzzles)
    answers = {name: _read_answers(name, assignment) for name in dict.fromkeys(files)}
    questions = [(each, [answers[name][index] for name in files]) for index, each in enumerate(puzzles)]
    with_samples = any(len(samples) > 1 for own in answers.values() for samples in own)
    columns = _grade_all(
        questions, _Report(arguments, terminal, puzzle_file, with_samples), arguments, terminal
    )
    titles = [title_of(puzzle, index) for index, puzzle in assignment.puzzles.items()]
    rows = [[columns[index][file] for index in assignment.puzzles] for file in range(len(files))]
    if titles and arguments.gradebook:
        terminal.say(to_csv(gradebook(titles, files, rows)).removesuffix("\n"))
    elif titles and not (arguments.csv or arguments.json):
        show_marks(titles, files, rows, terminal)


def _read_answers(name: str, assignment: Assignment) -> list[grading.Samples]:
    try:
        with opened(name) as stream:
            return grading.read_answers(stream, assignment).answers
    except PuzzleError as error:
        return grading.unreadable_file(error, assignment).answers


def _grade_all(
    questions: Sequence[Question], report: "_Report", arguments: Namespace, terminal: Terminal
) -> list[list[Marks]]:
    """For each puzzle, each file's marks. The first file's are reported as they come, the others' after."""
    task = partial(_grade, search_options(arguments), arguments.notation)
    columns = []
    with in_order(task, questions, arguments, terminal) as pending:
        for index, ((puzzle, _), marks) in enumerate(pending):
            columns.append(marks())
            report.add(0, index, puzzle, columns[-1][0])
    for file in range(1, len(arguments.moves)):
        for index, (puzzle, _) in enumerate(questions):
            report.add(file, index, puzzle, columns[index][file])
    return columns


def _grade(options: SearchOptions, notation: str | None, question: Question) -> Job[list[Marks]]:
    puzzle, answers = question
    if isinstance(puzzle, PuzzleError):
        return [[puzzle] for _ in answers]
    return (yield from grading.grade(puzzle, answers, options, notation))


class _Report:
    """Writes each mark as JSON or CSV, and each error once."""

    def __init__(
        self, arguments: Namespace, terminal: Terminal, puzzle_file: PuzzleFile, with_samples: bool
    ) -> None:
        self._arguments, self._terminal, self._puzzle_file = arguments, terminal, puzzle_file
        self._with_samples = with_samples
        self._header = [[*COLUMNS, SAMPLE_COLUMN] if with_samples else COLUMNS]  # until it has been written
        self._explained: set[tuple[object, ...]] = set()

    def add(self, file: int, index: int, puzzle: Puzzle | PuzzleError, marks: Marks) -> None:
        name = self._arguments.moves[file]
        if isinstance(puzzle, PuzzleError):
            self._terminal.refuse(puzzle, self._puzzle_file.name, {"correct": None}, again=file > 0)
            return
        if file == 0:
            self._puzzle_file.accept(puzzle)
        for sample, mark in enumerate(marks, 1):
            self._add_mark(name, puzzle, mark, {"sample": sample} if self._with_samples else {})
        if self._arguments.csv:
            rows = verdict_rows(title_of(puzzle, index), name, marks, with_samples=self._with_samples)
            self._terminal.say(to_csv([*self._header, *rows]).removesuffix("\n"))
            self._header = []

    def _add_mark(self, name: str, puzzle: Puzzle, mark: Mark, more: Mapping[str, int]) -> None:
        if isinstance(mark, PuzzleError):
            keys = {"name": puzzle.name, **id_record(puzzle), "correct": None, **more}
            self._terminal.refuse(mark, shown(name), keys, again=(name, mark.problems) in self._explained)
            self._explained.add((name, mark.problems))
        else:
            record = {"file": name, **review_record(mark, puzzle), **more}
            self._terminal.answer(EXIT_STATUSES[mark.correct], record)
