"""What can be wrong with an input, and where."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

GridName = Literal["start", "goal"]


@dataclass(frozen=True)
class Problem:
    """One fault. `cells` count from 0; `line` and `column` count from 1."""

    message: str
    cells: tuple[tuple[int, int], ...] = ()
    grid: GridName = "start"
    line: int | None = None
    column: int | None = None

    def __str__(self) -> str:
        if self.line is None:
            return self.message
        return f"Line {self.line}, column {self.column or 1}: {self.message}"


@dataclass(frozen=True)
class Choice:
    """One way to read an ambiguous text, and the reading options that select it."""

    title: str
    options: dict[str, str] = field(default_factory=dict)


class PuzzleError(ValueError):
    """Bad input. It lists every problem found and, if the input is ambiguous, the ways to read it."""

    def __init__(self, *problems: Problem | str, choices: Iterable[Choice] = ()) -> None:
        self.problems = tuple(Problem(each) if isinstance(each, str) else each for each in problems)
        self.choices = tuple(choices)
        super().__init__("\n".join(map(str, self.problems)))

    @property
    def line(self) -> int | None:
        return self.problems[0].line

    @property
    def column(self) -> int | None:
        return self.problems[0].column


def error_at(line: int, column: int, message: str) -> PuzzleError:
    return PuzzleError(Problem(message, line=line, column=column))
