"""Rush Hour as a grid of letters."""

from collections.abc import Iterator

from ..board import WALL, Grid, pieces_in
from ..draft import Draft, is_rectangle
from .drafting import aim, by_convention, rush_hour_grid, sheet_draft, usual_target
from .grids.sheet import Sheet, share_of_vehicles
from .source import Options, Reading, Source, each

NAME = "rush-grid"


def fits(sheet: Sheet) -> bool:
    """Most pieces, not all: a board with a faulty vehicle should be told so."""
    grid = rush_hour_grid(sheet)
    pieces = pieces_in(grid)
    likely = len(set(map(len, grid))) > 1 or any(piece.axis for piece in by_convention(pieces, "X"))
    return bool(pieces) and share_of_vehicles(grid) > (0.5 if likely else 0.7)


def recognises(source: Source) -> bool:
    return any(map(fits, source.sheets))


def _gap_in_walls(grid: Grid) -> tuple[str, int] | None:
    """Walls all round the board, but for one cell, are a frame too."""
    if not is_rectangle(grid) or min(len(grid), len(grid[0])) < 3:
        return None
    edges = {"U": grid[0], "D": grid[-1], "L": [row[0] for row in grid], "R": [row[-1] for row in grid]}
    gaps = [(side, lane) for side, cells in edges.items() for lane, cell in enumerate(cells) if cell != WALL]
    return gaps[0] if len(gaps) == 1 else None


def read_sheet(sheet: Sheet, options: Options) -> Draft:
    draft = sheet_draft("rush-hour", sheet, rush_hour_grid(sheet), "Rush Hour")
    exit = sheet.exit or _gap_in_walls(draft.start)
    return aim(draft, options, usual_target(pieces_in(draft.start), exit), exit)


def read(source: Source) -> Iterator[Reading]:
    return each(source.sheets, lambda sheet: read_sheet(sheet, source.options))
