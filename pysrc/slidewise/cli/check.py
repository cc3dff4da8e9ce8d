"""`slidewise check`."""

from argparse import Namespace

from ..errors import PuzzleError
from ..service import checking
from ..service.records import verdict_record
from .inputs import opened, read_options, shown
from .terminal import ExitStatus, Terminal


def run(arguments: Namespace, terminal: Terminal) -> None:
    boards = []
    for name in filter(None, (arguments.before, arguments.after)):
        options = read_options(arguments, name)
        with opened(name) as stream:
            try:
                if arguments.after:
                    boards.append(checking.read_board(stream, options))
                else:
                    boards = checking.read_both_boards(stream, options)
            except PuzzleError as error:
                terminal.refuse(error, shown(name))
                return
    verdict = checking.check_move(*boards)
    if verdict.legal:
        terminal.answer(ExitStatus.YES, verdict_record(verdict), f"Legal: {verdict.message}")
    else:
        terminal.answer(ExitStatus.NO, verdict_record(verdict), f"Illegal: {verdict.message}")
