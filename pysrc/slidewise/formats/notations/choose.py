"""The one place that decides which notation a list of moves is in."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import islice

from ...core.moves import Move
from ...core.puzzle import Puzzle
from ...core.replay import DeferredMove, Replay, replay
from ...errors import PuzzleError, error_at
from ...support.limits import MAX_MOVES
from ..exact.grid.sheets import find_sheets
from ..exact.json_text import json_lines
from ..sheet import FLOORS, Sheet
from ..text import Line, Text
from . import gap, labelled, marks, objects, positional
from .objects import Answer
from .pairing import paired

NOTATIONS: dict[str, Callable[[Sequence[Move], Puzzle], str]] = {
    "signed": labelled.write_signed,
    "direction": labelled.write_direction,
    "table": labelled.write_table,
    "words": labelled.write_words,
    "corners": positional.write_corners,
    "boards": positional.write_boards,
}
READ_NOTATIONS = (*NOTATIONS, *gap.NOTATIONS)
Parsed = tuple[str, Iterable[DeferredMove | Move]]  # a notation, and the moves that the text has in it


def refereed(text: Text, puzzle: Puzzle, notation: str | None = None) -> Replay:
    """Reads a solution, and plays it as far as it is legal."""
    return played(paired(text, [puzzle])[0], puzzle, notation)


def played(answer: Answer, puzzle: Puzzle, notation: str | None = None) -> Replay:
    if isinstance(answer, PuzzleError):
        raise answer
    if isinstance(answer, tuple):
        return replace(_replayed(answer, puzzle), notation="json" if answer else None)
    untouched, labels = replay(puzzle, ()), puzzle.start.by_label
    lines = marks.final_answer(answer or [], labels)
    filled = [line for line in lines if not line.blank]
    if not filled and answer is not None and untouched.position.is_solved:
        return untouched
    if len(filled) <= 1 and all(marks.NOTHING_GIVEN.fullmatch(line.text[:500]) for line in filled):
        return replace(untouched, instead="missing")
    if len(filled) == 1 and marks.NOTHING_TO_DO.fullmatch(filled[0].text[:500]):
        return untouched
    if found := json_lines(filled):
        if len(entries := objects.entries(found)) != 1:
            raise error_at(*found[0].spot(), objects.NOT_A_MOVE)
        return played(entries[0][1], puzzle, notation)
    if marks.claims_no_solution(filled, labels):
        return replace(untouched, instead="claim")
    figures = {line for line in filled if marks.is_statistic(line, labels)}
    figures = figures if len(figures) < len(filled) else set()
    skipped = [line.number for line in figures]
    taken, attempts = _read([line for line in lines if line not in figures], puzzle, notation, skipped)
    return replace(_replayed(attempts, puzzle), skipped=tuple(sorted(set(skipped))), notation=taken)


def _replayed(attempts: Iterable[DeferredMove | Move], puzzle: Puzzle) -> Replay:
    moves = list(islice(attempts, MAX_MOVES + 1))
    _check_count(max(len(moves), sum(len(move.path) for move in moves if isinstance(move, Move)) // 10))
    return replay(puzzle, moves)


def _check_count(moves: int) -> None:
    if moves > MAX_MOVES:
        raise error_at(1, 1, f"There are too many moves: the limit is {MAX_MOVES:,}.")


def _read(lines: list[Line], puzzle: Puzzle, notation: str | None, skipped: list[int]) -> Parsed:
    filled = [line for line in lines if not line.blank]
    corners = notation == "corners" or (not notation and _are_corners(filled, puzzle))
    if notation in (None, "boards"):
        sheets = [] if corners else positional.exact_sheets(filled, puzzle.start)
        if sheets := sheets or positional.one_line_sheets(filled, puzzle.start):
            return "boards", positional.read_boards(sheets, puzzle)
    if notation in (None, *gap.NOTATIONS) and not (corners and (len(filled) > 1 or 0 in filled[0].numbers())):
        if len(filled) <= MAX_MOVES and (by_gap := gap.read(filled, puzzle, notation)):
            return by_gap
        if notation:
            raise error_at(*filled[0].spot(), "Expected only directions, on a board of tiles with one gap.")
    if corners:
        _check_count(len(filled) - 1)
        return "corners", positional.read_corners(filled[not filled[0].numbers() and len(filled) > 1 :])
    if notation in (None, "boards"):
        spaced = _spaced(lines, puzzle.start.height)
        if _are_boards(spaced, puzzle):
            return "boards", positional.read_boards(_sheets(spaced, puzzle), puzzle)
        if notation:
            raise error_at(*filled[0].spot(), "Expected boards of the puzzle's size.")
    _check_count(labelled.estimated_count(filled))  # a flood is refused before it is parsed
    moves = list(islice(labelled.read(filled, puzzle, notation, skipped), MAX_MOVES + 1))
    if not moves and not labelled.is_table(filled):
        raise error_at(*filled[0].spot(), f"There is no move here. {labelled.ADVICE}")
    taken = "table" if labelled.is_table(filled) else moves[0][0]
    return taken, [move for _, move in moves]


def _spaced(lines: list[Line], height: int) -> list[Line]:
    """Boards that are written back to back get a blank line between them."""
    filled = [line for line in lines if not line.blank]
    alike = len({line.raw.count(",") if "," in line.raw else len(line.fields()) for line in filled}) == 1
    if not alike or len(filled) % height or filled[-1].number - filled[0].number >= len(filled):
        return lines
    return [line for at in range(0, len(filled), height) for line in (*filled[at : at + height], Line(0, ""))]


def _are_corners(lines: list[Line], puzzle: Puzzle) -> bool:
    """Rows of four numbered tiles look the same, but name every tile once on each board."""
    rows = [line.numbers() for line in lines[:40]]
    if 2 * sum(len(row) == 4 for row in rows) < len(rows):
        return False
    fours = [line.fields() for line in lines[:40] if len(line.fields()) == 4]
    first_board = {word for row in fours[: puzzle.start.height] for word in row}
    labels = puzzle.start.by_label.keys()
    return not (puzzle.start.width == 4 and len(labels) > 2 and labels <= first_board)


def _sheets(lines: list[Line], puzzle: Puzzle) -> list[Sheet]:
    """Without a mark for the exit, which makes one row a cell too long."""
    width, known = puzzle.start.width, {*puzzle.start.by_label, *FLOORS} - {"K"}
    sheets = list(find_sheets(lines, rejoin=False))
    for rows in (sheet.rows for sheet in sheets if sum(len(row) > width for row in sheet.rows) == 1):
        for row in (row for row in rows if len(row) == width + 1):
            row[:] = row[:-1] if row[-1][0] not in known else row[1:] if row[0][0] not in known else row
    return sheets


def _are_boards(lines: list[Line], puzzle: Puzzle) -> bool:
    board = puzzle.start
    try:
        sheets = _sheets(lines[: 4 * board.height + 12], puzzle)
    except PuzzleError:
        return False
    if not sheets or sheets[0].size != (board.height, board.width):
        return False
    if any(label[2:] and label not in (*board.by_label, *FLOORS) for label in sheets[0].labels()):
        return False
    filled = sum(text not in ("", ".", "-", "_", "0", "o") for row in sheets[0].cells() for text in row)
    return filled < board.height * board.width or len(sheets) > 1
