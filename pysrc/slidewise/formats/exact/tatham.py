"""The game IDs of Simon Tatham's Slide: `WxH:cells,x,y`, with the goal of the main block last."""

import re
from collections.abc import Iterator

from ...core.board import EMPTY, WALL, Piece, fresh_labels, pieces_in
from ...errors import error_at
from ..drafting import empty_reading
from ..reading import Outcome, Reading
from ..source import Source, each
from ..text import Line

NAME = "tatham"
GAME = re.compile(
    r"\s*(?:\S*#)?(\d{1,9})x(\d{1,9})(?:[mu]\d*)?:([wemadf0-9]+),(\d{1,9}),(\d{1,9})(?:,\d+)?\s*"
)
RUN = re.compile(r"(f?)([wemad])(\d{0,9})|.")


def recognises(source: Source) -> bool:
    return any(GAME.fullmatch(line.text) for line in source.filled[:2])


def _read_line(line: Line) -> Reading:
    if not (game := GAME.fullmatch(line.text)):
        raise error_at(*line.spot(), "A Slide game ID is written as WxH:cells,x,y.")
    width, height = int(game[1]), int(game[2])
    reading = empty_reading("blocks", height, width, line.spot(), "a Slide game ID")
    cells: list[str] = []
    gates, labels = set[int](), fresh_labels("X")
    for run in RUN.finditer(line.text, *game.span(3)):
        gate, kind, count, spot = run[1], run[2], int(run[3] or 1), line.spot(run.start())
        if not kind or (kind == "d" and not (0 < count <= len(cells) and cells[-count] not in (EMPTY, WALL))):
            raise error_at(*spot, "This part of the game ID is no cell, or joins no piece.")
        count, joined = (1, cells[-count]) if kind == "d" else (count, "")
        if len(cells) + count > height * width:
            raise error_at(*spot, f"The game ID has more cells than its {height}×{width} board.")
        gates.update(range(len(cells), len(cells) + count * bool(gate)))
        cells += [
            {"w": WALL, "e": EMPTY, "m": "X", "d": joined}.get(kind) or next(labels) for _ in range(count)
        ]
    if len(cells) < height * width or "X" not in cells:
        raise error_at(
            *line.spot(), f"The game ID needs {height * width} cells, and a main block among them."
        )
    reading.draft.start = [cells[at : at + width] for at in range(0, len(cells), width)]
    reading.draft.gates = frozenset(divmod(at, width) for at in gates)
    reading.draft.match, reading.draft.metric = "label", "move"
    (main,) = (piece for piece in pieces_in(reading.draft.start) if piece.label == "X")
    goal = Piece("X", main.cells).shifted(int(game[5]) - main.cells[0][0], int(game[4]) - main.cells[0][1])
    if not all(map(reading.draft.board().holds, goal.cells)):
        raise error_at(*line.spot(game.start(4)), "The main block's goal is off the board.")
    reading.draft.set_goal([goal])
    return reading


def read(source: Source) -> Iterator[Outcome]:
    lines = source.filled
    return each(lines[1:] if len(lines) > 1 and ":" not in lines[0].text else lines, _read_line)
