"""What a format is given to read, and what it must offer."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol, TypeVar

from ..errors import PuzzleError
from .options import ReadOptions
from .reading import Outcome, Reading
from .text import Line

T = TypeVar("T")


@dataclass
class Source:
    lines: list[Line]
    options: ReadOptions
    goal: "Source | None" = None

    @cached_property
    def filled(self) -> list[Line]:
        return [line for line in self.lines if not line.blank]

    @cached_property
    def length(self) -> int:
        return sum(len(line.raw) + 1 for line in self.filled)


class Format(Protocol):
    """The shape of an exact reader's module. It says "not mine" by `recognises`, or by reading nothing."""

    NAME: str

    def recognises(self, source: Source) -> bool: ...

    def read(self, source: Source) -> Iterator[Outcome]: ...


def each(items: Iterable[T], read_one: Callable[[T], Reading]) -> Iterator[Outcome]:
    """One bad puzzle does not stop the rest."""
    for item in items:
        try:
            yield read_one(item)
        except PuzzleError as error:
            yield error
