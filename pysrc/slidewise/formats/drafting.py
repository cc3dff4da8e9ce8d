"""What several formats share in making a draft: laying out blocks, and naming a target and an exit."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from ..board import ACROSS, EMPTY, MARKS, WALL, Board, Cell, Grid, Piece, pieces_in
from ..draft import Draft, Spot, fits_limits, is_rectangle, too_large
from ..errors import GridName, Problem, PuzzleError, Remedy, error_at
from ..limits import MAX_PIECES, MAX_SIDE
from ..puzzle import PresetName
from ..rules import SIDES, Exit, at_exit
from ..words import cell_name, listed, quoted
from .grids.sheet import Sheet
from .source import Options

GOAL_APART = Remedy("a goal that comes separately", "goal")
KLOTSKI_SIZE = (5, 4)
KLOTSKI_GOAL_CORNER = (3, 1)


@dataclass(frozen=True)
class Block:
    """A rectangular piece, given by numbers that nothing has checked yet."""

    label: str
    top: int
    left: int
    height: int
    width: int
    spot: Spot

    @classmethod
    def vehicle(cls, label: str, top: int, left: int, axis: str, length: int, spot: Spot) -> "Block":
        return cls(label, top, left, *((1, length) if axis in "Hh" else (length, 1)), spot)


def empty_draft(rules: PresetName, height: int, width: int, spot: Spot, read_as: str) -> Draft:
    if max(height, width) > MAX_SIDE:
        raise error_at(*spot, too_large(height, width))
    if min(height, width) < 1:
        raise error_at(*spot, f"A board cannot be {height}×{width}.")
    start, goal = ([[EMPTY] * width for _ in range(height)] for _ in range(2))
    return Draft(rules, start, goal, spot=spot, read_as=read_as)


def too_many_pieces(spot: Spot) -> PuzzleError:
    return error_at(*spot, f"There are too many pieces: the limit is {MAX_PIECES:,}.")


def lay_out(draft: Draft, name: GridName, blocks: Sequence[Block]) -> None:
    """Draw blocks on an empty grid of the draft. One that does not fit becomes a fault."""
    if len(blocks) > MAX_PIECES:
        raise too_many_pieces(blocks[MAX_PIECES].spot)
    height, width = len(draft.start), len(draft.start[0])
    grid = [[EMPTY] * width for _ in range(height)]
    seen: set[str] = set()
    for block in blocks:
        subject = f"Piece {block.label}" + " of the goal" * (name == "goal")
        rows, cols = range(block.top, block.top + block.height), range(block.left, block.left + block.width)
        fault, clash = "", list[Cell]()
        if block.label in MARKS:
            fault = f"{quoted(block.label)} cannot be a label."
        elif block.label in seen:
            fault = f"{subject} is listed twice."
        elif min(block.height, block.width) < 1:
            fault = f"{subject} has no cells."
        elif min(block.top, block.left) < 0 or rows.stop > height or cols.stop > width:
            fault = f"{subject} does not fit on the {height}×{width} board."
        elif clash := [(row, col) for row in rows for col in cols if grid[row][col] != EMPTY]:
            fault = f"{subject} overlaps {grid[clash[0][0]][clash[0][1]]} at {cell_name(clash[0])}."
        seen.add(block.label)
        if fault:
            draft.faults.append(Problem(fault, tuple(clash), name, *block.spot))
            continue
        for row in rows:
            for col in cols:
                grid[row][col] = block.label
                draft.spots[name, (row, col)] = block.spot
    setattr(draft, name, grid)


def sheet_draft(rules: PresetName, sheet: Sheet, grid: Grid, read_as: str) -> Draft:
    draft = Draft(
        rules, grid, [], name=sheet.title, spot=sheet.spot, spots=sheet.spots("start"), read_as=read_as
    )
    note_ignored(draft, sheet)
    return draft


def note_ignored(draft: Draft, sheet: Sheet) -> None:
    if sheet.ignored:
        draft.ignored.append(f"the words on line {listed(map(str, sheet.ignored))}")


def has_board(draft: Draft) -> bool:
    return is_rectangle(draft.start) and fits_limits(draft.start)


def set_goal(draft: Draft, pieces: Iterable[Piece]) -> None:
    board = draft.board()
    draft.goal = Board(board.height, board.width, tuple(pieces), board.walls).grid()


def _klotski_exit(gaps: Sequence[tuple[str, int]]) -> tuple[Cell, str]:
    """The corner of the 2×2's goal, and words for it. A gap of two cells in the frame says where it is."""
    if len(gaps) == 2 and gaps[1] == (gaps[0][0], gaps[0][1] + 1):
        direction, lane = gaps[0]
        corner = {"U": (0, lane), "D": (3, lane), "L": (lane, 0), "R": (lane, 2)}[direction]
        if corner != KLOTSKI_GOAL_CORNER:
            return corner, "the gap in the frame"
    return KLOTSKI_GOAL_CORNER, "the bottom centre"


