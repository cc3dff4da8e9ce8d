"""The one place that decides which notation a list of moves is in."""

from collections.abc import Sequence
from itertools import islice

from ...core.moves import Move
from ...core.puzzle import Puzzle
from ...errors import error_at
from ...support.limits import MAX_MOVES
from ...support.messages import gettext, sentences
from ..text import Line, filled
from . import boards, coordinates, tile_moves
from .labelled import LabelledReader, advice, check_moves, table_rows
from .parsed import Parsed, check_count


def read_moves(lines: Sequence[Line], puzzle: Puzzle, notation: str | None) -> Parsed:
    """Only in that notation, if one is given. Raises PuzzleError if they cannot be read."""
    rows = filled(lines)
    if notation == "boards":
        found = _exact_boards(rows, puzzle) or boards.read_any_form(lines, puzzle)
        return _expected(found, rows, gettext("Expected boards of the puzzle's size."))
    check_count(len(rows) // (puzzle.start.height + 1))
    if notation == "corners":
        return coordinates.read_corners(rows)
    if notation in tile_moves.NOTATIONS:
        found = tile_moves.read(rows, puzzle, notation)
        return _expected(found, rows, gettext("Expected only directions, on a board of tiles with one gap."))
    if notation:
        return _read_labelled(rows, puzzle, notation)
    if coordinates.are_corners(rows, puzzle):
        could_be_four_tiles = len(rows) == 1 and 0 not in rows[0].numbers()
        return (could_be_four_tiles and tile_moves.read(rows, puzzle, None)) or coordinates.read_corners(rows)
    return (
        _exact_boards(rows, puzzle)
        or tile_moves.read(rows, puzzle, None)
        or boards.read_any_form(lines, puzzle)
        or _read_labelled(rows, puzzle, None)
    )


def _exact_boards(rows: Sequence[Line], puzzle: Puzzle) -> Parsed | None:
    return boards.read_own_form(rows, puzzle) or boards.read_one_line_form(rows, puzzle)


def _expected(found: Parsed | None, rows: Sequence[Line], complaint: str) -> Parsed:
    if found is None:
        raise error_at(*rows[0].spot(), complaint)
    return found


def _read_labelled(rows: Sequence[Line], puzzle: Puzzle, notation: str | None) -> Parsed:
    check_count(len(rows) // 2)  # a flood is refused before it is parsed
    skipped: list[int] = []
    table = table_rows(rows)
    found = LabelledReader(puzzle, skipped).read(rows if table is None else table, is_table=table is not None)
    written = list(islice(found, MAX_MOVES + 1))
    check_count(len(written))
    if not written:
        if table is None:
            raise error_at(*rows[0].spot(), sentences(gettext("There is no move here."), advice()))
        return Parsed("table", [])
    check_moves(written, puzzle, notation)
    moves = [move for _, move in written]
    if any(move.cells for move in moves):
        return coordinates.from_cell_to_cell(moves, puzzle)._replace(skipped=skipped)
    name = moves[0].notation if table is None else "table"
    return Parsed(name, [Move(move.label, move.path) for move in moves], skipped)
