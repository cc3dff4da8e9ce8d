"""The `slidewise` command."""

import io
import os
import sys
from collections.abc import Sequence

from ..errors import PuzzleError
from .arguments import parser
from .terminal import Terminal

INTERRUPTED, PIPE_CLOSED = 130, 141


def main(words: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    try:
        arguments = parser().parse_args(words)
        terminal = Terminal(as_json=arguments.json)
        try:
            arguments.run(arguments, terminal)
        except PuzzleError as error:
            terminal.refuse(error)
        sys.stdout.flush()
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        return INTERRUPTED
    except OSError as error:
        # Python flushes once more as it exits, which would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return PIPE_CLOSED
        print(f"slidewise: {error.strerror}.", file=sys.stderr)
        return 2
    return terminal.exit_status
