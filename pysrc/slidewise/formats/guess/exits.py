"""Where the target of a guessed board could have to go."""

from collections.abc import Iterator, Sequence

from ...core.board import Board, Cell, Piece, pieces_in
from ...support.messages import cell_name, gettext
from ..goals import aim, corner_at_gap, is_klotski, is_square, sent
from ..options import ReadOptions
from ..reading import Reading
from ..sheet import Gap
from . import costs
from .candidates import Candidate
from .clues import Clues


def cost_if_solved(reading: Reading) -> float:
    """Few people enter a puzzle whose start is its goal."""
    draft = reading.draft
    is_solved = draft.goal and set(pieces_in(draft.goal)) <= set(pieces_in(draft.start))
    return costs.ALREADY_SOLVED if is_solved else 0


def rush_hour_exits(
    start: Reading, target: str, clues: Clues, options: ReadOptions, gap: Gap | None = None
) -> Iterator[Candidate]:
    """The usual exit; and the other end of the target's lane too, if the text speaks of an exit or a goal."""
    usual_cost, other_cost = _exit_costs(clues)
    yield Candidate(aim(start, options, target, gap), usual_cost)
    is_settled = gap or options.direction
    if (clues.mentions_exit or clues.goal_places) and not is_settled and not start.faults:
        left_or_up = start.draft.board().by_label[target].axis[:1]
        yield Candidate(aim(start, options.towards(left_or_up), target), other_cost)


def _exit_costs(clues: Clues) -> tuple[float, float]:
    """Of an exit on the right or at the bottom, and of one on the left or at the top."""
    if clues.exit in ("L", "U"):
        return costs.OTHER_EXIT, 0
    if clues.mentions_exit and not clues.exit:
        return 0, costs.MENTIONED_EXIT
    return 0, costs.OTHER_EXIT


def block_exits(start: Reading, clues: Clues, gaps: Sequence[Gap] = ()) -> Iterator[Candidate]:
    """The target goes to a gap in the frame, to a place that the text states, or to the middle of a side."""
    board = start.draft.board()
    target = _target_block(board)
    if not target:
        return
    is_classic = is_klotski(start.draft.start)
    base_cost = 0 if is_classic else costs.NO_USUAL_GOAL
    last_row, last_col = board.height - target.size[0], board.width - target.size[1]
    bottom_centre, right_middle = (last_row, last_col // 2), (last_row // 2, last_col)
    at_gap = corner_at_gap(board, target, gaps)
    stated = _possible_cells(clues.goal_places)
    fitting = [corner for corner in stated if _can_go_to(board, target, corner)]

    def going_to(corner: Cell, place: str, cost: float) -> Candidate:
        return Candidate(sent(start, target, corner, place), cost)

    if at_gap and at_gap != bottom_centre:
        yield going_to(at_gap, gettext("the gap in the frame"), 0)
    if is_classic or _can_go_to(board, target, bottom_centre):
        is_contradicted = (at_gap or fitting) and bottom_centre not in (at_gap, *stated)
        cost = base_cost + costs.OTHER_GOAL if is_contradicted else base_cost
        yield going_to(bottom_centre, gettext("the bottom centre"), cost)
    for rank, corner in enumerate(fitting, 1):
        yield going_to(corner, cell_name(corner), base_cost / 2 + costs.TIE_BREAK * rank)
    is_wide_with_middle = last_col > last_row and last_row % 2 == 0
    if not is_classic and is_wide_with_middle and _can_go_to(board, target, right_middle):
        yield going_to(
            right_middle, gettext("the middle of the right side"), base_cost + costs.OTHER_GOAL / 2
        )


def _target_block(board: Board) -> Piece | None:
    """The 2×2, or else the largest piece, if there is only one such."""
    found = [piece for piece in board.pieces if is_square(piece)]
    if not found:
        most_cells = max((len(piece.cells) for piece in board.pieces), default=0)
        found = [piece for piece in board.pieces if len(piece.cells) == most_cells > 1]
    return found[0] if len(found) == 1 else None


def _possible_cells(pairs: Sequence[Cell]) -> list[Cell]:
    """What the pairs could mean: (3, 1) is (3, 1) or (1, 3), or else counted from 1, (2, 0) or (0, 2)."""
    cells = []
    for origin in (0, 1):
        for first, second in pairs:
            cells += [(first - origin, second - origin), (second - origin, first - origin)]
    return cells


def _can_go_to(board: Board, target: Piece, corner: Cell) -> bool:
    cells = Piece(target.label, target.shape).shifted(*corner).cells
    return corner != target.corner and all(map(board.holds, cells)) and board.walls.isdisjoint(cells)
