"""Moves that show only their effect: a board for each position."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from ...core.board import MARKS, Board, Cell, Piece, pieces_in
from ...core.moves import Move
from ...core.position import IllegalMove, Position
from ...core.puzzle import Puzzle
from ...core.replay import DeferredMove
from ...core.rules import at_exit
from ...core.validation import Subject, grid_problems
from ...errors import PuzzleError, error_at
from ...support.messages import N_, gettext, listed, size_name
from ..exact.grid import arrows, tiles
from ..exact.grid.cells import tokens
from ..exact.grid.sheets import find_sheets
from ..exact.text_form import row_tokens
from ..reading import Origin
from ..sheet import FLOORS, Sheet, in_rows, rush_hour_grid
from ..text import Line, filled
from .coordinates import move_by
from .parsed import Parsed, check_count


def _changes(before: Sequence[Piece], after: Sequence[Piece]) -> tuple[list[Piece], list[Piece]]:
    """The pieces that left their cells, and those that came to new ones."""
    sizes = {piece.label: len(piece.cells) for piece in before}
    is_known = all(piece.label in sizes for piece in after)
    if is_known and sum(sizes[piece.label] != len(piece.cells) for piece in after) < 2:
        old, new = set(before), set(after)
        return [piece for piece in before if piece not in new], [piece for piece in after if piece not in old]
    # The board has labels of its own, or none, so only the cells tell.
    old_cells, new_cells = ({piece.cells for piece in pieces} for pieces in (before, after))
    return [p for p in before if p.cells not in new_cells], [p for p in after if p.cells not in old_cells]


def _driven_off(piece: Piece, remains: Sequence[Cell], position: Position) -> Piece | None:
    """The target at the exit, if all that is left of it on the board lies there."""
    exit = position.rules.exit
    if not (exit and exit.serves(piece)) or len(remains) >= len(piece.cells):
        return None
    end = at_exit(position.board, piece, exit.direction)
    return end if set(remains) <= set(end.cells) else None


def _to_board(pieces: Sequence[Piece], position: Position) -> Move:
    left, arrived = _changes(position.pieces, pieces)
    if not left and not arrived:
        return Move(position.pieces[0].label, "")
    labels = tuple(piece.label for piece in left)
    cells = tuple(cell for piece in arrived for cell in piece.cells)
    if len(left) > 1:
        message = gettext(
            "Several pieces moved: {labels}. Only one may move at a time.", labels=listed(labels)
        )
        raise IllegalMove(message, labels, cells)
    if left and (end := _driven_off(left[0], cells, position)):
        arrived = [end]
    if len(left) != 1 or len(arrived) != 1 or left[0].shape != arrived[0].shape:
        raise IllegalMove(gettext("A piece appeared, vanished, turned or changed its shape."), labels, cells)
    (top, side), (new_top, new_side) = left[0].corner, arrived[0].corner
    return move_by(position, left[0], (new_top - top, new_side - side))


def _pieces(sheet: Sheet, puzzle: Puzzle) -> tuple[Piece, ...]:
    if sheet.labels() <= {*puzzle.start.by_label, *MARKS}:
        return pieces_in(sheet.cells())
    if arrows.fits(sheet):  # arrows name no piece, so these get labels that are on no board
        grid, _ = arrows.labelled(sheet, "start")
        return tuple(Piece(f" {piece.label}", piece.cells) for piece in pieces_in(grid))
    return pieces_in(tiles.tile_grid(sheet) if tiles.fits(sheet) else rush_hour_grid(sheet))


def _check_board(sheet: Sheet, puzzle: Puzzle) -> None:
    if problems := list(grid_problems(sheet.cells(), Subject.BOARD)):
        raise PuzzleError(*Origin(sheet.spot, sheet.spots("start")).located(problems))
    size = puzzle.start.height, puzzle.start.width
    if sheet.size != size:
        message = N_("This board is {size}, and the puzzle's is {expected}.")
        raise error_at(*sheet.spot, gettext(message, size=size_name(*sheet.size), expected=size_name(*size)))


def _shows_start(move: DeferredMove, puzzle: Puzzle) -> bool:
    try:
        return not move(Position(puzzle)).path
    except IllegalMove:
        return False


def _parsed(sheets: Iterable[Sheet], puzzle: Puzzle) -> Parsed:
    moves: list[DeferredMove] = []
    for sheet in sheets:
        _check_board(sheet, puzzle)
        check_count(len(moves))
        moves.append(partial(_to_board, _pieces(sheet, puzzle)))
    return Parsed("boards", moves[1:] if _shows_start(moves[0], puzzle) else moves)


def _is_own_row(line: Line, board: Board) -> bool:
    try:
        cells = [text for text, _ in row_tokens(line)]
    except PuzzleError:  # it is no row, but may be moves
        return False
    return len(cells) == board.width and all(text in board.by_label or text in MARKS for text in cells)


def read_own_form(lines: Sequence[Line], puzzle: Puzzle) -> Parsed | None:
    """If every line is a row as Slidewise writes it."""
    board = puzzle.start
    if len(lines) % board.height or not all(_is_own_row(line, board) for line in lines):
        return None
    groups = (lines[at : at + board.height] for at in range(0, len(lines), board.height))
    return _parsed((Sheet(list(map(row_tokens, rows)), rows[0].spot()) for rows in groups), puzzle)


def read_one_line_form(lines: Sequence[Line], puzzle: Puzzle) -> Parsed | None:
    """If every line is a whole board."""
    board = puzzle.start
    form = re.compile(rf"(?=.*[.o])[\w.@]{{{board.height * board.width}}}")
    if not all(form.fullmatch(line.text.strip()) for line in lines):
        return None
    return _parsed((Sheet(in_rows(tokens(line, r"\S"), board.width), line.spot()) for line in lines), puzzle)


def _spaced(lines: Sequence[Line], height: int) -> Sequence[Line]:
    """Boards that are written back to back get a blank line between them."""
    rows = filled(lines)
    widths = {line.raw.count(",") if "," in line.raw else len(line.fields()) for line in rows}
    are_back_to_back = rows[-1].number - rows[0].number < len(rows)
    if len(widths) > 1 or len(rows) % height or not are_back_to_back:
        return lines
    return [line for at in range(0, len(rows), height) for line in (*rows[at : at + height], Line(0, ""))]


def _without_exit_mark(sheet: Sheet, board: Board) -> Sheet:
    """Some programs mark the exit with a letter, which makes one row a cell too long."""
    known = {*board.by_label, *FLOORS} - {"K"}
    too_long = [row for row in sheet.rows if len(row) > board.width]
    if len(too_long) == 1 and len(row := too_long[0]) == board.width + 1:
        if row[-1][0] not in known:
            del row[-1]
        elif row[0][0] not in known:
            del row[0]
    return sheet


def _sheets(lines: Sequence[Line], board: Board) -> Iterator[Sheet]:
    return (_without_exit_mark(sheet, board) for sheet in find_sheets(lines, rejoin=False))


def _begins_with_board(lines: Sequence[Line], board: Board) -> bool:
    """Lines of moves may have the board's size by chance. They have long words, or no floor."""
    try:
        sheets = list(_sheets(lines[: 4 * board.height + 12], board))
    except PuzzleError:
        return False
    if not sheets or sheets[0].size != (board.height, board.width):
        return False
    labels = sheets[0].labels()
    if any(len(label) > 2 and label not in (*board.by_label, *FLOORS) for label in labels):
        return False
    return len(sheets) > 1 or not labels.isdisjoint(("", ".", "-", "_", "0", "o"))


def read_any_form(lines: Sequence[Line], puzzle: Puzzle) -> Parsed | None:
    """If the text begins with a plain grid of the puzzle's size."""
    spaced = _spaced(lines, puzzle.start.height)
    return (
        _parsed(_sheets(spaced, puzzle.start), puzzle) if _begins_with_board(spaced, puzzle.start) else None
    )
