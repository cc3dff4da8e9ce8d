"""Finds the boards of a group of rows that holds several: next to one another, or one on each line."""

import re
from collections.abc import Sequence
from itertools import zip_longest
from math import isqrt

from ...sheet import Sheet, in_rows
from ...text import Line
from .cells import CHARACTER, WORD, separator_of, tokens
from .margins import sheet_of
from .row_groups import RowGroup
from .skipping import ARROW

TWO_ROWS = re.compile(r"\s*\S{3,}( \| |\t)\S{3,}")
FEWEST_LISTED_TILES = 7


def _gutters(texts: Sequence[str]) -> list[range]:
    """The runs of columns that are blank in every line, the widest first."""
    columns = zip_longest(*texts, fillvalue=" ")
    profile = "".join(" " if set(column) == {" "} else "#" for column in columns)
    return sorted((range(*found.span()) for found in re.finditer("(?<=#) +", profile)), key=len, reverse=True)


def _parts_boards(gutters: Sequence[range], texts: Sequence[str]) -> bool:
    """Whether the widest gutter lies between two frames, or is plainly wider than those between cells."""
    widest = gutters[0]
    edges = [text[widest.start - 1 : widest.start] + text[widest.stop : widest.stop + 1] for text in texts]
    if edges.count("||") + edges.count("││") > 1 or max(len(text.split()) for text in texts) <= 2:
        return True
    between_cells = len(gutters[1]) if len(gutters) > 1 else 1
    return len(widest) >= between_cells + 2


def side_by_side(lines: RowGroup) -> list[RowGroup]:
    """The two halves, if a gutter parts two grids of about one width; else the lines as they are."""
    texts = [ARROW.sub(lambda arrow: " " * len(arrow[0]), line.text).rstrip() for line in lines]
    if all(map(TWO_ROWS.fullmatch, texts)):
        texts = [re.sub("[|\t]", " ", text) for text in texts]
    elif separator_of(lines) == "\t" or any("\t" in text and "|" in text for text in texts):
        return [lines]
    gutters = _gutters(texts)
    if not gutters or not _parts_boards(gutters, texts):
        return [lines]
    gutter, plain = gutters[0], list(map(Line.saying, lines, texts))
    halves = [[line.cut(0, gutter.start) for line in plain], [line.cut(gutter.stop) for line in plain]]
    narrow, wide = sorted(sheet_of(half).size[1] for half in halves)
    narrowest = 3 if len(gutter) == 1 else 2
    return halves if narrow >= narrowest and wide - narrow < 2 else [lines]


def one_on_each_line(lines: RowGroup) -> list[Sheet]:
    """Squares of numbered tiles, if each line lists one, as `1 2 3 4 0 6 7 5 8` does."""
    pattern = WORD if any(len(line.fields()) > 1 for line in lines[:3]) else CHARACTER
    listed = [tokens(line.saying(line.text.replace("|", " ")), pattern) for line in lines]
    sample = [[text for text, _ in cells] for cells in listed[:8]]
    boards = [set(texts) for texts in sample if _is_list_of_tiles(texts)]
    if 2 * len(boards) <= len(sample):
        return []
    if len(lines) > 1 and 2 * len(boards[0] & boards[-1]) <= len(boards[0]):
        return []  # they are the rows of one wide board
    return [
        Sheet(in_rows(cells, isqrt(len(cells) + 2)), line.spot())
        for line, cells in zip(lines, listed, strict=True)
    ]


def _is_list_of_tiles(texts: Sequence[str]) -> bool:
    """Different numbers, but for the gap and a slip."""
    return len(set(filter(str.isdigit, texts))) >= max(FEWEST_LISTED_TILES, len(texts) - 2)
