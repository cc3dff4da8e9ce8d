"""Klotski as nine hex digits, less trailing zeros, with a code on each line.

    1A9BF0C

The first digit is the cell of the 2×2. Then two bits stand for each further item in reading order: 0 for a
gap, 1 for a wide domino, 2 for a tall one and 3 for a single.
"""

import re
from collections.abc import Iterator
from itertools import product
from string import hexdigits

from ...core.board import fresh_labels
from ...errors import Problem, PuzzleError, error_at
from ...support.messages import cell_name, gettext
from ..choices import asking
from ..drafting import Block, empty_reading, lay_out
from ..goals import aim_klotski
from ..options import ReadOptions
from ..reading import Outcome, Reading
from ..sheet import KLOTSKI_SIZE, gap_count
from ..source import Source, each
from ..text import Line
from .one_per_line import puzzles_and_words, sample

NAME = "klotski-code"
DIGITS = 9
CODE = re.compile(r"""\s*["']?(?:0x)?([0-9A-Fa-f]{1,9})["']?[\s,;]*""")
GAP = 0
SIZES = {1: (1, 2), 2: (2, 1), 3: (1, 1)}
HEIGHT, WIDTH = KLOTSKI_SIZE


def recognises(source: Source) -> bool:
    """Most lines decode to boards with two gaps, which the rows of a grid do not; or a code stands alone."""
    lines = sample(source.filled, _resembles_code, 50)
    if len(lines) > 1 and not CODE.fullmatch(lines[0].text):
        del lines[0]
    if not lines:
        return False
    found = CODE.fullmatch(lines[0].text)
    code = found[1] if found else ""
    if code.isalpha() or (len(lines) == 1 and _could_be_tiles(code)):
        return False
    if len(source.filled) == 1 and len(code) > 4 and not code.isdigit():
        return True
    return 2 * sum(map(_is_whole_code, lines)) > len(lines)


def read(source: Source) -> Iterator[Outcome]:
    options = source.options
    lines, words = puzzles_and_words(source.filled, _resembles_code)
    return each(lines, lambda line: words.beside_assumed_goal(read_line(line, options), options))


def read_line(line: Line, options: ReadOptions) -> Reading:
    found = CODE.fullmatch(line.text)
    if not found:
        raise error_at(*line.spot(), gettext("A Klotski code is up to nine hex digits, such as 1A9BF0C."))
    reading = empty_reading("blocks", HEIGHT, WIDTH, line.spot(), gettext("a Klotski code"))
    reading.draft.metric = "move"
    lay_out(reading, "start", _decode(line.cut(*found.span(1))))
    reading = aim_klotski(reading)
    if gap_count(reading.draft.start) == 2 or len(found[1]) == DIGITS or options.format:
        return reading
    message = gettext("This code is short of nine digits and leaves more than two gaps: it may be cut off.")
    return asking(reading, Problem(message))


def _resembles_code(line: Line) -> bool:
    """A code; or five or more hex digits among at most two other characters, as in `1A9BFOC`."""
    if CODE.fullmatch(line.text):
        return True
    text = line.text.strip()
    count = sum(char in hexdigits for char in text)
    return count >= 5 and len(text) - count <= 2


def _could_be_tiles(code: str) -> bool:
    """As the digits of an 8-puzzle are: all different, but for a slip or two."""
    return code.isdigit() and len(set(code)) >= len(code) - 2


def _is_whole_code(line: Line) -> bool:
    try:
        return not read_line(line, ReadOptions()).faults
    except PuzzleError:
        return False


def _items(code: Line) -> Iterator[tuple[int, int]]:
    """Each item after the 2×2, with the index of its digit. `1A` begins with (2, 1) twice."""
    for at, digit in enumerate(code.raw[1:], 1):
        for item in divmod(int(digit, 16), 4):
            yield item, at


def _decode(code: Line) -> list[Block]:
    labels = fresh_labels()
    top, left = divmod(int(code.raw[0], 16), WIDTH)
    if left == WIDTH - 1:
        message = gettext("This is no Klotski code: its 2×2 would hang over the right edge.")
        raise error_at(*code.spot(0), message)
    blocks = [Block(next(labels), top, left, 2, 2, code.spot(0))]
    unfilled = set(product(range(HEIGHT), range(WIDTH))).difference(blocks[0].cells())
    for item, at in _items(code):
        if item == GAP:
            if unfilled:
                unfilled.remove(min(unfilled))
            continue
        if not unfilled:
            message = gettext("This is no Klotski code: it has more pieces than the board holds.")
            raise error_at(*code.spot(at), message)
        corner = min(unfilled)
        block = Block(next(labels), *corner, *SIZES[item], code.spot(at))
        cells = block.cells()
        if not unfilled.issuperset(cells):
            cell = cell_name(corner)
            message = gettext("This is no Klotski code: a domino does not fit at {cell}.", cell=cell)
            raise error_at(*code.spot(at), message)
        unfilled.difference_update(cells)
        blocks.append(block)
    return blocks
