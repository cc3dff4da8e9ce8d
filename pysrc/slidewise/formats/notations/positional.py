"""Moves that show only their effect: a block's corner from and to, or a board for each position."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate

from ...core.board import Board, Cell, Piece, pieces_in
from ...core.moves import Move, straight_path
from ...core.position import IllegalMove, Position
from ...core.puzzle import Puzzle
from ...core.replay import DeferredMove
from ...core.rules import at_exit
from ...core.validation import Subject, grid_problems
from ...errors import PuzzleError, error_at
from ...support.messages import cell_name, listed
from ..drafting import sheet_reading
from ..exact.grid import arrows, tiles
from ..exact.text_form import grid_lines, row_tokens
from ..sheet import Sheet, in_rows, rush_hour_grid
from ..text import Line


def _move_by(position: Position, piece: Piece, shift: Cell) -> Move:
    """Along a clear route if there is one. If not, the straight one shows what is in the way."""
    if path := position.routes(piece.label).get(shift):
        return Move(piece.label, path)
    if all(shift) and len(position.rules.directions(piece)) > 2:
        goal = cell_name(piece.shifted(*shift).cells[0])
        raise IllegalMove(f"{piece.label} has no clear route to {goal}.", (piece.label,), piece.cells)
    return Move(piece.label, straight_path(*shift))


def _from_corner(source: Cell, target: Cell, position: Position) -> Move:
    found = [piece for piece in position.pieces if piece.cells[0] == source] or [
        piece for piece in position.pieces if piece.corner == source
    ]
    if not found:
        cells = (source,) if position.board.holds(source) else ()
        raise IllegalMove(f"No piece has its top left cell at {cell_name(source)}.", (), cells)
    down, right = (max(-99, min(99, to - start)) for start, to in zip(source, target, strict=True))
    return _move_by(position, found[0], (down, right))


def read_corners(lines: Sequence[Line]) -> Iterator[DeferredMove]:
    for line in lines:
        if len(numbers := line.numbers()) != 4:
            raise error_at(*line.spot(), "Expected four numbers: a block's row and column, from and to.")
        yield partial(_from_corner, (numbers[0], numbers[1]), (numbers[2], numbers[3]))


def _to_board(pieces: Sequence[Piece], position: Position) -> Move:
    before, exit = position.pieces, position.rules.exit
    if all(position.piece(piece.label) for piece in pieces) and not _relabelled(before, pieces):
        left, arrived = [p for p in before if p not in pieces], [p for p in pieces if p not in before]
    else:  # the board has labels of its own, or none
        left = [piece for piece in before if all(piece.cells != other.cells for other in pieces)]
        arrived = [piece for piece in pieces if all(piece.cells != other.cells for other in before)]
    labels, cells = (
        tuple(piece.label for piece in left),
        tuple(cell for piece in arrived for cell in piece.cells),
    )
    if not left and not arrived:
        return Move(before[0].label if before else "", "")
    if len(left) > 1:
        raise IllegalMove(
            f"Several pieces moved: {listed(labels)}. Only one may move at a time.", labels, cells
        )
    if exit and left and exit.serves(left[0]) and (not arrived or len(cells) < len(left[0].cells)):
        end = at_exit(position.board, left[0], exit.direction)
        if set(cells) <= set(end.cells):
            arrived = [end]
    if len(left) != 1 or len(arrived) != 1 or left[0].shape != arrived[0].shape:
        raise IllegalMove("A piece appeared, vanished, turned or changed its shape.", labels, cells)
    (top, side), (new_top, new_side) = left[0].corner, arrived[0].corner
    return _move_by(position, left[0], (new_top - top, new_side - side))


def _relabelled(before: Sequence[Piece], after: Sequence[Piece]) -> bool:
    shapes = {piece.label: len(piece.cells) for piece in before}
    return sum(shapes[piece.label] != len(piece.cells) for piece in after) > 1


def _pieces(sheet: Sheet, puzzle: Puzzle) -> tuple[Piece, ...]:
    known = puzzle.start.by_label
    if sheet.labels() <= {*known, ".", "@", "-"}:
        return pieces_in(sheet.cells())
    if arrows.fits(sheet):  # under labels that are on no board, since arrows name no piece
        return tuple(
            Piece(f" {piece.label}", piece.cells) for piece in pieces_in(arrows.labelled(sheet, "start")[0])
        )
    return pieces_in(tiles.tile_grid(sheet) if tiles.fits(sheet) else rush_hour_grid(sheet))


def exact_sheets(lines: Sequence[Line], board: Board) -> list[Sheet]:
    """The boards of a text in which every line is a row in our own text form; else none."""
    marks = {*board.by_label, ".", "@", "-"}
    rows = []
    for line in lines if len(lines) % board.height == 0 else ():
        try:
            rows.append(row_tokens(line))
        except PuzzleError:  # it is no row, but may be moves
            return []
        if len(rows[-1]) != board.width or not marks.issuperset(text for text, _ in rows[-1]):
            return []
    return [Sheet(rows[at : at + board.height], rows[at][0][1]) for at in range(0, len(rows), board.height)]


def one_line_sheets(lines: Sequence[Line], board: Board) -> list[Sheet]:
    """The boards of a text in which every line is a whole board; else none."""
    area, sheets = board.height * board.width, []
    for line in lines:
        if not (found := re.fullmatch(rf"\s*([\w.@]{{{area}}})\s*", line.text)) or not re.search(
            "[.o]", found[1]
        ):
            return []
        cells = [(char, line.spot(found.start(1) + at)) for at, char in enumerate(found[1])]
        sheets.append(Sheet(in_rows(cells, board.width), line.spot()))
    return sheets


def read_boards(sheets: Sequence[Sheet], puzzle: Puzzle) -> Iterator[DeferredMove]:
    size = puzzle.start.height, puzzle.start.width
    for number, sheet in enumerate(sheets):
        if problems := list(grid_problems(sheet.cells(), Subject.BOARD)):
            raise PuzzleError(*sheet_reading(puzzle.rules, sheet, [], "").origin.located(problems))
        if sheet.size != size:
            raise error_at(
                *sheet.spot, "This board is {}×{}, and the puzzle's is {}×{}.".format(*sheet.size, *size)
            )
        attempt = partial(_to_board, _pieces(sheet, puzzle))
        if number or not _shows_start(attempt, puzzle):  # the start may come first
            yield attempt


def _shows_start(attempt: DeferredMove, puzzle: Puzzle) -> bool:
    try:
        return not attempt(Position(puzzle)).path
    except IllegalMove:
        return False


def _positions(moves: Sequence[Move], puzzle: Puzzle) -> Iterator[Position]:
    return accumulate(moves, Position.after, initial=Position(puzzle))


def write_corners(moves: Sequence[Move], puzzle: Puzzle) -> str:
    lines = []
    for move, position in zip(moves, _positions(moves, puzzle), strict=False):
        (row, col), (down, right) = position.board.by_label[move.piece].cells[0], move.shift
        lines.append(f"{row} {col} {row + down} {col + right}\n")
    return "".join(lines)


def write_boards(moves: Sequence[Move], puzzle: Puzzle) -> str:
    return "\n".join("\n".join(grid_lines(each.board.grid())) + "\n" for each in _positions(moves, puzzle))
