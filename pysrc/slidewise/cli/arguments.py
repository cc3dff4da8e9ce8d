"""The command's arguments and help."""

import re
from argparse import ArgumentParser, ArgumentTypeError, _ArgumentGroup
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..core.budget import ENGINES
from ..core.moves import METRICS
from ..core.puzzle import MATCHES
from ..core.rules import PRESETS, SIDES
from ..core.tiles import TILE_GOALS
from ..design.recipes import FAMILIES
from ..formats.choose import WRITERS
from ..formats.notations.writing import NOTATIONS, READ_NOTATIONS
from ..formats.options import FORMATS
from ..search.options import METHODS
from ..support.limits import DEFAULT_MEGABYTES, DEFAULT_SECONDS, HARDER_SECONDS, MOST_JOBS

EXIT_STATUS = "exit status: 0 yes, 1 a proved no, 2 bad input, 3 stopped at a limit without an answer"


def _positive(text: str) -> float:
    try:
        if (number := float(text)) > 0:
            return number
    except ValueError:
        pass
    raise ArgumentTypeError(f"{text!r} is not a number greater than 0")


def _jobs(text: str) -> int:
    if text.isdecimal() and 0 < int(text) <= MOST_JOBS:
        return int(text)
    raise ArgumentTypeError(f"{text!r} is not a whole number from 1 to {MOST_JOBS}")


def _size(text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"(\d{1,9})[x×](\d{1,9})", text):
        return int(found[1]), int(found[2])
    raise ArgumentTypeError(f"{text!r} is not a size such as 6x6")


def _lengths(text: str) -> list[int]:
    with suppress(ValueError):
        return [int(part) for part in re.split(r"\.\.|(?<=\d)-", text, maxsplit=1)]
    raise ArgumentTypeError(f"{text!r} is not a number, or a range such as 10..30")


def _corners(text: str) -> list[tuple[float, float]]:
    if not re.fullmatch(r"-?\d{1,6}(\.\d+)?(, ?-?\d{1,6}(\.\d+)?){7}", text):
        raise ArgumentTypeError(f"{text!r} is not eight numbers: x and y for each of four corners")
    numbers = list(map(float, text.split(",")))
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def _add_reading(command: ArgumentParser) -> _ArgumentGroup:
    group = command.add_argument_group("how to read the input, where it could be read in two ways")
    group.add_argument("--format", choices=FORMATS, metavar="FORMAT", help=", ".join(FORMATS))
    group.add_argument("--rules", choices=PRESETS)
    group.add_argument("--target", metavar="LABEL", help="the vehicle that must reach the exit")
    group.add_argument("--exit", choices=SIDES.values(), help="the side of the exit")
    group.add_argument("--reading", type=int, metavar="N", help="which of the choices that an error offered")
    group.add_argument(
        "--corners",
        type=_corners,
        metavar="X,Y,...",
        help="of a picture's cells, clockwise from the top left",
    )
    group.add_argument("--size", type=_size, metavar="ROWSxCOLUMNS", help="of a picture's board")
    return group


def _add_puzzle_file(command: ArgumentParser) -> None:
    command.add_argument(
        "file", metavar="FILE", help="one or many puzzles in any format, or a picture; - reads a pipe"
    )
    command.add_argument("--goal", metavar="FILE", help="the goal, if it is in a file of its own")
    group = _add_reading(command)
    group.add_argument("--tile-goal", choices=TILE_GOALS, help="for tiles without a goal (gap-last)")
    group.add_argument("--match", choices=MATCHES, help="whether like pieces may stand in for one another")


def _add_search(command: ArgumentParser, seconds: float | None = DEFAULT_SECONDS) -> None:
    group = command.add_argument_group("search")
    group.add_argument("--metric", choices=METRICS, help="what to count (default: the puzzle's own)")
    timing = (
        f"for each puzzle ({seconds:g})"
        if seconds
        else f"for one puzzle ({DEFAULT_SECONDS:g}) or a whole pack (none)"
    )
    group.add_argument("--time-limit", type=_positive, default=seconds, metavar="S", help=timing)
    group.add_argument(
        "--memory-limit",
        type=_positive,
        default=DEFAULT_MEGABYTES,
        metavar="MB",
        help=f"for each puzzle ({DEFAULT_MEGABYTES:g})",
    )
    group.add_argument("--engine", choices=ENGINES, default="auto")


def _add_jobs(command: ArgumentParser) -> None:
    command.add_argument("--jobs", type=_jobs, default=1, metavar="N", help="processes for a batch (1)")


def _add_seed(command: ArgumentParser) -> None:
    command.add_argument("--seed", type=int, metavar="S", help="the same seed makes the same choices")


def _solve(command: ArgumentParser) -> None:
    _add_puzzle_file(command)
    _add_search(command)
    command.add_argument("--notation", choices=NOTATIONS, help="write only the moves, as `verify` reads them")
    command.add_argument("--explain", action="store_true", help="add the stages, and a reason for each move")
    command.add_argument(
        "--method", choices=METHODS, default="shortest", help="rows: tiles as people solve them"
    )
    command.add_argument("--check", action="store_true", help="compare each optimum with the file's `length`")
    _add_jobs(command)


