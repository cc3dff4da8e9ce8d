"""Groups the grids of a text into puzzles: each alone, or as starts and their goals."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ....support.messages import listed, ngettext
from ...drafting import words_on
from ...exact.grid.skipping import ROLES
from ...options import ReadOptions
from ...reading import Spot
from ...sheet import Sheet
from ...source import Source
from .. import costs
from ..candidates import Candidate, Proposal
from ..clues import clues_in
from ..tokens import Tokens, Word, tokenised
from .finding import irregular_grids
from .games import grid_candidates

MOST_ALONE = 3  # of a text's grids that are each tried as its only puzzle
MOST_HEADING_WORDS = 4


class CaptionedGrid(NamedTuple):
    sheet: Sheet
    words: list[Word]  # those round it


def grid_proposals(
    source: Source, tokens: Tokens, plain: list[Sheet], goal: Sheet | None
) -> Iterator[Proposal]:
    """`plain` are the grids that the exact reader finds, and `goal` is from a second file."""
    yield from _groupings(_captioned(plain, tokens.words, {}), goal, source.options)
    plain_cells = _cell_spots_by_line(plain)
    for sheets in irregular_grids(source.filled, tokens, plain):
        for proposal in _groupings(_captioned(sheets, tokens.words, plain_cells), goal, source.options):
            yield proposal._replace(cost=proposal.cost + costs.IRREGULAR_ROWS)


def _groupings(grids: list[CaptionedGrid], goal: Sheet | None, options: ReadOptions) -> Iterator[Proposal]:
    starts = [grid for grid in grids if not grid.sheet.is_goal] or grids
    has_goals = len(starts) < len(grids)
    if not goal and len(grids) % 2 == 0 and (len(grids) == 2 or has_goals):
        pairs = zip(grids[::2], grids[1::2], strict=True)
        yield Proposal(0, [partial(_pair_candidates, first, second, options) for first, second in pairs])
    if len(starts) > 1:
        goals = [grid for grid in grids if has_goals and grid.sheet.is_goal]
        cost = costs.SEVERAL_PUZZLES + (costs.BOARD_IGNORED if goals else 0)
        yield Proposal(cost, [partial(_candidates, start, goal, goals, options) for start in starts])
    for start in starts[:MOST_ALONE]:
        others = [grid for grid in grids if grid is not start]
        cost = costs.BOARD_IGNORED if others else 0
        yield Proposal(cost, [partial(_candidates, start, goal, others, options)])


def _pair_candidates(
    first: CaptionedGrid, second: CaptionedGrid, options: ReadOptions
) -> Iterator[Candidate]:
    start, goal = sorted((first, second), key=lambda grid: grid.sheet.is_goal)
    return _candidates(start, goal.sheet, (), options)


def _candidates(
    start: CaptionedGrid, goal: Sheet | None, ignored: Sequence[CaptionedGrid], options: ReadOptions
) -> Iterator[Candidate]:
    sheet = replace(start.sheet, left_out=start.sheet.left_out + _other_grids_note(ignored))
    return grid_candidates([sheet, goal] if goal else [sheet], clues_in(start.words, sheet.words), options)


def _other_grids_note(grids: Sequence[CaptionedGrid]) -> tuple[str, ...]:
    if not grids:
        return ()
    lines = listed(map(str, sorted({grid.sheet.spot[0] for grid in grids})))
    return (
        ngettext(
            "another grid, from line {lines}", "other grids, from line {lines}", len(grids), lines=lines
        ),
    )


def _cell_spots(sheet: Sheet) -> set[Spot]:
    return {spot for row in sheet.rows for _, spot in row}


def _cell_spots_by_line(sheets: Sequence[Sheet]) -> dict[int, set[Spot]]:
    """For each line of a grid, where all the cells of that grid are."""
    return {line: spots for spots in map(_cell_spots, sheets) for line, _ in spots}


def _captioned(
    sheets: Sequence[Sheet], words: list[Word], plain_cells: dict[int, set[Spot]]
) -> list[CaptionedGrid]:
    """Words belong to the grid after them, and the last words to the last grid."""
    spots = [word.spot for word in words]
    grids, previous_stop = [], 0
    for sheet in sheets:
        cell_spots = _cell_spots(sheet)
        start, stop = bisect_left(spots, min(cell_spots)), bisect_right(spots, max(cell_spots))
        before = words[previous_stop:start]
        around = before + words[stop:] if sheet is sheets[-1] else before
        # A grid in which no word begins lies within the word before, which is a string.
        first = start if start < stop else start - 1
        is_goal = sheet.is_goal or _is_called_goal(sheet, before, words[first] if first >= 0 else None)
        left_out = sheet.left_out or _skipped_note(sheet, around, plain_cells)
        remarks = tokenised([line for line in sheet.words if line.offset]).words
        grids.append(CaptionedGrid(replace(sheet, is_goal=is_goal, left_out=left_out), around + remarks))
        previous_stop = stop
    return grids


def _is_called_goal(sheet: Sheet, before: Sequence[Word], first_cell: Word | None) -> bool:
    """By the words just ahead of it, or by its key. Where those name a start too, the later word counts."""
    _, (top_line, _) = sheet.rows[0][0]
    names = [word.text for word in before[-MOST_HEADING_WORDS:] if word.line >= top_line - 1 and not word.key]
    if first_cell:
        names.append(first_cell.path + first_cell.key)
    goal_words = ROLES.findall(" ".join(names))  # with an empty string for each word for the start
    return bool(goal_words and goal_words[-1])


def _skipped_note(sheet: Sheet, around: Sequence[Word], plain_cells: dict[int, set[Spot]]) -> tuple[str, ...]:
    """What the exact reader took for a row of this grid is not passed off as words."""
    own_lines = {line for line, _ in _cell_spots(sheet)}
    cells = plain_cells.get(min(own_lines), set())
    row_lines = {word.line for word in around if word.spot in cells}
    words_note = words_on({word.line for word in around} - own_lines - row_lines)
    if not row_lines:
        return words_note
    rows_note = ngettext(
        "what could be a row on line {lines}",
        "what could be rows on lines {lines}",
        len(row_lines),
        lines=listed(map(str, sorted(row_lines))),
    )
    return (rows_note, *words_note)
