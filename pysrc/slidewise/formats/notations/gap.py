"""Moves among tiles with one gap, which need name only the way or only the tile."""

import re
from collections.abc import Sequence
from functools import partial

from ...core.board import SHIFTS, Cell
from ...core.moves import DIRECTION_WORDS, Move
from ...core.position import IllegalMove, Position
from ...core.puzzle import Puzzle
from ...core.replay import DeferredMove, replay
from ...support.limits import MAX_MOVES
from ..text import Line
from .labelled import ARROWS

OPPOSITES = str.maketrans("UDLR", "DURL")
WORDS = {word: letter for letter, word in DIRECTION_WORDS.items()}
NOTATIONS = ("gap", "tile")  # whose direction is given
HEADING = re.compile(r"(?i)^\W*(?:(?:tile )?moves|solution|answer|path|steps|directions)[*_]*(?: ?[:=]|\W*$)")
COUNTER = re.compile(r"(?i)\W*(?:(?:move|step) )?(\d+)[.):][*_]*(?=\s)")
GAP_WORDS = {"gap", "blank", "empty", "space", "hole"}
FILLERS = {"move", "slide", "the", "tile", "then", "and", *GAP_WORDS}


def _gap(position: Position) -> Cell:
    board = position.board
    taken = board.owners().keys() | board.walls
    return next(
        (row, col) for row in range(board.height) for col in range(board.width) if (row, col) not in taken
    )


def _into_gap(direction: str, position: Position) -> Move:
    (row, col), (down, right) = _gap(position), SHIFTS[direction]
    if label := position.board.owners().get((row - down, col - right)):
        return Move(label, direction)
    raise IllegalMove(f"No tile can move {DIRECTION_WORDS[direction]} into the gap.", (), ((row, col),))


def _tile(label: str, position: Position) -> Move:
    if path := max(position.routes(label).values(), default=""):
        return Move(label, path)
    raise IllegalMove(f"Tile {label} is not beside the gap.", (label,), position.board.by_label[label].cells)


def _texts(lines: Sequence[Line]) -> list[str]:
    """Without a heading, or the numbers of a numbered list."""
    texts = [
        text for text in (HEADING.sub("", lines[0].text), *(line.text for line in lines[1:])) if text.strip()
    ]
    counters = [COUNTER.match(text) for text in texts]
    if all(found and found[1] == str(number) for number, found in enumerate(counters, 1)):
        return [text[found.end() :] for text, found in zip(texts, counters, strict=True) if found]
    return texts


def read(
    lines: Sequence[Line], puzzle: Puzzle, notation: str | None
) -> tuple[str, list[DeferredMove]] | None:
    """None unless the text is such a list, perhaps beneath its length."""
    board = puzzle.start
    one_gap = len(board.pieces) + len(board.walls) + 1 == board.height * board.width
    if not one_gap or any(len(piece.cells) > 1 for piece in board.pieces):
        return None
    texts = _texts(lines)
    found = [word for text in texts for word in re.findall(r"[^\W_]+|[-+]\d", text)]
    words = [word for word in found if word.lower() not in FILLERS]
    arrows = [ARROWS[char] for text in texts for char in text if char in ARROWS]
    if words and arrows not in ([], ["R"] * (len(words) - 1)):  # they do more than part the moves
        return None
    listed = words[len(texts) > 1 and texts[0].strip().isdigit() :] or arrows * (not words)
    ways = "".join(WORDS.get(word.lower(), word.upper()) for word in listed)
    if re.fullmatch("[UDLR]+", ways) and (notation or board.by_label.keys().isdisjoint("UDLR")):
        said = {word.lower() for word in found}
        notation = notation or ("gap" if said & GAP_WORDS else "tile" if "tile" in said else None)
        readings: dict[str, list[DeferredMove]] = {
            name: [partial(_into_gap, way) for way in each[: MAX_MOVES + 1]]
            for name, each in (("gap", ways.translate(OPPOSITES)), ("tile", ways))
        }

        def fit(name: str) -> tuple[bool, bool]:
            played = replay(puzzle, readings[name])
            return played.position.is_solved, played.fault is None

        # They are usually the gap's directions, and sometimes the tile's.
        notation = notation or ("gap" if len(ways) > MAX_MOVES else max(readings, key=fit))
        return notation, readings[notation]
    in_one_list = len(texts) == 1 or len(texts) == len(words) or texts != [line.text for line in lines]
    if in_one_list and words and board.by_label.keys() >= set(words) and all(map(str.isdigit, words)):
        return "numbers", [partial(_tile, word) for word in words]
    return None
