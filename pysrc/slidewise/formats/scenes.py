"""Reads the two boards of a move to check. Unlike a puzzle, a board needs no target or exit."""

from ..core.board import EMPTY, WALL, Grid, pieces_in
from ..core.draft import Draft
from ..core.rules import Exit, Rules
from ..errors import PuzzleError, error_at
from .choices import is_sure
from .choose import NAMED, readings
from .drafting import sheet_draft
from .exact import klotski_code
from .exact.grid.sheets import find_sheets
from .goals import by_convention
from .move_check import Scene
from .options import ReadOptions
from .sheet import Sheet, renamed, rush_hour_grid, split_count, x_is_wall
from .source import Source
from .text import Line, Text, as_text, document


def read_scene(text: Text, options: ReadOptions) -> Scene:
    lines = document(text)
    source = Source(lines, options)
    if _is_bare_grid(source.filled):
        rows = [
            [(char, line.spot(at)) for at, char in enumerate(line.raw.rstrip())] for line in source.filled
        ]
        return scene_from(Sheet(rows, source.filled[0].spot()), options)
    named = source.filled and any(format.recognises(source) for format in NAMED if format is not klotski_code)
    sheets = [] if named else list(find_sheets(lines, limited=False))
    if len(sheets) == 1 and not split_count(_grid(sheets[0])):
        return scene_from(sheets[0], options)
    first = next(readings(as_text(lines), options))
    guessed = (
        (first, *first.choices) if isinstance(first, Draft) and not (first.faults and first.start) else ()
    )
    is_list = not sheets[1:] and any(each.preset.vehicles and is_sure(each) for each in guessed)
    if not (named or is_list):
        if len(sheets) == 1:
            return scene_from(sheets[0], options)
        raise error_at(
            1, 1, f"Expected one board, and found {len(sheets)}." if sheets else "This is no board."
        )
    if isinstance(first, PuzzleError):
        raise first
    if not first.start or any(fault.line for fault in first.faults):  # the others are about its goal
        first.build()
    return Scene(first, None if first.problems() else Rules(first.build()).exit)


def split_move(text: Text, options: ReadOptions) -> list[Scene]:
    """Both boards from one text."""
    sheets = list(find_sheets(document(text), rejoin=False))
    if len(sheets) != 2:
        raise error_at(1, 1, f"A move has two boards, and this text has {len(sheets)}.")
    return [scene_from(sheet, options) for sheet in sheets]


def _is_bare_grid(lines: list[Line]) -> bool:
    """Rows of one length with a character for each cell, in which any character may be a label."""
    rows = [line.raw.rstrip() for line in lines]
    if not rows or len(set(map(len, rows))) > 1 or any(set(row) & set(" \t,;|/\"'") for row in rows):
        return False
    framed = rows[0].startswith(("+-", "┌", "╔")) or (len(rows) > 2 and set(rows[0] + rows[-1]) == {"#"})
    one_line = len(rows) == 1 and len(rows[0]) == 36
    marks = set("".join(rows))
    return ("." in marks or marks.isdisjoint("o0-_")) and not framed and not one_line


def scene_of_rows(rows: Grid, options: ReadOptions) -> Scene:
    tokens = [
        [(label, (row, col)) for col, label in enumerate(labels, 1)] for row, labels in enumerate(rows, 1)
    ]
    return scene_from(Sheet(tokens, (1, 1)), options, exact=True)


def _grid(sheet: Sheet) -> Grid:
    """Beside '.', any other mark is a label, however the cells are spaced: a check must miss no vehicle."""
    cells = sheet.cells()
    if EMPTY in sheet.labels() and "" not in sheet.labels():
        return renamed(cells, {"x": WALL}) if x_is_wall(pieces_in(cells)) else cells
    return rush_hour_grid(sheet)


def scene_from(sheet: Sheet, options: ReadOptions, *, exact: bool = False) -> Scene:
    """`exact` takes the cells as in our own formats, where only '.', '@' and '-' are not labels."""
    grid = sheet.cells() if exact else _grid(sheet)
    pieces = pieces_in(grid)
    # Only X is a sure enough sign to make a missing vehicle a move rather than a mistake.
    targets = [piece for piece in pieces if piece.label == options.target] or by_convention(pieces, "X")
    if sheet.exit and not targets:
        targets = [piece for piece in pieces if Exit(piece.label, *sheet.exit).serves(piece)]
    exit = None
    if len(targets) == 1 and (target := targets[0]).axis:
        marked = None if options.direction else sheet.exit
        exit = (
            Exit(target.label, *marked)
            if marked
            else Exit.ahead_of(target, options.direction or target.axis[1])
        )
    return Scene(sheet_draft("rush-hour", sheet, grid, "a board"), exit)
