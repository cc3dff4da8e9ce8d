"""Reasons to ask about grids that make a valid puzzle, since they may not be the one that was meant."""

import re
from collections.abc import Sequence

from ....core.board import WALL, cells_by_label
from ....errors import Problem
from ....support.messages import gettext, listed, quoted
from ...sheet import Sheet
from . import tiles


def first_question(sheets: Sequence[Sheet]) -> Problem | None:
    """About a start, or a start and its goal."""
    if sheets[0].is_goal:
        return Problem(gettext("This grid is headed as a goal, but has no start of its own."))
    for sheet in sheets:
        if sheet.questions:
            return sheet.questions[0]
        if sheet.gaps and tiles.fits(sheets[0]):
            return Problem(gettext("Tiles have no exit, but this frame is open: a row may be cut short."))
        if question := _mark_beside_rows(sheet) or _numbers_after_rows(sheet) or _two_floors(sheet):
            return question
    return None


def _mark_beside_rows(sheet: Sheet) -> Problem | None:
    """One label all down a side, as in `% AA..`, may be a margin."""
    rows = [row for row in sheet.cells() if row]
    harmless = {WALL, *(sheet.floors() or ["o"])}
    for side in ({row[0] for row in rows}, {row[-1] for row in rows}):
        if len(sheet.rows) > 3 and len(side) == 1 and side.isdisjoint(harmless):
            mark = quoted(side.pop())
            return Problem(gettext("{mark} stands beside every row, so it may be no piece.", mark=mark))
    return None


def _numbers_after_rows(sheet: Sheet) -> Problem | None:
    """As in `A,A,B 1`."""
    last_cells = [row[-1] for row in sheet.cells() if row]
    if len(last_cells) > 2 and all(re.search(r" \d+$", cell) for cell in last_cells):
        return Problem(gettext("Every row ends in a number, which may be no part of a label."))
    return None


def _two_floors(sheet: Sheet) -> Problem | None:
    """It points at the rarer mark."""
    marks = sheet.floors()
    if len(marks) < 2:
        return None
    found = cells_by_label(sheet.cells())
    row, col = min((found[mark] for mark in marks), key=len)[0]
    shown = listed(quoted(mark) if mark else gettext("a blank") for mark in marks)
    message = gettext("Empty cells need one mark, and here are {marks}.", marks=shown)
    return Problem(message, (), "start", *sheet.rows[row][col][1])
