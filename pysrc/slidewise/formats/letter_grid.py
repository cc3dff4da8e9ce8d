"""Rush Hour as a grid of letters."""

from collections.abc import Iterator

from ..board import pieces_in
from ..draft import Draft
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
    return source.options.rules == "rush-hour" or any(map(fits, source.sheets))


def read_sheet(sheet: Sheet, options: Options) -> Draft:
    draft = sheet_draft("rush-hour", sheet, rush_hour_grid(sheet), "Rush Hour")
    return aim(draft, options, usual_target(pieces_in(draft.start), sheet.exit), sheet.exit)


def read(source: Source) -> Iterator[Reading]:
    return each(source.sheets, lambda sheet: read_sheet(sheet, source.options))
