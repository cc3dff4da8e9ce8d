"""Opens the files that a command names, and turns its flags into options."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO, TypeGuard

from ..core.puzzle import Puzzle
from ..errors import PuzzleError
from ..formats.options import ReadOptions
from ..search.options import SearchOptions
from ..service import reading
from ..support.arguments import own_fields
from ..support.messages import listed
from .terminal import Terminal


@contextmanager
def opened(name: str) -> Iterator[BinaryIO]:
    if name == "-":
        if sys.stdin is None:
            raise PuzzleError("Cannot read standard input: it is closed.")
        yield sys.stdin.buffer
        return
    try:
        stream = Path(name).open("rb")  # noqa: SIM115 (an OSError in the caller's block is not one of opening)
    except OSError as error:
        raise PuzzleError(f"Cannot read {name}: {error.strerror}.") from None
    with stream:
        yield stream


def shown(name: str) -> str:
    return "standard input" if name == "-" else name


def read_options(arguments: Namespace, file: str) -> ReadOptions:
    return ReadOptions(**own_fields(ReadOptions, vars(arguments)), filename=file)


def search_options(arguments: Namespace, **changes: float) -> SearchOptions:
    return SearchOptions(**own_fields(SearchOptions, vars(arguments) | changes))


class PuzzleFile:
    """The puzzles of a command's FILE."""

    def __init__(self, arguments: Namespace, terminal: Terminal, *, shows_notes: bool = False) -> None:
        """Unless the command `shows_notes`, what the reader skipped is remarked on."""
        self._arguments, self._terminal, self._shows_notes = arguments, terminal, shows_notes
        self.name = shown(arguments.file)
        self._remarked: tuple[str, ...] = ()

    def __iter__(self) -> Iterator[Puzzle | PuzzleError]:
        """At a terminal the user is asked the first question, and the answer holds for the whole file."""
        arguments, choice = self._arguments, None
        with ExitStack() as files:
            stream = files.enter_context(opened(arguments.file))
            goal = files.enter_context(opened(arguments.goal)) if arguments.goal else None
            for each in reading.read_all(stream, read_options(arguments, arguments.file), goal):
                if isinstance(each, PuzzleError) and each.choices and not arguments.reading:
                    choice = choice or self._terminal.choose(each, self.name)
                    if choice and choice <= len(each.choices):
                        each = each.choices[choice - 1]
                yield each

    def good(self) -> Iterator[tuple[int, Puzzle]]:
        """Each valid puzzle, with its index in the file. The others are reported as they come."""
        return ((index, each) for index, each in enumerate(self) if self.accept(each))

    def accept(self, each: Puzzle | PuzzleError) -> TypeGuard[Puzzle]:
        """Reports an error, or what was skipped. It is apart from reading, since parallel jobs read ahead."""
        if isinstance(each, PuzzleError):
            self._terminal.refuse(each, self.name)
            return False
        if each.ignored and each.ignored != self._remarked and not self._shows_notes:
            self._remarked = each.ignored
            self._terminal.remark(f"{self.name}: ignored {listed(each.ignored)}.")
        return True
