"""Divides a text into runs of rows, and the words between them."""

import re
from collections.abc import Iterator, Sequence
from itertools import compress, groupby, islice, pairwise

from ....errors import error_at
from ....support.limits import MAX_SIDE
from ...text import Line
from .frames import UPRIGHTS, is_rule
from .prose import ARROW, NUMBERING, is_prose, is_words

Run = list[Line]
DIVIDER = re.compile(r"\s*([-_=~─━═])(?: ?\1){2,}(?: {2,}\1+)?\s*")
EMPTY_CELLS = re.compile(r"""[\s"]*(?:[,;][\s"]*){2,}|\s*""")
OTHER_FLOOR = re.compile(r"[.0]|o[A-Z]|[A-Z]o(?![a-z])")
# Room for two framed, ruled and widely spaced boards of the greatest size.
MOST_LINES, MOST_CHARACTERS = 4 * MAX_SIDE + 8, 160 * MAX_SIDE


def single_spaced(lines: Sequence[Line]) -> Sequence[Line]:
    """Some programs put a blank line after every line."""
    filled = [bool(line.raw.strip(" ")) for line in lines]
    steps = [b - a for a, b in pairwise(at for at, is_filled in enumerate(filled[:200]) if is_filled)]
    extra = min(steps) - 1 if steps[1:] else 0
    kept = (filled[at] or not any(filled[max(0, at - extra) : at]) for at in range(len(lines)))
    return list(compress(lines, kept)) if extra else lines


def _is_divider(line: Line, rows: Sequence[str], above: Sequence[Line]) -> bool:
    """A line of one mark, unless that mark is the floor or the line is part of a frame."""
    if EMPTY_CELLS.fullmatch(line.text):
        return any(re.search(r"(^|[,;\t]) ?[._0-] ?([,;\t]|$)", row) for row in rows)
    found = DIVIDER.fullmatch(line.text)
    if not found or any(mark in row for mark in UPRIGHTS for row in rows):
        return False
    length, otherwise = len(found[0].strip()), sum(bool(OTHER_FLOOR.search(row)) for row in rows)
    is_floor = found[1] in "-_" and sum(found[1] in row for row in rows) >= otherwise
    underlines = any(is_prose(title) and len(title.text.strip()) == length == len(rows) for title in above)
    return not is_floor or length > max(map(len, rows)) + 1 or underlines


def _divided(lines: Run) -> Iterator[Run | Line]:
    marks = (line for line in lines if is_rule(line) or DIVIDER.fullmatch(line.text))
    dressing = {*marks, *(line for line in lines if is_prose(line) or EMPTY_CELLS.fullmatch(line.text))}
    likely = [line for line in lines if line not in dressing]
    unnumbered = [line for line in likely if not NUMBERING.fullmatch(line.text.strip())]
    likely = (unnumbered if 2 * len(unnumbered) > len(likely) else likely)[:MOST_LINES]
    if not likely:
        yield from [lines] if lines[1:] and all(EMPTY_CELLS.fullmatch(each.text) for each in lines) else lines
        return
    texts, run = [line.text.strip() for line in likely], list[Line]()
    for at, line in enumerate(lines):
        above, rest = lines[max(0, at - 1) : at], [text for text in texts if text != line.text.strip()]
        divides = _is_divider(line, texts, above)
        beside = [each.text.strip() for each in above + lines[at + 1 : at + 2]]
        among_rows = above and above[0].number == line.number and not line.raw.endswith(":")
        if divides or (rest and not among_rows and is_words(line, rest, beside)):
            yield from [run] * bool(run)
            yield from [line] * (not divides)
            run = []
        else:
            run.append(line)
    yield from [run] * bool(run)


def runs(lines: Iterator[Line], *, tabbed: bool, limited: bool) -> Iterator[Run | Line]:
    """A list is a run of rows, and a line by itself is words. Where tabs part cells, they make a row."""

    def is_break(line: Line) -> bool:
        return bool(ARROW.fullmatch(line.text.strip())) or (line.blank and line.raw.count("\t") * tabbed < 2)

    for group in (group for broken, group in groupby(lines, key=is_break) if not broken):
        run = list(islice(group, MOST_LINES + 1))
        too_long = run[MOST_LINES:] and not any(is_prose(line) or line.numbers()[8:] for line in run[1:])
        run += [] if too_long and limited else group
        width = max(len(line.raw) for line in run)
        if limited and (too_long or width > MOST_CHARACTERS * (1 if run[2:] else 16)):
            size = f"over {MOST_LINES} lines" if too_long else f"a line of {width:,} characters"
            message = f"The board is too large: {size}, and the limit is {MAX_SIDE}×{MAX_SIDE}."
            raise error_at(*run[0].spot(), message)
        yield from _divided(run)
