"""Takes a drawn frame off a grid. A gap in the frame marks the exit."""

import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import mode
from typing import NamedTuple

from ...sheet import Gap, Sheet
from ...text import Line, Token
from .cells import Cells, cells_of, drawn_with_blanks

UPRIGHTS = "|│┃║"
BOX = "\u2500-\u257f"
RULE_CHARACTERS = re.compile(rf"[-+=_:|.'`/\\*^vV {BOX}]+")
# What no row has: a post or a double line, a box-drawing character, or the rule under Markdown's header.
RULE_SIGN = re.compile(rf"[+=].*[-+=]|-.*\+|(?![{UPRIGHTS}])[{BOX}]|\| ?:?--+:? ?\|.*---|\|:?-:?\|:?-")
POINTER = re.compile(r"\s*+(?:[-=]*>+|→|<+[-=]*|←)?\s*+(?:exit|out)?\s*+", re.IGNORECASE)
PLAIN_UPRIGHTS = str.maketrans(UPRIGHTS, "|" * len(UPRIGHTS))


class Sides(NamedTuple):
    """The character with which a frame's sides are drawn, and their indexes in a line."""

    mark: str
    left: int
    right: int

    @property
    def is_ring(self) -> bool:
        return self.mark != "|"


def is_rule(line: Line, uprights: int = 0) -> bool:
    """A horizontal line, among rows with so many uprights. Dashes alone may also be a row of empty cells."""
    text = line.text.strip()
    if not RULE_CHARACTERS.fullmatch(text) or text.count(".") > 2:
        return False
    if RULE_SIGN.search(text):
        return True
    fewest = 3 if text[0] in UPRIGHTS else 1  # `|--|` is a row, unless uprights part the cells too
    return uprights >= fewest and re.search("--|__", text) is not None


def _ring_mark(lines: Sequence[Line]) -> str:
    """The `#` or `*` of a frame that is drawn with it all round, but for a gap of one or two cells."""
    texts = [line.text.strip() for line in lines]
    top, bottom, mark = texts[0], texts[-1], texts[0][:1]
    if len(texts) < 3 or len(top) < 4 or mark not in ("#", "*"):
        return ""
    step = 2 if top[1] == " " and bottom[1:2] == " " else 1
    border = top[::step] + bottom[::step] + "".join(text[:1] + text[-1:] for text in texts[1:-1])
    has_corners = top[-1] + bottom[:1] + bottom[-1:] == 3 * mark
    widest_gap = 2 if has_corners and len(texts) > 4 else 1
    return mark if len(border) - border.count(mark) <= widest_gap else ""


def _rules_and_rows(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    uprights = max(line.text.count("|") for line in lines)
    labels = {cell for line in lines if not is_rule(line, uprights) for cell in line.fields()}
    # Where `__` is the floor, `__ | __` is an empty row.
    rules = [line for line in lines if is_rule(line, 0 if labels.issuperset(line.fields()) else uprights)]
    rows = [line for line in lines if line not in rules]
    if rules == lines[1:2] and not lines[0].fields():  # Markdown's header, left empty
        return rules, rows[1:]
    return rules, rows


def _sides(rows: Sequence[Line], rules: Sequence[Line], mark: str) -> Sides | None:
    """Where most rows have them. If every row is open at one side, the rules tell."""
    closed = [row.text for row in rows if row.text.count(mark) > 1]
    has_upright = any("|" in line.text for line in (*rows, *rules))
    if not rows or not (2 * len(closed) >= len(rows) or (rules and has_upright)):
        return None
    if not closed:
        return Sides(
            mark, mode(rule.indentation for rule in rules), mode(len(r.text.rstrip()) - 1 for r in rules)
        )
    lefts = [text.index(mark) for text in closed if text.lstrip().startswith(mark)]
    if 2 * len(lefts) < len(closed):  # uprights between the cells, but none around them
        return None
    return Sides(mark, mode(lefts), mode(text.rfind(mark) for text in closed))


def _is_pointer(margin: str, sides: Sides) -> bool:
    """Nothing, an arrow or the word exit. In a ring, a dot may stand for the gap too."""
    return POINTER.fullmatch(margin.replace(".", " ", 1) if sides.is_ring else margin) is not None


def _inside_end(text: str, sides: Sides) -> tuple[int, bool]:
    """Where a row's cells end, and whether it is open there. A short row ends at its own upright."""
    last = text.rfind(sides.mark)
    is_closed = text.rstrip().endswith(sides.mark) and (text.count(sides.mark) > 1 or last > sides.left)
    if is_closed and not (sides.is_ring and last < sides.right):
        return last, False
    if text[sides.right : sides.right + 1] == sides.mark:
        return sides.right, False
    return (sides.right if _is_pointer(text[sides.right :], sides) else len(text.rstrip())), True


def _inside_start(row: Line, sides: Sides) -> tuple[int, bool]:
    start = sides.left + 1
    if row.text[sides.left : start] == sides.mark:
        return start, False
    return (start if _is_pointer(row.text[:start], sides) else row.indentation), True


def _gaps_in_rule(direction: str, rule: Line, first_row: Sequence[Token], sides: Sides) -> list[Gap]:
    openings = (" ", "^", "v", "V", ".") if sides.is_ring else (" ", "^", "v", "V")
    border = rule.text.ljust(sides.right + 1)
    indexes = [column - 1 - rule.offset for _, (_, column) in first_row]
    return [(direction, lane) for lane, at in enumerate(indexes) if border[at : at + 1] in openings]


def _between_posts(insides: Sequence[Line], rules: Sequence[Line]) -> Cells:
    """Where no uprights part the cells, the posts of `+---+---+` do."""
    posts = [at + rules[0].offset for at, char in enumerate(rules[0].text) if char == "+"] if rules else []
    if len(posts) < 4 or any("|" in line.text for line in insides):
        return []
    cells = [
        [line.cut(max(0, left + 1 - line.offset), right - line.offset) for left, right in pairwise(posts)]
        for line in insides
    ]
    rows = [[(cell.text.strip(), cell.spot()) for cell in row] for row in cells]
    words = [[text for text, _ in row if text] for row in rows]
    return rows if words == [line.text.split() for line in insides] else []


def unframed(lines: Sequence[Line]) -> Sheet:
    """The sheet within a frame of uprights and rules, or within a ring, if the lines have either."""
    plain = [line.saying(line.text.translate(PLAIN_UPRIGHTS)) for line in lines]
    ring = _ring_mark(plain)
    rules, rows = ([plain[0], plain[-1]], plain[1:-1]) if ring else _rules_and_rows(plain)
    sides = _sides(rows, rules, ring or "|")
    if not sides:
        cells = cells_of(rows)
        return Sheet(cells, (rows or plain)[0].spot(), drawn=drawn_with_blanks(rows, cells))
    insides, gaps = [], list[Gap]()
    for lane, row in enumerate(rows):
        end, is_open_right = _inside_end(row.text, sides)
        start, is_open_left = _inside_start(row, sides)
        gaps += [(side, lane) for side, is_open in (("R", is_open_right), ("L", is_open_left)) if is_open]
        insides.append(Line(row.number, row.text[start:end].ljust(end - start), row.offset + start))
    cells = _between_posts(insides, rules) or cells_of(insides, framed=True)
    for direction, line in (("U", plain[0]), ("D", plain[-1])):
        if line in rules and cells:
            gaps += _gaps_in_rule(direction, line, cells[0], sides)
    return Sheet(cells, rows[0].spot(), gaps=gaps)
