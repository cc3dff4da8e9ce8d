"""`slidewise solve --check`: holds each optimum against the length that its file states."""

from ..core.puzzle import Puzzle
from ..errors import PuzzleError
from ..service.records import SolutionRecord
from .terminal import ExitStatus, Terminal


def agrees(stated: int, record: SolutionRecord) -> bool | None:
    """None if the search stopped before it could tell."""
    if record["status"] == "optimal":
        return record["length"] == stated
    if record["status"] == "unsolvable" or stated < (record["lower_bound"] or 0):
        return False
    if record["length"] is not None and record["length"] < stated:
        return False
    return None


class LengthCheck:
    """It writes a line for each puzzle that does not agree, and a summary. With --json it adds two keys."""

    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self._number = self._compared = self._agreeing = 0

    def skip(self) -> None:
        self._number += 1

    def add(self, puzzle: Puzzle, record: SolutionRecord) -> None:
        self._number += 1
        name = f"Puzzle {self._number} ({puzzle.name})" if puzzle.name else f"Puzzle {self._number}"
        stated = puzzle.counted_in(record["metric"]).stated_length
        verdict = None if stated is None else agrees(stated, record)
        complaint = None
        if stated is None:
            status, complaint = ExitStatus.YES, f"{name} states no length in {record['metric']}s."
        elif verdict:
            status = ExitStatus.YES
        elif verdict is None:
            status, complaint = (
                ExitStatus.STOPPED,
                f"{name} states {stated}, which is undecided: {record['message']}",
            )
        else:
            status, complaint = ExitStatus.NO, f"{name} states {stated}, which is wrong: {record['message']}"
        self._compared += stated is not None
        self._agreeing += bool(verdict)
        if complaint and self._terminal.as_json:
            self._terminal.remark(complaint)
        self._terminal.answer(status, {**record, "stated_length": stated, "agrees": verdict}, complaint)

    def close(self) -> None:
        if not self._compared:
            raise PuzzleError(
                'Nothing was checked: no puzzle states a length. In JSON it is the key "length".'
            )
        self._terminal.remark(
            f"Stated lengths that are proved right: {self._agreeing:,} of {self._compared:,}."
        )
