"""The `slidewise` command. This file has to do with the process: its streams, signals and exit status.

It imports nothing slow before it can catch a Ctrl-C.
"""

import atexit
import errno
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from ..support.interrupts import Interrupts

FAILED, INTERRUPTED, PIPE_CLOSED = 2, 130, 141
ALLOCATIONS_BETWEEN_COLLECTIONS = 50_000  # Python's own number spends a twentieth of a batch on collecting


def _run(words: Sequence[str] | None) -> int:
    gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)  # a last collection of everything would take a tenth of a short run
    from ..errors import PuzzleError
    from .arguments import parser
    from .terminal import Terminal

    arguments = parser().parse_args(words)
    terminal = Terminal(as_json=arguments.json)
    module, function = arguments.runner.split(":")
    run = getattr(import_module(f".{module}", __name__), function)
    try:
        run(arguments, terminal)
    except PuzzleError as error:
        terminal.refuse(error)
    sys.stdout.flush()
    return terminal.exit_status


def is_closed_pipe(error: BaseException) -> bool:
    """Windows reports one as an invalid argument. Opening a bad name is that too, but names its file."""
    if isinstance(error, OSError) and sys.platform == "win32" and error.errno == errno.EINVAL:
        return error.filename is None
    return isinstance(error, BrokenPipeError)


def _failure(error: BaseException) -> tuple[int, str]:
    """Never status 1, which Python would give, and which here means a proved no."""
    if is_closed_pipe(error):
        return PIPE_CLOSED, ""
    if isinstance(error, OSError | MemoryError):
        return FAILED, f"slidewise: {getattr(error, 'strerror', None) or 'Out of memory'}.\n"
    from traceback import format_exception

    return FAILED, "".join(format_exception(error))


def _flush_streams(text: str) -> None:
    """Python flushes both streams as it exits, and would change the exit status if that failed."""
    for stream, rest in ((sys.stdout, ""), (sys.stderr, text)):
        try:
            if stream:
                stream.write(rest)
                stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def main(words: Sequence[str] | None = None) -> int:
    interrupts, status, complaint = Interrupts(final=True), FAILED, ""
    try:
        with interrupts:
            sys.stderr = sys.stderr or io.StringIO()  # else print() would fall back on standard output
            if sys.stdout is None:
                raise OSError(0, "Standard output is closed")
            for stream in (sys.stdout, sys.stderr):
                if isinstance(stream, io.TextIOWrapper):
                    stream.reconfigure(
                        encoding=None if stream.isatty() else "utf-8", errors="backslashreplace"
                    )
            status = _run(words)
    except KeyboardInterrupt:
        interrupts.pressed = True
    except Exception as error:
        status, complaint = _failure(error)
    finally:
        if interrupts.pressed:
            status, complaint = INTERRUPTED, "Interrupted.\n"
        _flush_streams(complaint)
    return status
