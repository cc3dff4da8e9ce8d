"""What to call the place where a piece stands."""

from collections.abc import Sequence

from ..core.board import ACROSS, UPRIGHT, Board, Piece
from ..core.rules import Rules
from ..support.messages import N_, gettext

# By the edge or the centre that the piece touches: first up and down, then across.
PLACES = {
    ("top", "left"): N_("the top left"),
    ("top", "centre"): N_("the top centre"),
    ("top", "right"): N_("the top right"),
    ("bottom", "left"): N_("the bottom left"),
    ("bottom", "centre"): N_("the bottom centre"),
    ("bottom", "right"): N_("the bottom right"),
    ("top", None): N_("the top of {columns}"),
    ("bottom", None): N_("the bottom of {columns}"),
    (None, "left"): N_("the left of {rows}"),
    (None, "centre"): N_("the centre of {rows}"),
    (None, "right"): N_("the right of {rows}"),
    (None, None): N_("{rows}, {columns}"),
}
ENDS_OF_LANES = {
    "top": N_("the top"),
    "bottom": N_("the bottom"),
    "left": N_("the left edge"),
    "right": N_("the right edge"),
}


def place_name(piece: Piece, rules: Rules) -> str:
    """A piece that keeps to a lane needs only its place along that."""
    board, (top, left), (height, width) = rules.puzzle.start, piece.corner, piece.size
    upright = _edge(top, height, board.height, "top", "bottom")
    across = _edge(left, width, board.width, "left", "right")
    rows, columns = _rows(top, height), _columns(left, width)
    if rules.directions(piece) == UPRIGHT:
        return gettext(ENDS_OF_LANES[upright]) if upright else rows
    if rules.directions(piece) == ACROSS:
        return gettext(ENDS_OF_LANES[across]) if across else columns
    if not across and 2 * left + width == board.width:
        across = "centre"
    return gettext(PLACES[upright, across], rows=rows, columns=columns)


def line_name(tiles: Sequence[Piece], board: Board) -> str:
    row, col = tiles[0].corner
    if row == tiles[-1].corner[0]:
        edges = {0: gettext("the top row"), board.height - 1: gettext("the bottom row")}
        return edges.get(row) or _rows(row, 1)
    edges = {0: gettext("the left column"), board.width - 1: gettext("the right column")}
    return edges.get(col) or _columns(col, 1)


def _edge(first: int, size: int, side: int, low: str, high: str) -> str | None:
    """None for a piece that touches neither edge, or both."""
    at_low, at_high = first == 0, first + size == side
    if at_low == at_high:
        return None
    return low if at_low else high


def _rows(first: int, count: int) -> str:
    if count == 1:
        return gettext("row {row}", row=first + 1)
    return gettext("rows {first}–{last}", first=first + 1, last=first + count)


def _columns(first: int, count: int) -> str:
    if count == 1:
        return gettext("column {column}", column=first + 1)
    return gettext("columns {first}–{last}", first=first + 1, last=first + count)
