"""Whether one Rush Hour board follows from another by a legal move."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from typing import BinaryIO, cast

from ..core.board import ACROSS, Board, Grid, Piece, fresh_labels, pieces_in
from ..core.comparison import Verdict, compare
from ..core.draft import Draft
from ..core.rules import Rules
from ..core.validation import Subject, grid_problems, label_fault
from ..errors import GridName, Problem, PuzzleError
from ..formats import move_check
from ..formats.move_check import MoveBoard
from ..formats.options import ReadOptions
from ..formats.reading import Origin, Spots
from ..formats.sheet import renamed
from ..formats.signatures import sniff
from ..formats.text import Text
from .reading import check_options_suit, read_picture

BoardSource = Text | Sequence[Sequence[str]]  # a text, a picture, or a list of rows


def read_board(source: BoardSource, options: ReadOptions) -> MoveBoard:
    if isinstance(source, Sequence) and not isinstance(source, str | bytes):
        return move_check.board_of_rows(source, options)
    is_picture, source = sniff(source)
    check_options_suit(options, is_picture=is_picture)
    if not is_picture:
        return move_check.read_board(source, options)
    puzzle = read_picture(cast(BinaryIO, source), replace(options, rules="rush-hour")).build()
    return MoveBoard(puzzle.start.grid(), Rules(puzzle).exit, pictured=True)


def read_both_boards(source: Text, options: ReadOptions) -> list[MoveBoard]:
    return move_check.read_both_boards(source, options)


def check_move(before: MoveBoard, after: MoveBoard) -> Verdict:
    """Raises PuzzleError if the boards cannot be compared. A problem's "goal" is the board after the move."""
    if before.pictured or after.pictured:
        after = replace(after, rows=_labelled_like(after.rows, before.rows))
    problems = [
        *_problems(before.rows, Subject.BEFORE, "start"),
        *_problems(after.rows, Subject.AFTER, "goal"),
    ]
    try:
        if problems:
            raise PuzzleError(*problems)
        return compare(_board(before.rows), _board(after.rows), before.exit)
    except PuzzleError as error:
        both = Origin(spots=_start_spots(before, "start") | _start_spots(after, "goal"))
        raise PuzzleError(*both.located(error.problems)) from None


def _board(rows: Grid) -> Board:
    return Draft("rush-hour", rows, []).board()


def _problems(rows: Grid, subject: Subject, name: GridName) -> Iterator[Problem]:
    yield from grid_problems(rows, subject, limited=False)
    for piece in pieces_in(rows):
        if fault := label_fault(piece.label):
            yield Problem(fault, piece.cells, name)


def _start_spots(board: MoveBoard, name: GridName) -> Spots:
    return {(name, cell): spot for (grid, cell), spot in board.origin.cell_spots().items() if grid == "start"}


def _lane(piece: Piece) -> int:
    row, col = piece.corner
    return row if piece.axis == ACROSS else col


def _labelled_like(rows: Grid, model: Grid) -> Grid:
    """A vehicle is the one that stood in its place; or else one of its shape, by choice in its lane."""
    spare, names = list(pieces_in(model)), dict[str, str]()
    likenesses: tuple[Callable[[Piece], object], ...] = (
        lambda piece: piece.cells,
        lambda piece: (piece.shape, _lane(piece)),
        lambda piece: len(piece.cells),
    )
    for likeness, piece in product(likenesses, pieces_in(rows)):
        twin = next((other for other in spare if likeness(other) == likeness(piece)), None)
        if twin and piece.label not in names:
            names[piece.label] = twin.label
            spare.remove(twin)
    fresh = fresh_labels(piece.label for piece in pieces_in(model))
    names |= {piece.label: next(fresh) for piece in pieces_in(rows) if piece.label not in names}
    return renamed(rows, names)
