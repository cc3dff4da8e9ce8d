"""Klotski as one grid of 5 rows and 4 columns: the 2×2 goes to the bottom centre."""

from collections.abc import Iterator

from ..board import pieces_in
from ..draft import Draft
from .drafting import KLOTSKI_SIZE, set_klotski_goal, sheet_draft
from .grids.sheet import Sheet
from .source import Options, Reading, Source, each

NAME = "klotski-grid"


def fits(sheet: Sheet) -> bool:
    squares = sum(piece.size == (2, 2) and len(piece.cells) == 4 for piece in pieces_in(sheet.grid()))
    return sheet.size == KLOTSKI_SIZE and squares == 1


def recognises(source: Source) -> bool:
    return any(map(fits, source.sheets))


def read_sheet(sheet: Sheet, options: Options) -> Draft:
    draft = sheet_draft("blocks", sheet, sheet.grid(), "Klotski")
    draft.metric = "move"
    set_klotski_goal(draft, sheet.gaps)
    return draft


def read(source: Source) -> Iterator[Reading]:
    return each(source.sheets, lambda sheet: read_sheet(sheet, source.options))
