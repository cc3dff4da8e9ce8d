"""Finds what stands beside every row and is no cell: its number, a bullet, a key, a comment's mark."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..judge import UNSURE
from ..text import Line
from .cells import separator_of
from .frames import UPRIGHTS

TYPESET = "•·◦‣▪●○\uf0b7"  # the last is Word's own bullet
BEFORE = [
    re.compile(
        r"\s*(?P<mark>[^\W\d_]{1,8} ?(?=\d)|(?i:row|line) |[\[(]|0(?=\d)|)(?P<count>\d\d?|[A-Za-z])"
        rf"(?P<stop>[-.)\]]:?\s+|\s*([-=]*>|[:=→])\s*|\s*(?=[{UPRIGHTS}])| +|[,;\t])"
    ),
    re.compile(
        rf"\s*(?P<mark>[{TYPESET}{UPRIGHTS}]|([-*+–—#%:=→]|[-=]+>|//|--|(?i:row|line):?)(?=\s))\s*+(?![|,;])"
    ),
]
AFTER = [
    re.compile(r"(?<![\s|,;])\s+(?P<mark>(# ?)?)(?P<count>\d\d?)\s*$"),
    re.compile(rf"(?P<mark>[{UPRIGHTS}\\]|<br ?/?>)\s*$"),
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
    # The rows may have more of the mark, as floor or as a frame. Then only its spacing can set it apart.
    if any(mark in (row.raw if mark in TYPESET + UPRIGHTS else row.fields()) for row in inner):
        return mark in BULLETS and not _is_spaced_like_a_cell(found[0], inner)
    return any(GAP.search(row.text) or len(row.fields()) > 1 for row in inner)


def _is_spaced_like_a_cell(found: re.Match[str], inner: Sequence[Line]) -> bool:
    separator = separator_of(inner)
    return separator in found[0] if separator else len(inner[0].raw.split()) > 1


def _doubts(found: re.Match[str], inner: Sequence[Line]) -> tuple[float, float]:
    """Of trimming such a margin, and of keeping it."""
    if "count" in found.groupdict():
        return 1, bool(found[0].strip(" \t,;") != found["count"])
    if found["mark"] in COMMENT_MARKS:  # such a board may only be an example
        return UNSURE, UNSURE
    return 0, not (found["mark"] in BULLETS and _is_spaced_like_a_cell(found, inner))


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
            return Trimming(inner, *_doubts(found[0], inner))
    return None


def trimmings(rows: list[Line]) -> Iterator[Trimming]:
    """Each way to take margins off the rows. Cells at their other end may count up by chance."""
    left = _trimmed_on_one_side(rows, before=True)
    # A bar or a dash may part the rows from their numbers.
    if left and (rule := _trimmed_on_one_side(left.rows, before=True)):
        yield left._replace(doubt=left.doubt + rule.doubt_of_keeping)
        left = Trimming(rule.rows, left.doubt + rule.doubt, left.doubt_of_keeping + rule.doubt_of_keeping)
    if left:
        yield left
    if right := _trimmed_on_one_side(left.rows if left else rows, before=False):
        yield right._replace(doubt=right.doubt + (left.doubt if left else 0))
