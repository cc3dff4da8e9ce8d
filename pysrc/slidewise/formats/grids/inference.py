"""From the layouts of a text to the drafts that they could be."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from ...board import WALL, Grid, pieces_in
from ...draft import Draft, is_rectangle
from ...errors import Problem, Remedy
from ..drafting import GOAL_APART, sheet_draft
from ..games import Gap, as_classic_klotski, as_klotski, as_rush_hour, by_convention, gap_count, is_klotski
from ..judge import SOLID_AREA, UNSURE, Division, Proposal, Proposed, doubted, judged
from ..source import Options, Reading
from . import arrows, pairs, tiles
from .layouts import Layout
from .roles import castings, rush_hour_grid
from .sheet import GAPS, Sheet, share_of_vehicles

RUSH_GRID, KLOTSKI_GRID = "rush-grid", "klotski-grid"
NOTHING = "This is neither a board nor a list of pieces in any form that could be worked out."
NAMES = (pairs.NAME, arrows.NAME, tiles.NAME, KLOTSKI_GRID, RUSH_GRID)


def _is_rush_hour(sheet: Sheet) -> bool:
    """Most pieces, not all: a board with a faulty vehicle should be told so."""
    grid = rush_hour_grid(sheet)
    pieces = pieces_in(grid)
    likely = len(set(map(len, grid))) > 1 or any(piece.axis for piece in by_convention(pieces, "X"))
    return bool(pieces) and share_of_vehicles(grid) > (0.5 if likely else 0.7)


def _kind(sheet: Sheet, options: Options) -> str | None:
    """The game that a grid looks like."""
    if options.format in NAMES[1:]:
        return options.format
    if options.rules == "rush-hour":
        return RUSH_GRID
    looks = (
        (arrows.NAME, arrows.fits),
        (tiles.NAME, tiles.fits),
        (KLOTSKI_GRID, lambda sheet: is_klotski(sheet.grid())),
        (
            RUSH_GRID,
            lambda sheet: not options.rules and bool(options.target or options.exit or _is_rush_hour(sheet)),
        ),
    )
    return next((name for name, fits in looks if fits(sheet)), None)


def _gap_in_walls(grid: Grid) -> Gap | None:
    """Walls all round the board, but for one cell, are a frame too."""
    if not is_rectangle(grid) or min(len(grid), len(grid[0])) < 3:
        return None
    edges = {"U": grid[0], "D": grid[-1], "L": [row[0] for row in grid], "R": [row[-1] for row in grid]}
    gaps = [(side, lane) for side, cells in edges.items() for lane, cell in enumerate(cells) if cell != WALL]
    return gaps[0] if len(gaps) == 1 else None


def _without_goal(sheet: Sheet) -> Draft:
    draft = sheet_draft("blocks", sheet, sheet.grid(), "blocks")
    if is_rectangle(draft.start) and not sheet.has_split_piece(draft.start) and gap_count(draft.start):
        remedies = GOAL_APART, Remedy("Rush Hour", "rules", "rush-hour")
        draft.faults.append(Problem("This board has no goal. Add a second grid.", remedies=remedies))
    else:
        draft.faults.append(Problem(NOTHING))
    return draft


def _alone(sheet: Sheet, options: Options) -> Iterator[Draft]:
    kind = _kind(sheet, options)
    if kind == RUSH_GRID:
        start = sheet_draft("rush-hour", sheet, rush_hour_grid(sheet), "Rush Hour")
        yield from as_rush_hour(start, options, sheet.clues, sheet.exit or _gap_in_walls(start.start))
        if share_of_vehicles(start.start) < 1 and not (options.rules or options.format):
            blocks = replace(start, rules="blocks", metric="move", read_as="blocks")
            yield from as_klotski(blocks, sheet.clues, sheet.gaps)
    elif kind == tiles.NAME:
        yield from tiles.read_alone(sheet, options)
    elif kind == arrows.NAME:
        grid, faults = arrows.labelled(sheet, "start")
        start = replace(sheet_draft("blocks", sheet, grid, "Klotski in arrows"), faults=faults)
        yield from as_classic_klotski(start, sheet.clues, sheet.gaps)
    else:
        start = replace(
            sheet_draft("blocks", sheet, sheet.grid(), "Klotski" if kind else "blocks"), metric="move"
        )
        yield from (as_classic_klotski if kind else as_klotski)(start, sheet.clues, sheet.gaps)
        if not kind:
            draft = _without_goal(sheet)
            yield doubted(draft, 2.5 if draft.faults[0].remedies else 3.5)


def _doubt_of_sense(draft: Draft, sheets: Sequence[Sheet]) -> float:
    """What is valid may still be no puzzle that anyone meant, or not the one that its header announces."""
    sheet = sheets[0]
    height, width = sheet.size
    counts = {len(pieces_in(draft.start)) + slip for slip in (-1, 0)}
    sizes = [
        size for size in sheet.clues.sizes if counts.isdisjoint(size) and size[0] * size[1] > height * width
    ]
    framed = {(height + frame, width + frame) for frame in (0, 2)}
    short = (
        len(sizes) == len(sheet.clues.sizes) > 0
        and framed.isdisjoint(sizes)
        and width in sizes[0]
        and max(sizes[0]) <= max(height, width) + 2
    )
    brackets = not sheet.labels().isdisjoint("[]{}()")
    numbered = all(label.isdigit() for label in sheet.labels().difference(GAPS))
    lost_row = (
        numbered
        and width > 2
        and any(
            len(row) == width and set(row).isdisjoint(sheet.labels()) for row in sheet.clues.rows_of_numbers
        )
    )
    adrift = len(sheet.skipped) > 2 * height * width
    full = not gap_count(draft.start)
    scrap = height * width < SOLID_AREA and any(each.skipped or each.exact for each in sheets)
    spaced = any(" " in label for label in sheet.labels())
    return UNSURE * (
        scrap
        or short
        or lost_row
        or brackets
        or adrift
        or (full and (height == 1 or height * width < SOLID_AREA))
    ) + 2.5 * (full or spaced)


def _drafts(doubt: float, sheets: list[Sheet], options: Options) -> Iterator[Draft]:
    for casting in castings(sheets):
        start, *goal = casting.sheets
        for draft in pairs.drafts(start, goal[0], options) if goal else _alone(start, options):
            # A recast board that is still faulty explains nothing.
            if not (casting.assumed and draft.faults):
                yield doubted(
                    draft, doubt + casting.doubt + _doubt_of_sense(draft, casting.sheets), *casting.assumed
                )


def _proposal(doubt: float, sheets: list[Sheet], options: Options) -> Proposal:
    # A ragged grid cannot be valid. It is only wanted as the cause of a refusal.
    ragged = not all(is_rectangle(sheet.cells()) for sheet in sheets)
    return Proposal(doubt + 1.5 * ragged, partial(_drafts, doubt + 1.5 * ragged, sheets, options))


def _are_several(sheets: Sequence[Sheet], options: Options) -> bool:
    if len(sheets) != 2 or options.format in (RUSH_GRID, KLOTSKI_GRID):
        return len(sheets) > 1
    if all(re.search("levels|puzzles|boards|maps|layouts", sheet.name, re.IGNORECASE) for sheet in sheets):
        return not any(sheet.is_goal for sheet in sheets)
    return pairs.are_two_puzzles(sheets, [_kind(sheet, Options()) for sheet in sheets], options)


def _several(sheets: list[Sheet], options: Options, goal: Sheet | None) -> Iterator[Reading]:
    """Grids that are each a whole puzzle; or, where they cannot be, pairs of start and goal."""
    seconds = sheets[1:40:2]
    goals = all(sheet.is_goal for sheet in seconds) or not any(_kind(sheet, options) for sheet in seconds)
    if goal:
        parts = [[sheet, goal] for sheet in sheets]
    elif options.format == pairs.NAME or (
        len(sheets) % 2 == 0 and goals and not _has_own_goal(seconds[0], options)
    ):
        parts = [sheets[at : at + 2] for at in range(0, len(sheets), 2)]
    else:
        parts, options = [[sheet] for sheet in sheets], tiles.with_common_goal(sheets, options)
    for part in parts:
        yield judged([_proposal(0, part, options)]) or _without_goal(part[0])


def _has_own_goal(sheet: Sheet, options: Options) -> bool:
    draft = judged([_proposal(0, [sheet], options)])
    return not sheet.is_goal and draft is not None and not draft.problems()


def proposed(layouts: Sequence[Layout], options: Options, goal: Sheet | None) -> Proposed:
    proposals, divisions = [], []
    for layout in layouts:
        if len(layout.sheets) > 1 if goal else _are_several(layout.sheets, options):
            # It is not tried against the others puzzle by puzzle, so only the likeliest form will do.
            if layout.doubt + layout.oddness <= layouts[0].doubt + layouts[0].oddness + 2 and (
                layout.doubt < UNSURE or layout is layouts[0]
            ):
                divisions.append(Division(layout.doubt, _several(layout.sheets, options, goal)))
        else:
            oddness = min(layout.oddness, 3) / 10
            proposals.append(
                _proposal(layout.doubt + oddness, [*layout.sheets, goal] if goal else layout.sheets, options)
            )
    return proposals, divisions
