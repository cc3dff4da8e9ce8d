"""The few conventions that give a goal to a board whose text shows only the start."""

import re
from collections.abc import Sequence
from itertools import product

from ..core.board import ACROSS, Board, Cell, Grid, Piece, manhattan, pieces_in
from ..core.rules import SIDES, Exit, at_exit
from ..core.tiles import TILE_GOALS, TileGoal, tile_goal
from ..errors import Problem, Remedy
from ..search.unsolvable import reaches_tile_goal
from ..support.messages import N_, gettext, quoted
from .choices import asking
from .options import ReadOptions
from .reading import Reading
from .sheet import KLOTSKI_SIZE, Gap, exit_row
from .text import Line

KLOTSKI_GOAL_CORNER = (3, 1)
BOXED_CARS, BOXED_TRUCKS = "XABCDEFGHIJK", "OPQR"  # as the boxed game letters them
TARGET_MARKS = ("*", "#", "$", "red", "target")
EXIT_WORDS = (
    *("exit", "door", "way out", "ausgang", "ausfahrt", "salida", "sortie", "uscita", "sa[ií]da", "uitgang"),
    *("wyj[sś]cie", "wyjazd", "utg[aå]ng", "[cç][ıi]k[ıi][sş]", "keluar", "lối ra"),
    *("выход", "выезд", "出口", "출구", "مخرج", "निकास"),
)
OF_THE_EXIT = re.compile(rf"(?<![a-z])(?:{'|'.join(EXIT_WORDS)})", re.IGNORECASE)
# A goal is more than mentioned where a number, a side or a label comes with it.
OF_THE_GOAL = re.compile(
    r"(?<![a-z])(goal|target|red[ _]?car|destination|blank|gap)(?![a-z])"
    r".{0,60}?(\d|\b(left|top|right|bottom|first)\b|([:=]| is) *\S{1,3}$)",
    re.IGNORECASE,
)
EXIT_NOTES = {
    "R": N_("exit on the right"),
    "L": N_("exit on the left"),
    "U": N_("exit at the top"),
    "D": N_("exit at the bottom"),
}
EXIT_OUT_OF_LINE = {
    "R": N_("The exit on the right is not in line with the target, {label}."),
    "L": N_("The exit on the left is not in line with the target, {label}."),
    "U": N_("The exit at the top is not in line with the target, {label}."),
    "D": N_("The exit at the bottom is not in line with the target, {label}."),
}


def by_convention(pieces: Sequence[Piece], labels: str) -> list[Piece]:
    """The pieces with these labels, which are in lower case on a board that is typed all in lower case."""
    has_capitals = any(piece.label != piece.label.lower() for piece in pieces)
    wanted = set(labels if has_capitals else labels.lower())
    return [piece for piece in pieces if piece.label in wanted]


def along_exit(board: Board, gap: Gap | None = None) -> list[Piece]:
    """The vehicles that could drive out by the gap, or else by the usual exit."""
    direction, lane = gap or ("R", exit_row(board.height))
    return [piece for piece in board.pieces if Exit(piece.label, direction, lane).serves(piece)]


def usual_target(board: Board, gap: Gap | None = None) -> str | None:
    """X; or a mark; or the one car along the exit's row; or, of several there, the one with a usual label."""
    if found := by_convention(board.pieces, "X"):
        return found[0].label
    along = along_exit(board, gap)
    if marked := [piece for piece in board.pieces if piece.label.lower() in TARGET_MARKS]:
        # Off the exit's row, and with a car on that row, the mark may be a wall.
        found = [piece for piece in marked if piece in along or not along or piece.label.isalpha()]
    else:
        found = along if len(along) == 1 else by_convention(along, "ARP0")
    return found[0].label if len(found) == 1 else None


def likely_targets(board: Board, gap: Gap | None = None) -> list[Piece]:
    """All the vehicles, the likeliest target first."""
    lane = gap[1] if gap else exit_row(board.height)
    along = along_exit(board, gap)
    marked = [piece for piece in board.pieces if piece.label in TARGET_MARKS]
    labelled_so = [*by_convention(board.pieces, "XR"), *marked]

    def rank(piece: Piece) -> tuple[int, bool, int, int]:
        signs = [piece in along, piece in labelled_so].count(True)
        return -signs, piece.axis != ACROSS, len(piece.cells), abs(piece.corner[0] - lane)

    return sorted((piece for piece in board.pieces if piece.axis), key=rank)


def _other_target(board: Board) -> Remedy:
    labels = tuple(piece.label for piece in likely_targets(board))
    return Remedy(gettext("another target"), "target", offers=labels)


def _asking_for_target(reading: Reading, options: ReadOptions, label: str | None, gap: Gap | None) -> Reading:
    board = reading.draft.board()
    if label:
        message = gettext(
            "The target, {label}, is not on the board. Label the target X.", label=quoted(label)
        )
    else:
        message = gettext("No vehicle is clearly the target. Label it X.")
    rivals = [] if options.target else likely_targets(board, gap)
    choices = (aim(reading, options, rival.label, gap) for rival in rivals)
    return asking(reading, Problem(message, remedies=(_other_target(board),)), choices)


