"""The one place that decides whether a puzzle is valid. Each function lists problems, and raises nothing."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from itertools import chain
from statistics import mode

from ..errors import GridName, Problem
from ..support.limits import MAX_LABEL, MAX_SIDE
from ..support.messages import N_, cell_name, gettext, listed, ngettext, quoted, sentences, size_name
from .board import EMPTY, GATE, WALL, Board, Grid, Piece, cells_by_label, format_cells
from .puzzle import Puzzle
from .rules import AXES, Rules


def is_rectangle(grid: Grid) -> bool:
    return len(set(map(len, grid))) == 1 and len(grid[0]) > 0


def fits_limits(grid: Grid) -> bool:
    return max(len(grid), *map(len, grid), 0) <= MAX_SIDE


def too_large(height: int, width: int) -> str:
    return gettext(
        "The board is too large: {size}, and the limit is {limit}.",
        size=size_name(height, width),
        limit=size_name(MAX_SIDE, MAX_SIDE),
    )


class Subject(Enum):
    """Which grid a problem is about, and so how its message is worded."""

    START = auto()
    GOAL = auto()
    BOARD = auto()  # one that stands alone
    BEFORE = auto()  # the two boards of a move to check
    AFTER = auto()

    @property
    def grid(self) -> GridName:
        return "goal" if self in (Subject.GOAL, Subject.AFTER) else "start"


NO_CELLS = {
    Subject.START: N_("The start is empty: it has no cells."),
    Subject.GOAL: N_("The goal is empty: it has no cells."),
    Subject.BOARD: N_("The board is empty: it has no cells."),
    Subject.BEFORE: N_("The before board is empty: it has no cells."),
    Subject.AFTER: N_("The after board is empty: it has no cells."),
}
ODD_ROW = {
    Subject.START: N_("Row {row} has {cells}; the others have {usual}."),
    Subject.GOAL: N_("Row {row} of the goal has {cells}; the others have {usual}."),
    Subject.BOARD: N_("Row {row} of the board has {cells}; the others have {usual}."),
    Subject.BEFORE: N_("Row {row} of the before board has {cells}; the others have {usual}."),
    Subject.AFTER: N_("Row {row} of the after board has {cells}; the others have {usual}."),
}
ONE_CELL = {
    Subject.START: N_("Piece {label}, at {cell}, is only one cell."),
    Subject.GOAL: N_("Piece {label} of the goal, at {cell}, is only one cell."),
    Subject.BOARD: N_("Piece {label}, at {cell}, is only one cell."),
    Subject.BEFORE: N_("Piece {label} of the before board, at {cell}, is only one cell."),
    Subject.AFTER: N_("Piece {label} of the after board, at {cell}, is only one cell."),
}
NOT_STRAIGHT = {
    Subject.START: N_("Piece {label}, at {cell}, is bent or too wide."),
    Subject.GOAL: N_("Piece {label} of the goal, at {cell}, is bent or too wide."),
    Subject.BOARD: N_("Piece {label}, at {cell}, is bent or too wide."),
    Subject.BEFORE: N_("Piece {label} of the before board, at {cell}, is bent or too wide."),
    Subject.AFTER: N_("Piece {label} of the after board, at {cell}, is bent or too wide."),
}


def grid_problems(grid: Grid, subject: Subject, *, limited: bool = True) -> Iterator[Problem]:
    """What keeps a grid from being a rectangle of an accepted size."""
    widths = list(map(len, grid))
    if not any(widths):
        yield Problem(gettext(NO_CELLS[subject]), (), subject.grid)
    elif limited and not fits_limits(grid):
        yield Problem(too_large(len(grid), max(widths)), ((0, 0),), subject.grid)
    elif len(set(widths)) > 1:
        usual = mode(widths)
        for row, width in enumerate(widths):
            if width != usual:
                message = gettext(ODD_ROW[subject], row=row + 1, cells=format_cells(width), usual=usual)
                col = max(0, min(width - 1, usual))  # the first cell too many, or a short row's last
                yield Problem(message, ((row, col),), subject.grid)


def label_fault(label: str) -> str | None:
    if len(label) > MAX_LABEL:
        return gettext(
            "The label {label} is too long: the limit is {limit} characters.",
            label=quoted(label),
            limit=MAX_LABEL,
        )
    if not label or not label.isprintable() or label != label.strip():
        return gettext(
            "{label} cannot be a label: an empty cell is written '{mark}'.", label=quoted(label), mark=EMPTY
        )
    return None


def shape_fault(piece: Piece, directions: str, subject: Subject) -> str | None:
    """A piece has no `directions` if the rules do not allow its shape."""
    if len(piece.parts) > 1:
        return sentences(_describe_split(piece, subject), gettext("Each piece needs its own label."))
    if directions:
        return None
    messages = ONE_CELL if len(piece.cells) == 1 else NOT_STRAIGHT
    cause = gettext(messages[subject], label=piece.label, cell=cell_name(piece.cells[0]))
    return sentences(cause, gettext("A Rush Hour vehicle is one cell wide and two or more long."))


def _describe_split(piece: Piece, subject: Subject) -> str:
    """These messages have plural forms, which `N_` cannot mark, so they are not in a table."""
    parts = piece.parts
    count = len(parts)
    values = {"label": piece.label, "first": cell_name(parts[0][0]), "second": cell_name(parts[1][0])}
    if subject is Subject.GOAL:
        return ngettext(
            "Piece {label} of the goal is split into {count} part, at {first} and at {second}.",
            "Piece {label} of the goal is split into {count} parts, at {first} and at {second}.",
            count,
            **values,
        )
    if subject is Subject.BEFORE:
        return ngettext(
            "Piece {label} of the before board is split into {count} part, at {first} and at {second}.",
            "Piece {label} of the before board is split into {count} parts, at {first} and at {second}.",
            count,
            **values,
        )
    if subject is Subject.AFTER:
        return ngettext(
            "Piece {label} of the after board is split into {count} part, at {first} and at {second}.",
            "Piece {label} of the after board is split into {count} parts, at {first} and at {second}.",
            count,
            **values,
        )
    return ngettext(
        "Piece {label} is split into {count} part, at {first} and at {second}.",
        "Piece {label} is split into {count} parts, at {first} and at {second}.",
        count,
        **values,
    )


def piece_problems(
    pieces: Iterable[Piece], directions: Callable[[Piece], str], subject: Subject
) -> Iterator[Problem]:
    for piece in pieces:
        if fault := label_fault(piece.label) or shape_fault(piece, directions(piece), subject):
            yield Problem(fault, piece.cells, subject.grid)


def start_problems(rules: Rules) -> list[Problem]:
    """The problems of the start's pieces, and of the settings that name them."""
    puzzle = rules.puzzle
    problems = list(piece_problems(puzzle.start.pieces, rules.directions, Subject.START))
    if puzzle.start.gates:
        problems += _gate_problems(rules)
    if puzzle.axes or puzzle.groups:
        problems += _absent_piece_problems(puzzle)
        problems += _group_problems(rules)
    return problems


