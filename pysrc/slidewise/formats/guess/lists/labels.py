"""What the pieces of a list are called, and which of them could be the target."""

import re
from collections.abc import Sequence

from ....core.board import ACROSS, MARKS, Piece, fresh_labels
from ....core.validation import label_fault
from ...sheet import exit_row
from .. import costs
from .layouts import Cells, Layout
from .names import role_of
from .table import Column, Table

NAME = re.compile(r"[^\W\d][\w -]*")
LABEL_COLUMN = re.compile("id|name|label", re.IGNORECASE)
LONGEST_SHORT_LABEL = 3
TARGET_WORD = re.compile(
    r"^[xX#*]$|(?i:(?<![a-z])red|target|main|goal|hero|player|primary|prisoner|master|special)|Red"
)
USUAL_TARGET_LABEL = re.compile(r"[ARPrp0]")


def own_labels(table: Table, layout: Layout) -> list[str] | None:
    """Those that the list gives, if it gives any. Only one that cannot be a label is replaced."""
    column = _label_column(table, layout)
    if not column:
        return None
    spare = fresh_labels(column.texts)
    return [next(spare) if text in MARKS or label_fault(text) else text for text in column.texts]


def new_labels(count: int, target: int | None) -> list[str]:
    """From A on, with X for the target."""
    spare = fresh_labels("X")
    return ["X" if index == target else next(spare) for index in range(count)]


def _label_column(table: Table, layout: Layout) -> Column | None:
    """Short labels by preference; or else longer names, or numbers at the head of each record."""
    unique = [column for column in table.columns if column.is_unique and not role_of(column.name)]
    for column in unique:
        is_short = max(map(len, column.texts)) <= LONGEST_SHORT_LABEL
        if is_short and (not column.numbers or LABEL_COLUMN.fullmatch(column.name)):
            return column
    for column in unique:
        are_names = all(NAME.fullmatch(text) for text in column.texts)
        are_ids = bool(column.numbers) and column in table.columns[:2]
        if (are_names or are_ids) and column in layout.unused:
            return column
    return None


def marked_target(table: Table) -> int | None:
    """The index of the one record that is called the target, or has a flag that says so."""
    for column in table.columns:
        is_flag = len(column.name) > 1 and TARGET_WORD.search(column.name)  # a column `x` is none
        if is_flag:
            found = [index for index, text in enumerate(column.texts) if text.lower() in ("true", "1", "yes")]
        else:
            found = [index for index, text in enumerate(column.texts) if TARGET_WORD.search(text)]
        if len(found) == 1:
            return found[0]
    return None


def target_costs(table: Table, pieces: Sequence[Cells], board_height: int) -> dict[int, float]:
    """By index, the possible targets: a marked vehicle; or else the first, and any in the exit's row."""
    lane_costs = [_cost_of_lane(Piece("", cells), board_height) for cells in pieces]
    marked = marked_target(table)
    if marked is not None:
        return {marked: lane_costs[marked]}
    found = {0: costs.TARGET_BY_ORDER + lane_costs[0]}
    in_lane = [index for index, cost in enumerate(lane_costs) if cost == 0]
    for index in in_lane:
        found[index] = _cost_of_position(table, index)
        if any(pieces[other] > pieces[index] for other in in_lane):  # it could never pass that one
            found[index] += costs.TARGET_OFF_LANE
    return found


def _cost_of_lane(vehicle: Piece, board_height: int) -> float:
    if vehicle.axis != ACROSS:
        return 1.5 * costs.TARGET_OFF_LANE
    return 0 if vehicle.corner[0] == exit_row(board_height) else costs.TARGET_OFF_LANE


def _cost_of_position(table: Table, index: int) -> float:
    """A target that has no usual label is most often listed first, or else last."""
    labels = (column.texts[index] for column in table.columns if column.is_unique)
    if index == 0 or any(map(USUAL_TARGET_LABEL.fullmatch, labels)):
        return 0
    return costs.TARGET_BY_ORDER if index == len(table.records) - 1 else 1.5 * costs.TARGET_BY_ORDER
