"""Tells a title or a remark from a row of cells."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ..text import Line

CAPITALISED = re.compile(r"[A-ZÀ-Þ][a-zß-ÿ]{2,}")
ARROW = re.compile(r"(?<!\S)([-=]+>|→|⇒|to)(?!\S)")


def is_prose(line: Line) -> bool:
    """True only where no grid could have such a row."""
    text = ARROW.sub(" ", line.text).strip()
    if text.startswith("//") or re.search(r"[^\W\d_]{2}.*:$", text):
        return True
    words = [word for word in re.split(r"[\s,;|/]+", text) if word]
    if len(words) < 2 or any(word in (".", "_") for word in words) or any(a == b for a, b in pairwise(words)):
        return False
    if re.search(r"[|│║]", text) and not CAPITALISED.search(text):
        return False
    rows_in_a_line = len(words) == 2 or "/" in text
    if rows_in_a_line and not CAPITALISED.search(text):
        lengths = [len(word) for word in words]
        if max(lengths) - min(lengths) <= ("/" in text or "." in text):
            return False
    return any(re.fullmatch(r"\W{0,2}[^\W\d_]{3,}[\W\d]{0,4}", word) and len(set(word)) > 2 for word in words)


def is_caption(line: Line, rows: Sequence[Line]) -> bool:
    """Whether the first or last line of a paragraph is a short title, judging by the other lines."""
    text, others = line.text.strip(), [row.text.strip() for row in rows]
    body = "".join(others)
    letters = {char for char in text if char.isalpha()}
    if re.search(r"[\t,;|]", body) and re.search(r"[\t,;|]", text):
        return False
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
    # A row that lost or gained a cell must be reported, not dropped.
    return min(abs(len(text) - len(other)) for other in others) > 1 and not re.search(r"(.)\1.*(.)\2", text)
