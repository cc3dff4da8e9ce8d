"""The usual goals of numbered or lettered tiles."""

from .board import Board, Cell, Piece

TILE_GOALS = {
    "gap-last": "ascending order, gap last",
    "gap-first": "ascending order, gap first",
    "spiral": "a clockwise spiral",
}


def _spiral(rows: list[list[Cell]]) -> list[Cell]:
    cells = []
    while rows:
        cells += rows[0]
        rows = [list(column) for column in zip(*rows[1:], strict=True)][::-1]
    return cells


def tile_goal(board: Board, name: str) -> tuple[Piece, ...]:
    rows = [[(row, col) for col in range(board.width)] for row in range(board.height)]
    cells = _spiral(rows) if name == "spiral" else [cell for row in rows for cell in row]
    floor = [cell for cell in cells if cell not in board.walls]
    labels = sorted(
        board.by_label,
        key=lambda label: int(label) if label.lstrip("+-").isdecimal() else ord(label.lower()[0]),
    )
    places = floor[len(floor) - len(labels) :] if name == "gap-first" else floor
    return tuple(Piece(label, (cell,)) for cell, label in sorted(zip(places, labels, strict=False)))
