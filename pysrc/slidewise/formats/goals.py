"""The few conventions that give a goal to a board whose text shows only the start."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..core.board import ACROSS, Board, Cell, Grid, Piece, pieces_in
from ..core.draft import Draft
from ..core.rules import SIDES, Exit, at_exit
from ..core.tiles import TILE_GOALS, TileGoal, tile_goal
from ..errors import Problem, Remedy
from ..search.unsolvable import reaches_tile_goal
from ..support.messages import quoted
from .choices import asking, varied
from .drafting import has_board, set_goal
from .options import ReadOptions
from .sheet import KLOTSKI_SIZE, Gap, exit_row
from .text import Line

KLOTSKI_GOAL_CORNER = (3, 1)
BOXED_CARS, BOXED_TRUCKS = "XABCDEFGHIJK", "OPQR"  # as the boxed game letters them
TARGET_MARKS = ("*", "#", "$", "red", "target")
OF_THE_EXIT = re.compile(r"(?<![a-z])(exit|door|way out)|出口", re.IGNORECASE)
# A goal is more than mentioned where a number, a side or a label comes with it.
OF_THE_GOAL = re.compile(
    r"(?<![a-z])(goal|target|red[ _]?car|destination|blank|gap)(?![a-z])"
    r".{0,60}?(\d|\b(left|top|right|bottom|first)\b|([:=]| is) *\S{1,3}$)",
    re.IGNORECASE,
)


def by_convention(pieces: Sequence[Piece], labels: str) -> list[Piece]:
    """The pieces with these labels, which are in lower case on a board that is typed all in lower case."""
    if not any(char.isupper() for piece in pieces for char in piece.label):
        labels = labels.lower()
    return [piece for piece in pieces if piece.label in tuple(labels)]


def along_exit(board: Board, gap: Gap | None = None) -> list[Piece]:
    way = gap or ("R", exit_row(board.height))
    return [piece for piece in board.pieces if Exit(piece.label, *way).serves(piece)]


def usual_target(board: Board, gap: Gap | None = None) -> str | None:
    """X; or a mark; or the one car along the exit's row; or, of several there, the one with a usual label."""
    along = along_exit(board, gap)
    marked = [piece for piece in board.pieces if piece.label.lower() in TARGET_MARKS]
    if found := by_convention(board.pieces, "X"):
        return found[0].label
    if marked:  # off the exit's row, and with a car on it, the mark may be a wall
        found = [piece for piece in marked if piece in along or not along or piece.label.isalpha()]
    else:
        found = [piece for piece in along if len(along) == 1 or piece in by_convention(along, "ARP0")]
    return found[0].label if len(found) == 1 else None


def likely_targets(board: Board, gap: Gap | None = None) -> list[Piece]:
    lane, along = gap[1] if gap else exit_row(board.height), along_exit(board, gap)
    signed = [*by_convention(board.pieces, "XR"), *(p for p in board.pieces if p.label in TARGET_MARKS)]
    return sorted(
        (piece for piece in board.pieces if piece.axis),
        key=lambda each: (
            -(each in along) - (each in signed),
            each.axis != ACROSS,
            len(each.cells),
            abs(each.corner[0] - lane),
        ),
    )


def aim(draft: Draft, options: ReadOptions, target: str | None, marked: Gap | None = None) -> Draft:
    """Give a Rush Hour draft its goal: the target at its exit. The user's options come first."""
    if not has_board(draft):
        return draft
    board, label = draft.board(), options.target or target
    piece = board.by_label.get(label or "")

    def other_target() -> Remedy:
        return Remedy("another target", "target", offers=tuple(each.label for each in likely_targets(board)))

    if piece is None and draft.faults:
        return draft
    if piece is None:
        cause = f"The target, {quoted(label)}, is not on the board" if label else None
        question = f"{cause or 'No vehicle is clearly the target'}. Label it X."
        rivals = [] if options.target else likely_targets(board, marked)
        choices = (aim(varied(draft), options, each.label, marked) for each in rivals)
        return asking(draft, Problem(question, remedies=(other_target(),)), choices)
    ways = draft.preset.directions(piece, draft.axes.get(piece.label))
    if not ways:  # the draft reports its shape
        set_goal(draft, [piece])
        return draft
    lane = ways if len(ways) == 2 else piece.axis
    if not lane:
        message = f"The target, {piece.label}, has no lane at whose end an exit could be. Draw its goal."
        draft.faults.append(Problem(message, piece.cells))
        return draft
    direction = options.direction or (marked[0] if marked else lane[1])
    where = f"{'on' if direction in ACROSS else 'at'} the {SIDES[direction]}"
    if direction not in lane or (
        marked and not options.direction and not Exit(piece.label, *marked).serves(piece)
    ):
        other_exit = Remedy("another exit", "exit", offers=tuple(SIDES[way] for way in lane))
        message = f"The exit {where} is not in line with the target, {piece.label}."
        draft.faults.append(Problem(message, piece.cells, remedies=(other_target(), other_exit)))
        return draft
    set_goal(draft, [at_exit(board, piece, direction)])
    draft.assumed[:0] = [f"target {piece.label}", f"exit {where}"]
    return draft


