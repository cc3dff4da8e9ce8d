"""Gives each row a line of its own, without its brackets, its quotes or a remark beside it."""

import re
from collections.abc import Iterator, Sequence

from ....errors import error_at
from ....support.messages import gettext
from ...sheet import FLOORS
from ...text import Line
from .skipping import ARROW, CAPITALISED, GOAL_WORDS, START_WORDS, is_prose

QUOTED = re.compile(r""""([^"]*)"|'([^']*)'""")
QUOTED_ROWS = re.compile(r"""[\s,;+]*(?:(?:"[^"]*"|'[^']*')[\s,;+]*)+""")
# It opens with a bracket, but not that of a row's number as in `[1] AA..`; or it only closes one.
IN_BRACKETS = re.compile(r"\s*[\[{(](?!\w{1,2}[\])] +[^\s,\[{(])|[^\[\]{}()]*[\]})][\]}),;\s]*$")
ONLY_OPENED = re.compile(r"\s*[\[{(]+\s*")
ROW_ENDED = re.compile(r"[\w.] ?[\]})],?\s*$")
ENDS_AS_LIST_ITEM = re.compile(r"""[\]})"'],?\s*$""")
BOXED_CELLS = re.compile(r"\s*(\[[^][]{1,2}\] ?){3,}")
BETWEEN_BRACKETS = re.compile(r"([^\[\]{}()]*)((?:[\]})][\s,;]*)*)")
# Such as `board =`, or `Input: board =`.
LEAD_IN = re.compile(r"\s*(?!(?i:row|line)\b|[Rr]\d)[^\W\d][\w #.'-]{1,40}?[:=](?!/)\s*(?:[^\W\d]\w+ ?= ?)?")
ROLE = re.compile(rf"(?<!\S)({START_WORDS}|{GOAL_WORDS})( state)?( ?[:=]\s*|\s+)", re.IGNORECASE)
WHOLE_BOARD = re.compile(r"""[\[{("']|[^/]{2,}/[^/]{2,}|(\d+\D+){8}|\d{9}\s*$""")
ROW = re.compile(r"[^\sa-z,]{4,}\s*$|([^\s,]{1,2}[\s,]+){2}[^\s,]{1,2}\b")
MARKED_REMARK = re.compile(
    r"""(?<=\S)\s+(
        \#+\ +\w*[a-z]{2} | \#[a-z]{2,}\ [a-z]{2} | //  # a comment
        | \([^\W\d]{2}  # words in brackets
        | <- | ← | (?:[-=]+>|→)\s*$ | (?:[-=]+>|→)?\ ?(?i:exit)  # a pointer at the exit
    )""",
    re.VERBOSE,
)
# Words are a remark only beside capitals or numbers. Beside small letters they could be cells, or a second
# grid.
WORDS_AFTER_ROW = re.compile(r"(\s*(?=\S*(\.|(\w)\3))[A-Z0-9.@#_-]{4,32})\s+[^\W\d][a-z]{2}[^.]*\.?")
WORDS_AFTER_SPACED_ROW = re.compile(
    r"(\s*(?:[A-Z0-9._-]{1,2}[ ,] *){2,32}[A-Z0-9._-]{1,2}) +([^\W\d][a-z]{2,}) (?!\2)[^\W\d]{2}[^.]*\.?"
)
ONLY_CELLS = re.compile(r"[\w.,@# -]{2,}")
NOT_ROWS = re.compile(r"//|</|\d{4}/\d\d?/|/\d\d?/\d{4}|\w{3} \w{3}")  # a link, a tag, a date or words
LONGEST_ROW = 400  # characters within which a remark is looked for
BLANK = Line(0, "")


def bare_rows(lines: Sequence[Line], remarks: list[Line]) -> Iterator[Line]:
    """A blank line follows each board that was closed by a bracket.

    What stood beside a row goes to `remarks`.
    """
    _refuse_unfinished_list(lines)
    rows_are_quoted = _quotes_hold_rows(lines)
    for at, line in enumerate(lines):
        neighbours = "".join(each.raw for each in lines[max(0, at - 1) : at + 2] if each is not line)
        if at and ONLY_OPENED.fullmatch(line.text) and ROW_ENDED.search(lines[at - 1].text):
            yield line.saying('"')  # a row that is cut off before its first cell
        for part in _beneath_headings(line):
            _refuse_doubled_slash(part)
            for row in _unbracketed(_before_remark(part, remarks), rows_are_quoted):
                yield from _parted(row, neighbours)


def _refuse_unfinished_list(lines: Sequence[Line]) -> None:
    """`[[1, 2], [3, 0],` may have lost rows."""
    last = next((line for line in reversed(lines) if not line.blank), BLANK)
    if not ENDS_AS_LIST_ITEM.search(last.text[-LONGEST_ROW:]):
        return
    opened = sum(line.text.count(bracket) for line in lines for bracket in "[{(")
    closed = sum(line.text.count(bracket) for line in lines for bracket in "]})")
    if opened > closed:
        message = gettext(
            "The list of rows breaks off here. Add what is missing, or close it with a bracket."
        )
        raise error_at(*last.spot(len(last.text.rstrip()) - 1), message)


def _quotes_hold_rows(lines: Sequence[Line]) -> bool:
    """They may hold cells instead. Every board has floor, so then one of the strings is a floor mark."""
    found = (each for line in lines[:200] for each in QUOTED.finditer(line.text[:5000]))
    return not any(len(each[0]) < 4 or each[0][1:-1] in FLOORS for each in found)