def aim(reading: Reading, options: ReadOptions, target: str | None, gap: Gap | None = None) -> Reading:
    """A Rush Hour reading with its goal: the target at its exit. The user's options come first."""
    if not reading.draft.has_board:
        return reading
    board, label = reading.draft.board(), options.target or target
    piece = board.by_label.get(label or "")
    if piece is None:
        return reading if reading.faults else _asking_for_target(reading, options, label, gap)
    aimed = reading.varied()
    directions = aimed.draft.preset.directions(piece, aimed.draft.axes.get(piece.label))
    if not directions:  # it is no vehicle, which the draft will report
        aimed.draft.set_goal([piece])
        return aimed
    lane = directions if len(directions) == 2 else piece.axis
    if not lane:
        message = gettext(
            "The target, {label}, has no lane at whose end an exit could be. Draw its goal.",
            label=piece.label,
        )
        return aimed.with_fault(Problem(message, piece.cells))
    gap = None if options.direction else gap
    direction = options.direction or (gap[0] if gap else lane[1])
    if direction not in lane or (gap and not Exit(piece.label, *gap).serves(piece)):
        other_exit = Remedy(gettext("another exit"), "exit", offers=tuple(SIDES[each] for each in lane))
        message = gettext(EXIT_OUT_OF_LINE[direction], label=piece.label)
        return aimed.with_fault(Problem(message, piece.cells, remedies=(_other_target(board), other_exit)))
    aimed.draft.set_goal([at_exit(board, piece, direction)])
    aimed.note.assumed[:0] = [gettext("target {label}", label=piece.label), gettext(EXIT_NOTES[direction])]
    return aimed


def is_off_lane(reading: Reading) -> bool:
    """Whether the target of a Rush Hour reading is away from the exit's usual row."""
    along = {piece.label for piece in along_exit(reading.draft.board())}
    return any(piece.label not in along for piece in pieces_in(reading.draft.goal))


def heeding(reading: Reading, words: Sequence[Line], options: ReadOptions) -> Reading:
    """Words never change a puzzle. If they speak of a goal that was only assumed, the user is asked."""
    signs = [] if options.direction else [OF_THE_EXIT]
    if not (options.target or options.direction or options.named_goal):
        signs.append(OF_THE_GOAL)
    for line, sign in product(words[:200], signs):
        if found := sign.search(line.text.rstrip(), 0, 400):
            message = gettext("These words speak of the exit or the goal, and words are not read.")
            return asking(reading, Problem(message, (), "start", *line.spot(found.start())))
    return reading


def is_square(piece: Piece) -> bool:
    return piece.size == (2, 2) and len(piece.cells) == 4


def is_klotski(grid: Grid) -> bool:
    size = len(grid), max(map(len, grid), default=0)
    return size == KLOTSKI_SIZE and sum(map(is_square, pieces_in(grid))) == 1


def corner_at_gap(board: Board, target: Piece, gaps: Sequence[Gap]) -> Cell | None:
    """Where the target ends, if the frame has one opening that is just as wide."""
    if not gaps:
        return None
    direction, lane = gaps[0]
    height, width = target.size
    breadth = height if direction in ACROSS else width
    if list(gaps) != [(direction, lane + at) for at in range(breadth)]:
        return None
    top, left = at_exit(board, target, direction).corner
    return (lane, left) if direction in ACROSS else (top, lane)


def sent(reading: Reading, target: Piece, corner: Cell, place: str) -> Reading:
    """With the goal that the target has its top left at the corner, which the note calls `place`."""
    assumption = gettext(
        "the {shape}, {label}, goes to {place}",
        shape=target.describe_shape(),
        label=target.label,
        place=place,
    )
    aimed = reading.varied(assumption, match="label")
    aimed.draft.set_goal([Piece(target.label, target.shape).shifted(*corner)])
    return aimed


def aim_klotski(reading: Reading, gaps: Sequence[Gap] = ()) -> Reading:
    """The 2×2 goes to the gap in the frame, or else to the bottom centre."""
    if not reading.draft.has_board:
        return reading
    if not is_klotski(reading.draft.start):
        message = gettext("Without a goal, this must be a board of 5 rows and 4 columns with one 2×2.")
        return reading.with_fault(Problem(message))
    board = reading.draft.board()
    (target,) = filter(is_square, board.pieces)
    corner = corner_at_gap(board, target, gaps)
    if corner and corner != KLOTSKI_GOAL_CORNER:
        return sent(reading, target, corner, gettext("the gap in the frame"))
    aimed = sent(reading, target, KLOTSKI_GOAL_CORNER, gettext("the bottom centre"))
    if gaps and not corner:
        return asking(aimed, Problem(gettext("The frame is open, but not by one gap as wide as the 2×2.")))
    return aimed


def _distance_to(name: TileGoal, boards: Sequence[Board]) -> int:
    return sum(
        manhattan(board.by_label[home.label].corner, home.corner)
        for board in boards
        for home in tile_goal(board, name)
    )


def tile_goals_for(starts: Sequence[Reading], usual: TileGoal = "gap-last") -> list[TileGoal]:
    """The usual goal, after any that these boards are likelier to have been made for.

    Such a rival can be reached from every board. It is at most half as far, or no board reaches the usual
    one.
    """
    puzzles = [start.draft.unchecked() for start in starts]
    distances = {name: _distance_to(name, [puzzle.start for puzzle in puzzles]) for name in TILE_GOALS}
    hopeless = len(puzzles) > 1 and not any(reaches_tile_goal(puzzle, usual) for puzzle in puzzles)

    def is_rival(name: TileGoal) -> bool:
        is_much_nearer = distances[usual] > 0 and 2 * distances[name] <= distances[usual]
        return (hopeless or is_much_nearer) and all(reaches_tile_goal(puzzle, name) for puzzle in puzzles)

    others = sorted((name for name in TILE_GOALS if name != usual), key=distances.__getitem__)
    return [*filter(is_rival, others), usual]
