"""Which lines beside a grid are skipped: comments, headings, titles in words, and numbers.

Any other line counts as a row, and so gives an error or a question if it is none. docs/formats.md has these
rules in words.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise
from statistics import median_high

from ...sheet import FLOORS
from ...text import Line

START_WORDS = "start(?:ing)?|initial|before|from"
GOAL_WORDS = "goal|solution|final|after|end|target|solved|finish|desired"
LINKING_WORDS = "state|board|position|config(?:uration)?|grid|layout|and|to"
ROLE_HEADING = re.compile(
    rf"(?:{START_WORDS}|{GOAL_WORDS}|{LINKING_WORDS}|[\W\d_])+|\W*(?:goal|desired)\b.*:\s*", re.IGNORECASE
)
ROLES = re.compile(rf"(?<![a-z])(?:{START_WORDS}|({GOAL_WORDS}))", re.IGNORECASE)
ARROW = re.compile(r"(?<!\S)([-=]+>|→|⇒|to)(?!\S)")
CAPITALISED = re.compile(r"(?!None)[A-ZÀ-Þ][a-zß-ÿ]{2,}")
LETTERS = re.compile(r"[^\W\d_]{2}")
WORD = re.compile(r"[^\W\d_]{3}")
CELL = re.compile(r"""[^\s,;|│┃║"'\[\]{}]+""")
FLOOR_WORD = re.compile("|".join(rf"\b{mark}\b" for mark in FLOORS if mark.isalpha()))
DATE = re.compile(r"\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2\d{4}")
COMMENT = re.compile(r"\s*(//|#+ +[^\W\d]{2}[^#]*$)")
FIGURES = re.compile(r"(?:# ?|[A-Z])?\d+(?:(?:[\s,;]+| ?[x×] ?)-?\d+){0,2}[.):]?[\s,;]*")
LONGEST = 400  # characters of a line that are looked at


def _text(line: Line) -> str:
    return FLOOR_WORD.sub(".", line.text.strip()[:LONGEST])


def is_comment(line: Line) -> bool:
    """Such as `// easy` and `# my board`; but not `# # A A`, which is a row."""
    return COMMENT.match(line.text, 0, LONGEST) is not None


def _is_remark(line: Line) -> bool:
    """A comment, a date, or a heading such as `Level 3:`. No row looks like one."""
    text = _text(line)
    return is_comment(line) or bool(DATE.fullmatch(text) or (text.endswith(":") and LETTERS.search(text)))


def is_figures(line: Line) -> bool:
    """Up to three numbers, such as `40`, `1.`, `#3` or `6 x 6`."""
    return FIGURES.fullmatch(line.text.strip()[:LONGEST]) is not None


def goal_marks(line: Line) -> list[bool]:
    """For each grid that a heading names, whether it is the goal. `Goal    Start` gives [True, False]."""
    if len(line.raw) > 200 or not ROLE_HEADING.fullmatch(line.text) or re.search(r"\d\D+\d", line.text):
        return []
    return [bool(goal) for goal in ROLES.findall(line.text)]


def _shows_cells(text: str) -> bool:
    """Whether it has floor, as `AA..` has, or one label twice running, as `red red` has."""
    words = CELL.findall(ARROW.sub(" ", text))
    if not {".", "_", "__"}.isdisjoint(words) or re.search(r"\.\.|(?<!\S)\.\w", text):
        return True
    return any(a == b for cells in (words, re.split("[,;\t]+", text)) for a, b in pairwise(cells))


def is_prose(line: Line) -> bool:
    """Whether it reads as words, where there is no grid to compare it with: `Easy`, or `my first try`."""
    text = _text(line)
    if _is_remark(line):
        return True
    if not WORD.search(text) or _shows_cells(text):
        return False
    words = CELL.findall(ARROW.sub(" ", text))
    has_small_word = any(len(set(word)) > 2 and re.search("[a-z]{3}", word) for word in words)
    return bool(CAPITALISED.search(text)) or (has_small_word and len(words) > 1 and "/" not in text)


def _kind(char: str) -> str:
    """Capitals, small letters, digits and other scripts are kinds. Marks have none, nor has the floor 0."""
    if char == "0" or not char.isalnum():
        return ""
    if char.isdigit():
        return "digit"
    if char.isupper():
        return "capital"
    return "small" if char.islower() else "other"


def _loose_letters(word: str, neighbours: Sequence[str]) -> int:
    """How many of its letters touch no like letter, in the word or in the lines above and below it.

    Above `A..BC.`, the row `ADDBCE` has one, and the title `EXPERT` has six.
    """

    def touches(at: int, char: str) -> bool:
        around = word[max(0, at - 2) : at] + word[at + 1 : at + 3]  # two swapped keys part a piece by one
        return char in around or any(char in line[max(0, at - 1) : at + 2] for line in neighbours)

    return sum(char.isalpha() and not touches(at, char) for at, char in enumerate(word))


