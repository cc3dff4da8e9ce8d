"""Klotski in arrows: `1` is the 2×2, `^v` and `<>` are dominoes, and each `2` is a piece of its own."""

from ....core.board import EMPTY, MARKS, SHIFTS, fresh_labels
from ....errors import GridName, Problem
from ....support.messages import cell_name, quoted
from ...sheet import KLOTSKI_SIZE, Sheet, split_count

NAME = "arrows"
# For each half of a domino, the way to its other half, and that half's mark.
HALVES = {"^": ("D", "v"), "v": ("U", "^"), "<": ("R", ">"), ">": ("L", "<")}


def fits(sheet: Sheet) -> bool:
    labels = {label for row in sheet.grid() for label in row}.difference(MARKS)
    if labels == {"1", "2"}:  # no dominoes at all
        return split_count(sheet.grid()) == 1 and sheet.size == KLOTSKI_SIZE
    return bool(labels & {"^", "<", ">"}) and len(labels - {*HALVES, "V", "1", "2"}) <= 1


def labelled(sheet: Sheet, name: GridName) -> tuple[list[list[str]], list[Problem]]:
    grid = [["v" if mark == "V" else mark for mark in row] for row in sheet.grid()]
    marks = {(row, col): mark for row, cells in enumerate(grid) for col, mark in enumerate(cells)}
    labels, faults = fresh_labels(), []
    for (row, col), mark in marks.items():
        fault = ""
        if mark in HALVES:
            (down, right), other = SHIFTS[HALVES[mark][0]], HALVES[mark][1]
            if marks.get((row + down, col + right)) != other:
                fault = f"The '{mark}' at {cell_name((row, col))} has no '{other}' to complete its domino."
            elif mark in "^<":
                grid[row][col] = grid[row + down][col + right] = next(labels)
        elif mark == "2":
            grid[row][col] = next(labels)
        elif mark != "1" and mark not in MARKS:
            fault = f"{quoted(mark)} at {cell_name((row, col))} is none of 1 2 ^ v < > and '.'."
        if fault:
            faults.append(Problem(fault, ((row, col),), name))
            grid[row][col] = EMPTY
    return grid, faults
