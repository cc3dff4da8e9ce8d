"""Tiles that each have a number, as in the 15-puzzle, or else a letter."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from string import ascii_lowercase

from ...board import EMPTY, MARKS, pieces_in
from ...draft import Draft
from ...errors import GridName, Problem
from ...search.proofs import reachable_tile_goals
from ...tile_goals import TILE_GOALS, tile_goal
from ..drafting import has_board, set_goal, sheet_draft
from ..judge import UNSURE, doubted
from ..source import Options
from ..text import is_number
from .sheet import GAPS, Sheet

NAME = "tiles"
MOST_COMPARED = 100
# The last is how the generator of the 42 schools heads its boards, whose goal is the spiral.
SPIRAL_SIGNS = re.compile("spiral|snail|this puzzle is (un)?solvable", re.IGNORECASE)


def tile_grid(sheet: Sheet) -> list[list[str]]:
    if sheet.exact:
        return sheet.cells()
    return [[EMPTY if text in GAPS or not text.strip("0") else text for text in row] for row in sheet.cells()]


def _tiles(sheet: Sheet) -> list[str]:
    return [label for row in tile_grid(sheet) for label in row if label not in MARKS]


def _are_lettered(sheet: Sheet) -> bool:
    """From A on, or from 1 to 9 and then from A on, with one gap."""
    tiles, (height, width) = _tiles(sheet), sheet.size
    order = "".join(sorted(map(str.lower, tiles)))
    runs = ascii_lowercase.startswith(order) or (
        len(order) > 9 and f"123456789{ascii_lowercase}".startswith(order)
    )
    return 4 < len(tiles) == len(order) == height * width - 1 and runs


def noun(sheet: Sheet) -> str:
    return "lettered tiles" if _are_lettered(sheet) else "numbered tiles"


def fits(sheet: Sheet, repeats: int = 1) -> bool:
    """By default one number may repeat: a board with a slip in it should be told so."""
    tiles = _tiles(sheet)
    allowed = repeats if len(tiles) > 4 else 0
    return _are_lettered(sheet) or (
        bool(tiles) and all(map(is_number, tiles)) and len(tiles) - len(set(tiles)) <= allowed
    )


def check_tiles(draft: Draft, name: GridName) -> None:
    for piece in pieces_in(getattr(draft, name)):
        if not is_number(piece.label) and not draft.read_as.startswith("lettered"):
            draft.faults.append(Problem(f"Tile {piece.label} is not a number.", piece.cells, name))
        elif len(piece.cells) > 1:
            draft.faults.append(Problem(f"Tile {piece.label} appears more than once.", piece.cells, name))


def read_sheet(sheet: Sheet, options: Options) -> Draft:
    draft = sheet_draft("blocks", sheet, tile_grid(sheet), noun(sheet))
    draft.match = "label"
    check_tiles(draft, "start")
    if has_board(draft) and not any(EMPTY in row for row in draft.start):
        draft.faults.append(Problem("The tiles have no gap: write it as 0 or '.'."))
    if has_board(draft) and not draft.faults:
        name = options.tile_goal or options.common_tile_goal or options.usual_tile_goal
        set_goal(draft, tile_goal(draft.board(), name))
        why = " (the one usual goal that every board can reach)" * (name == options.common_tile_goal)
        draft.assumed.insert(0, f"the goal is {TILE_GOALS[name]}{why}")
        draft.tile_goal, draft.goal_assumed = name, not options.tile_goal
        numbers = sorted(int(tile) for tile in _tiles(sheet) if is_number(tile))
        draft.doubt += 1.5 * (
            not _are_lettered(sheet) and numbers[-1:] not in ([], [len(numbers)], [len(numbers) - 1])
        )
    return draft


def read_alone(sheet: Sheet, options: Options) -> Iterator[Draft]:
    """Something else that is said of the goal may be a goal that was not understood."""
    if SPIRAL_SIGNS.search(f"{sheet.title} {sheet.name}") and not (
        options.tile_goal or options.common_tile_goal
    ):
        yield read_sheet(sheet, replace(options, usual_tile_goal="spiral"))
    unread_goal = sheet.clues.speaks_of_tile_goal and not options.tile_goal
    yield doubted(read_sheet(sheet, options), UNSURE * unread_goal)


def with_common_goal(sheets: Sequence[Sheet], options: Options, usual: str = "gap-last") -> Options:
    """Where just one usual goal makes all of a file's boards solvable, that is the one."""
    goals, options = set(TILE_GOALS), replace(options, usual_tile_goal=usual)
    for sheet in sheets[:MOST_COMPARED] if not options.tile_goal else ():
        if not fits(sheet) or (draft := read_sheet(sheet, options)).problems():
            return options
        goals.intersection_update(reachable_tile_goals(draft.unchecked()))
    proved = len(goals) == 1 < len(sheets) and usual not in goals
    return replace(options, common_tile_goal=goals.pop()) if proved else options
