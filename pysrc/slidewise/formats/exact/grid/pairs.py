"""A start grid and a goal grid."""

import re
from collections import Counter
from collections.abc import Sequence

from ....core.board import format_cells, pieces_in
from ....core.draft import Draft
from ....core.validation import is_rectangle
from ....errors import Problem, Remedy
from ...choices import asking, is_sure
from ...drafting import sheet_draft
from ...goals import is_klotski
from ...options import ReadOptions
from ...sheet import Sheet, gap_count, rush_hour_grid, share_of_vehicles
from . import arrows, tiles

NAME = "start-goal"
AS_RUSH_HOUR = Remedy("a Rush Hour start and its goal", "rules", "rush-hour")
AS_BLOCKS = Remedy("a start and a goal of blocks that slide all ways", "rules", "blocks")
AS_TWO = Remedy("two Rush Hour puzzles", "format", "rush-grid"), Remedy("a move to check", "check")


def _only_vehicles(*sheets: Sheet) -> bool:
    return all(share_of_vehicles(rush_hour_grid(sheet)) == 1 and not arrows.fits(sheet) for sheet in sheets)


def _titled_apart(*sheets: Sheet) -> bool:
    return all(sheet.title and not sheet.is_goal for sheet in sheets)


def are_two_puzzles(sheets: Sequence[Sheet], options: ReadOptions) -> bool:
    """Two Rush Hours of different sizes are; and so are two boards whose titles differ only in a number."""
    numbered = len({re.sub(r"\d+", "", sheet.title) for sheet in sheets}) == 1
    unlike = all(map(int.__ne__, sheets[0].size, sheets[1].size)) and _only_vehicles(*sheets)
    return unlike or (_titled_apart(*sheets) and (numbered or options.format is not None))


def _finished(draft: Draft, goal: Sheet) -> Draft:
    draft.spots |= goal.spots("goal")
    draft.assumed.insert(0, f"matched by {draft.match or 'shape'}")
    draft.ignored += [part for part in goal.left_out if part not in draft.ignored]
    return draft


def as_rush_hour(start: Sheet, goal: Sheet) -> Draft:
    draft = sheet_draft("rush-hour", start, rush_hour_grid(start), "a Rush Hour start and goal")
    draft.goal, draft.match = rush_hour_grid(goal), "label"
    return _finished(draft, goal)


def _are_tiles(start: Sheet, goal: Sheet) -> bool:
    """Letters are tiles only with one gap, but for a slip."""
    singles = tiles.fits(goal) or not any(piece.cells[1:] for piece in pieces_in(start.grid()))
    one_gap = min(gap_count(start.grid()), gap_count(goal.grid())) < 2
    return tiles.fits(start) and singles and (one_gap or tiles.tiles_in(start.grid())[0].isdigit())


def _tile_faults(draft: Draft) -> list[Problem]:
    """The goal may leave tiles out, but not just one, which is a slip."""
    have, want = tiles.tiles_in(draft.start), tiles.tiles_in(draft.goal)
    if sorted(want) == sorted(tiles.usual_tiles(draft.start)) or len(set(have)) < len(have) == len(want):
        return tiles.faults(draft.start, list(dict.fromkeys(want)), "start")
    wanted = [tile for tile in dict.fromkeys(have) if len(want) >= len(have) - 1 or tile in want]
    return tiles.faults(draft.goal, wanted, "goal")


def as_blocks(start: Sheet, goal: Sheet, options: ReadOptions) -> tuple[Draft, str | None]:
    """With the format in which each could be a puzzle of its own."""
    draft = sheet_draft("blocks", start, start.grid(), "a start and a goal")
    draft.goal = goal.grid()
    alone = "klotski-grid" if is_klotski(draft.start) and is_klotski(draft.goal) else None
    if arrows.fits(start):
        draft.start, draft.faults = arrows.labelled(start, "start")
        draft.goal, more = arrows.labelled(goal, "goal")
        draft.faults, draft.read_as, alone = draft.faults + more, "a start and a goal in arrows", arrows.NAME
    elif _are_tiles(start, goal):
        draft.start, draft.goal, draft.match = tiles.tile_grid(start), tiles.tile_grid(goal), "label"
        draft.read_as, alone = f"{tiles.noun(start)} and their goal", tiles.NAME
        if is_rectangle([*draft.start, *draft.goal]) and start.size == goal.size:
            draft.faults += _tile_faults(draft)
    draft.match = options.matching or draft.match
    return _finished(draft, goal), alone


def read_pair(start: Sheet, goal: Sheet, options: ReadOptions) -> Draft:
    if options.preset == "rush-hour":
        return as_rush_hour(start, goal)
    draft, alone = as_blocks(start, goal, options)
    in_one_text = options.format is None and not goal.apart
    # Under Rush Hour rules the goal names its vehicles, so a pair whose goal has a new label is of blocks.
    by_shape = options.format == NAME and not goal.labels() <= start.labels()
    if options.preset is None and _only_vehicles(start, goal) and not by_shape:
        remedies = (AS_RUSH_HOUR, AS_BLOCKS, *AS_TWO * in_one_text)
        question = Problem("These grids hold only vehicles, which is ambiguous.", remedies=remedies)
        return asking(draft, question, [as_rush_hour(start, goal), draft])
    have, want = (Counter(len(each.cells) for each in pieces_in(grid)) for grid in (draft.start, draft.goal))
    if (lacking := want - have) and is_sure(draft):
        cells = [cell for each in pieces_in(draft.goal) if len(each.cells) in lacking for cell in each.cells]
        message = f"The goal has more pieces of {format_cells(min(lacking))} than the start has."
        return asking(draft, Problem(message, (*cells,), "goal"))
    if in_one_text and alone and _titled_apart(start, goal):
        ways = Remedy("two puzzles", "format", alone), Remedy("a start and its goal", "format", NAME)
        return asking(draft, Problem("These could be two puzzles, or a start and its goal.", remedies=ways))
    return draft