def set_klotski_goal(draft: Draft, gaps: Sequence[tuple[str, int]] = ()) -> None:
    squares = [piece for piece in pieces_in(draft.start) if piece.size == (2, 2) and len(piece.cells) == 4]
    if not has_board(draft):
        return
    if len(squares) != 1 or (len(draft.start), len(draft.start[0])) != KLOTSKI_SIZE:
        draft.faults.append(
            Problem("Without a goal, this must be a board of 5 rows and 4 columns with one 2×2.")
        )
        return
    corner, where = _klotski_exit(gaps)
    set_goal(draft, [Piece(squares[0].label, squares[0].shape).shifted(*corner)])
    draft.match = "label"
    draft.assumed.append(f"the 2×2, {squares[0].label}, goes to {where}")


def in_third_row(piece: Piece) -> bool:
    return piece.axis == ACROSS and piece.corner[0] == 2


def by_convention(pieces: Sequence[Piece], labels: str) -> list[Piece]:
    """The pieces with these labels, which are in lower case on a board that is typed all in lower case."""
    if not any(char.isupper() for piece in pieces for char in piece.label):
        labels = labels.lower()
    return [piece for piece in pieces if piece.label in tuple(labels)]


def usual_target(pieces: Sequence[Piece], exit: tuple[str, int] | None = None) -> str | None:
    """X; failing that A, R or P, where just one of them could be meant."""
    if marked := by_convention(pieces, "X"):
        return marked[0].label
    likely = by_convention(pieces, "ARP")
    if exit:
        shortlists = [
            [each for each in group if Exit(each.label, *exit).serves(each)] for group in (likely, pieces)
        ]
    else:
        shortlists = [[piece for piece in likely if piece.axis == ACROSS], list(filter(in_third_row, likely))]
    return next((found[0].label for found in shortlists if len(found) == 1), None)


def aim(draft: Draft, options: Options, target: str | None, marked: tuple[str, int] | None = None) -> Draft:
    """Give a Rush Hour draft its goal: the target at its exit. The user's options come first."""
    if not has_board(draft):
        return draft
    board, label = draft.board(), options.target or target
    piece = board.by_label.get(label or "")
    if piece is None:
        if not draft.faults:
            _ask_for_target(draft, board, label)
        return draft
    ways = draft.preset.directions(piece, draft.axes.get(piece.label))
    if not ways:  # the draft reports its shape
        set_goal(draft, [piece])
        return draft
    lane = ways if len(ways) == 2 else piece.axis
    if not lane:
        message = f"The target, {piece.label}, has no lane at whose end an exit could be. Draw its goal."
        draft.faults.append(Problem(message, piece.cells))
        return draft
    direction = options.exit or (marked[0] if marked else lane[1])
    where = f"{'on' if direction in ACROSS else 'at'} the {SIDES[direction]}"
    if direction not in lane or (
        marked and not options.exit and not Exit(piece.label, *marked).serves(piece)
    ):
        remedies = (
            _target_remedy(board),
            Remedy("another exit", "exit", offers=tuple(SIDES[way] for way in lane)),
        )
        message = f"The exit {where} is not in line with the target, {piece.label}."
        draft.faults.append(Problem(message, piece.cells, remedies=remedies))
        return draft
    set_goal(draft, [at_exit(board, piece, direction)])
    draft.assumed[:0] = [f"target {piece.label}", f"exit {where}"]
    return draft


def _ask_for_target(draft: Draft, board: Board, label: str | None) -> None:
    cause = (
        f"The target, {quoted(label)}, is not on the board" if label else "No vehicle is clearly the target"
    )
    draft.faults.append(Problem(f"{cause}. Label it X.", remedies=(_target_remedy(board),)))


def _target_remedy(board: Board) -> Remedy:
    vehicles = sorted(
        (piece for piece in board.pieces if piece.axis), key=lambda piece: not in_third_row(piece)
    )
    return Remedy("another target", "target", offers=tuple(piece.label for piece in vehicles))


def x_is_wall(pieces: Collection[Piece]) -> bool:
    """Beside capitals, an x that can be no vehicle is a wall."""
    capitals = any(piece.label.isupper() for piece in pieces)
    return capitals and any(piece.label == "x" and not piece.axis for piece in pieces)


def rush_hour_grid(sheet: Sheet, others: Sequence[Sheet] = ()) -> list[list[str]]:
    """The sheet's cells, with `o` and `x` as gap and wall where they cannot be vehicles."""
    grid = sheet.grid(others)
    pieces = {piece.label: piece for piece in pieces_in(grid)}
    capitals = any(map(str.isupper, pieces))
    only_marks = capitals and not any(map(str.islower, pieces.keys() - {"o", "x"}))
    no_gaps = not any(EMPTY in row for row in grid)
    marks = {}
    if "o" in pieces and (only_marks or (not pieces["o"].axis and no_gaps)):
        marks["o"] = EMPTY
    if "x" in pieces and (only_marks or marks or x_is_wall(pieces.values())):
        marks["x"] = WALL
    return [[marks.get(label, label) for label in row] for row in grid]
