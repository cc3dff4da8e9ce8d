"""What a format's reader is given, what it must offer, and how it reports a fault."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol, TypeVar

from ..errors import GridName, Problem, PuzzleError
from .options import ReadOptions
from .reading import Outcome, Reading, Spot
from .text import Line

T = TypeVar("T")


@dataclass
class Source:
    """A text to read, with the user's options."""

    lines: list[Line]
    options: ReadOptions
    goal: "Source | None" = None  # a second file, which holds the goal

    @cached_property
    def filled(self) -> list[Line]:
        """The lines that are not blank."""
        return [line for line in self.lines if not line.blank]

    @cached_property
    def length(self) -> int:
        """In characters, without the blank lines."""
        return sum(len(line.raw) + 1 for line in self.filled)


class Format(Protocol):
    """The shape of an exact reader's module. It says "not mine" by `recognises`, or by reading nothing."""

    NAME: str

    def recognises(self, source: Source) -> bool: ...

    def read(self, source: Source) -> Iterator[Outcome]: ...


def each(items: Iterable[T], read_one: Callable[[T], Reading]) -> Iterator[Outcome]:
    """A reading or an error for each item, so that one bad puzzle does not stop the rest."""
    for item in items:
        try:
            yield read_one(item)
        except PuzzleError as error:
            yield error


def problem_at(spot: Spot, message: str, grid: GridName = "start") -> Problem:
    """A fault or a question about a place in the text, rather than about cells of the board."""
    line, column = spot
    return Problem(message, grid=grid, line=line, column=column)
