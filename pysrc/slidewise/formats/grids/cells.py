"""Cuts the lines of one grid into cells."""

import re
from collections.abc import Sequence

from ..text import Line, are_sparse_rows
from ..tokens import Token, separated

SEPARATORS = "\t|;,"


def separator_of(lines: Sequence[Line]) -> str | None:
    for separator in SEPARATORS:
        # One at the end of each line, or as indentation, separates nothing.
        inner = sum(separator in line.text.strip(separator + " ") for line in lines)
        if 2 * inner >= len(lines) or (inner and all(separator in line.text for line in lines)):
            return separator
        if separator != "|" and are_sparse_rows(lines, separator):
            return separator
    return None


def rows_of(lines: Sequence[Line], *, framed: bool = False) -> list[list[Token]]:
    if lines and (separator := separator_of(lines)):
        return _without_margins([_separated(line, separator) for line in lines], separator)
    words = [_tokens(line, r"""[^\s,;"']+""") for line in lines if not line.blank or framed]
    spaced = 2 * sum(len(row) > 1 for row in words) > len(words)
    if framed and not (spaced and len({len(row) for row in words}) == 1 and _are_cells(words)):
        if any(" " in line.text.strip() or line.blank for line in lines):
            return [_tokens(line, ".") for line in lines]
        spaced = False
    return words if spaced else [_tokens(line, r"""[^\s,;"']""") for line in lines if not line.blank]


def _are_cells(rows: Sequence[Sequence[Token]]) -> bool:
    words = [text for row in rows for text, _ in row]
    return "." in words or all(len(word) == 1 or word.isdigit() for word in words)


def _tokens(line: Line, pattern: str) -> list[Token]:
    return [(found[0].strip(), line.spot(found.start())) for found in re.finditer(pattern, line.text)]


def _separated(line: Line, separator: str) -> list[Token]:
    """Without single quotes, Markdown's bold a spreadsheet's decimals, or what ends a matrix's row."""
    return [
        (re.sub(r"^\*\*(.+)\*\*$|^(-?\d+)\.0+$", r"\1\2", text).strip("' "), spot)
        for text, spot in separated(
            line.cut(0, len(line.text.rstrip(" ;,".replace(separator, "")))), separator
        )
    ] or [("", line.spot())]


def _without_margins(rows: list[list[Token]], separator: str) -> list[list[Token]]:
    if separator == "|" and all(not row[0][0] and not row[-1][0] for row in rows):
        return [row[1:-1] for row in rows]
    if any(text in (".", "-", "_", "0", "-1") for row in rows for text, _ in row):
        # Empty cells have a mark of their own here, so a blank at either end is only a margin.
        rows = [row for row in rows if any(text for text, _ in row)]
        margin = min(next(col for col, (text, _) in enumerate(row) if text) for row in rows)
        return [row[margin : max(col for col, (text, _) in enumerate(row) if text) + 1] for row in rows]
    if separator == "\t":
        # Editors and chat programs trim the tabs of empty cells from the ends of lines.
        width = max(map(len, rows))
        rows = [row + [("", row[-1][1])] * (width - len(row)) for row in rows]
    return rows
