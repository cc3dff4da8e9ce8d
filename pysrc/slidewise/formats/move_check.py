"""The two boards of a move to check, as they were typed or drawn. A board needs no target or exit."""

from dataclasses import dataclass, field

from ..core.board import EMPTY, WALL, Grid, pieces_in
from ..core.rules import Exit, Rules
from ..core.validation import is_rectangle
from ..errors import PuzzleError, error_at
from ..support.messages import gettext
from .choices import is_sure
from .choose import NAMED, readings
from .exact import klotski_code
from .exact.grid.sheets import blanks_question, find_sheets
from .goals import by_convention
from .options import ReadOptions
from .reading import Origin, Outcome
from .sheet import Gap, Sheet, renamed, rush_hour_grid, split_count, x_is_wall
from .source import Source
from .text import Line, Text, as_text, document

ONE_LINE_LENGTH = 36


@dataclass
class MoveBoard:
    """The board before or after a move, and its exit if that is known."""

    rows: Grid
    exit: Exit | None = None
    origin: Origin = field(default_factory=Origin)
    pictured: bool = False  # then its labels were made up, and mean nothing beside another board's


def read_board(text: Text, options: ReadOptions) -> MoveBoard:
    """A plain grid of any size, or a Rush Hour in any other form."""
    lines = document(text)
    source = Source(lines, options)
    if _is_bare_grid(source.filled):
        rows = [
            [(char, line.spot(at)) for at, char in enumerate(line.raw.rstrip())] for line in source.filled
        ]
        return _board_of_sheet(Sheet(rows, source.filled[0].spot()), options)
    if source.filled and any(each.recognises(source) for each in NAMED if each is not klotski_code):
        return _board_of_puzzle(next(readings(as_text(lines), options)))
    sheets = list(find_sheets(lines, limited=False))
    if len(sheets) == 1 and not split_count(_grid(sheets[0])):
        return _board_of_sheet(sheets[0], options)
    if len(sheets) < 2 and _could_be_vehicles(guess := next(readings(as_text(lines), options))):
        return _board_of_puzzle(guess)
    if not sheets:
        raise error_at(1, 1, gettext("This is no board."))
    if len(sheets) > 1:
        raise error_at(1, 1, gettext("Expected one board, and found {count}.", count=len(sheets)))
    return _board_of_sheet(sheets[0], options)


def read_both_boards(text: Text, options: ReadOptions) -> list[MoveBoard]:
    sheets = list(find_sheets(document(text), rejoin=False))
    if len(sheets) != 2:
        raise error_at(1, 1, gettext("A move has two boards, and this text has {count}.", count=len(sheets)))
    return [_board_of_sheet(sheet, options) for sheet in sheets]


def board_of_rows(rows: Grid, options: ReadOptions) -> MoveBoard:
    """As in our own formats, only '.', '@' and '-' are not labels."""
    cells = [
        [(label, (row, col)) for col, label in enumerate(labels, 1)] for row, labels in enumerate(rows, 1)
    ]
    sheet = Sheet(cells, (1, 1))
    return MoveBoard(sheet.cells(), _exit(sheet.cells(), None, options), Origin(spots=sheet.spots("start")))


def _is_bare_grid(lines: list[Line]) -> bool:
    """Rows of one length with a character for each cell, in which any character may be a label."""
    rows = [line.raw.rstrip() for line in lines]
    marks = set("".join(rows))
    if len(set(map(len, rows))) != 1 or not marks.isdisjoint(" \t,;|/\"'"):
        return False
    is_framed = rows[0].startswith(("+-", "┌", "╔")) or (len(rows) > 2 and set(rows[0] + rows[-1]) == {"#"})
    is_one_line = len(rows) == 1 and len(rows[0]) == ONE_LINE_LENGTH
    return ("." in marks or marks.isdisjoint("o0-_")) and not is_framed and not is_one_line


def _could_be_vehicles(outcome: Outcome) -> bool:
    """Whether the text, which is no sound grid, is guessed to be a list of vehicles."""
    if isinstance(outcome, PuzzleError) or (outcome.faults and outcome.draft.start):
        return False
    return any(each.draft.preset.vehicles and is_sure(each) for each in (outcome, *outcome.choices))


def _board_of_puzzle(outcome: Outcome) -> MoveBoard:
    if isinstance(outcome, PuzzleError):
        raise outcome
    # A fault without a line is about the goal, which a board does not need.
    if not outcome.draft.start or any(fault.line for fault in outcome.faults):
        outcome.build()
    exit = Rules(outcome.build()).exit if is_sure(outcome) else None
    return MoveBoard(outcome.draft.start, exit, outcome.origin)


def _board_of_sheet(sheet: Sheet, options: ReadOptions) -> MoveBoard:
    if sheet.drawn and is_rectangle(sheet.cells()):
        raise PuzzleError(blanks_question(sheet))
    grid = _grid(sheet)
    return MoveBoard(grid, _exit(grid, sheet.exit, options), Origin(spots=sheet.spots("start")))


def _grid(sheet: Sheet) -> Grid:
    """Beside '.', any other mark is a label, however the cells are spaced: a check must miss no vehicle."""
    cells = sheet.cells()
    if EMPTY in sheet.labels() and "" not in sheet.labels():
        return renamed(cells, {"x": WALL}) if x_is_wall(pieces_in(cells)) else cells
    return rush_hour_grid(sheet)


def _exit(grid: Grid, gap: Gap | None, options: ReadOptions) -> Exit | None:
    """Only a sure sign of the target makes a missing vehicle a move rather than a mistake."""
    pieces = pieces_in(grid)
    targets = [piece for piece in pieces if piece.label == options.target] or by_convention(pieces, "X")
    if gap and not targets:
        targets = [piece for piece in pieces if Exit(piece.label, *gap).serves(piece)]
    if len(targets) != 1 or not targets[0].axis:
        return None
    (target,) = targets
    if gap and not options.direction:
        return Exit(target.label, *gap)
    return Exit.ahead_of(target, options.direction or target.axis[1])
