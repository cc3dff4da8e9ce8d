"""Grids written as program text: arrays of row strings, or nested arrays of cells."""

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import accumulate

from ...draft import Spot
from ..text import Line, title_from
from .headings import HEADING, goal_marks
from .prose import is_prose
from .sheet import Sheet, Token

ITEM = re.compile(r""""([^"\n]*)"|'([^'\n]*)'|([^\s,;"']+)""")
GROUP = re.compile(r"[\[{(]([^\[\]{}()]*)[\]})]")
QUOTED_ROWS = re.compile(r"""\s*(?:(?:"[^"\n]*"|'[^'\n]*')[\s,;]*)+""")
COMMENT = re.compile(r"""(?<=["',\]}])\s*(?://|#\s+[A-Za-z]{2})[^"']*$""")
BARE_CELLS = re.compile(r"\s*(?:[\w.@#-]{1,3}[\s,;]+)+[\w.@#-]{1,3}[\s,;]*")


def locator(lines: Sequence[Line], texts: Sequence[str]) -> Callable[[int], Spot]:
    """Maps an index into the texts, joined by line ends, to its place in the source."""
    starts = list(accumulate((len(text) + 1 for text in texts), initial=0))

    def spot(index: int) -> Spot:
        row = min(bisect_right(starts, index), len(lines)) - 1
        return lines[row].spot(index - starts[row])

    return spot


def array_sheets(lines: Sequence[Line]) -> list[Sheet]:
    texts = [COMMENT.sub("", line.text) for line in lines]
    text, spot = "\n".join(texts), locator(lines, texts)
    groups = [found for found in GROUP.finditer(text) if QUOTED_ROWS.fullmatch(found[1])]
    if not groups:
        groups = [found for found in GROUP.finditer(text) if BARE_CELLS.fullmatch(found[1])]
        if len(groups) < 2 and not (groups and len(re.findall(r"\d+", groups[0][1])) >= 9):
            return []
    items = [list(ITEM.finditer(text, *group.span(1))) for group in groups]
    values = [item[item.lastindex or 0] for group in items for item in group]
    are_rows = items[0][0].lastindex != 3 and all(len(value) > 1 for value in values)

    sheets: list[Sheet] = []
    previous_end = 0
    for group, found in zip(groups, items, strict=True):
        between = text[previous_end : group.start()]
        if are_rows or not sheets or re.search(r"[\]})=]|\n\s*\n", between):
            sheets.append(Sheet([], spot(group.start()), is_goal=_names_goal(between)))
        if are_rows:
            sheets[-1].rows = [_row(item, spot) for item in found]
        else:
            sheets[-1].rows.append(
                [(item[item.lastindex or 0].strip(), spot(item.start())) for item in found]
            )
        previous_end = group.end()
    above = [line for line in lines if line.number < sheets[0].spot[0] and not line.blank]
    if (
        above
        and (is_prose(above[0]) or above[0].text.strip().isalnum())
        and not HEADING.fullmatch(above[0].text)
    ):
        sheets[0].title = title_from(above[0])
    return sheets


def _names_goal(text: str) -> bool:
    """Whether the last words ahead of an array, a heading or the name of a variable, call it the goal."""
    last = next((line for line in reversed(text.splitlines()) if re.search("[A-Za-z]", line)), "")
    return bool("=" in last or HEADING.fullmatch(last)) and goal_marks(last)[-1:] == [True]


def _row(item: re.Match[str], spot: Callable[[int], Spot]) -> list[Token]:
    group = item.lastindex or 0
    text, start = item[group], item.start(group)
    spaced = re.fullmatch(r"\S( \S)+|[\d.]+( +[\d.]+)+", text.strip())
    return [
        (cell[0].strip(), spot(start + cell.start())) for cell in re.finditer(r"\S+" if spaced else ".", text)
    ]