def goal_problems(rules: Rules, goal: Grid) -> Iterator[Problem]:
    """For a goal that is a rectangle, or has no rows at all."""
    board = rules.puzzle.start
    if goal and (len(goal), len(goal[0])) != (board.height, board.width):
        message = gettext(
            "The goal is {goal_size}, but the start is {start_size}.",
            goal_size=size_name(len(goal), len(goal[0])),
            start_size=size_name(board.height, board.width),
        )
        yield Problem(message, ((0, 0),), "goal")
        return
    if not rules.puzzle.goal and rules.preset.vehicles:
        yield Problem(gettext("The goal is empty: it must show the target at its exit."), (), "goal")
    elif not rules.puzzle.goal:
        yield Problem(gettext("The goal is empty: it must show where a piece must end up."), (), "goal")
    yield from _goal_piece_problems(rules)
    if any(WALL in row or GATE in row for row in goal):
        yield from _goal_mark_problems(board, goal)


def _goal_piece_problems(rules: Rules) -> Iterator[Problem]:
    board = rules.puzzle.start
    # The goal's labels may mean nothing, so any shape that the start may have will do.
    shapes_with_axes = {
        board.by_label[label].shape for label, _ in rules.puzzle.axes if label in board.by_label
    }

    def directions(piece: Piece) -> str:
        return AXES["both"] if piece.shape in shapes_with_axes else rules.directions(piece)

    for subgoal in rules.puzzle.goal:
        for problem in piece_problems([subgoal], directions, Subject.GOAL):
            # A goal that merely repeats a faulty piece of the start needs no second complaint.
            namesakes = [piece for piece in board.pieces if piece.label == subgoal.label]
            if not any(piece_problems(namesakes, rules.directions, Subject.START)):
                yield problem


