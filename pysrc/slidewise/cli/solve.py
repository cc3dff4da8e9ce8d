"""`slidewise solve`."""

from argparse import Namespace
from functools import partial

from ..core.jobs import Job
from ..core.puzzle import Puzzle
from ..errors import PuzzleError
from ..formats.notations.writing import NO_ANSWER, NO_MOVES, NO_SOLUTION
from ..search.options import SearchOptions
from ..search.solver import Status
from ..service import solving
from ..service.records import SolutionRecord, solution_record
from ..service.solving import Result
from .inputs import PuzzleFile, search_options
from .length_check import LengthCheck
from .parallel import in_order
from .terminal import ExitStatus, Terminal

EXIT_STATUSES: dict[Status, ExitStatus] = {
    "optimal": ExitStatus.YES,
    "best-found": ExitStatus.YES,
    "unsolvable": ExitStatus.NO,
    "stopped": ExitStatus.STOPPED,
}
Solved = tuple[SolutionRecord, str]  # as JSON, and as text


def run(arguments: Namespace, terminal: Terminal) -> None:
    if arguments.explain and arguments.notation and not arguments.json:
        raise PuzzleError("--notation writes only the moves. To explain them too, add --json.")
    if arguments.check and (arguments.method == "rows" or (arguments.notation and not arguments.json)):
        raise PuzzleError("--check compares optima, and so goes with neither --method rows nor --notation.")
    is_report = not (arguments.notation or arguments.check)
    puzzles = PuzzleFile(arguments, terminal, shows_notes=is_report)
    answer_list = LengthCheck(terminal) if arguments.check else _AnswerList(arguments, terminal)
    task = partial(_solve, arguments, search_options(arguments))
    with in_order(task, puzzles, arguments, terminal) as pending:
        for puzzle, result in pending:
            if not puzzles.accept(puzzle):
                answer_list.skip()
                continue
            if is_report:
                terminal.introduce(puzzle)
            solved = result()
            if isinstance(solved, PuzzleError):
                terminal.refuse(solved, puzzles.name)
                answer_list.skip()
            elif isinstance(answer_list, LengthCheck):
                answer_list.add(puzzle, solved[0])
            else:
                answer_list.add(*solved)
    answer_list.close()


def _solve(
    arguments: Namespace, options: SearchOptions, puzzle: Puzzle | PuzzleError
) -> Job[Solved | PuzzleError]:
    if isinstance(puzzle, PuzzleError):
        return puzzle
    try:
        result = yield from solving.solve(puzzle, options)
        record = solution_record(result, explained=arguments.explain, notation=arguments.notation)
    except PuzzleError as error:
        return error
    if arguments.json:
        return record, ""
    return record, _moves_alone(record) if arguments.notation else _report(result, arguments.explain)


def _moves_alone(record: SolutionRecord) -> str:
    if record["text"] is None:
        return NO_SOLUTION if record["status"] == "unsolvable" else NO_ANSWER
    return record["text"].removesuffix("\n") if record["moves"] else NO_MOVES


def _report(result: Result, explained: bool) -> str:
    width = len(str(len(result.moves))) + 2
    lines = [f"{index:>{width}}. {move}" for index, move in enumerate(result.moves, 1)]
    if explained:  # as comments, which `verify` skips
        column = max(map(len, lines), default=0)
        for index, reason in enumerate(result.reasons):
            if reason:
                lines[index] = f"{lines[index]:{column}}  # {reason.message}"
        first = 0
        for stage in result.stages:
            lines[first] = f"# {stage.message}\n{lines[first]}"
            first = stage.end
    return "\n".join([result.message, *lines])


class _AnswerList:
    """With --notation, every puzzle keeps its place, so that `verify` can pair the answers by order."""

    def __init__(self, arguments: Namespace, terminal: Terminal) -> None:
        self._terminal, self._notation = terminal, arguments.notation
        self._gap = "\n\n" if arguments.notation == "boards" else "\n"  # boards have blank lines within
        self._skipped = 0  # nothing is written for these unless some puzzle has an answer
        self._begun = False

    def skip(self) -> None:
        self._skipped += 1

    def add(self, record: SolutionRecord, text: str) -> None:
        status = EXIT_STATUSES[record["status"]]
        if self._notation:
            self._terminal.remark(record["message"])
            self._write_skipped()
            text = self._spaced(text)
        self._terminal.answer(status, record, text)

    def close(self) -> None:
        if self._begun:
            self._write_skipped()

    def _spaced(self, text: str) -> str:
        spaced = self._gap + text if self._begun else text
        self._begun = True
        return spaced

    def _write_skipped(self) -> None:
        if not self._terminal.as_json:
            for _ in range(self._skipped):
                self._terminal.say(self._spaced(NO_ANSWER))
        self._skipped = 0
