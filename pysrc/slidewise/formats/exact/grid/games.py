"""Which game one plain grid is, and so which goal it has."""

from collections.abc import Sequence
from statistics import mode

from ....core.board import WALL, Board, Grid, Piece, pieces_in
from ....core.tiles import TileGoal
from ....core.validation import is_rectangle
from ....errors import Problem, Remedy
from ....support.messages import gettext
from ...choices import asking
from ...drafting import separate_goal, sheet_reading
from ...goals import aim, aim_klotski, by_convention, heeding, is_klotski, usual_target
from ...options import ReadOptions
from ...reading import Reading
from ...sheet import KLOTSKI_SIZE, Gap, Sheet, rush_hour_grid, share_of_vehicles
from . import arrows, tiles
from .margins import windows

RUSH_GRID, KLOTSKI_GRID = "rush-grid", "klotski-grid"
NAMES = (arrows.NAME, tiles.NAME, KLOTSKI_GRID, RUSH_GRID)
MOSTLY = 0.7  # the share of vehicles among the pieces from which a grid is taken for Rush Hour


def game_of(sheet: Sheet, options: ReadOptions) -> str | None:
    """The format that a grid looks like, even with a faulty piece or a short row: it should be told so."""
    if options.format in NAMES:
        return options.format
    if options.preset == "rush-hour":
        return RUSH_GRID
    if arrows.fits(sheet):
        return arrows.NAME
    if tiles.fits(sheet):
        return tiles.NAME
    grid = rush_hour_grid(sheet)
    if is_klotski(grid) or _is_ragged_klotski(grid):
        return KLOTSKI_GRID
    if not options.preset and (options.target or options.direction or _is_mostly_vehicles(grid)):
        return RUSH_GRID
    return None


def _is_ragged_klotski(grid: Grid) -> bool:
    if is_rectangle(grid):
        return False
    return (len(grid), mode(map(len, grid))) == KLOTSKI_SIZE and share_of_vehicles(grid) < MOSTLY


def _is_mostly_vehicles(grid: Grid) -> bool:
    """Half is enough beside a car X, or where a ragged row may have broken some."""
    pieces = pieces_in(grid)
    half_is_enough = not is_rectangle(grid) or any(piece.axis for piece in by_convention(pieces, "X"))
    return bool(pieces) and share_of_vehicles(grid) >= (0.5 if half_is_enough else MOSTLY)


def _gap_in_walls(grid: Grid) -> Gap | None:
    """Walls all round the board, but for one cell, are a frame too."""
    edges = {"U": grid[0], "D": grid[-1], "L": [row[0] for row in grid], "R": [row[-1] for row in grid]}
    gaps = [(side, lane) for side, cells in edges.items() for lane, cell in enumerate(cells) if cell != WALL]
    return gaps[0] if len(gaps) == 1 else None


def _possible_wall(board: Board, target: str | None) -> Piece | None:
    """A vehicle whose label other people use for walls."""
    marks = ("#", "*", "x") if (target or "X").isupper() else ("#", "*")
    return next((piece for piece in board.pieces if piece.label in marks and piece.label != target), None)


def _rush_hour(sheet: Sheet, options: ReadOptions) -> Reading:
    reading = sheet_reading("rush-hour", sheet, rush_hour_grid(sheet), gettext("Rush Hour"))
    if not reading.draft.has_board:
        return reading
    board, gap = reading.draft.board(), sheet.exit or _gap_in_walls(reading.draft.start)
    target = options.target or usual_target(board, gap)
    reading = aim(reading, options, target, gap)
    if len(sheet.gaps) > 1 and not options.direction:
        return asking(reading, Problem(gettext("The frame has more than one gap, so the exit is not clear.")))
    if sheet.unbounded and (board.height != board.width or (board.width > 6 and windows(sheet))):
        message = gettext("The empty cells are blank, so the edges of the board cannot be seen.")
        return asking(reading, Problem(message), ())
    if piece := _possible_wall(board, target):
        message = gettext("'{mark}' could be a vehicle or a wall.", mark=piece.label)
        return asking(reading, Problem(message, piece.cells))
    return reading if gap else heeding(reading, sheet.words, options)


def _klotski(sheet: Sheet, options: ReadOptions, *, in_arrows: bool) -> Reading:
    if in_arrows:
        grid, faults = arrows.labelled(sheet, "start")
        reading = sheet_reading("blocks", sheet, grid, gettext("Klotski in arrows")).with_fault(*faults)
    else:
        reading = sheet_reading("blocks", sheet, sheet.grid(), gettext("Klotski")).varied(metric="move")
    reading = aim_klotski(reading, sheet.gaps)
    return reading if sheet.gaps else heeding(reading, sheet.words, options)


def _without_goal(sheet: Sheet) -> Reading:
    reading = sheet_reading("blocks", sheet, sheet.grid(), gettext("blocks"))
    if not reading.draft.has_board:
        return reading
    remedies = separate_goal(), Remedy(gettext("Rush Hour"), "rules", "rush-hour")
    return reading.with_fault(
        Problem(gettext("This board has no goal. Add a second grid."), remedies=remedies)
    )


def read_alone(sheet: Sheet, options: ReadOptions, tile_goals: Sequence[TileGoal]) -> Reading:
    # Blank cells are a margin if they leave one usual board. A square may be a larger Rush Hour.
    if len(found := windows(sheet)) == 1 and sheet.size[0] != sheet.size[1]:
        sheet = found[0]
    game = game_of(sheet, options)
    if game == RUSH_GRID:
        return _rush_hour(sheet, options)
    if game == tiles.NAME:
        return heeding(tiles.read_sheet(sheet, options, tile_goals), sheet.words, options)
    if game is None:
        return _without_goal(sheet)
    return _klotski(sheet, options, in_arrows=game == arrows.NAME)