def _goal_mark_problems(board: Board, goal: Grid) -> Iterator[Problem]:
    marked = cells_by_label(goal)
    if walls := tuple(cell for cell in marked.get(WALL, ()) if cell not in board.walls):
        message = gettext("The goal has a wall at {cell}; the start has none.", cell=cell_name(walls[0]))
        yield Problem(message, walls, "goal")
    if gates := tuple(cell for cell in marked.get(GATE, ()) if cell not in board.gates):
        message = gettext("The goal has a gate at {cell}; the start has none.", cell=cell_name(gates[0]))
        yield Problem(message, gates, "goal")


def _gate_problems(rules: Rules) -> Iterator[Problem]:
    board = rules.puzzle.start
    for gate in sorted(board.gates):
        if not board.holds(gate) or gate in board.walls:
            yield Problem(
                gettext("The gate at {cell} is not on the floor of the board.", cell=cell_name(gate))
            )
    if rules.puzzle.match != "label":
        message = gettext(
            "Gates let through only the pieces that the goal names, so they need matching by label."
        )
        yield Problem(message, tuple(sorted(filter(board.holds, board.gates))))
        return
    for piece in board.pieces:
        if piece.label not in rules.roles and (covered := board.gates.intersection(piece.cells)):
            message = gettext(
                "Piece {label} stands on a gate, but the goal does not name it.", label=piece.label
            )
            yield Problem(message, tuple(sorted(covered)))


def _absent_piece_problems(puzzle: Puzzle) -> Iterator[Problem]:
    def absent(labels: Iterable[str]) -> str:
        return listed(quoted(label) for label in dict.fromkeys(labels) if label not in puzzle.start.by_label)

    if labels := absent(label for label, _ in puzzle.axes):
        yield Problem(gettext("The axes name {labels}, which the start does not have.", labels=labels))
    if labels := absent(chain(*puzzle.groups)):
        yield Problem(gettext("The groups name {labels}, which the start does not have.", labels=labels))


def _group_problems(rules: Rules) -> Iterator[Problem]:
    groups = rules.puzzle.groups
    pieces = rules.puzzle.start.by_label
    if groups and rules.puzzle.match != "label":
        yield Problem(
            gettext("Groups need matching by label: by shape, any like piece may stand in already.")
        )
    for label, times in Counter(chain(*groups)).items():
        if times > 1 and label in pieces:
            message = gettext("Piece {label} is listed in the groups more than once.", label=label)
            yield Problem(message, pieces[label].cells)
    for group in groups:
        members = [pieces[label] for label in group if label in pieces]
        for piece in members[1:]:
            if difference := _difference(members[0], piece, rules):
                yield Problem(difference, members[0].cells + piece.cells)


def _difference(one: Piece, other: Piece, rules: Rules) -> str | None:
    pair = listed([one.label, other.label])
    if one.shape != other.shape:
        return gettext("Pieces {pair} are in one group, but differ in shape or orientation.", pair=pair)
    if rules.directions(one) != rules.directions(other):
        return gettext("Pieces {pair} are in one group, but differ in their axes.", pair=pair)
    return None