def is_off_lane(draft: Draft) -> bool:
    """Whether the target of a Rush Hour draft is away from the exit's usual row."""
    along = {piece.label for piece in along_exit(draft.board())}
    return any(piece.label not in along for piece in pieces_in(draft.goal))


def heeding(draft: Draft, words: Sequence[Line], options: ReadOptions) -> Draft:
    """Words never change a puzzle. If they speak of a goal that was only assumed, the user is asked."""
    signs = [OF_THE_EXIT] * (not options.direction)
    signs += [OF_THE_GOAL] * (not (options.target or options.direction or options.named_goal))
    for line in words[:200]:
        for found in filter(None, (sign.search(line.text.rstrip(), 0, 400) for sign in signs)):
            message = "These words speak of the exit or the goal, and words are not read."
            return asking(draft, Problem(message, (), "start", *line.spot(found.start())))
    return draft


def is_square(piece: Piece) -> bool:
    return piece.size == (2, 2) and len(piece.cells) == 4


def is_klotski(grid: Grid) -> bool:
    size = len(grid), max(map(len, grid), default=0)
    return size == KLOTSKI_SIZE and sum(map(is_square, pieces_in(grid))) == 1


def corner_at_gap(board: Board, target: Piece, gaps: Sequence[Gap]) -> Cell | None:
    """A gap in the frame that is as wide as the target says where it goes."""
    direction, lane = gaps[0] if gaps else ("U", 0)
    if list(gaps) != [(direction, lane + at) for at in range(target.size[direction not in ACROSS])]:
        return None
    top, left = at_exit(board, target, direction).corner
    return (lane, left) if direction in ACROSS else (top, lane)


def sent(draft: Draft, target: Piece, corner: Cell, where: str) -> Draft:
    set_goal(draft, [Piece(target.label, target.shape).shifted(*corner)])
    draft.match = "label"
    draft.assumed.append(f"the {target.describe_shape()}, {target.label}, goes to {where}")
    return draft


def aim_klotski(draft: Draft, gaps: Sequence[Gap] = ()) -> Draft:
    """The 2×2 goes to the gap in the frame, or else to the bottom centre."""
    if not has_board(draft):
        return draft
    if not is_klotski(draft.start):
        message = "Without a goal, this must be a board of 5 rows and 4 columns with one 2×2."
        return replace(draft, faults=[*draft.faults, Problem(message)])
    board = draft.board()
    (target,) = filter(is_square, board.pieces)
    corner = corner_at_gap(board, target, gaps)
    if corner and corner != KLOTSKI_GOAL_CORNER:
        return sent(draft, target, corner, "the gap in the frame")
    sent(draft, target, KLOTSKI_GOAL_CORNER, "the bottom centre")
    if gaps and not corner:
        return asking(draft, Problem("The frame is open, but not by one gap as wide as the 2×2."))
    return draft


def tile_goals_for(starts: Sequence[Draft], usual: TileGoal = "gap-last") -> list[TileGoal]:
    """The usual goal, after any that these boards are likelier to have been made for."""
    boards = [draft.board() for draft in starts]

    def distance(name: TileGoal) -> int:
        pairs = ((board.by_label[end.label], end) for board in boards for end in tile_goal(board, name))
        return sum(abs(a - b) for tile, end in pairs for a, b in zip(tile.corner, end.corner, strict=True))

    def reach(name: TileGoal) -> Iterator[bool]:
        return (reaches_tile_goal(draft.unchecked(), name) for draft in starts)

    distances = {name: distance(name) for name in TILE_GOALS}
    hopeless = len(starts) > 1 and not any(reach(usual))
    rivals = [
        name
        for name in sorted(TILE_GOALS, key=distances.__getitem__)
        if name != usual and (hopeless or 2 * distances[name] <= distances[usual] > 0) and all(reach(name))
    ]
    return [*rivals, usual]
