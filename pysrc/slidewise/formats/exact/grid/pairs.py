"""A start grid and a goal grid."""

import re
from collections import Counter

from ....core.board import format_cells, pieces_in
from ....core.draft import Draft
from ....core.validation import is_rectangle
from ....errors import Problem, Remedy
from ....support.messages import gettext
from ...choices import asking, is_sure
from ...drafting import sheet_reading
from ...goals import is_klotski
from ...options import ReadOptions
from ...reading import Reading
from ...sheet import Sheet, gap_count, rush_hour_grid, share_of_vehicles
from . import arrows, tiles

NAME = "start-goal"
SLIDING_GAME_BRICKS = [1, 1, 1, 1, 2, 2, 2, 4]  # the cells of each, on a 4×4 board


def _only_vehicles(*sheets: Sheet) -> bool:
    return all(share_of_vehicles(rush_hour_grid(sheet)) == 1 and not arrows.fits(sheet) for sheet in sheets)


def _have_own_titles(*sheets: Sheet) -> bool:
    return all(sheet.title and not sheet.is_goal for sheet in sheets)


def are_two_puzzles(one: Sheet, other: Sheet, options: ReadOptions) -> bool:
    """Two Rush Hours of different sizes are; and so are two boards whose titles differ only in a number."""
    (height, width), (other_height, other_width) = one.size, other.size
    if height != other_height and width != other_width and _only_vehicles(one, other):
        return True
    are_numbered = re.sub(r"\d+", "", one.title) == re.sub(r"\d+", "", other.title)
    return _have_own_titles(one, other) and (are_numbered or options.format is not None)


def _with_goal_noted(reading: Reading, goal: Sheet) -> Reading:
    reading.origin.spots |= goal.spots("goal")
    reading.note.tells_matching = True
    reading.note.ignored += [part for part in goal.left_out if part not in reading.note.ignored]
    return reading


def as_rush_hour(start: Sheet, goal: Sheet) -> Reading:
    reading = sheet_reading("rush-hour", start, rush_hour_grid(start), gettext("a Rush Hour start and goal"))
    return _with_goal_noted(reading.varied(goal=rush_hour_grid(goal), match="label"), goal)


def _are_tiles(start: Sheet, goal: Sheet) -> bool:
    """Letters are tiles only with one gap, but for a slip."""
    are_singles = tiles.fits(goal) or all(len(piece.cells) == 1 for piece in pieces_in(start.grid()))
    has_one_gap = min(gap_count(start.grid()), gap_count(goal.grid())) < 2
    return tiles.fits(start) and are_singles and (has_one_gap or tiles.tiles_in(start.grid())[0].isdigit())


def _tile_faults(draft: Draft) -> list[Problem]:
    """The slip is in whichever grid has not the usual tiles. The goal may leave out several, but not one."""
    have, want = tiles.tiles_in(draft.start), tiles.tiles_in(draft.goal)
    start_repeats = len(set(have)) < len(have) == len(want)
    if sorted(want) == sorted(tiles.usual_tiles(draft.start)) or start_repeats:
        return tiles.faults(draft.start, list(dict.fromkeys(want)), "start")
    wanted = [tile for tile in dict.fromkeys(have) if len(want) >= len(have) - 1 or tile in want]
    return tiles.faults(draft.goal, wanted, "goal")


def _as_arrows(start: Sheet, goal: Sheet) -> Reading:
    start_grid, start_faults = arrows.labelled(start, "start")
    goal_grid, goal_faults = arrows.labelled(goal, "goal")
    reading = sheet_reading("blocks", start, start_grid, gettext("a start and a goal in arrows"))
    return reading.varied(goal=goal_grid).with_fault(*start_faults, *goal_faults)


def _as_tiles(start: Sheet, goal: Sheet) -> Reading:
    if tiles.is_numbered(start):
        read_as = gettext("numbered tiles and their goal")
    else:
        read_as = gettext("lettered tiles and their goal")
    reading = sheet_reading("blocks", start, tiles.tile_grid(start), read_as)
    draft = reading.draft
    draft.goal, draft.match = tiles.tile_grid(goal), "label"
    if is_rectangle([*draft.start, *draft.goal]) and start.size == goal.size:
        reading.faults += _tile_faults(draft)
    return reading


def as_blocks(start: Sheet, goal: Sheet, options: ReadOptions) -> Reading:
    if arrows.fits(start):
        reading = _as_arrows(start, goal)
    elif _are_tiles(start, goal):
        reading = _as_tiles(start, goal)
    else:
        reading = sheet_reading("blocks", start, start.grid(), gettext("a start and a goal"))
        reading.draft.goal = goal.grid()
    reading.draft.match = options.matching or reading.draft.match
    return _with_goal_noted(reading, goal)


