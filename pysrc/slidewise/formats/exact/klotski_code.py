"""Klotski as nine hex digits: the cell of the 2×2, then two bits for each further item in reading order."""

import re
from collections.abc import Iterator

from ...core.board import fresh_labels
from ...errors import Problem, PuzzleError, error_at
from ...support.messages import cell_name
from ..choices import asking
from ..drafting import Block, empty_reading, lay_out
from ..goals import aim_klotski
from ..options import ReadOptions
from ..reading import Outcome, Reading
from ..sheet import KLOTSKI_SIZE, gap_count
from ..source import Source, each
from ..text import Line, title_from

NAME = "klotski-code"
CODE = re.compile(r"""\s*["']?(?:0x)?([0-9A-Fa-f]{1,9})["']?[\s,;]*""")
ITEMS = 16
SIZES = {1: (1, 2), 2: (2, 1), 3: (1, 1)}
HEIGHT, WIDTH = KLOTSKI_SIZE


def _codes(lines: list[Line]) -> list[Line]:
    return lines[1:] if len(lines) > 1 and not CODE.fullmatch(lines[0].text) else lines


def _is_classic(line: Line) -> bool:
    try:
        return not read_line(line, ReadOptions()).faults
    except PuzzleError:
        return False


def recognises(source: Source) -> bool:
    """Not a word, or the digits of an 8-puzzle. The rows of a grid do not decode to boards with two gaps."""
    lines = _codes(source.filled)[:50]
    code = found[1] if (found := CODE.fullmatch(lines[0].text)) else ""
    if code.isalpha() or (code.isdigit() and len(set(code)) >= len(code) - 2 and len(lines) == 1):
        return False
    alone = len(source.filled) == 1 and len(code) > 4 and not code.isdigit()
    return alone or 2 * sum(map(_is_classic, lines)) > len(lines)


def read_line(line: Line, options: ReadOptions) -> Reading:
    found = CODE.fullmatch(line.text)
    if not found:
        raise error_at(*line.spot(), "A Klotski code is up to nine hex digits, such as 1A9BF0C.")
    code, labels = int(found[1].ljust(9, "0"), 16), fresh_labels()
    top, left = divmod(code >> 2 * ITEMS, WIDTH)
    if left == WIDTH - 1:
        raise error_at(
            *line.spot(found.start(1)), "This is no Klotski code: its 2×2 would hang over the right edge."
        )
    blocks = [Block(next(labels), top, left, 2, 2, line.spot(found.start(1)))]
    free = [
        (row, col)
        for row in range(HEIGHT)
        for col in range(WIDTH)
        if not (0 <= row - top < 2 > col - left >= 0)
    ]
    for index in range(ITEMS):
        item, spot = code >> 2 * (ITEMS - 1 - index) & 3, line.spot(found.start(1) + 1 + index // 2)
        if not item:
            del free[:1]
            continue
        if not free:
            raise error_at(*spot, "This is no Klotski code: it has more pieces than the board holds.")
        (row, col), (height, width) = free[0], SIZES[item]
        cells = {(row, col), (row + height - 1, col + width - 1)}
        if not cells.issubset(free):
            raise error_at(
                *spot, f"This is no Klotski code: a domino does not fit at {cell_name((row, col))}."
            )
        free = [cell for cell in free if cell not in cells]
        blocks.append(Block(next(labels), row, col, height, width, spot))
    reading = empty_reading("blocks", HEIGHT, WIDTH, line.spot(), "a Klotski code")
    reading.draft.metric = "move"
    lay_out(reading, "start", blocks)
    reading = aim_klotski(reading)
    if gap_count(reading.draft.start) == 2 or len(found[1]) == 9 or options.format:
        return reading
    return asking(
        reading,
        Problem("This code is short of nine digits and leaves more than two gaps: it may be cut off."),
    )


def read(source: Source) -> Iterator[Outcome]:
    lines = _codes(source.filled)
    for reading in each(lines, lambda line: read_line(line, source.options)):
        if isinstance(reading, Reading) and len(lines) == 1 < len(source.filled):
            reading.draft.name = title_from(source.filled[0])
        yield reading
