"""Tiles that each have a number, as in the 15-puzzle, or else a letter."""

import re
from collections.abc import Sequence
from dataclasses import replace
from statistics import mode
from string import ascii_lowercase, ascii_uppercase

from ....core.board import EMPTY, Board, Grid, Piece, cells_by_label
from ....core.draft import Draft
from ....core.tiles import TileGoal, tile_goal
from ....core.validation import fits_limits
from ....errors import GridName, Problem, Remedy
from ....support.messages import listed, quoted
from ...choices import asking, is_sure, varied
from ...drafting import has_board, sheet_draft
from ...goals import tile_goals_for
from ...options import ReadOptions
from ...sheet import Sheet, gap_count

NAME = "tiles"
GOAL_WORDS = {
    "gap-last": "ascending order, gap last",
    "gap-first": "ascending order, gap first",
    "spiral": "a clockwise spiral",
}
MOST_COMPARED = 100
# The last is how the generator of the 42 schools heads its boards, whose goal is the spiral.
SPIRAL_SIGNS = re.compile("spiral|snail|this puzzle is (un)?solvable", re.IGNORECASE)
LETTERINGS = [head + tail for head in ("", "123456789") for tail in (ascii_uppercase, ascii_lowercase)]


def tile_grid(sheet: Sheet) -> list[list[str]]:
    return [[(label.isdigit() and label.lstrip("0")) or label for label in row] for row in sheet.grid()]


def tiles_in(grid: Grid) -> list[str]:
    return [label for row in grid for label in row if label != EMPTY]


def _are_numbers(tiles: Sequence[str]) -> bool:
    return 3 * sum(map(str.isdecimal, tiles)) > 2 * len(tiles) or tiles == ["1"]


def fits(sheet: Sheet) -> bool:
    """Also with a slip or two, since such a board should be told so."""
    tiles, gaps = tiles_in(sheet.grid()), gap_count(sheet.grid())
    repeats = len(tiles) - len(set(tiles))
    if _are_numbers(tiles):
        return repeats <= min(2 + len(tiles) // 12, len(tiles) // 4) and gaps <= len(tiles)
    return len(tiles) > 4 and max(repeats, gaps - 1) < 2 + (len(tiles) > 9) and mode(map(len, tiles)) == 1


def noun(sheet: Sheet) -> str:
    return "numbered tiles" if _are_numbers(tiles_in(sheet.grid())) else "lettered tiles"


def usual_tiles(grid: Grid) -> list[str]:
    """From 1 on; or from A on; or from 1 to 9 and then from A on."""
    tiles, count = set(tiles_in(grid)), len(grid) * mode(map(len, grid)) - 1
    orders = [
        list(map(str, range(1, count + 1))),
        *(list(each[:count]) for each in LETTERINGS if each[count:]),
    ]
    return max(orders, key=lambda order: len(tiles.intersection(order)))


def faults(grid: Grid, wanted: Sequence[str], name: GridName) -> list[Problem]:
    """Where the tiles are not those that are wanted, each once."""
    found, known = cells_by_label(grid), {*wanted, EMPTY}
    missing, strangers = [tile for tile in wanted if tile not in found], [t for t in found if t not in known]
    repeated, gaps = [tile for tile in wanted if found.get(tile, [])[1:]], found.get(EMPTY, [])
    shown = [tile if tile.isalnum() else quoted(tile) for tile in strangers]
    causes = (
        (missing, "{} is missing", "{} are missing"),
        (["The gap (0 or '.')"] * (not gaps and not missing), "{} is missing", ""),
        (shown, "{} does not belong", "{} do not belong"),
        (repeated, "{} appears more than once", "{} appear more than once"),
        (["the gap"] * bool(missing and gaps[1:]), "{} appears more than once", ""),
    )
    said = [(many if tiles[1:] else one).format(listed(tiles)) for tiles, one, many in causes if tiles]
    cells = [cell for tile in strangers + repeated for cell in found[tile][::-1]] or gaps[::-1]
    message = "In the goal, " * (name == "goal") + ", and ".join(said) + "."
    return [Problem(message, tuple(cells), name)] * bool(said)


def start_of(sheet: Sheet) -> Draft:
    draft = replace(sheet_draft("blocks", sheet, tile_grid(sheet), noun(sheet)), match="label")
    draft.faults += faults(draft.start, usual_tiles(draft.start), "start") if has_board(draft) else []
    return draft


def with_goal(start: Draft, name: TileGoal) -> Draft:
    """Of the tiles that it should have, so that a board which is mended has its goal."""
    draft = varied(start)
    if fits_limits(draft.start) and all(draft.start):
        tiles = tuple(Piece(tile, ((0, 0),)) for tile in usual_tiles(draft.start))
        board = Board(len(draft.start), mode(map(len, draft.start)), tiles)
        draft.goal, draft.tile_goal = board.with_pieces(tile_goal(board, name)).grid(), name
        draft.assumed.insert(0, f"the goal is {GOAL_WORDS[name]}")
    return draft


def goals_of(sheets: Sequence[Sheet], options: ReadOptions, usual: TileGoal = "gap-last") -> list[TileGoal]:
    """For all the boards of a file. More than one makes a question."""
    if options.named_goal or options.format == NAME:
        return [options.named_goal or usual]
    starts = [start_of(sheet) for sheet in sheets[:MOST_COMPARED] if fits(sheet)]
    spiral = any(SPIRAL_SIGNS.search(line.text) for sheet in sheets[:1] for line in sheet.words)
    goals = tile_goals_for([draft for draft in starts if has_board(draft) and not draft.faults], usual)
    if spiral:
        goals.insert(0, "spiral")
    return list(dict.fromkeys(goals))


def read_sheet(sheet: Sheet, options: ReadOptions, goals: Sequence[TileGoal]) -> Draft:
    *rivals, draft = choices = [with_goal(start_of(sheet), name) for name in goals]
    if not (rivals and is_sure(draft)):
        return replace(draft, goal_assumed=not options.named_goal)
    message = "No goal is given, and these tiles may be meant for another than the usual one."
    question = Problem(message, remedies=(Remedy("a goal by name", "tile_goal", offers=tuple(goals)),))
    return asking(replace(draft, tile_goal=None), question, choices)