def _beneath_headings(line: Line) -> Iterator[Line]:
    """`start: AA./... goal: .AA/...` becomes four lines: a heading, a board, a heading and a board."""
    role = ROLE.match(line.text, line.indentation)
    lead = role or LEAD_IN.match(line.text)
    if not lead:
        yield line
        return
    following = ROLE.search(line.text, lead.end())
    board = line.cut(lead.end(), following.start() if following else None)
    if is_prose(board) or not (WHOLE_BOARD.match(board.text) or (role and ROW.match(board.text))):
        yield line
        return
    yield line.saying(line.raw[: lead.end()].rstrip(" :=") + ":")
    yield board
    if following:
        yield from _beneath_headings(line.cut(following.start(), following.start() + 20_000))


def _refuse_doubled_slash(line: Line) -> None:
    """In `AA. / B.. // ...`, the slashes could part two rows or two boards, or begin a comment."""
    if "//" not in line.text or len(line.text) > LONGEST_ROW:
        return
    slashes = line.text.index("//")
    if is_prose(line.cut(slashes + 2)):
        return
    rows = [row.strip() for row in re.split("/+", line.text)]
    if len(rows) > 2 and _are_equally_long(rows) and all(map(ONLY_CELLS.fullmatch, rows)):
        message = gettext(
            "Two slashes stand together here. Part rows with one slash, and boards with a blank line."
        )
        raise error_at(*line.spot(slashes), message)


def _remark_start(text: str) -> int | None:
    if len(text) > LONGEST_ROW:
        return None
    if marked := MARKED_REMARK.search(text, 3):
        return marked.start()
    plain = WORDS_AFTER_ROW.fullmatch(text) or WORDS_AFTER_SPACED_ROW.fullmatch(text)
    return plain.end(1) if plain else None


def _before_remark(line: Line, remarks: list[Line]) -> Line:
    """`XX.Q.. <- exit` becomes `XX.Q..`."""
    start = _remark_start(line.text)
    if start is None or is_prose(line.cut(0, start)):
        return line
    remarks.append(line.cut(start))
    return line.cut(0, start)


def _unbracketed(line: Line, rows_are_quoted: bool) -> list[Line]:
    """`[[1, 2], [3, 0]]` becomes `1, 2`, `3, 0` and a blank line. `[A][A][.]` becomes `|A| A| .|`."""
    if BOXED_CELLS.fullmatch(line.text):
        return [line.saying(re.sub(r"\] ?\[|[][]", lambda mark: "|".ljust(len(mark[0])), line.text))]
    if not IN_BRACKETS.match(line.text) or is_prose(line):
        return _unquoted(line, rows_are_quoted) or [line]
    rows = []
    for found in BETWEEN_BRACKETS.finditer(line.text):
        inner, closed = line.cut(*found.span(1)), len(re.findall(r"[\]})]", found[2]))
        if strings := _unquoted(inner, rows_are_quoted):
            rows += strings
        elif inner.text.strip(" \t,;"):
            rows.append(inner)
            closed -= 1  # the first bracket closes only this row
        if closed > 0:
            rows.append(BLANK)
    return rows


def _unquoted(line: Line, rows_are_quoted: bool) -> list[Line]:
    """`"AA.", "..."` becomes two rows. Any other line gives none."""
    if not (rows_are_quoted and QUOTED_ROWS.fullmatch(line.text)) or '"""' in line.text:
        return []
    return [line.cut(found.start() + 1, found.end() - 1) for found in QUOTED.finditer(line.text)]


def _row_separator(text: str, neighbours: str) -> str | None:
    """A slash; or a semicolon or an upright, unless the next line has one too, and so they part cells."""
    return next((mark for mark in "/;|" if mark in text and (mark == "/" or mark not in neighbours)), None)


def _are_equally_long(rows: Sequence[str]) -> bool:
    return len({len(row.split()) if " " in row else len(row) for row in rows}) == 1


def _are_rows(text: str, mark: str) -> bool:
    parts = [part.strip() for part in text.strip().strip(mark).split(mark)]
    if CAPITALISED.search(text) or NOT_ROWS.search(text.replace("None", "")):
        return False
    are_alike = _are_equally_long(parts)
    if mark == "/":
        return len(parts) > 2 or are_alike or ".." in text
    return len(parts) > 2 and are_alike and min(map(len, parts)) > 2


def _parted(line: Line, neighbours: str) -> list[Line]:
    """`AA./...` becomes two rows between blank lines, and `A./.. -> ../.A` two boards."""
    mark = _row_separator(line.text, neighbours)
    if not mark:
        return [line]
    text = ARROW.sub(lambda arrow: " " * len(arrow[0]), line.text)
    if mark == "/" and mark not in text.strip().strip(mark):  # a slash after each row
        return [line.cut(0, text.rfind(mark)) if text.rstrip().endswith(mark) else line]
    if not _are_rows(text, mark):
        return [line]
    words = list(re.finditer(r"\S+", text))
    each_is_a_board = all(mark in word[0].strip(mark) for word in words)
    spans = [word.span() for word in words] if each_is_a_board else [(0, len(text))]
    row = re.compile(rf"[^{mark}\s][^{mark}]*")
    parts = [BLANK]
    for span in spans:
        parts += [*(line.cut(*found.span()) for found in row.finditer(text, *span)), BLANK]
    return parts
