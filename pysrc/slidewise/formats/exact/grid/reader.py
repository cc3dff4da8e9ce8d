"""Which game each plain grid is, and whether several are puzzles of their own or a start and its goal."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from math import prod
from statistics import mode

from ....core.board import WALL, Grid, cells_by_label, pieces_in
from ....core.draft import Draft
from ....core.tiles import TileGoal
from ....core.validation import is_rectangle
from ....errors import Problem, Remedy
from ....support.messages import listed, quoted
from ...choices import asking
from ...drafting import GOAL_APART, has_board, sheet_draft
from ...goals import aim, aim_klotski, by_convention, heeding, is_klotski, usual_target
from ...options import ReadOptions
from ...sheet import KLOTSKI_SIZE, Gap, Sheet, gap_count, rush_hour_grid, share_of_vehicles, split_count
from ...source import Reading, Source
from . import arrows, pairs, tiles
from .margins import windows
from .sheets import find_sheets, goal_sheet

NAME = RUSH_GRID = "rush-grid"
KLOTSKI_GRID = "klotski-grid"
NAMES = (pairs.NAME, arrows.NAME, tiles.NAME, KLOTSKI_GRID, RUSH_GRID)
CODE = re.compile(r"""[{}\[\]]\s*[,;]?\s*$|["']\s*:|\w\(|[^\s,;];\s*$|</|/>|=\s*[\[({"']""")
LOOKED_AT = 40  # of a text's grids, to tell how they go together
NO_GOAL = "This board has no goal. Add a second grid."
NO_FLOOR = Problem("This board has no empty cell. Write those as '.'.")
NO_EDGES = Problem("The empty cells are blank, so the edges of the board cannot be seen.")
NO_START = Problem("This grid is headed as a goal, but has no start of its own.")
OPEN_FRAME = Problem("Tiles have no exit, but this frame is open: a row may be cut short.")
MANY_EXITS = Problem("The frame has more than one gap, so the exit is not clear.")


def _kind(sheet: Sheet, options: ReadOptions) -> str | None:
    """The game that a grid looks like. One with a faulty piece or a short row should be told so."""
    if options.format in NAMES[1:] or options.preset == "rush-hour":
        return options.format if options.format in NAMES[1:] else RUSH_GRID
    if arrows.fits(sheet) or tiles.fits(sheet):
        return arrows.NAME if arrows.fits(sheet) else tiles.NAME
    grid = rush_hour_grid(sheet)
    pieces, share, ragged = pieces_in(grid), share_of_vehicles(grid), not is_rectangle(grid)
    if is_klotski(grid) or (ragged and (len(grid), mode(map(len, grid))) == KLOTSKI_SIZE and share < 0.7):
        return KLOTSKI_GRID
    likely = ragged or any(piece.axis for piece in by_convention(pieces, "X"))
    vehicles = pieces and share >= (0.5 if likely else 0.7)
    return RUSH_GRID if not options.preset and (options.target or options.direction or vehicles) else None


def _gap_in_walls(grid: Grid) -> Gap | None:
    """Walls all round the board, but for one cell, are a frame too."""
    edges = {"U": grid[0], "D": grid[-1], "L": [row[0] for row in grid], "R": [row[-1] for row in grid]}
    gaps = [(side, lane) for side, cells in edges.items() for lane, cell in enumerate(cells) if cell != WALL]
    return gaps[0] if len(gaps) == 1 else None


def _rush_hour(sheet: Sheet, options: ReadOptions) -> Draft:
    draft = sheet_draft("rush-hour", sheet, rush_hour_grid(sheet), "Rush Hour")
    if not has_board(draft):
        return draft
    board, gap = draft.board(), sheet.exit or _gap_in_walls(draft.start)
    target = options.target or usual_target(board, gap)
    draft = aim(draft, options, target, gap)
    if sheet.gaps[1:] and not options.direction:
        return asking(draft, MANY_EXITS)
    if sheet.unbounded and (board.height != board.width or (board.width > 6 and windows(sheet))):
        return asking(draft, NO_EDGES, ())
    for mark in board.by_label.keys() & set("#*" + "x" * (target or "X").isupper()) - {target}:
        return asking(draft, Problem(f"'{mark}' could be a vehicle or a wall.", board.by_label[mark].cells))
    return draft if gap else heeding(draft, sheet.words, options)


def _alone(sheet: Sheet, options: ReadOptions, tile_goals: Sequence[TileGoal]) -> Draft:
    # Blank cells are a margin if they leave one usual board. A square may be a larger Rush Hour.
    if len(found := windows(sheet)) == 1 and sheet.size[0] != sheet.size[1]:
        sheet = found[0]
    kind = _kind(sheet, options)
    if kind == RUSH_GRID:
        return _rush_hour(sheet, options)
    if kind == tiles.NAME:
        return heeding(tiles.read_sheet(sheet, options, tile_goals), sheet.words, options)
    draft = sheet_draft("blocks", sheet, sheet.grid(), "Klotski" if kind else "blocks")
    if kind is None:
        fault = Problem(NO_GOAL, remedies=(GOAL_APART, Remedy("Rush Hour", "rules", "rush-hour")))
        return replace(draft, faults=[fault] * has_board(draft))
    if kind == arrows.NAME:
        (draft.start, draft.faults), draft.read_as = arrows.labelled(sheet, "start"), "Klotski in arrows"
    draft = aim_klotski(replace(draft, metric=None if kind == arrows.NAME else "move"), sheet.gaps)
    return draft if sheet.gaps else heeding(draft, sheet.words, options)


def _questions(sheets: Sequence[Sheet]) -> Iterator[Problem]:
    yield from [NO_START] * sheets[0].is_goal
    for sheet in sheets:
        yield from sheet.questions[:1] or [OPEN_FRAME] * bool(sheet.gaps and tiles.fits(sheets[0]))
        cells, marks = sheet.cells(), sheet.floors()
        for edge in ({row[at] for row in cells if row} for at in (0, -1) if sheet.size[0] > 3):
            if len(edge) == 1 and edge.isdisjoint((WALL, *(marks or ["o"]))):
                yield Problem(f"{quoted(min(edge))} stands beside every row, so it may be no piece.")
        ends = [row[-1].rpartition(" ") for row in cells if row]
        if ends[2:] and all(space and number.isdigit() for _, space, number in ends):
            yield Problem("Every row ends in a number, which may be no part of a label.")
        if marks[1:]:
            shown = listed(quoted(mark) if mark else "a blank" for mark in marks)
            row, col = min((cells_by_label(cells)[mark] for mark in marks), key=len)[0]
            message = f"Empty cells need one mark, and here are {shown}."
            yield Problem(message, (), "start", *sheet.rows[row][col][1])


def _read(
    sheets: Sequence[Sheet], options: ReadOptions, tile_goals: Sequence[TileGoal] = ("gap-last",)
) -> Draft:
    """One grid, or a start and its goal."""
    start, *goal = ordered = sorted(sheets, key=lambda sheet: sheet.is_goal)
    start.title = start.title or sheets[0].title
    draft = pairs.read_pair(start, goal[0], options) if goal else _alone(start, options, tile_goals)
    if not has_board(draft) or (draft.faults and not draft.choices):
        return draft
    if not gap_count(draft.start):
        return asking(draft, NO_FLOOR, ())
    return next((asking(draft, question) for question in _questions(ordered)), draft)


def _is_board(sheet: Sheet, options: ReadOptions) -> bool:
    """If only a faulty one. A list of pieces has rows and columns too, but its labels fall apart."""
    spaced = sum(" " in label for label in sheet.labels())
    is_scrap = any(label[1:].endswith(":") for label in sheet.labels())
    is_scrap |= prod(sheet.size) < 9 and len(sheet.words) > 2  # so small a board may be chance
    if is_scrap or 0 < spaced <= sum(len(label) < 3 for label in sheet.labels()) > 3:
        return False
    if options.format or tiles.fits(sheet) or arrows.fits(sheet):
        return True
    grid = rush_hour_grid(sheet)
    count, ragged = len(pieces_in(grid)), not is_rectangle(grid)
    whole = (3 - ragged) * split_count(grid) <= max(3, count) and count > 0
    return whole and bool(gap_count(grid) or is_klotski(grid)) and all(grid)


def _are_paired(sheets: Sequence[Sheet], options: ReadOptions) -> bool:
    if options.format in (pairs.NAME, RUSH_GRID, KLOTSKI_GRID) or len(sheets) % 2:
        return options.format == pairs.NAME
    if not all(_kind(sheet, options) for sheet in sheets[:2]) and not any(
        _kind(s, options) for s in sheets[3::2]
    ):
        return True
    if all(first.is_goal != second.is_goal for first, second in zip(sheets[::2], sheets[1::2], strict=True)):
        return True
    return len(sheets) == 2 and not pairs.are_two_puzzles(sheets, options)


def recognises(source: Source) -> bool:
    """Only reading can tell, but data under keys is soon ruled out."""
    return not any(re.search(r'\w": ?[\w"[{]', line.text[:2000]) for line in source.filled[:20])


def read(source: Source) -> Iterator[Reading]:
    options = source.options
    found = find_sheets(source.lines, rejoin=options.format != pairs.NAME)
    first = list(islice(found, LOOKED_AT))
    sheets = chain(first, found)
    texts = ([*sheet.labels(), *(line.text for line in sheet.words[:200])] for sheet in first)
    is_code = any(CODE.search(text, 0, 400) for text in chain(*texts))
    if is_code or not any(_is_board(sheet, options) for sheet in first[:4]):
        return iter(())
    if source.goal:
        goal = goal_sheet(source.goal.lines)
        return (_read([sheet, goal], options) for sheet in sheets)
    if _are_paired(first, options):
        return (_read([sheet, *islice(sheets, 1)], options) for sheet in sheets)
    goals = tiles.goals_of(first, options)
    return (_read([sheet], options, goals) for sheet in sheets)
