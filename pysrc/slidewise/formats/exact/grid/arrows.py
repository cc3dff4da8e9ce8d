"""Klotski in arrows: `1` is the 2×2, `^v` and `<>` are dominoes, and each `2` is a piece of its own."""

from collections.abc import Mapping
from typing import NamedTuple

from ....core.board import EMPTY, MARKS, SHIFTS, Cell, fresh_labels
from ....errors import GridName, Problem
from ....support.messages import cell_name, gettext, quoted
from ...sheet import KLOTSKI_SIZE, Sheet, renamed, split_count

NAME = "arrows"


class OtherHalf(NamedTuple):
    """Where the rest of a domino is, and how it is marked."""

    direction: str
    mark: str


HALVES = {
    "^": OtherHalf("D", "v"),
    "v": OtherHalf("U", "^"),
    "<": OtherHalf("R", ">"),
    ">": OtherHalf("L", "<"),
}


def fits(sheet: Sheet) -> bool:
    """Whether the grid is drawn in arrows, even with one mark that does not belong."""
    labels = {label for row in sheet.grid() for label in row}.difference(MARKS)
    if labels == {"1", "2"}:  # no dominoes at all
        return split_count(sheet.grid()) == 1 and sheet.size == KLOTSKI_SIZE
    return bool(labels & {"^", "<", ">"}) and len(labels - {*HALVES, "V", "1", "2"}) <= 1


def _other_half(cell: Cell, mark: str) -> Cell:
    down, right = SHIFTS[HALVES[mark].direction]
    return cell[0] + down, cell[1] + right


def _fault(cell: Cell, marks: Mapping[Cell, str]) -> str | None:
    mark = marks[cell]
    if mark in HALVES and marks.get(_other_half(cell, mark)) != HALVES[mark].mark:
        return gettext(
            "The '{mark}' at {cell} has no '{other}' to complete its domino.",
            mark=mark,
            cell=cell_name(cell),
            other=HALVES[mark].mark,
        )
    if mark not in (*HALVES, "1", "2", *MARKS):
        return gettext(
            "{mark} at {cell} is none of 1 2 ^ v < > and '.'.", mark=quoted(mark), cell=cell_name(cell)
        )
    return None


def labelled(sheet: Sheet, name: GridName) -> tuple[list[list[str]], list[Problem]]:
    """The grid with a label for each piece, and its faults. A faulty cell is left empty."""
    grid = renamed(sheet.grid(), {"V": "v"})
    marks = {(row, col): mark for row, cells in enumerate(grid) for col, mark in enumerate(cells)}
    labels, faults = fresh_labels(), []
    for (row, col), mark in marks.items():
        if fault := _fault((row, col), marks):
            faults.append(Problem(fault, ((row, col),), name))
            grid[row][col] = EMPTY
        elif mark in ("^", "<"):
            other_row, other_col = _other_half((row, col), mark)
            grid[row][col] = grid[other_row][other_col] = next(labels)
        elif mark == "2":
            grid[row][col] = next(labels)
    return grid, faults
