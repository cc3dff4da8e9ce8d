"""Tells a title or a remark from a row of cells."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ..text import Line
from .sheet import USUAL_SIZES

CAPITALISED = re.compile(r"[A-ZÀ-Þ][a-zß-ÿ]{2,}")
DATE = re.compile(r"\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2\d{4}")
NUMBERING = re.compile(r"\d\d?|\d\.|\d+[):]|\d+ ?[x×] ?\d+")
ARROW = re.compile(r"(?<!\S)([-=]+>|→|⇒|to)(?!\S)")
LEAD_IN = re.compile(r"[^\W\d_]{2}.*:$")
FRAMED = re.compile(r"#\S*[^#].*[^#\s] *#|#[^#]{1,3}#")
BAR = re.compile(r"[|│║]")
PIECE_OF_TEXT = re.compile(r"[^\s,;|/]+")
WORD = re.compile(r"\W{0,2}[^\W\d_]{3,}[\W\d]{0,4}")


def is_prose(line: Line) -> bool:
    """True only where no grid could have such a row."""
    text = ARROW.sub(" ", line.text).strip()
    if text in ("Start", "Goal") or text.startswith("//") or DATE.fullmatch(text):
        return True
    if text.endswith(":") and LEAD_IN.search(text):
        return True
    words = PIECE_OF_TEXT.findall(text)
    if not any(WORD.fullmatch(word) and len(set(word)) > 2 for word in words):
        return False
    if len(words) < 2 or "." in words or "_" in words or any(a == b for a, b in pairwise(words)):
        return False
    if CAPITALISED.search(text):
        return True
    if FRAMED.fullmatch(text) or BAR.search(text):
        return False
    if len(words) == 2 or "/" in text:  # perhaps rows in a line
        lengths = [len(word) for word in words]
        return max(lengths) - min(lengths) > ("/" in text or "." in text)
    return True


def is_eight_puzzle(line: Line) -> bool:
    """Nine digits that could also pass for a date or a Klotski code."""
    return sorted(line.text.strip()) == list("012345678")


def is_lone_title(line: Line) -> bool:
    """Whether a line that stands by itself is a title."""
    text = line.text.strip()
    word = re.fullmatch(r"[#\s]*([^\W\d_]{3,}[\W\d]*|[\d/-]{5,})", text) and ".." not in text
    if is_eight_puzzle(line):
        return False
    return bool(word or text.startswith("#") or NUMBERING.fullmatch(text) or is_prose(line))


def _is_word_as_wide_as_the_board(text: str, rows: Sequence[str]) -> bool:
    """Its letters do not join up into pieces, and the board is of a usual size without it."""
    if not text.isalnum() or (len(rows), len(text)) not in USUAL_SIZES or {*map(len, rows)} != {len(text)}:
        return False
    loose = [
        char
        for at, char in enumerate(text)
        if char not in text[max(0, at - 1) : at] + text[at + 1 : at + 2] + rows[0][at]
    ]
    elsewhere = text + "".join(rows)
    return 2 * len(loose) > len(text) and any(elsewhere.count(char) > 1 for char in loose if char.isalpha())


def is_caption(line: Line, rows: Sequence[Line], *, above: bool = False) -> bool:
    """Whether the first or last line of a paragraph is a short title, judging by the other lines."""
    text, others = line.text.strip(), [row.text.strip() for row in rows]
    body = "".join(others)
    letters = {char for char in text if char.isalpha()}
    if re.search(r"[\t,;|]", body) and re.search(r"[\t,;|]", text):
        # A spreadsheet pads its title to the board's width.
        words = line.fields()
        short_labels = all(len(cell) < 3 for row in rows for cell in row.fields())
        return short_labels and len(words) == 1 and len(words[0]) > 2
    # A row that lost or gained a cell must be reported, not dropped.
    unlike_a_row = min((abs(len(text) - len(other)) for other in others), default=2) > 1
    if above and NUMBERING.fullmatch(text.removesuffix(".")) and (unlike_a_row or "x" in text):
        return True
    if above and _is_word_as_wide_as_the_board(text, others):
        return True
    if re.match(r"#\s*\d+$|#+ \w\w", text) and not re.search(r"[# ]", body):
        return True
    if len(letters) < 2 or re.search(r"[._]{2}|^[._]|[._]$", text):
        return False
    if any(letter.islower() for letter in letters) and not any(map(str.islower, body)) and len(letters) > 2:
        return not letters <= {"o", "x", *filter(str.isupper, letters)}
    if not text.isascii() and body.isascii():
        return True
    if not any(map(str.isalpha, body)) or (" " in text) != any(" " in other for other in others):
        return True
    return unlike_a_row and not re.search(r"(.)\1.*(.)\2", text)
