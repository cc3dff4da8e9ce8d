"""A start grid and a goal grid."""

import re
from collections.abc import Iterator

from ..board import pieces_in
from ..draft import Draft
from ..errors import Problem, PuzzleError, Remedy
from . import arrows, klotski_grid, letter_grid, tiles
from .drafting import GOAL_APART, note_ignored, rush_hour_grid, sheet_draft
from .grids.headings import goal_marks
from .grids.sheet import Sheet, share_of_vehicles
from .source import Reading, Source, each

NAME = "start-goal"


def goal_sheet(goal: Source) -> Sheet:
    if len(goal.sheets) != 1:
        raise PuzzleError(f"The goal file must hold one grid, and it holds {len(goal.sheets)}.")
    return goal.sheets[0]


def _sheets(source: Source) -> list[Sheet]:
    if source.goal is None:
        return source.sheets
    return [sheet for start in source.sheets for sheet in (start, goal_sheet(source.goal))]


def _only_vehicles(sheet: Sheet) -> bool:
    return share_of_vehicles(rush_hour_grid(sheet)) == 1 and not arrows.fits(sheet)


def _format_apart(source: Source) -> str | None:
    """The format of two grids that each have a title of their own, and could each be a puzzle."""
    sheets = source.sheets
    if source.goal or len(sheets) != 2 or not all(sheet.title for sheet in sheets):
        return None
    if any(goal_marks(sheet.title) or sheet.is_goal for sheet in sheets):
        return None
    return next((each.NAME for each in (arrows, tiles, klotski_grid) if all(map(each.fits, sheets))), None)


def recognises(source: Source) -> bool:
    sheets = source.sheets
    if _format_apart(source):
        numbered = len({re.sub(r"\d+", "", sheet.title) for sheet in sheets}) == 1
        return not (numbered or source.options.format)
    if len(sheets) == 2 and source.goal is None:
        both_rush_hour = all(map(letter_grid.fits, sheets)) and all(map(_only_vehicles, sheets))
        return sheets[0].size == sheets[1].size or not both_rush_hour
    return source.goal is not None


def _ambiguity(source: Source, start: Sheet) -> PuzzleError:
    remedies = [
        Remedy("a Rush Hour start and its goal", "rules", "rush-hour"),
        Remedy("a start and a goal of blocks that slide all ways", "rules", "blocks"),
    ]
    if source.goal is None and source.options.format is None:
        remedies += [
            Remedy("two Rush Hour puzzles", "format", letter_grid.NAME),
            Remedy("a move to check", "check"),
        ]
    message = "These grids hold only vehicles, which is ambiguous."
    return PuzzleError(Problem(message, (), "start", *start.spot, tuple(remedies)))


def _read_pair(source: Source, start: Sheet, goal: Sheet) -> Draft:
    rules = source.options.rules
    if source.options.format is None and (apart := _format_apart(source)):
        remedies = Remedy("two puzzles", "format", apart), Remedy("a start and its goal", "format", NAME)
        message = "These could be two puzzles, or a start and its goal."
        raise PuzzleError(Problem(message, (), "start", *start.spot, remedies))
    if rules is None and _only_vehicles(start) and _only_vehicles(goal):
        raise _ambiguity(source, start)
    if rules == "rush-hour":
        draft = sheet_draft(rules, start, rush_hour_grid(start, [goal]), "a Rush Hour start and goal")
        draft.goal, draft.match = rush_hour_grid(goal, [start]), "label"
    elif arrows.fits(start):
        (first, faults), (second, more) = arrows.labelled(start, "start"), arrows.labelled(goal, "goal")
        draft = sheet_draft("blocks", start, first, "a start and a goal in arrows")
        draft.goal, draft.faults = second, faults + more
    elif any(tiles.fits(sheet, repeats=0) for sheet in (start, goal)) and tiles.fits(start):
        draft = sheet_draft("blocks", start, tiles.tile_grid(start), "numbered tiles and their goal")
        draft.goal, draft.match = tiles.tile_grid(goal), "label"
        if len(pieces_in(draft.goal)) > 1:
            tiles.check_tiles(draft, "start")
        tiles.check_tiles(draft, "goal")
    else:
        draft = sheet_draft("blocks", start, start.grid([goal]), "a start and a goal")
        draft.goal = goal.grid([start])
    draft.spots |= goal.spots("goal")
    draft.assumed.insert(0, f"matched by {draft.match or 'shape'}")
    note_ignored(draft, goal)
    return draft


def without_goal(sheet: Sheet) -> Draft:
    draft = sheet_draft("blocks", sheet, sheet.grid(), "blocks")
    remedies = GOAL_APART, Remedy("Rush Hour", "rules", "rush-hour")
    draft.faults.append(Problem("This board has no goal. Add a second grid.", remedies=remedies))
    return draft


def read(source: Source) -> Iterator[Reading]:
    sheets = _sheets(source)
    yield from each(zip(sheets[::2], sheets[1::2], strict=False), lambda pair: _read_pair(source, *pair))
    if len(sheets) % 2:
        yield without_goal(sheets[-1])
