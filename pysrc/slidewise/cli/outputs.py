"""Writes the files that a command names."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from secrets import token_hex
from typing import TextIO

from ..errors import PuzzleError


@contextmanager
def replacing(path: Path) -> Iterator[TextIO]:
    """The file changes only once it is whole, so a limit, an error or a Ctrl-C leaves what was there."""
    try:
        if path.exists() and not path.is_file():  # a pipe or a device has nothing to lose
            with path.open("w", encoding="utf-8") as stream:
                yield stream
            return
        real = path.resolve()
        draft = real.with_name(f".slidewise-{token_hex(4)}")
        try:
            with draft.open("x", encoding="utf-8") as stream:
                if real.exists():
                    real.open("a").close()  # a file that may not be written may not be replaced either
                    shutil.copymode(real, draft)
                yield stream
            draft.replace(real)
        finally:
            draft.unlink(missing_ok=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise PuzzleError(f"Cannot write {path}: {error.strerror}.") from None
