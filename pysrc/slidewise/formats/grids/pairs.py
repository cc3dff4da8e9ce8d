"""A start grid and a goal grid."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...board import pieces_in
from ...draft import Draft
from ...errors import Problem, Remedy
from ..drafting import note_left_out, sheet_draft
from ..games import is_klotski
from ..judge import UNSURE, doubted
from ..source import Options
from . import arrows, tiles
from .headings import goal_marks
from .roles import rush_hour_grid
from .sheet import Sheet, share_of_vehicles

NAME = "start-goal"


def _only_vehicles(sheet: Sheet) -> bool:
    return share_of_vehicles(rush_hour_grid(sheet)) == 1 and not arrows.fits(sheet)


def _titled_apart(sheets: Sequence[Sheet]) -> bool:
    return all(sheet.title and not goal_marks(sheet.title) and not sheet.is_goal for sheet in sheets)


def are_two_puzzles(sheets: Sequence[Sheet], kinds: Sequence[str | None], options: Options) -> bool:
    """Two boards of different sizes are; and so are two of one kind whose titles differ only in a number."""
    if options.format == NAME or kinds[0] != kinds[1] or kinds[0] is None:
        return False
    if kinds[0] == "rush-grid":
        return sheets[0].size != sheets[1].size and all(map(_only_vehicles, sheets))
    numbered = len({re.sub(r"\d+", "", sheet.title) for sheet in sheets}) == 1
    return _titled_apart(sheets) and (numbered or options.format is not None)


def _asking(draft: Draft, message: str, remedies: Sequence[Remedy]) -> Draft:
    return replace(draft, faults=[Problem(message, remedies=tuple(remedies))])


def _finished(draft: Draft, goal: Sheet) -> Draft:
    draft.spots |= goal.spots("goal")
    draft.assumed.insert(0, f"matched by {draft.match or 'shape'}")
    note_left_out(draft, goal)
    return draft


def _as_rush_hour(start: Sheet, goal: Sheet) -> Draft:
    draft = sheet_draft("rush-hour", start, rush_hour_grid(start, [goal]), "a Rush Hour start and goal")
    draft.goal, draft.match = rush_hour_grid(goal, [start]), "label"
    return _finished(draft, goal)


def _as_blocks(start: Sheet, goal: Sheet, options: Options) -> tuple[Draft, str | None]:
    """With the format in which each could be a puzzle of its own."""
    alone: str | None
    if arrows.fits(start):
        (first, faults), (second, more) = arrows.labelled(start, "start"), arrows.labelled(goal, "goal")
        draft = sheet_draft("blocks", start, first, "a start and a goal in arrows")
        draft.goal, draft.faults, alone = second, faults + more, arrows.NAME
    elif any(tiles.fits(sheet, repeats=0) for sheet in (start, goal)) and tiles.fits(start):
        draft = sheet_draft("blocks", start, tiles.tile_grid(start), f"{tiles.noun(start)} and their goal")
        draft.goal, draft.match, alone = tiles.tile_grid(goal), "label", tiles.NAME
        if len(pieces_in(draft.goal)) > 1:
            tiles.check_tiles(draft, "start")
        tiles.check_tiles(draft, "goal")
        draft.doubt += UNSURE * (2 * len(goal.labels() - start.labels()) > len(goal.labels()))
    else:
        draft = sheet_draft("blocks", start, start.grid([goal]), "a start and a goal")
        draft.goal = goal.grid([start])
        if len(pieces := pieces_in(draft.start)) > 4 and all(len(piece.cells) == 1 for piece in pieces):
            draft.doubt += 2  # by shape, these are hardly a puzzle
        alone = "klotski-grid" if is_klotski(draft.start) and is_klotski(draft.goal) else None
    draft.match = options.match or draft.match
    return _finished(draft, goal), alone


def drafts(start: Sheet, goal: Sheet, options: Options) -> Iterator[Draft]:
    if options.rules == "rush-hour":
        yield _as_rush_hour(start, goal)
        return
    draft, alone = _as_blocks(start, goal, options)
    in_one_text = options.format is None and not goal.apart
    if options.rules is None and _only_vehicles(start) and _only_vehicles(goal):
        remedies = [
            Remedy("a Rush Hour start and its goal", "rules", "rush-hour"),
            Remedy("a start and a goal of blocks that slide all ways", "rules", "blocks"),
            *[Remedy("two Rush Hour puzzles", "format", "rush-grid"), Remedy("a move to check", "check")]
            * in_one_text,
        ]
        yield _asking(draft, "These grids hold only vehicles, which is ambiguous.", remedies)
        yield from (doubted(each, UNSURE) for each in (_as_rush_hour(start, goal), draft))
    elif in_one_text and alone and _titled_apart([start, goal]):
        remedies = [Remedy("two puzzles", "format", alone), Remedy("a start and its goal", "format", NAME)]
        yield _asking(draft, "These could be two puzzles, or a start and its goal.", remedies)
        yield doubted(draft, UNSURE)
    else:
        yield draft
