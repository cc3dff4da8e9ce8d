"""Grids that are written as data: arrays of rows, nested arrays, one string, or a run of numbered tiles."""

import re
from collections.abc import Iterator, Sequence
from math import isqrt

from ..clues import Clues
from ..text import Line
from ..tokens import Group, Token, Tokens, Word
from .headings import goal_marks
from .prose import is_prose
from .reshaping import folded
from .roles import FLOOR_SIGNS
from .sheet import GAPS, Sheet, in_rows

Found = tuple[int, int, list[list[Token]]]  # where its words start and stop, and its rows
FLOORS = {*GAPS, "0", "o", "O", "x", "X", "*", "#", "None", "9", "16", *FLOOR_SIGNS}
LONGEST_HEADER = 3


def _cells(word: Word, start: int = 0, stop: int | None = None) -> list[Token]:
    text, (line, column) = word.text[start:stop], word.spot
    spaced = re.fullmatch(r"\S([ ,]\S)+|-?[\d.]+([ ,]+-?[\d.]+)+", text.strip())
    parts = re.finditer(r"[^\s,]+" if spaced else ".", text)
    return [(part[0].strip(), (line, column + start + part.start())) for part in parts]


def _row(words: Sequence[Word]) -> list[Token]:
    parted = len(words) > 2 and all(word.text == "|" and not word.quoted for word in words[1::2])
    return [(word.text.strip(), word.spot) for word in (words[::2] if parted else words)]


def _string(word: Word) -> list[list[Token]]:
    """Rows may be parted within it."""
    rows = [_cells(word, *part.span()) for part in re.finditer(r"[^/|;]+", word.text.replace("\\n", "||"))]
    return [row for row in rows if row]


def _are_rows(words: Sequence[Word]) -> bool:
    lengths = [len(word.text) for word in words]
    alike = (
        len(words) > 1
        and min(lengths) > 1
        and max(lengths) - min(lengths) <= (max(lengths) > 3) * max(lengths) // 2
    )
    return alike and len({word.key for word in words}) == 1 and all(word.quoted for word in words)


def _object_row(row: Group, words: Sequence[Word]) -> list[Word]:
    """Where a cell is an object, its first value names its piece."""
    inner = {at for cell in row.children for at in range(cell.start + 1, cell.stop)}
    return [words[at] for at in range(row.start, row.stop) if at not in inner]


def _are_objects(rows: Sequence[Group], words: Sequence[Word]) -> bool:
    cells = [cell for row in rows for cell in row.children]
    return (
        len(rows) > 2
        and all(row.children for row in rows)
        and len({words[cell.start].key if cell.start < cell.stop else "" for cell in cells}) == 1
        and all(cell.stop - cell.start < 4 and not cell.children for cell in cells)
        and bool(words[cells[0].start : cells[0].stop] and words[cells[0].start].key)
        and len({len(_object_row(row, words)) for row in rows}) == 1
    )


def _in_brackets(group: Group, words: Sequence[Word]) -> Iterator[Found]:
    """A nested array, an array of strings, or a flat array."""
    rows = group.children
    if not rows:
        own = words[group.start : group.stop]
        if _are_rows(own) and (len(own) < 9 or len(own[0].text) > 3):
            yield group.start, group.stop, [_cells(word) for word in own]
        elif len(own) >= 9 and len({word.key for word in own}) == 1:
            yield group.start, group.stop, [_row(own)]
        return
    cells = [words[row.start : row.stop] for row in rows]
    flat = not any(
        row.children or len({word.key for word in each}) != 1 for row, each in zip(rows, cells, strict=True)
    )
    # Pairs under keys of their own are a place and a size, not two rows.
    keyed = len({each[0].key for each in cells if each}) > 1
    if (
        flat
        and len(rows) > 1
        and min(map(len, cells)) > 1 + keyed
        and not (all(map(_are_rows, cells)) and (len(rows) < 3 or len(cells[0][0].text) > 3))
    ):
        yield rows[0].start, rows[-1].stop, [_row(each) for each in cells]
    elif _are_objects(rows, words):
        yield rows[0].start, rows[-1].stop, [_row(_object_row(row, words)) for row in rows]
    else:
        for row in rows:
            yield from _in_brackets(row, words)


def _tile_runs(words: Sequence[Word]) -> Iterator[Found]:
    """Numbers in a row that are each tile of a square once, perhaps after a few of a header."""
    start = 0
    numbers = [word.number for word in words]
    while start < len(words):
        stop = start
        while stop < len(words) and numbers[stop] is not None and words[stop].key in ("", words[start].key):
            stop += 1
        for header in range(LONGEST_HEADER + 1):
            side = isqrt(max(0, stop - start - header))
            run = numbers[start + header : stop]
            if side > 2 and set(run) == set(range(side * side)) and len(run) == side * side:
                yield start + header, stop, in_rows(_row(words[start + header : stop]), side)
                break
        start = max(stop, start + 1)


def _strings(words: Sequence[Word]) -> Iterator[Found]:
    for at, word in enumerate(words):
        is_name = (
            word.text.isalpha()
            and re.search("[a-z]{3}", word.text)
            and len(re.findall(r"(.)\1", word.text)) < 3
        )
        if (
            len(word.text) >= 9
            and (word.quoted or word.key)
            and not (is_name or is_prose(Line(0, word.text)))
        ):
            yield at, at + 1, _string(word)


def _could_be_board(rows: list[list[Token]]) -> bool:
    texts = [text for row in rows for text, _ in row]
    short = all(len(text) < 4 or texts.count(text) > 1 for text in texts[:50])
    square = min(len(rows), max(map(len, rows), default=0)) > 1 or len(folded(Sheet(rows, (1, 1)))) > 0
    return bool(texts) and short and square and (len(texts) >= 20 or not FLOORS.isdisjoint(texts))


def coded_sheets(tokens: Tokens) -> list[Sheet]:
    """Each with the words between it and the one before as its clues."""
    words = tokens.words
    inner = {id(child) for group in tokens.groups for child in group.children}
    root = Group(0, "", len(words), [group for group in tokens.groups if id(group) not in inner])
    finders = _in_brackets(root, words) if root.children else (), _strings(words), _tile_runs(words)
    found: list[Found] = []
    taken: set[int] = set()
    for start, stop, rows in (each for finder in finders for each in finder):
        if taken.isdisjoint(range(start, stop)) and _could_be_board(rows):
            taken.update(range(start, stop))
            found.append((start, stop, rows))
    found.sort()
    sheets = []
    for at, (start, stop, rows) in enumerate(found):
        before = words[found[at - 1][1] if at else 0 : start]
        after = words[stop:] if at == len(found) - 1 else []
        line = words[start].spot[0]
        lead = [word.text for word in before[-6:] if word.spot[0] >= line - 1 and not word.key]
        name = " ".join([*lead, words[start].path, words[start].key])
        sheet = Sheet(rows, words[start].spot, is_goal=goal_marks(name)[-1:] == [True], name=name)
        sheet.clues = Clues([*before, *after])
        sheets.append(sheet)
    return sheets
