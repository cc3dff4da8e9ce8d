"""Moves that are given by cells: a piece's corner from and to, or `C [1,1] -> [2,1]`."""

from collections.abc import Sequence
from functools import partial
from itertools import chain, product

from ...core.board import Cell, Piece
from ...core.moves import Move, straight_path
from ...core.position import IllegalMove, Position
from ...core.puzzle import Puzzle
from ...core.replay import DeferredMove
from ...errors import error_at
from ...support.messages import cell_name, gettext
from ..text import Line
from .parsed import Parsed, best_fit
from .scanner import WrittenMove

FARTHEST = 99  # cells; a greater shift is just as illegal, and its path would be long


def move_by(position: Position, piece: Piece, shift: Cell) -> Move:
    """Along a clear route if there is one. If not, the straight one shows what is in the way."""
    if path := position.routes(piece.label).get(shift):
        return Move(piece.label, path)
    if all(shift) and len(position.rules.directions(piece)) > 2:
        place = cell_name(piece.shifted(*shift).cells[0])
        message = gettext("{label} has no clear route to {cell}.", label=piece.label, cell=place)
        raise IllegalMove(message, (piece.label,), piece.cells)
    return Move(piece.label, straight_path(*shift))


def _shift(source: Cell, target: Cell) -> Cell:
    down, right = (
        max(-FARTHEST, min(FARTHEST, to - start)) for start, to in zip(source, target, strict=True)
    )
    return down, right


def _from_corner(source: Cell, target: Cell, position: Position) -> Move:
    by_first_cell = (piece for piece in position.pieces if piece.cells[0] == source)
    by_bounding_box = (piece for piece in position.pieces if piece.corner == source)
    piece = next(chain(by_first_cell, by_bounding_box), None)
    if piece is None:
        message = gettext("No piece has its top left cell at {cell}.", cell=cell_name(source))
        raise IllegalMove(message, (), (source,) if position.board.holds(source) else ())
    return move_by(position, piece, _shift(source, target))


def are_corners(lines: Sequence[Line], puzzle: Puzzle) -> bool:
    """Rows of four numbered tiles look the same, but name every tile once on each board."""
    sample = lines[:40]
    if 2 * sum(len(line.numbers()) == 4 for line in sample) < len(sample):
        return False
    fours = [line.fields() for line in sample if len(line.fields()) == 4]
    first_board = {word for row in fours[: puzzle.start.height] for word in row}
    labels = puzzle.start.by_label.keys()
    return not (puzzle.start.width == 4 and len(labels) > 2 and labels <= first_board)


def read_corners(lines: Sequence[Line]) -> Parsed:
    """Four numbers on each line, perhaps beneath a heading."""
    has_heading = len(lines) > 1 and not lines[0].numbers()
    moves = []
    for line in lines[1:] if has_heading else lines:
        if len(line.numbers()) != 4:
            raise error_at(
                *line.spot(), gettext("Expected four numbers: a block's row and column, from and to.")
            )
        row, col, to_row, to_col = line.numbers()
        moves.append(partial(_from_corner, (row, col), (to_row, to_col)))
    return Parsed("corners", moves, [lines[0].number] if has_heading else [])


def _from_cell(label: str, source: Cell, target: Cell, position: Position) -> Move:
    piece = position.piece(label)
    if piece is None:
        return Move(label, "U")  # the referee will say that there is no such piece
    if source not in piece.cells:
        message = gettext("{label} is not at {cell}.", label=label, cell=cell_name(source))
        raise IllegalMove(message, (label,), piece.cells)
    return move_by(position, piece, _shift(source, target))


def from_cell_to_cell(written: Sequence[WrittenMove], puzzle: Puzzle) -> Parsed:
    """Rows come first and count from 1, unless the moves only make sense otherwise."""

    def deferred(move: WrittenMove, origin: int, columns_first: bool) -> DeferredMove | Move:
        if not move.cells:
            return Move(move.label, move.path)
        pairs = [pair[::-1] if columns_first else pair for pair in move.cells]
        source, target = ((row - origin, col - origin) for row, col in pairs)
        return partial(_from_cell, move.label, source, target)

    conventions = product((False, True), (1, 0))
    candidates = [
        Parsed("cells", [deferred(move, origin, columns_first) for move in written])
        for columns_first, origin in conventions
    ]
    return best_fit(candidates, puzzle)
