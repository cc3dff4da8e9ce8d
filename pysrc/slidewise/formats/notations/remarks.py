"""What may stand among an answer's moves and is skipped.

A mistyped move must be reported, not passed over.
"""

import re
from collections.abc import Collection
from difflib import get_close_matches

from ...core.moves import DIRECTION_WORDS
from ..text import Line
from .scanner import COUNT, DIRECTION, NOUNS, VOCABULARY, Scanner

LONGEST = 2000  # characters of a line that are looked at
FIGURE = re.compile(r"\d[\d.]*(?:,\d{3})*(?:e-?\d+)?(?: ?m?s\b)?")
MEASURE = re.compile(
    r"(?i)\b(?:(?:run)?time|elapsed|seconds|nodes|states|positions|visited|expanded|explored|iterations|"
    r"depth|cost|length|memory|total|moves|steps|slides)\b"
)
TRAVEL = re.compile(rf"(?i:\b(?:{DIRECTION})\b)|[←-↓]|(?<!\de)[-+]\d|\b\d*[UDLR]+\d*\b|\d(?:[\s,]|->)++\d")
# A direction with a count or a noun is a move of some piece, whatever that is called.
SOME_MOVE = re.compile(
    rf"(?i)\b(?:(?:{DIRECTION}) (?:by )?(?:{COUNT})|(?:{COUNT}|{'|'.join(NOUNS)}) (?:\w+ )?(?:{DIRECTION}))\b"
)
DIRECTION_LETTERS = re.compile(r"(?i)(?:[udlr]\d*)+")
HAS_WORD = re.compile(r"[^\W\d_]{3}|[^\W\d_]{2}:|[^\W\d_A-Za-z]{2}")
NUMBER_OR_DATE = re.compile(r"\d+|\d{1,4}([-/.])\d\d?\1\d{1,4}")
COMMENT = re.compile(r"(?:^|(?<=\s))(?:#++|//) ?(?=[^\W\d]{2})")
IN_BRACKETS = re.compile(r"\((?=[^()]{0,200}[a-z]{3})[^()]{1,200}\)")


def foreign_words(text: str, labels: Collection[str]) -> int:
    """How many of its words no notation uses."""

    def is_known(word: str) -> bool:
        names_piece = word in labels or word.rstrip("UDLR") in labels
        is_path = re.fullmatch("(?i).?[udlr]+", word) is not None
        return word.isupper() or names_piece or is_path or word.lower() in VOCABULARY

    return sum(
        not is_known(word) for word in re.findall(r"(?<![\w\"])[^\W\d_]{2,}(?![\w\"])", text[:LONGEST])
    )


def is_statistic(line: Line, labels: Collection[str]) -> bool:
    """Such as `Nodes expanded: 1,432`: it has a figure, and nothing that could be a move."""
    text = line.text
    if len(text) > 200 or not (MEASURE.search(text) or re.search(r"[:=] *\d", text)):
        return False
    without_figures, count = FIGURE.subn("0", text)
    words = re.findall(r"[^\s\d,.:;()=]+", without_figures)
    if (
        not count
        or TRAVEL.search(without_figures)
        or any(word.rstrip("UDLR") in labels or word in labels for word in words)
    ):
        return False
    if MEASURE.search(text):
        return True
    key, value = re.split("[:=]", text, maxsplit=1)
    return foreign_words(key, labels) > 0 and value.strip() not in labels


def _is_mistyped_move(word: str, labels: Collection[str]) -> bool:
    """Such as `dwon`, or `Oleft`."""
    forms = [word, *(word[length:] for length in (1, 2) if word[:length] in labels)]
    bare = (form.lower().rstrip("0123456789") for form in forms)
    return any(get_close_matches(form, DIRECTION_WORDS.values(), 1, 0.75) for form in bare)


def is_remark(line: Line, scanner: Scanner) -> bool:
    """Whether nothing in it could be a move: it is words, a number or a date, or has no letter or digit."""
    text = line.text[:LONGEST].strip()
    words = re.findall(r"\w+", text)
    if not words:
        return not TRAVEL.search(text)
    if line.fields()[0] in scanner.labels:
        return False
    if NUMBER_OR_DATE.fullmatch(text):
        return True
    if scanner.holds_move(text) or SOME_MOVE.search(text) or not HAS_WORD.search(text):
        return False
    is_short = len(words) < 3
    return not (
        is_short and (DIRECTION_LETTERS.fullmatch(words[-1]) or _is_mistyped_move(words[0], scanner.labels))
    )


def without_remarks(text: str, scanner: Scanner) -> str:
    """`A+1 (to let X out)  # easy` becomes `A+1`. Other columns stay where they are."""

    def blanked(remark: re.Match[str]) -> str:
        words = remark[0]
        could_be_move = scanner.begins_with_move(words) or re.match(rf"(?i)\((?:{DIRECTION})\b", words)
        return words if could_be_move else " " * len(words)

    for mark in COMMENT.finditer(text):
        if not (scanner.move_at(text, mark.start()) or scanner.begins_with_move(text[mark.end() :])):
            text = text[: mark.start()]
            break
    return IN_BRACKETS.sub(blanked, text)


def after_lead_in(text: str, scanner: Scanner) -> int | None:
    """Where the moves of `My second try: A+1` begin, if words and a colon come before them."""
    marks = list(re.finditer("[:=]", text[:LONGEST]))
    if not marks or scanner.holds_move(text[: marks[0].start()]):
        return None
    before_moves = (
        mark for mark in marks if scanner.begins_with_move(text[mark.end() : mark.end() + LONGEST])
    )
    mark = next(before_moves, marks[0])
    return None if scanner.holds_move(text[: mark.start()]) else mark.end()
