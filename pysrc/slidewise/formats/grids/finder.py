"""Divides a text into its grids and their titles."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from ...errors import error_at
from ...limits import MAX_SIDE
from ...words import counted
from ..text import Line, dedented, title_from
from .arrays import QUOTED_ROWS, array_sheets
from .cells import separator_of
from .decorations import undecorated
from .frames import is_rule, unframed
from .headings import HEADING, goal_marks, starts_first
from .prose import ARROW, is_caption, is_lone_title, is_prose
from .reshaping import folded, halves, rejoined, trimmed
from .sheet import Sheet

# Room for two framed, ruled and widely spaced boards of the greatest size.
MOST_LINES = 4 * MAX_SIDE + 8
MOST_CHARACTERS = 40 * MAX_SIDE


def find_sheets(lines: Sequence[Line], *, limited: bool = True) -> list[Sheet]:
    if limited:
        _refuse_huge(lines)
    if not (sheets := array_sheets(lines)):
        lines = undecorated(lines)
        if limited:  # rows with remarks passed for prose
            _refuse_huge(lines)
        sheets = _drawn_sheets(lines)
    return starts_first([part for sheet in sheets for part in folded(sheet)])


def _drawn_sheets(lines: Sequence[Line]) -> list[Sheet]:
    sheets: list[Sheet] = []
    remarks: list[Line] = []
    for paragraph in _paragraphs(_unfolded(lines)):
        above, rows, below = _without_captions(paragraph)
        remarks += above
        if not rows:
            continue
        marks = iter(
            [mark for line in remarks if HEADING.fullmatch(line.text) for mark in goal_marks(line.text)]
        )
        for part in _side_by_side(rows):
            sheet = unframed(part)
            if not any(sheet.rows):
                continue
            sheet.in_spreadsheet = separator_of(part) not in (None, "|")
            titles = [title for title in map(title_from, remarks) if title and not HEADING.fullmatch(title)]
            sheet.title, sheet.is_goal = titles[0] if titles else "", next(marks, False)
            sheets.append(sheet)
            remarks = []
        remarks += below
    if sheets:
        sheets[-1].ignored = [line.number for line in remarks]
    return [half for sheet in rejoined(trimmed(sheets)) for half in halves(sheet)]


def _refuse_huge(lines: Sequence[Line]) -> None:
    """Cheap tests that come before any cell is made."""
    for blank, group in groupby(lines, key=lambda line: line.blank or line.raw.strip() in ("---", "===")):
        run = list(group)
        width = 0 if blank else max(len(line.raw) for line in run)
        one_line_each = all(re.search(r"[/\[{(]", line.raw) for line in run)
        if width > MOST_CHARACTERS * (2 * MAX_SIDE if len(run) < 3 else 1) or (
            not blank
            and len(run) > MOST_LINES
            and not one_line_each
            and not any(map(is_prose, run[1:MOST_LINES]))
        ):
            size = f"{counted(len(run), 'line')} of up to {counted(width, 'character')}"
            raise error_at(
                *run[0].spot(), f"The board is too large: {size}, and the limit is {MAX_SIDE}×{MAX_SIDE}."
            )


def _unfolded(lines: Sequence[Line]) -> Iterator[Line]:
    """Gives a line to each row where slashes or quotes put several rows on one."""
    for line in lines:
        text = line.text
        if QUOTED_ROWS.fullmatch(text) and all(len(word) > 1 for word in line.fields()) and "\t" not in text:
            yield from (
                line.cut(row.start() + 1, row.end() - 1) for row in re.finditer(r""""[^"]*"|'[^']*'""", text)
            )
        elif "/" not in text or is_prose(line) or is_rule(line):
            yield line
        elif "/" not in text.strip(" /"):
            yield Line(line.number, text.replace("/", " "), line.offset)
        else:
            text = ARROW.sub(lambda arrow: " " * len(arrow[0]), text)
            words = list(re.finditer(r"\S+", text))
            apart = all("/" in word[0].strip("/") for word in words)
            for start, stop in [word.span() for word in words] if apart else [(0, len(text))]:
                rows = re.compile(r"[^/\s][^/]*").finditer(text, start, stop)
                yield from [
                    Line(line.number, ""),
                    *(line.cut(*row.span()) for row in rows),
                    Line(line.number, ""),
                ]


