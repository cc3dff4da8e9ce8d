"""Writes a solution in each notation. Raises PuzzleError for one that cannot hold it."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate

from ...core.moves import Move
from ...core.position import Position
from ...core.puzzle import Puzzle
from ...core.rules import Rules
from ...core.tiles import has_single_gap
from ...errors import PuzzleError
from ...support.messages import N_, gettext, quoted
from ..exact.text_form import grid_lines
from .scanner import LINKING_WORDS


def _word(label: str) -> str:
    """In quotes, unless it is a plain word that means nothing else."""
    is_plain = re.fullmatch(r"[\w#*]+", label) and label.lower() not in LINKING_WORDS
    return label if is_plain else json.dumps(label)


def _distances(moves: Sequence[Move], puzzle: Puzzle) -> list[tuple[str, int]]:
    rules, pieces = Rules(puzzle), puzzle.start.by_label
    if any(len(rules.directions(pieces[label])) != 2 for label in {move.piece for move in moves}):
        raise PuzzleError(
            gettext(
                "Signed moves and tables need pieces with one axis, as in Rush Hour. Use direction or words."
            )
        )
    return [(_word(move.piece), sum(move.shift)) for move in moves]


def write_signed(moves: Sequence[Move], puzzle: Puzzle) -> str:
    return " ".join(f"{label}{distance:+}" for label, distance in _distances(moves, puzzle)) + "\n"


def write_table(moves: Sequence[Move], puzzle: Puzzle) -> str:
    rows = _distances(moves, puzzle)
    # Quotes do not stop a spreadsheet from running a cell that begins like a formula.
    if risky := next((move.piece for move in moves if move.piece[0] in "=+-@"), None):
        message = N_("The label {label} could run as a formula in a table. Use another notation.")
        raise PuzzleError(gettext(message, label=quoted(risky)))
    return "".join(f"{label},{distance}\n" for label, distance in [("car", "move"), *rows])


def write_direction(moves: Sequence[Move], puzzle: Puzzle) -> str:
    gap = " " if any(len(label) > 1 for label in puzzle.start.by_label) else ""

    def written(move: Move) -> str:
        path = f"{move.path[0]}{len(move.path)}" if len(move.runs()) == 1 else move.path
        return f"{_word(move.piece)}{gap}{path}"

    return ", ".join(map(written, moves)) + "\n"


def write_words(moves: Sequence[Move], puzzle: Puzzle) -> str:
    return "".join(f"{Move(_word(move.piece), move.path)}\n" for move in moves)


def write_runs(moves: Sequence[Move], puzzle: Puzzle) -> str:
    if not has_single_gap(puzzle.start):
        raise PuzzleError(gettext("Runs are for tiles with one gap. Use direction or words."))
    runs = Move("", "".join(move.path for move in moves)).runs()
    return "".join(letter if count == 1 else f"{letter}{count}" for letter, count in runs) + "\n"


def _positions(moves: Sequence[Move], puzzle: Puzzle) -> Iterator[Position]:
    return accumulate(moves, Position.after, initial=Position(puzzle))


def write_corners(moves: Sequence[Move], puzzle: Puzzle) -> str:
    lines = []
    for move, position in zip(moves, _positions(moves, puzzle), strict=False):
        row, col = position.board.by_label[move.piece].cells[0]
        down, right = move.shift
        lines.append(f"{row} {col} {row + down} {col + right}\n")
    return "".join(lines)


def write_boards(moves: Sequence[Move], puzzle: Puzzle) -> str:
    return "\n".join("\n".join(grid_lines(each.board.grid())) + "\n" for each in _positions(moves, puzzle))


NOTATIONS: dict[str, Callable[[Sequence[Move], Puzzle], str]] = {
    "signed": write_signed,
    "direction": write_direction,
    "table": write_table,
    "words": write_words,
    "corners": write_corners,
    "boards": write_boards,
    "runs": write_runs,
}
READ_NOTATIONS = (*NOTATIONS, "gap", "tile", "cells")
# What stands in a list of answers in the place of moves.
NO_SOLUTION, NO_MOVES, NO_ANSWER = "No solution", "Already solved", "No answer"
