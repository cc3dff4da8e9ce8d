"""Writes the files that a command names."""

import os
import shutil
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from ..errors import PuzzleError
from . import is_closed_pipe


def numbered(path: Path, index: int) -> Path:
    """For the puzzle with that index in a file of many. Only the name that was given may be written over."""
    if not index or (path.exists() and not path.is_file()):
        return path
    derived = path.with_stem(f"{path.stem}-{index + 1}")
    if os.path.lexists(derived):
        raise PuzzleError(
            f"Puzzle {index + 1} would be written to {derived}, which exists. Remove it, or use another name."
        )
    return derived


def is_same_file(one: Path, other: Path) -> bool:
    """Also through a link, or by a name in another case where the file system ignores case."""
    try:
        return one.samefile(other)
    except OSError:  # one is still to be made
        return one.resolve() == other.resolve()


def _is_standard_input(path: Path) -> bool:
    try:
        return path.is_file() and os.path.samestat(path.stat(), os.fstat(0))
    except OSError:
        return False


def check_apart(path: Path, flag: str, arguments: Namespace) -> None:
    """Refuses an output that is one of the inputs."""
    for name in filter(None, (arguments.file, arguments.goal)):
        if _is_standard_input(path) if name == "-" else is_same_file(path, Path(name)):
            raise PuzzleError(f"--{flag} would write over {path}, which is the puzzle. Name another file.")


@contextmanager
def replacing(path: Path) -> Iterator[TextIO]:
    """The file changes only once it is whole, so a limit, an error or a Ctrl-C leaves what was there."""
    try:
        if path.exists() and not path.is_file():  # a pipe or a device has nothing to lose
            with path.open("w", encoding="utf-8") as stream:
                yield stream
            return
        real = path.resolve()
        temporary = real.with_name(f".slidewise-{os.urandom(4).hex()}")
        try:
            with temporary.open("x", encoding="utf-8") as stream:
                if real.exists():
                    real.open("a").close()  # a file that may not be written may not be replaced either
                    shutil.copymode(real, temporary)
                yield stream
            temporary.replace(real)
        finally:
            temporary.unlink(missing_ok=True)
    except OSError as error:
        if is_closed_pipe(error):
            raise
        raise PuzzleError(f"Cannot write {path}: {error.strerror}.") from None
