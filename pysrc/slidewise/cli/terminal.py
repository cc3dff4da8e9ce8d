"""Everything that the command shows: answers, errors, questions, and its exit status."""

import sys
from collections.abc import Mapping, Sequence
from contextlib import closing
from enum import IntEnum
from typing import TypeVar

from ..core.draft import Draft
from ..core.jobs import Job, finish
from ..core.puzzle import Puzzle
from ..core.rules import Rules
from ..errors import Problem, PuzzleError, Remedy
from ..formats.exact.json_form import dumps
from ..formats.exact.text_form import piece_settings
from ..service.records import error_record
from ..support.messages import alternatives, printable
from .boards import print_in_colour, side_by_side
from .progress_bar import ProgressBar

T = TypeVar("T")


class ExitStatus(IntEnum):
    YES = 0
    NO = 1
    BAD_INPUT = 2
    STOPPED = 3


PRECEDENCE = [ExitStatus.YES, ExitStatus.NO, ExitStatus.STOPPED, ExitStatus.BAD_INPUT]
FLAG_VALUES = {
    "goal": "FILE",
    "target": "LABEL",
    "exit": "SIDE",
    "reading": "N",
    "tile_goal": "NAME",
    "corners": "X,Y,X,Y,X,Y,X,Y",
}


def _advice(remedy: Remedy) -> str:
    if remedy.option == "check":
        return "use `slidewise check`"
    value = remedy.value or FLAG_VALUES.get(remedy.option, "")
    return f"give --{remedy.option.replace('_', '-')} {value}".rstrip()


class Terminal:
    def __init__(self, *, as_json: bool) -> None:
        self.as_json = as_json
        self.exit_status = ExitStatus.YES
        self._declined: tuple[Problem, ...] = ()  # those of the question that got no answer
        self._has_introduced = False
        self._shows_progress = sys.stderr.isatty()

    def count(self, status: ExitStatus) -> None:
        self.exit_status = max(self.exit_status, status, key=PRECEDENCE.index)

    def say(self, text: str = "") -> None:
        print(printable(text), flush=True)

    def remark(self, text: str) -> None:
        print(printable(text), file=sys.stderr)

    def answer(self, status: ExitStatus, record: Mapping[str, object], text: str | None = None) -> None:
        self.count(status)
        if self.as_json:
            print(dumps(record), flush=True)
        elif text is not None:
            self.say(text)

    def refuse(
        self,
        error: PuzzleError,
        file: str = "",
        more: Mapping[str, object] | None = None,
        *,
        again: bool = False,
    ) -> None:
        """`more` has further keys for the JSON. An error that comes `again` is explained only once."""
        error = error.advised(_advice)
        if error.problems != self._declined and not again:
            self._explain(error, file)
        record: dict[str, object] = {**error_record(error)}
        if file:
            record["file"] = file
        self.answer(ExitStatus.BAD_INPUT, {**record, **(more or {})})

    def run(self, job: Job[T], time_limit: float) -> T:
        if not self._shows_progress:
            return finish(job)
        with closing(ProgressBar(time_limit)) as bar:
            return finish(job, bar.show)

    def introduce(self, puzzle: Puzzle) -> None:
        """Shows a puzzle's name, its note and its boards, ahead of an answer in words."""
        if self.as_json:
            return
        if self._has_introduced:
            self.say()
        self._has_introduced = True
        for line in filter(None, (puzzle.name, puzzle.note)):
            self.say(line)
        self.say()
        draft, roles = Draft.of(puzzle), Rules(puzzle).roles
        if sys.stdout.isatty():
            print_in_colour([draft.start, draft.goal], roles if len(set(roles.values())) == 1 else ())
        else:
            self.say("\n".join(side_by_side([draft.start, draft.goal])))
        for key, value in piece_settings(draft).items():
            if value:
                self.say(f"  {key}: {value}")
        self.say()

    def table(self, rows: Sequence[Sequence[str]]) -> None:
        from rich.cells import cell_len, set_cell_size

        cells = [[printable(cell).replace("\n", " ") for cell in row] for row in rows]
        widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
        self.say("\n".join("  ".join(map(set_cell_size, row, widths)).rstrip() for row in cells))

    def choose(self, error: PuzzleError, file: str) -> int | None:
        """Which of an error's choices was meant, from 1; None if there is nobody to ask, or none was."""
        if self._declined or not (error.choices and sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
            return None
        self._explain(error, file)
        numbers = [str(index + 1) for index in range(len(error.choices))]
        question = (
            f"\nIf one is your puzzle, type its number ({alternatives(numbers)}); if not, press Enter: "
        )
        while True:
            print(question, end="", file=sys.stderr, flush=True)
            answer = sys.stdin.readline().strip()
            if answer in numbers:
                return int(answer)
            if not answer:
                self._declined = error.advised(_advice).problems
                return None

    def _explain(self, error: PuzzleError, file: str) -> None:
        for problem in error.problems:
            self.remark(f"{file or 'slidewise'}: {problem}")
        for index, choice in enumerate(error.choices, 1):
            draft = Draft.of(choice)
            self.remark("\n".join(["", f"{index}. {choice.note}", *side_by_side([draft.start, draft.goal])]))