def _paragraphs(lines: Iterator[Line]) -> Iterator[list[Line]]:
    """Runs of lines between blank lines. A line of prose is a paragraph of its own."""
    listed = list(lines)
    tabbed = any("\t" in line.raw.strip() for line in listed)
    runs: list[tuple[int, list[Line]]] = []  # each with the number of blank lines above it
    blanks, closed = 0, True
    for line in listed:
        if line.blank and not (tabbed and line.raw.count("\t") > 1):
            blanks += 1
        elif ARROW.fullmatch(line.text.strip()):
            closed = True
        else:
            prose = is_prose(line)
            if blanks or closed or prose:
                runs.append((MOST_LINES if closed or prose else blanks, []))
            runs[-1][1].append(line)
            blanks, closed = 0, prose
    # Some programs put a blank line after every line.
    spacing = min((above for above, _ in runs), default=0) if all(len(run) == 1 for _, run in runs) else 0
    paragraph: list[Line] = []
    for above, run in runs:
        if paragraph and (above > spacing or above == MOST_LINES):
            yield paragraph
            paragraph = []
        paragraph += run
    if paragraph:
        yield paragraph


def _without_captions(lines: list[Line]) -> tuple[list[Line], list[Line], list[Line]]:
    """A paragraph's titles, its rows, and the remarks beneath them."""
    if len(lines) == 1:
        return (lines, [], []) if is_lone_title(lines[0]) else ([], lines, [])
    if (
        len(lines) == 2
        and re.fullmatch(r"[-=]{3,}", lines[1].text.strip())
        and lines[0].text.strip().isalpha()
    ):
        return lines[:1], [], []
    first = int(len(lines) > 2 and not is_rule(lines[0]) and is_caption(lines[0], lines[1:], above=True))
    last = len(lines) - (len(lines) > 3 and not is_rule(lines[-1]) and is_caption(lines[-1], lines[first:-1]))
    return lines[:first], dedented(lines[first:last]), lines[last:]


def _side_by_side(lines: list[Line]) -> list[list[Line]]:
    """Splits at the widest gutter if that leaves two grids of one width."""
    texts = [ARROW.sub(lambda arrow: " " * len(arrow[0]), line.text).rstrip() for line in lines]
    words = [text.split() for text in texts]
    if all(len(row) == 3 and row[1] == "|" for row in words):
        texts = [text.replace("|", " ") for text in texts]
    pairs = all(len(row) == 2 for row in words)
    two_cells = pairs and all(len(word) < 3 and word.isalnum() for word in words[0])
    spreadsheet = separator_of(lines) == "\t" and not (pairs and len(words[0][0]) > 2)
    if two_cells or spreadsheet:
        return [lines]
    width = max(map(len, texts))
    profile = "".join("#" if any(text[at : at + 1].strip() for text in texts) else " " for at in range(width))
    gutters = sorted(re.finditer(r"(?<=#) +", profile), key=lambda gutter: -len(gutter[0]))
    if not gutters or (len(gutters) > 1 and len(gutters[0][0]) == len(gutters[1][0])):
        return [lines]
    start, stop = gutters[0].span()
    if min(len(profile[:start].strip()), width - stop) < 2:
        return [lines]
    plain = [Line(line.number, text, line.offset) for line, text in zip(lines, texts, strict=True)]
    parts = [[line.cut(0, start) for line in plain], [line.cut(stop) for line in plain]]
    widths = [unframed(part).size[1] for part in parts]
    return parts if min(widths) > 1 and abs(widths[0] - widths[1]) <= 1 else [lines]
