"""Opens the files that a command names."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO

from ..errors import PuzzleError
from ..formats.choose import options_from, puzzles
from ..formats.source import Options
from ..puzzle import Puzzle
from ..search.work import Budget
from ..words import listed
from .terminal import Terminal


@contextmanager
def opened(name: str) -> Iterator[BinaryIO]:
    if name == "-":
        if sys.stdin is None:
            raise PuzzleError("Cannot read standard input: it is closed.")
        yield sys.stdin.buffer
        return
    try:
        stream = Path(name).open("rb")  # noqa: SIM115 (an error of the caller's is not one of opening)
    except OSError as error:
        raise PuzzleError(f"Cannot read {name}: {error.strerror}.") from None
    with stream:
        yield stream


def options_of(arguments: Namespace, file: str) -> Options:
    return options_from(arguments.format, arguments.rules, arguments.target, arguments.exit, file)


def budget_of(arguments: Namespace) -> Budget:
    return Budget(arguments.time_limit, arguments.memory_limit)


def shown(name: str) -> str:
    return "standard input" if name == "-" else name


def good_puzzles(arguments: Namespace, terminal: Terminal, *, noted: bool = False) -> Iterator[Puzzle]:
    """The puzzles of FILE, in order. Each bad one is reported in its place.

    Unless the caller shows each puzzle's note, what the reader left out is remarked on.
    """
    remarked: tuple[str, ...] = ()
    with ExitStack() as files:
        stream = files.enter_context(opened(arguments.file))
        goal = files.enter_context(opened(arguments.goal)) if arguments.goal else None
        for found in puzzles(stream, options_of(arguments, arguments.file), goal):
            if isinstance(found, PuzzleError):
                terminal.refuse(found, shown(arguments.file))
                continue
            if found.ignored and found.ignored != remarked and not noted:
                terminal.remark(f"{shown(arguments.file)}: ignored {listed(remarked := found.ignored)}.")
            yield found
