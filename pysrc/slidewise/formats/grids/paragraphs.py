"""Divides a text's lines into runs that could each be a grid, and parts two grids that stand side by side."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from ...errors import PuzzleError, error_at
from ...limits import MAX_SIDE
from ...words import counted
from ..text import Line
from .cells import separator_of
from .decorations import undecorated
from .frames import is_rule, unframed
from .headings import GOAL, START
from .prose import ARROW, is_prose

QUOTED_ROWS = re.compile(r"""\s*(?:(?:"[^"\n]*"|'[^'\n]*')[\s,;+]*)+""")
# As a spreadsheet saves a row that was pasted into one cell.
QUOTED_CELLS = re.compile(r'\s*"([^",;|\t]*[,;|\t][^"]*)",?\s*')
HEADED = re.compile(
    rf"\s*(?!(?i:row|line)(?: ?\d| \w\b))(?:[^\W\d][\w #]{{2,40}}[:=]|(?i:{START}|{GOAL}) )\s*(?=\S.{{8}})"
)
# Room for two framed, ruled and widely spaced boards of the greatest size.
MOST_LINES = 4 * MAX_SIDE + 8
MOST_CHARACTERS = 40 * MAX_SIDE


def paragraphs(lines: Sequence[Line], *, limited: bool = True) -> tuple[list[list[Line]], list[list[Line]]]:
    """With each line of prose apart, and without."""
    if limited:
        _refuse_huge(lines)
    lines = undecorated(list(_beneath_headings(lines)))
    if limited:  # rows with remarks passed for prose
        _refuse_huge(lines)
    lines = list(_unfolded(lines))
    apart = list(_runs(lines, _prose_among(lines).__contains__))
    if limited and (long := next((run for run in apart if len(run) > MOST_LINES), None)):
        raise _too_large(long)
    return apart, list(_runs(lines, lambda line: False)) if len(apart) <= MAX_SIDE else apart


def _prose_among(lines: Sequence[Line]) -> set[Line]:
    """With its margin a row can look like prose, as `1. AABBCC` does. Its neighbours of one shape tell."""
    prose: set[Line] = set()
    for shape, group in groupby(lines, key=lambda line: [len(word) for word in line.fields()]):
        alike = list(group)
        wordy = [line for line in alike if is_prose(line)]
        if len(shape) < 2 or len(alike) < 3 or len(wordy) == len(alike):
            prose.update(wordy)
    return prose


def _beneath_headings(lines: Sequence[Line]) -> Iterator[Line]:
    """A whole board may follow its heading on one line."""
    for line in lines:
        if (found := HEADED.match(line.text)) and not is_prose(board := line.cut(found.end())):
            yield from (Line(line.number, line.raw[: found.end()].rstrip(" :=") + ":", line.offset), board)
        else:
            yield line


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
            raise _too_large(run)


def _too_large(run: Sequence[Line]) -> PuzzleError:
    size = f"{counted(len(run), 'line')} of up to {counted(max(len(line.raw) for line in run), 'character')}"
    return error_at(
        *run[0].spot(), f"The board is too large: {size}, and the limit is {MAX_SIDE}×{MAX_SIDE}."
    )


def _unfolded(lines: Sequence[Line]) -> Iterator[Line]:
    """Gives a line to each row where slashes or quotes put several rows on one."""
    for line in lines:
        text = line.text
        if found := QUOTED_CELLS.fullmatch(text):
            yield line.cut(*found.span(1))
        elif (
            QUOTED_ROWS.fullmatch(text)
            and all(len(word) > 1 for word in line.fields() if word != "+")
            and "\t" not in text.strip()
        ):
            yield from (
                line.cut(row.start() + 1, row.end() - 1) for row in re.finditer(r""""[^"]*"|'[^']*'""", text)
            )
        elif "/" not in text or re.search(r"</\w|\w[\"' ]*/>", text) or is_prose(line) or is_rule(line):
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


def _runs(listed: list[Line], stands_alone: Callable[[Line], bool]) -> Iterator[list[Line]]:
    """Of lines between blank lines."""
    tabbed = any("\t" in line.raw.strip() for line in listed)
    runs: list[tuple[int, list[Line]]] = []  # each with the number of blank lines above it
    blanks, closed = 0, True
    for line in listed:
        if line.blank and not (tabbed and line.raw.count("\t") > 1):
            blanks += 1
        elif ARROW.fullmatch(line.text.strip()):
            closed = True
        else:
            prose = stands_alone(line)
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


def side_by_side(lines: list[Line]) -> list[list[Line]]:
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
    between_frames = any(text[start - 1 : stop + 1] == "| |" for text in texts)
    between_cells = stop - start == 1 and max(map(len, words)) > 2 and not between_frames
    if between_cells or min(len(profile[:start].strip()), width - stop) < 2:
        return [lines]
    plain = [Line(line.number, text, line.offset) for line, text in zip(lines, texts, strict=True)]
    parts = [[line.cut(0, start) for line in plain], [line.cut(stop) for line in plain]]
    widths = [unframed(part).size[1] for part in parts]
    return parts if min(widths) > 1 and abs(widths[0] - widths[1]) <= 1 else [lines]
