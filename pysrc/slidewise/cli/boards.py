"""Grids of one height, side by side."""

from collections.abc import Collection, Sequence

from ..core.board import EMPTY, GATE, MARKS, WALL, Grid
from ..formats.exact.text_form import grid_lines

COLOURS = (110, 150, 180, 140, 116, 222, 175, 109, 187, 147)  # of the terminal's 256
MARK_STYLES = {EMPTY: "dim", GATE: "yellow", WALL: "reverse dim"}
MARGIN = "  "
GUTTER = "     "


def side_by_side(grids: Sequence[Grid]) -> list[str]:
    columns = [grid_lines(grid) for grid in grids]
    widths = [max(map(len, column)) for column in columns]
    return [MARGIN + GUTTER.join(map(str.ljust, row, widths)).rstrip() for row in zip(*columns, strict=True)]


def print_in_colour(grids: Sequence[Grid], targets: Collection[str]) -> None:
    from rich.cells import cell_len, set_cell_size
    from rich.console import Console
    from rich.text import Text

    labels = sorted({label for grid in grids for row in grid for label in row}.difference(MARKS))
    styles = {label: f"black on color({COLOURS[at % len(COLOURS)]})" for at, label in enumerate(labels)}
    styles |= dict.fromkeys(targets, "bold white on red") | MARK_STYLES
    width, console = max(map(cell_len, [EMPTY, *labels])) + 2, Console()

    def coloured(row: Sequence[str]) -> Text:
        return Text.assemble(*((set_cell_size(f" {label}", width), styles[label]) for label in row))

    for rows in zip(*grids, strict=True):
        console.print(Text(MARGIN) + Text(GUTTER).join(map(coloured, rows)), soft_wrap=True)
