"""Tiles that each have a number, as in the 15-puzzle, or else a letter."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import mode
from string import ascii_lowercase, ascii_uppercase

from ....core.board import EMPTY, Board, Grid, Piece, cells_by_label
from ....core.tiles import TileGoal, tile_goal
from ....core.validation import fits_limits
from ....errors import GridName, Problem, Remedy
from ....support.messages import N_, gettext, listed, ngettext, quoted, sentences
from ...choices import asking, is_sure
from ...drafting import sheet_reading
from ...goals import tile_goals_for
from ...options import ReadOptions
from ...reading import Reading
from ...sheet import Sheet, gap_count

NAME = "tiles"
GOAL_NOTES = {
    "gap-last": N_("the goal is ascending order, gap last"),
    "gap-first": N_("the goal is ascending order, gap first"),
    "spiral": N_("the goal is a clockwise spiral"),
}
MOST_COMPARED = 100
# The last is how the generator of the 42 schools heads its boards, whose goal is the spiral.
SPIRAL_SIGNS = re.compile("spiral|snail|this puzzle is (un)?solvable", re.IGNORECASE)
LETTERINGS = [head + tail for head in ("", "123456789") for tail in (ascii_uppercase, ascii_lowercase)]


def tile_grid(sheet: Sheet) -> list[list[str]]:
    """Tile 07 is tile 7."""
    return [[re.sub(r"^0+(?=[1-9]\d*$)", "", label) for label in row] for row in sheet.grid()]


def tiles_in(grid: Grid) -> list[str]:
    return [label for row in grid for label in row if label != EMPTY]


def _are_numbers(tiles: Sequence[str]) -> bool:
    return 3 * sum(map(str.isdecimal, tiles)) > 2 * len(tiles) or tiles == ["1"]


def is_numbered(sheet: Sheet) -> bool:
    return _are_numbers(tiles_in(sheet.grid()))


def fits(sheet: Sheet) -> bool:
    """Whether it is a board of tiles, even with a slip or two, since such a board should be told so."""
    grid = sheet.grid()
    tiles, gaps = tiles_in(grid), gap_count(grid)
    repeats = len(tiles) - len(set(tiles))
    if _are_numbers(tiles):
        return repeats <= min(2 + len(tiles) // 12, len(tiles) // 4) and gaps <= len(tiles)
    most_slips = 2 if len(tiles) > 9 else 1
    return len(tiles) > 4 and max(repeats, gaps - 1) <= most_slips and mode(map(len, tiles)) == 1


def usual_tiles(grid: Grid) -> list[str]:
    """From 1 on; or from A on; or from 1 to 9 and then from A on."""
    tiles, count = set(tiles_in(grid)), len(grid) * mode(map(len, grid)) - 1
    numbers = list(map(str, range(1, count + 1)))
    letters = [list(lettering[:count]) for lettering in LETTERINGS if len(lettering) > count]
    return max([numbers, *letters], key=lambda order: len(tiles.intersection(order)))


def _slips(missing: list[str], unexpected: list[str], repeated: list[str], gaps: int) -> Iterator[str]:
    if missing:
        yield ngettext("{tiles} is missing.", "{tiles} are missing.", len(missing), tiles=listed(missing))
    elif not gaps:
        yield gettext("The gap (0 or '.') is missing.")
    if unexpected:
        shown = listed(tile if tile.isalnum() else quoted(tile) for tile in unexpected)
        yield ngettext("{tiles} does not belong.", "{tiles} do not belong.", len(unexpected), tiles=shown)
    if repeated:
        yield ngettext(
            "{tiles} appears more than once.",
            "{tiles} appear more than once.",
            len(repeated),
            tiles=listed(repeated),
        )
    if missing and gaps > 1:
        yield gettext("The gap appears more than once.")


def faults(grid: Grid, wanted: Sequence[str], name: GridName) -> list[Problem]:
    """One problem, if the tiles are not those that are wanted, each once."""
    found, known = cells_by_label(grid), {*wanted, EMPTY}
    missing = [tile for tile in wanted if tile not in found]
    unexpected = [tile for tile in found if tile not in known]
    repeated = [tile for tile in wanted if len(found.get(tile, [])) > 1]
    gaps = found.get(EMPTY, [])
    slips = list(_slips(missing, unexpected, repeated, len(gaps)))
    if not slips:
        return []
    if name == "goal":
        slips.insert(0, gettext("The goal has other tiles than the start."))
    # The later of two like tiles is the likelier slip, and the first cell gives the problem its place.
    cells = [cell for tile in unexpected + repeated for cell in reversed(found[tile])] or gaps[::-1]
    return [Problem(sentences(*slips), tuple(cells), name)]


def start_of(sheet: Sheet) -> Reading:
    read_as = gettext("numbered tiles") if is_numbered(sheet) else gettext("lettered tiles")
    reading = sheet_reading("blocks", sheet, tile_grid(sheet), read_as)
    draft = reading.draft
    draft.match = "label"
    if draft.has_board:
        reading.faults += faults(draft.start, usual_tiles(draft.start), "start")
    return reading


def with_goal(start: Reading, name: TileGoal) -> Reading:
    """The goal has the tiles that the board should have, so that a board which is mended has its goal."""
    grid = start.draft.start
    if not (fits_limits(grid) and all(grid)):
        return start.varied()
    tiles = tuple(Piece(tile, ((0, 0),)) for tile in usual_tiles(grid))
    board = Board(len(grid), mode(map(len, grid)), tiles)
    reading = start.varied(goal=board.with_pieces(tile_goal(board, name)).grid())
    reading.note.assumed.insert(0, gettext(GOAL_NOTES[name]))
    return replace(reading, tile_goal=name)


def goals_of(sheets: Sequence[Sheet], options: ReadOptions, usual: TileGoal = "gap-last") -> list[TileGoal]:
    """The goals that all the boards of a file could have. More than one makes a question."""
    if options.named_goal or options.format == NAME:
        return [options.named_goal or usual]
    starts = [start_of(sheet) for sheet in sheets[:MOST_COMPARED] if fits(sheet)]
    goals = tile_goals_for([start for start in starts if start.draft.has_board and not start.faults], usual)
    if sheets and any(SPIRAL_SIGNS.search(line.text) for line in sheets[0].words):
        goals.insert(0, "spiral")
    return list(dict.fromkeys(goals))


def read_sheet(sheet: Sheet, options: ReadOptions, goals: Sequence[TileGoal]) -> Reading:
    start = start_of(sheet)
    choices = [with_goal(start, name) for name in goals]
    usual = choices[-1]
    if len(choices) == 1 or not is_sure(usual):
        return replace(usual, goal_assumed=not options.named_goal)
    message = gettext("No goal is given, and these tiles may be meant for another than the usual one.")
    remedy = Remedy(gettext("a goal by name"), "tile_goal", offers=tuple(goals))
    return asking(replace(usual, tile_goal=None), Problem(message, remedies=(remedy,)), choices)