def _draw(command: ArgumentParser) -> None:
    _add_puzzle_file(command)
    command.add_argument("--solution", action="store_true", help="solve it, and animate the moves")
    command.add_argument(
        "--output", type=Path, metavar="FILE", required=True, help="ending in .svg, .png or .gif"
    )
    _add_search(command)


def _check(command: ArgumentParser) -> None:
    command.add_argument("before", metavar="BEFORE", help="the board before the move")
    command.add_argument(
        "after", metavar="AFTER", nargs="?", help="the board after it, unless BEFORE holds both"
    )
    _add_reading(command)


def _verify(command: ArgumentParser) -> None:
    _add_puzzle_file(command)
    command.add_argument("moves", metavar="MOVES", nargs="+", help="files of moves in any known notation")
    command.add_argument("--notation", choices=READ_NOTATIONS, help="read the moves in this one alone")
    command.add_argument("--csv", action="store_true", help="write CSV, with a row for each verdict")
    command.add_argument(
        "--gradebook", action="store_true", help="write CSV of files by puzzles, with totals"
    )
    _add_search(command)
    _add_jobs(command)


def _convert(command: ArgumentParser) -> None:
    _add_puzzle_file(command)
    command.add_argument("--to", choices=WRITERS, required=True)
    command.add_argument(
        "--relabel", action="store_true", help="call a Rush Hour target A, and the rest B, C..."
    )


def _analyze(command: ArgumentParser) -> None:
    _add_puzzle_file(command)
    _add_search(command)
    command.add_argument("--graphml", type=Path, metavar="FILE", help="write the graph of positions")
    command.add_argument(
        "--csv", type=Path, metavar="FILE", help="write each position's distance to the goal"
    )
    _add_jobs(command)


def _add_turn(command: ArgumentParser) -> None:
    command.add_argument(
        "--turn", action="store_true", help="pieces that the goal does not name may be put in turned"
    )


def _census(command: ArgumentParser) -> None:
    _add_puzzle_file(command)
    _add_turn(command)
    command.add_argument(
        "--diameter", action="store_true", help="ignore the goal: find the most distant pair"
    )
    command.add_argument(
        "--top", type=int, metavar="N", default=1, help="how many of the hardest to give (1)"
    )
    _add_search(command)


def _generate(command: ArgumentParser) -> None:
    command.add_argument("--rules", choices=FAMILIES, help="the kind of puzzle; or give --pieces-from")
    command.add_argument("--pieces-from", metavar="FILE", help="use only this puzzle's tray, goal and pieces")
    _add_turn(command)
    command.add_argument(
        "--length", type=_lengths, metavar="N|A..B", default=[None], help="the optimum, or a pack's range"
    )
    command.add_argument("--count", type=int, metavar="N", help="make a pack of so many, easiest first")
    command.add_argument("--size", type=_size, metavar="ROWSxCOLUMNS")
    command.add_argument("--pieces", type=int, metavar="N", help="the target included (default: any number)")
    command.add_argument("--walls", type=int, metavar="N", default=0)
    _add_search(command, None)
    _add_seed(command)


def _harder(command: ArgumentParser) -> None:
    _add_puzzle_file(command)
    command.add_argument(
        "--lock", action="append", default=[], metavar="LABEL", help="leave this piece as it is"
    )
    _add_search(command, HARDER_SECONDS)
    _add_seed(command)


class Command(NamedTuple):
    summary: str
    add_arguments: Callable[[ArgumentParser], None]
    runner: str  # "module:function", so that only the command that is used is imported


COMMANDS = {
    "solve": Command("find a shortest solution", _solve, "solve:run"),
    "draw": Command("draw the start, or the solution in motion", _draw, "draw:run"),
    "check": Command("tell whether a Rush Hour move is legal", _check, "check:run"),
    "verify": Command("referee solutions and compare them with the optimum", _verify, "verify:run"),
    "convert": Command("write puzzles in another form", _convert, "convert:run"),
    "analyze": Command("survey every position that a puzzle can reach", _analyze, "analyze:run"),
    "census": Command("find the hardest puzzles that a puzzle's pieces allow", _census, "census:run"),
    "generate": Command("make a puzzle with a given optimum, or a pack", _generate, "generate:run"),
    "harder": Command("change a puzzle's pieces to make it harder", _harder, "generate:harder"),
}


def parser() -> ArgumentParser:
    root = ArgumentParser(
        prog="slidewise", description="Solve and check sliding-block puzzles.", epilog=EXIT_STATUS
    )
    subparsers = root.add_subparsers(required=True, metavar="COMMAND")
    for name, (summary, add_arguments, runner) in COMMANDS.items():
        # Abbreviated flags would become promises that a new flag could break.
        command = subparsers.add_parser(
            name, help=summary, description=summary, epilog=EXIT_STATUS, allow_abbrev=False
        )
        command.add_argument("--json", action="store_true", help="write one JSON object a line")
        command.set_defaults(runner=runner)
        add_arguments(command)
    return root