def _format_alone(start: Sheet, goal: Sheet) -> str | None:
    """The format in which each grid could be a puzzle of its own."""
    if arrows.fits(start):
        return arrows.NAME
    if _are_tiles(start, goal):
        return tiles.NAME
    return "klotski-grid" if is_klotski(start.grid()) and is_klotski(goal.grid()) else None


def _vehicles_question(in_one_text: bool) -> Problem:
    remedies = [
        Remedy(gettext("a Rush Hour start and its goal"), "rules", "rush-hour"),
        Remedy(gettext("a start and a goal of blocks that slide all ways"), "rules", "blocks"),
    ]
    if in_one_text:
        remedies.append(Remedy(gettext("two Rush Hour puzzles"), "format", "rush-grid"))
        remedies.append(Remedy(gettext("a move to check"), "check"))
    return Problem(gettext("These grids hold only vehicles, which is ambiguous."), remedies=tuple(remedies))


def _surplus_question(draft: Draft) -> Problem | None:
    """A goal with a piece that the start lacks is more often a slip than an unsolvable puzzle."""
    have = Counter(len(piece.cells) for piece in pieces_in(draft.start))
    want = Counter(len(piece.cells) for piece in pieces_in(draft.goal))
    surplus = want - have
    if not surplus:
        return None
    cells = tuple(
        cell for piece in pieces_in(draft.goal) if len(piece.cells) in surplus for cell in piece.cells
    )
    message = gettext(
        "The goal has more pieces of {size} than the start has.", size=format_cells(min(surplus))
    )
    return Problem(message, cells, "goal")


def by_label(reading: Reading) -> Reading | None:
    """The same pair matched by label, if each piece of its goal is at the start, and that would matter."""
    start, goal = pieces_in(reading.draft.start), pieces_in(reading.draft.goal)
    shapes = {piece.label: piece.shape for piece in start}
    counts = Counter(shapes.values())
    is_possible = all(shapes.get(piece.label) == piece.shape for piece in goal)
    matters = any(counts[piece.shape] > 1 for piece in goal)
    return reading.varied(match="label") if is_possible and matters and not reading.draft.match else None


def _differ_only_in_labels(draft: Draft) -> bool:
    """But never among SlidingGame's bricks, whose labels mean nothing."""
    start, goal = pieces_in(draft.start), pieces_in(draft.goal)
    size = len(draft.start), len(draft.start[0])
    if size == (4, 4) and sorted(len(piece.cells) for piece in start) == SLIDING_GAME_BRICKS:
        return False
    return {piece.cells for piece in goal} <= {piece.cells for piece in start} and not set(goal) <= set(start)


def _asking_about_labels(reading: Reading, labelled: Reading) -> Reading:
    message = gettext("The start and the goal differ only in their labels, which may or may not matter.")
    remedies = (
        Remedy(gettext("each piece in its own place"), "match", "label"),
        Remedy(gettext("any piece of the same shape"), "match", "shape"),
    )
    return asking(reading, Problem(message, remedies=remedies), [labelled, reading])


def read_pair(start: Sheet, goal: Sheet, options: ReadOptions) -> Reading:
    if options.preset == "rush-hour":
        return as_rush_hour(start, goal)
    reading = as_blocks(start, goal, options)
    in_one_text = options.format is None and not goal.apart
    # Under Rush Hour rules the goal names its vehicles, so a pair whose goal has a new label is of blocks.
    is_of_blocks = options.preset or (options.format == NAME and not goal.labels() <= start.labels())
    if not is_of_blocks and _only_vehicles(start, goal):
        return asking(reading, _vehicles_question(in_one_text), [as_rush_hour(start, goal), reading])
    if is_sure(reading):
        if question := _surplus_question(reading.draft):
            return asking(reading, question)
        labels_may_matter = not arrows.fits(start) and _differ_only_in_labels(reading.draft)
        if labels_may_matter and (labelled := by_label(reading)):
            return _asking_about_labels(reading, labelled)
    if in_one_text and _have_own_titles(start, goal) and (alone := _format_alone(start, goal)):
        remedies = (
            Remedy(gettext("two puzzles"), "format", alone),
            Remedy(gettext("a start and its goal"), "format", NAME),
        )
        message = gettext("These could be two puzzles, or a start and its goal.")
        return asking(reading, Problem(message, remedies=remedies))
    return reading
