"""What can be wrong with an input, and where."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from .support.messages import gettext

GridName = Literal["start", "goal"]


@dataclass(frozen=True)
class Remedy:
    """An option that would settle a problem. Each front end offers it as a flag, a keyword or a button."""

    purpose: str  # what the user may have meant, such as "two puzzles"
    option: str
    value: str | None = None  # None if the user must supply it
    offers: tuple[str, ...] = ()  # values that the user might supply


# How a front end that speaks English tells the user to apply a remedy; None if it lacks that option.
Advice = Callable[[Remedy], str | None]


@dataclass(frozen=True)
class Problem:
    """One fault. `cells` count from 0; `line` and `column` count from 1."""

    message: str
    cells: tuple[tuple[int, int], ...] = ()
    grid: GridName = "start"
    line: int | None = None
    column: int | None = None
    remedies: tuple[Remedy, ...] = field(default=(), repr=False, compare=False)

    def __str__(self) -> str:
        if self.line is None:
            return self.message
        return gettext(
            "Line {line}, column {column}: {message}",
            line=self.line,
            column=self.column or 1,
            message=self.message,
        )


class PuzzleError(ValueError):
    """Bad input. It lists every problem found, and as `choices` the puzzles that the input could mean."""

    def __init__(self, *problems: Problem | str, choices: tuple[Any, ...] = ()) -> None:
        self.choices = choices
        self.problems = tuple(Problem(each) if isinstance(each, str) else each for each in problems)
        super().__init__("\n".join(map(str, self.problems)))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self.problems, vars(self)

    def advised(self, advice: Advice) -> "PuzzleError":
        """The same error, with its remedies written into its messages."""
        *others, last = self.problems
        if self.choices:
            last = replace(last, remedies=(*last.remedies, Remedy("one of the choices", "reading")))
        return PuzzleError(*(_with_advice(each, advice) for each in (*others, last)), choices=self.choices)

    @property
    def line(self) -> int | None:
        return self.problems[0].line

    @property
    def column(self) -> int | None:
        return self.problems[0].column


def _with_advice(problem: Problem, advice: Advice) -> Problem:
    added = [f"For {remedy.purpose}, {how}." for remedy in problem.remedies if (how := advice(remedy))]
    return replace(problem, message=" ".join([problem.message, *added]), remedies=())


def error_at(line: int, column: int, message: str) -> PuzzleError:
    return PuzzleError(Problem(message, line=line, column=column))
