"""Numbered tiles, as in the 15-puzzle."""

from collections.abc import Iterator

from ..board import EMPTY, MARKS, WALL, pieces_in
from ..draft import Draft
from ..errors import GridName, Problem
from .drafting import has_board, sheet_draft
from .grids.sheet import GAPS, Sheet
from .source import Options, Reading, Source, each
from .text import is_number

NAME = "tiles"


def tile_grid(sheet: Sheet) -> list[list[str]]:
    return [[EMPTY if text in GAPS or not text.strip("0") else text for text in row] for row in sheet.cells()]


def fits(sheet: Sheet, repeats: int = 1) -> bool:
    """By default one number may repeat: a board with a slip in it should be told so."""
    tiles = [label for row in tile_grid(sheet) for label in row if label not in MARKS]
    allowed = repeats if len(tiles) > 4 else 0
    return bool(tiles) and all(map(is_number, tiles)) and len(tiles) - len(set(tiles)) <= allowed


def recognises(source: Source) -> bool:
    return any(map(fits, source.sheets))


def check_tiles(draft: Draft, name: GridName) -> None:
    for piece in pieces_in(getattr(draft, name)):
        if not is_number(piece.label):
            draft.faults.append(Problem(f"Tile {piece.label} is not a number.", piece.cells, name))
        elif len(piece.cells) > 1:
            draft.faults.append(Problem(f"Tile {piece.label} appears more than once.", piece.cells, name))


def read_sheet(sheet: Sheet, options: Options) -> Draft:
    draft = sheet_draft("blocks", sheet, tile_grid(sheet), "numbered tiles")
    draft.match = "label"
    check_tiles(draft, "start")
    if has_board(draft) and not any(EMPTY in row for row in draft.start):
        draft.faults.append(Problem("The tiles have no gap: write it as 0 or '.'."))
    if not draft.faults:
        ascending = iter(sorted((piece.label for piece in pieces_in(draft.start)), key=int))
        draft.goal = [
            [WALL if label == WALL else next(ascending, EMPTY) for label in row] for row in draft.start
        ]
        draft.assumed.insert(0, "the goal is ascending order, gap last")
    return draft


def read(source: Source) -> Iterator[Reading]:
    return each(source.sheets, lambda sheet: read_sheet(sheet, source.options))
