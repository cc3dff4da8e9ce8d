"""Moves among tiles with one gap, which need name only a direction or only the tile: `R2DLU3`, or `5 8`."""

import re
from collections.abc import Collection, Sequence
from functools import partial
from itertools import product, takewhile

from ...core.board import SHIFTS
from ...core.moves import Move
from ...core.position import IllegalMove, Position
from ...core.puzzle import Puzzle
from ...core.replay import replay
from ...core.tiles import has_single_gap
from ...support.messages import N_, gettext
from ..text import Line
from .parsed import Parsed, best_fit, check_count
from .remarks import after_lead_in, is_remark
from .scanner import ARROWS, DIRECTION, Scanner, expanded

OPPOSITES = str.maketrans("UDLR", "DURL")
NOTATIONS = ("gap", "tile", "runs")  # the first gives the gap's directions, and the others the tiles'
HEADING = re.compile(r"(?i)^\W*(?:(?:tile )?moves|solution|answer|path|steps|directions)[*_]*(?: ?[:=]|\W*$)")
COUNTER = re.compile(r"(?i)\W*(?:(?:move|step) )?(\d+)[.):][*_]*(?=\s)")
COUNT_AFTER = re.compile(r"\(\d+ (?:moves|steps)\)\W*$")
GAP_WORDS = {"gap", "blank", "empty", "space", "hole"}
FILLERS = {"move", "slide", "the", "tile", "then", "and", *GAP_WORDS}
DIRECTION_WORD = re.compile(rf"(?i)\b(?:{DIRECTION})\b")
RUNS = re.compile(r"(?:[UDLR](?:[1-9]\d?)?)+")


def _into_gap(direction: str, position: Position) -> Move:
    board = position.board
    owners = board.owners()
    cells = product(range(board.height), range(board.width))
    row, col = next(cell for cell in cells if cell not in owners and cell not in board.walls)
    down, right = SHIFTS[direction]
    if label := owners.get((row - down, col - right)):
        return Move(label, direction)
    messages = {
        "U": N_("No tile can move up into the gap."),
        "D": N_("No tile can move down into the gap."),
        "L": N_("No tile can move left into the gap."),
        "R": N_("No tile can move right into the gap."),
    }
    raise IllegalMove(gettext(messages[direction]), (), ((row, col),))


def _move_of(label: str, position: Position) -> Move:
    if path := max(position.routes(label).values(), default=""):
        return Move(label, path)
    message = gettext("Tile {label} is not beside the gap.", label=label)
    raise IllegalMove(message, (label,), position.board.by_label[label].cells)


def _without_counters(texts: list[str]) -> list[str]:
    """`1. up`, `2. left` become `up`, `left`."""
    counters = [COUNTER.match(text) for text in texts]
    if all(found and found[1] == str(count) for count, found in enumerate(counters, 1)):
        return [text[found.end() :] for text, found in zip(texts, counters, strict=True) if found]
    return texts


def _words(texts: Sequence[str]) -> list[str] | None:
    """The words that could be moves, with arrows as letters. None if arrows do more than part the words."""
    found = (word for text in texts for word in re.findall(r"[^\W_]+|[-+]\d", text))
    words = [word for word in found if word.lower() not in FILLERS]
    arrows = [ARROWS[char] for text in texts for char in text if char in ARROWS]
    if not words:
        return arrows
    return words if arrows in ([], ["R"] * (len(words) - 1)) else None


def directions_in(texts: Sequence[str]) -> str | None:
    """For `R2 d, left`, it is "RRDL". None unless the lines hold only directions, perhaps under a count."""
    words = _words(texts)
    if words and len(texts) > 1 and texts[0].strip().isdigit():
        words = words[1:]
    letters = DIRECTION_WORD.sub(lambda word: word[0][0], " ".join(words or [])).upper().replace(" ", "")
    return expanded(letters) if RUNS.fullmatch(letters) else None


def _is_list(line: Line, labels: Collection[str]) -> bool:
    words = _words([COUNT_AFTER.sub("", HEADING.sub("", line.text))]) or []
    return bool(words) and (
        directions_in([" ".join(words)]) is not None or all(word in labels for word in words)
    )


def _texts(lines: Sequence[Line], scanner: Scanner) -> tuple[list[str], list[int]]:
    """The lines of the list itself, and the numbers of the remarks before and after it."""

    def is_skipped(line: Line) -> bool:
        if _is_list(line, scanner.labels) or COUNTER.match(line.text):
            return False
        start = after_lead_in(line.text, scanner)
        return is_remark(line, scanner) and not (start and _is_list(line.cut(start), scanner.labels))

    before = list(takewhile(is_skipped, lines))
    after = list(takewhile(is_skipped, reversed(lines[len(before) :])))
    texts = [line.text for line in lines[len(before) : len(lines) - len(after)]]
    if texts:
        lead = None if COUNTER.match(texts[0]) and len(texts) > 1 else after_lead_in(texts[0], scanner)
        texts[0] = texts[0][lead:]
        texts[-1] = COUNT_AFTER.sub("", texts[-1])
    return [text for text in texts if text.strip()], [line.number for line in before + after]


def _readings(directions: str, texts: Sequence[str], notation: str | None) -> dict[str, str]:
    """For each notation that the text could be in, the way that the tiles go. The likelier comes first."""
    said = set(re.findall("[a-z]+", " ".join(texts).lower()))
    has_counts = any(re.search(r"(?i)[udlr]\d", text) for text in texts)
    tiles = {"runs" if has_counts or notation == "runs" else "tile": directions}
    gap = {"gap": directions.translate(OPPOSITES)}
    if notation == "gap" or (not notation and said & GAP_WORDS):
        return gap
    if notation or "tile" in said:
        return tiles
    return tiles | gap if has_counts else gap | tiles


def _by_directions(directions: str, texts: Sequence[str], puzzle: Puzzle, notation: str | None) -> Parsed:
    check_count(len(directions))
    candidates = [
        Parsed(name, [partial(_into_gap, letter) for letter in letters])
        for name, letters in _readings(directions, texts, notation).items()
    ]
    return best_fit(candidates, puzzle)


def read(lines: Sequence[Line], puzzle: Puzzle, notation: str | None) -> Parsed | None:
    """None unless the board has one gap, and the text is such a list."""
    if not has_single_gap(puzzle.start):
        return None
    labels = puzzle.start.by_label.keys()
    typed, skipped = _texts(lines, Scanner.of(puzzle))
    texts = _without_counters(typed)
    if directions := directions_in(texts):
        parsed = _by_directions(directions, texts, puzzle, notation)
        # Among lettered tiles, `DL` may be tile D going left.
        if notation or labels.isdisjoint("UDLR") or replay(puzzle, parsed.moves).position.is_solved:
            return parsed._replace(skipped=skipped)
    words = _words(texts) or []
    is_one_list = (
        len(texts) in (1, len(words)) or len(typed) < len(lines) or texts != [line.text for line in lines]
    )
    if is_one_list and words and labels >= set(words) and all(map(str.isdigit, words)):
        return Parsed("numbers", [partial(_move_of, word) for word in words], skipped)
    return None