class RowStyle:
    """What the rows of a grid look like."""

    def __init__(self, rows: Iterable[Line]) -> None:
        texts = list(map(_text, rows))
        cells = [CELL.findall(text) for text in texts]
        self._characters = Counter("".join(texts))
        self._kinds = {"", *map(_kind, self._characters)}
        self._labels = {cell for row in cells for cell in row}
        self._length = median_high(map(len, texts))
        self._count = median_high(map(len, cells))  # 1 where nothing separates the cells
        self._longest = max(map(len, self._labels), default=0)

    def skips(self, line: Line, neighbours: Iterable[Line]) -> bool:
        if _is_remark(line):
            return True
        text = _text(line)
        if is_figures(line):
            return self._is_number_or_size(text)
        return LETTERS.search(text) is not None and self._is_title(text, list(map(_text, neighbours)))

    def _is_number_or_size(self, text: str) -> bool:
        """Beside rows of letters, figures are no row, unless they are all floor or just as wide as one."""
        is_as_wide = (len(text), len(CELL.findall(text))) == (self._length, self._count) and "x" not in text
        return "digit" not in self._kinds and text.strip("0 ,;") != "" and not is_as_wide

    def _is_title(self, text: str, neighbours: Sequence[str]) -> bool:
        """Whether no slip could have made it of a row: no wrong key, missed separator or missed line end."""
        cells = CELL.findall(text)
        if _shows_cells(text) and not CAPITALISED.search(text):
            return False
        is_mostly_labels = 2 * sum(cell in self._labels for cell in cells) > len(cells)
        if is_mostly_labels or self._contains_whole_row(cells, neighbours):
            return False
        if self._is_phrase(cells):
            return True
        if self._count > 1:
            return self._is_title_of_spaced_rows(text, cells)
        return self._is_title_of_unspaced_rows(text, neighbours)

    def _is_phrase(self, cells: Sequence[str]) -> bool:
        """Such as `Level 3`: a capitalised word that is no label, and more, but not one for each cell."""
        if len(cells) < 2 or not CAPITALISED.match(cells[0]) or cells[0] in self._labels:
            return False
        return len(cells) != self._count or cells[1].isdigit()

    def _is_title_of_spaced_rows(self, text: str, cells: Sequence[str]) -> bool:
        if len(cells) == 1 and len(text) == self._count and not is_prose(Line(0, text)):
            return False  # a row without its spaces
        has_long_word = max(map(len, cells)) > 2 * self._longest + 1  # longer than two labels run together
        return has_long_word or self._count_foreign(text) > 1

    def _is_title_of_unspaced_rows(self, text: str, neighbours: Sequence[str]) -> bool:
        loose = _loose_letters(text, neighbours)
        is_like_two_rows = 0 <= len(text) - 2 * self._length <= 1 and self._count_foreign(text) < 2
        if loose < 2 or is_like_two_rows:
            return False
        if len(text) > self._length + 1 or (loose > 2 and self._are_vehicles(text)):
            return True
        is_like_a_row = abs(len(text) - self._length) <= 1 and text.isascii() and " " not in text
        return self._count_foreign(text) > 1 and (not is_like_a_row or bool(CAPITALISED.match(text)))

    def _are_vehicles(self, text: str) -> bool:
        """Whether the rows are as wide as Rush Hour's, with no lone label. A slip leaves two at most."""
        labels = [char for char in self._characters if char.isalnum() and char != "x"]
        is_wide = self._longest >= 6  # a frame does not count
        return is_wide and bool(labels) and all(self._characters[char] > 1 or char in text for char in labels)

    def _count_foreign(self, text: str) -> int:
        """Characters of a kind that no row has. `o` and `x` may be floor and a wall in any grid."""
        foreign = sum(_kind(char) not in self._kinds and char not in "ox" for char in text)
        return foreign + 1 if " " in text and self._count == 1 else foreign

    def _contains_whole_row(self, cells: Sequence[str], neighbours: Sequence[str]) -> bool:
        """As `AABBCC first` does, or `a: 1 2 3` beside rows of three numbers."""
        if self._count == 1:
            words = (cell for cell in cells if len(cell) == self._length and not self._count_foreign(cell))
            return any(2 * _loose_letters(word, neighbours) <= len(word) for word in words)
        fitting = [len(cell) <= self._longest and not self._count_foreign(cell) for cell in cells]
        is_numbered_title = len(cells) == 2 and CAPITALISED.match(cells[0]) and cells[1].isdigit()
        return not is_numbered_title and any(
            fits and len(list(run)) >= self._count for fits, run in groupby(fitting)
        )
