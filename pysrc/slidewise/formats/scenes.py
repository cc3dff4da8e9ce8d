"""Reads the two boards of a move to check. Unlike a puzzle, a board needs no target or exit."""

from ..board import WALL, Grid, pieces_in
from ..errors import PuzzleError, error_at
from ..referee.scenes import Scene
from ..rules import Exit, Rules
from .choose import STRUCTURED, Text, document, readings
from .drafting import by_convention, rush_hour_grid, sheet_draft, x_is_wall
from .grids.finder import find_sheets
from .grids.sheet import Sheet
from .source import Options, Source
from .text import Line


def read_scene(text: Text, options: Options) -> Scene:
    lines = document(text)
    source = Source(lines, options)
    if _is_bare_grid(source.filled):
        walls = x_is_wall(pieces_in([line.raw.rstrip() for line in source.filled]))
        rows = [
            [
                (WALL if walls and char == "x" else char, line.spot(at))
                for at, char in enumerate(line.raw.rstrip())
            ]
            for line in source.filled
        ]
        return scene_from(Sheet(rows, source.filled[0].spot()), options, exact=True)
    if not source.filled or not any(format.recognises(source) for format in STRUCTURED[:-2]):
        sheets = find_sheets(lines, limited=False)
        if len(sheets) != 1:
            raise error_at(
                1, 1, f"Expected one board, and found {len(sheets)}." if sheets else "The board is empty."
            )
        return scene_from(sheets[0], options)
    first = next(readings("\n".join(" " * line.offset + line.raw for line in lines), options))
    if isinstance(first, PuzzleError):
        raise first
    if faults := [fault for fault in first.faults if fault.line]:  # the others are about its goal
        raise PuzzleError(*faults)
    return Scene(first, None if first.problems() else Rules(first.build()).exit)


def split_move(text: Text, options: Options) -> list[Scene]:
    """Both boards from one text."""
    sheets = find_sheets(document(text))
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


def scene_of_rows(rows: Grid, options: Options) -> Scene:
    tokens = [
        [(label, (row, col)) for col, label in enumerate(labels, 1)] for row, labels in enumerate(rows, 1)
    ]
    return scene_from(Sheet(tokens, (1, 1)), options, exact=True)


def scene_from(sheet: Sheet, options: Options, *, exact: bool = False) -> Scene:
    """`exact` takes the cells as in our own formats, where only '.', '@' and '-' are not labels."""
    grid = sheet.cells() if exact else rush_hour_grid(sheet)
    pieces = pieces_in(grid)
    # Only X is a sure enough sign to make a missing vehicle a move rather than a mistake.
    targets = [piece for piece in pieces if piece.label == options.target] or by_convention(pieces, "X")
    if sheet.exit and not targets:
        targets = [piece for piece in pieces if Exit(piece.label, *sheet.exit).serves(piece)]
    exit = None
    if len(targets) == 1 and (target := targets[0]).axis:
        marked = None if options.exit else sheet.exit
        exit = (
            Exit(target.label, *marked) if marked else Exit.ahead_of(target, options.exit or target.axis[1])
        )
    return Scene(sheet_draft("rush-hour", sheet, grid, "a board"), exit)
