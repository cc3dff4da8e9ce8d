"""Answers in CSV, under a header that names a column for the puzzle and one for the answer."""

import csv
import re
from collections.abc import Iterator, Sequence

from ...errors import error_at
from ...support.messages import gettext
from ..columns import LINES_ABOVE, Header
from ..text import Line
from .answer import Answer, Entry, answer_in_cell
from .records import ANSWER_KEYS, NAME_KEYS


def entries(lines: Sequence[Line]) -> list[Entry]:
    """None at all unless the text is such a table."""
    for at, line in enumerate(lines[:LINES_ABOVE]):
        header = Header.of(line)
        columns = [re.sub("[ -]", "_", name) for name in header.names]
        names = [columns.index(key) for key in NAME_KEYS if key in columns]
        # "moves" may be only their count, beside a column "answer".
        answers = [columns.index(key) for key in (*ANSWER_KEYS[1:], "moves") if key in columns]
        if header.separator and names and answers:
            return list(_entries(lines[at + 1 :], header, names, answers[0]))
    return []


def _rows(lines: Sequence[Line], separator: str) -> Iterator[tuple[Line, list[str]]]:
    """Each with the line on which it begins. A cell in quotes may run over several."""
    reader = csv.reader((f"{line.raw}\n" for line in lines), delimiter=separator, skipinitialspace=True)
    first = 0
    try:
        for cells in reader:
            if "".join(cells).strip(" -:"):  # else it is blank, or only rules the table
                yield lines[first], cells
            first = reader.line_num
    except csv.Error:
        raise error_at(*lines[first].spot(), gettext("This row has a cell that is too long.")) from None


def _entries(lines: Sequence[Line], header: Header, names: Sequence[int], answer: int) -> Iterator[Entry]:
    width = len(header.names)
    for line, cells in _rows(lines, header.separator):
        cells += [""] * (width - len(cells))
        called = tuple(cells[column].strip() for column in names if cells[column].strip())
        if answer == width - 1:  # an answer in the last column may have separators without quotes
            text = header.separator.join(cells[answer:]).rstrip(header.separator)
        elif any(cells[width:]):
            error = error_at(*line.spot(), gettext("This row has more cells than the table has columns."))
            yield Entry(called if max(names) < answer else (), Answer([line], error=error))
            continue
        else:
            text = cells[answer]
        yield Entry(called, answer_in_cell(text, line.number))
