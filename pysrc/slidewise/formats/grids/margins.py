"""Finds what stands beside every row and is no cell: its number, a bullet, a key, a comment's mark."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..judge import UNSURE
from ..text import Line

COUNT = r"(?P<count>\d\d?|[A-Za-z])"
TYPESET = "•·◦‣▪●○\uf0b7"  # the last is Word's own bullet
BEFORE = [
    re.compile(
        rf"\s*(?P<mark>[^\W\d_]{{1,8}} ?(?=\d)|[\[(]|0(?=\d)|){COUNT}"
        r"(?P<stop>[.)\]]:?\s+|\s*[:=]\s*|\s*(?=\|)| +|[,;\t])"
    ),
    re.compile(rf"\s*(?P<mark>[{TYPESET}]|([-*+–—#%]|//|--|[a-z]{{3,8}}:?)(?=\s))\s*"),
]
AFTER = [
    re.compile(rf"\s(?P<mark>(# ?)?){COUNT}\s*$"),
    re.compile(r"(?P<mark>\\|<br ?/?>)\s*$"),
]
ORDERS = ("0123456789101112", "abcdefghijkl")
BULLETS = (*"-*+–—",)
COMMENT_MARKS = ("#", "%", "//", "--")
GAP = re.compile(r"[-._0o·]")


class Trimming(NamedTuple):
    rows: list[Line]
    doubt: float
    doubt_of_keeping: float  # the margin, as cells


def _is_margin(found: Sequence[re.Match[str]], inner: Sequence[Line]) -> bool:
    """It is the same in every row, but for a number or a letter that counts them."""
    mark = found[0]["mark"]
    if any(each["mark"] != mark for each in found):
        return False
    if "count" in found[0].groupdict():
        counts = "".join(each["count"] for each in found).lower()
        return any(counts in order or counts[::-1] in order for order in ORDERS)
    # A floor of dashes lies before spaced cells too. Before a whole row in one word, a dash is a bullet.
    elsewhere = any(mark in (row.raw.split() if mark.isascii() else row.raw) for row in inner)
    return not elsewhere and any(GAP.search(row.text) for row in inner)


def _doubts(found: re.Match[str], row: Line) -> tuple[float, float]:
    """Of trimming such a margin, and of keeping it."""
    if "count" in found.groupdict():
        return 1, bool(found[0].strip(" \t,;") != found["count"])
    if found["mark"] in COMMENT_MARKS:  # such a board may only be an example
        return UNSURE, UNSURE
    return 0, not (found["mark"] in BULLETS and len(row.raw.split()) > 1)


def _trimmed_on_one_side(rows: list[Line], *, before: bool) -> Trimming | None:
    for pattern in BEFORE if before else AFTER:
        look = pattern.match if before else pattern.search
        if not look(rows[0].raw):
            continue
        found = [each for row in rows if (each := look(row.raw))]
        inner = [
            Line(row.number, row.raw[each.end() :], row.offset + each.end())
            if before
            else row.cut(0, each.start())
            for row, each in zip(rows, found, strict=False)
        ]
        if len(found) == len(rows) > 2 and _is_margin(found, inner):
            return Trimming(inner, *_doubts(found[0], inner[0]))
    return None


def trimming(rows: list[Line]) -> Trimming | None:
    """The rows without their margins, if they have any."""
    left = _trimmed_on_one_side(rows, before=True)
    right = _trimmed_on_one_side(left.rows if left else rows, before=False)
    return left._replace(rows=right.rows) if left and right else left or right
