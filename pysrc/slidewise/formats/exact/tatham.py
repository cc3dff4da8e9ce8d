"""The game IDs of Simon Tatham's Slide, one on each line: `WxH:cells,x,y`.

    3x2:mae4,2,1

The cells are in reading order: `w` is a wall, `e` floor, `m` the first cell of the main block and `a` that of
another, each with an optional count. `d3` is a cell of the same block as the cell three before it. An `f`
before any of them makes it a gate. The main block's first cell must get to x, y.
"""

import re
from collections.abc import Iterator

from ...core.board import EMPTY, WALL, Cell, Piece, fresh_labels
from ...errors import error_at
from ...support.messages import gettext, size_name
from ..drafting import empty_reading
from ..reading import Outcome, Reading, Spot
from ..source import Source, each
from ..text import Line
from .one_per_line import puzzles_and_words, sample

NAME = "tatham"
TARGET = "X"
GAME = re.compile(
    r"""\s*(?:\S*\#)?  # a link's address
    (?P<width>\d{1,9})x(?P<height>\d{1,9})(?:[mu]\d*)?  # with the limit on moves that made the game
    :(?P<cells>[wemadf0-9]+),(?P<x>\d{1,9}),(?P<y>\d{1,9})
    (?P<claimed_moves>,\d+)?\s*""",
    re.VERBOSE,
)
PART_OF_GAME = re.compile(r"\dx\d\S{5}|[wemad]\d{0,9},\d{1,9},\d")
RUN = re.compile(r"(?P<gate>f?)(?P<kind>[wemad])(?P<number>\d{0,9})|.")
LABELS = {"w": WALL, "e": EMPTY, "m": TARGET}


def recognises(source: Source) -> bool:
    return any(GAME.fullmatch(line.text) for line in sample(source.filled, _resembles_game, 4))


def read(source: Source) -> Iterator[Outcome]:
    lines, words = puzzles_and_words(source.filled, _resembles_game)
    return each(lines, lambda line: words.beside_stated_goal(_read_line(line)))


def _resembles_game(line: Line) -> bool:
    """It begins as a game ID does, or ends as one."""
    return PART_OF_GAME.search(line.text) is not None


def _read_line(line: Line) -> Reading:
    game = GAME.fullmatch(line.text)
    if not game:
        raise error_at(*line.spot(), gettext("A Slide game ID is written as WxH:cells,x,y."))
    height, width = int(game["height"]), int(game["width"])
    reading = empty_reading("blocks", height, width, line.spot(), gettext("a Slide game ID"))
    cells, gates = _decode(line.cut(*game.span("cells")), height, width)
    if len(cells) < height * width or TARGET not in cells:
        message = gettext(
            "The game ID needs {cells} cells, and a main block among them.", cells=height * width
        )
        raise error_at(*line.spot(), message)
    reading = reading.varied(
        start=[cells[at : at + width] for at in range(0, len(cells), width)],
        gates=frozenset(divmod(at, width) for at in gates),
        match="label",
        metric="move",
    )
    _set_goal(reading, (int(game["y"]), int(game["x"])), line.spot(game.start("x")))
    if game["claimed_moves"]:
        reading.note.ignored.append(gettext("the count of moves"))
    return reading


def _decode(code: Line, height: int, width: int) -> tuple[list[str], set[int]]:
    """The label of each cell in reading order, and the indexes of the gates."""
    cells: list[str] = []
    gates: set[int] = set()
    spare = fresh_labels([TARGET])
    for run in RUN.finditer(code.text):
        spot = code.spot(run.start())
        kind = run["kind"]
        number = int(run["number"] or 1)
        if not kind or (kind == "d" and not _joins_block(cells, number)):
            raise error_at(*spot, gettext("This part of the game ID is no cell, or joins no piece."))
        count = 1 if kind == "d" else number
        if len(cells) + count > height * width:
            size = size_name(height, width)
            raise error_at(*spot, gettext("The game ID has more cells than its {size} board.", size=size))
        if run["gate"]:
            gates.update(range(len(cells), len(cells) + count))
        if kind == "d":
            cells.append(cells[-number])
        elif kind == "a":
            cells += [next(spare) for _ in range(count)]
        else:
            cells += [LABELS[kind]] * count
    return cells, gates


def _joins_block(cells: list[str], distance: int) -> bool:
    return 0 < distance <= len(cells) and cells[-distance] not in (EMPTY, WALL)


def _set_goal(reading: Reading, first_cell: Cell, spot: Spot) -> None:
    board = reading.draft.board()
    target = board.by_label[TARGET]
    row, col = target.cells[0]
    goal = Piece(TARGET, target.cells).shifted(first_cell[0] - row, first_cell[1] - col)
    if not all(map(board.holds, goal.cells)):
        raise error_at(*spot, gettext("The main block's goal is off the board."))
    reading.draft.set_goal([goal])
