"""Which game a board is, and so what its goal is, when a text or a picture shows only the start."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from ..board import ACROSS, EMPTY, Board, Cell, Piece, pieces_in
from ..draft import Draft
from ..errors import Problem, Remedy
from ..rules import SIDES, Exit, at_exit
from ..words import cell_name, quoted
from .clues import Clues
from .drafting import has_board, set_goal
from .judge import MOST_CHOICES, UNSURE, doubted
from .source import Options

Gap = tuple[str, int]  # in the frame: a direction and a lane
KLOTSKI_SIZE = (5, 4)
KLOTSKI_GOAL_CORNER = (3, 1)
BOXED_CARS, BOXED_TRUCKS = "XABCDEFGHIJK", "OPQR"  # as the boxed game letters them
TARGET_MARKS = ("*", "#", "$", "red", "target")


def by_convention(pieces: Sequence[Piece], labels: str) -> list[Piece]:
    """The pieces with these labels, which are in lower case on a board that is typed all in lower case."""
    if not any(char.isupper() for piece in pieces for char in piece.label):
        labels = labels.lower()
    return [piece for piece in pieces if piece.label in tuple(labels)]


def exit_row(height: int) -> int:
    return max(2, (height - 1) // 2)


def along_exit(board: Board, gap: Gap | None = None) -> list[Piece]:
    way = gap or ("R", exit_row(board.height))
    return [piece for piece in board.pieces if Exit(piece.label, *way).serves(piece)]


def by_letter(board: Board, gap: Gap | None = None) -> str | None:
    """X; or A, R or P, where just one of them could be meant."""
    likely, along = by_convention(board.pieces, "ARP"), along_exit(board, gap)
    shortlists = (
        by_convention(board.pieces, "X"),
        [piece for piece in likely if piece in along],
        [piece for piece in likely if piece.axis == ACROSS and not gap],
    )
    return next((found[0].label for found in shortlists if len(found) == 1), None)


def usual_target(board: Board, gap: Gap | None = None) -> str | None:
    """X or a mark; failing that the one car along the exit's row; failing that a usual letter."""
    along = along_exit(board, gap)
    marked = [piece for piece in along or board.pieces if piece.label.lower() in TARGET_MARKS]
    shortlists = by_convention(board.pieces, "X"), marked, along
    return next((found[0].label for found in shortlists if len(found) == 1), by_letter(board, gap))


def aim(draft: Draft, options: Options, target: str | None, marked: Gap | None = None) -> Draft:
    """Give a Rush Hour draft its goal: the target at its exit. The user's options come first."""
    if not has_board(draft):
        return draft
    board, label = draft.board(), options.target or target
    piece = board.by_label.get(label or "")
    if piece is None:
        if not draft.faults:
            cause = (
                f"The target, {quoted(label)}, is not on the board"
                if label
                else "No vehicle is clearly the target"
            )
            draft.faults.append(Problem(f"{cause}. Label it X.", remedies=(_target_remedy(board),)))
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
        other_exit = Remedy("another exit", "exit", offers=tuple(SIDES[way] for way in lane))
        message = f"The exit {where} is not in line with the target, {piece.label}."
        draft.faults.append(Problem(message, piece.cells, remedies=(_target_remedy(board), other_exit)))
        return draft
    set_goal(draft, [at_exit(board, piece, direction)])
    draft.assumed[:0] = [f"target {piece.label}", f"exit {where}"]
    return draft


def _likely_targets(board: Board, gap: Gap | None = None) -> list[Piece]:
    lane = gap[1] if gap else exit_row(board.height)
    vehicles = (piece for piece in board.pieces if piece.axis)
    return sorted(
        vehicles, key=lambda each: (each.axis != ACROSS, len(each.cells), abs(each.corner[0] - lane))
    )


def _target_remedy(board: Board) -> Remedy:
    return Remedy("another target", "target", offers=tuple(piece.label for piece in _likely_targets(board)))


def _conventions(place: Cell) -> list[Cell]:
    return [(row - origin, col - origin) for origin in (0, 1) for row, col in (place, place[::-1])]


def _loose_places(draft: Draft, clues: Clues) -> list[Cell]:
    """Lines of two numbers that are not the board's size, with or without a frame, or its count of pieces."""
    board = draft.board()
    sides = {side + frame for side in (board.height, board.width) for frame in (0, 2)}
    explained = sides | {len(board.pieces), len(board.pieces) - 1, -1}
    return [
        (line[0], line[1]) for line in clues.bare_lines if len(line) == 2 and not explained.issuperset(line)
    ]


def as_rush_hour(
    start: Draft, options: Options, clues: Clues, gap: Gap | None, targets: Mapping[str, float] | None = None
) -> Iterator[Draft]:
    """`targets` are the doubts of those that the caller has evidence for."""
    if not has_board(start):
        yield start
        return
    board = start.board()
    if not gap and clues.exit:
        options = replace(options, exit=options.exit or clues.exit)
    named = options.target or (clues.target if clues.target in board.by_label else None)
    if named or targets is None:
        label = named or usual_target(board, gap)
        targets = {label: 0} if label else {}
    if not targets:
        yield aim(doubted(start, 0), options, None, gap)
        likely = enumerate(_likely_targets(board, gap)[:MOST_CHOICES])
        targets = {piece.label: UNSURE + rank / 10 for rank, piece in likely}
    for label, doubt in targets.items():
        draft = aim(doubted(start, doubt), options, label, gap)
        piece = board.by_label.get(label)
        if piece and draft.goal and not (gap or options.exit):
            # A place that is stated must be the target's own, or else lie at the exit.
            near = {*piece.cells, *(cell for end in pieces_in(draft.goal) for cell in end.cells)}
            near |= {(row + (piece.axis != ACROSS), col + (piece.axis == ACROSS)) for row, col in near}
            for places, cost in ((clues.places, UNSURE), (_loose_places(start, clues), UNSURE / 2)):
                draft.doubt += cost * any(near.isdisjoint(_conventions(place)) for place in places)
            if draft.doubt >= start.doubt + doubt + UNSURE / 2:
                yield aim(doubted(start, doubt + UNSURE + 1), replace(options, exit=piece.axis[:1]), label)
        yield draft


def is_square(piece: Piece) -> bool:
    return piece.size == (2, 2) and len(piece.cells) == 4


def _goal_at_gap(board: Board, target: Piece, gaps: Sequence[Gap]) -> Cell | None:
    """A gap in the frame that is as wide as the target says where it goes."""
    direction, lane = gaps[0] if gaps else ("U", 0)
    if list(gaps) != [(direction, lane + at) for at in range(target.size[direction not in ACROSS])]:
        return None
    top, left = at_exit(board, target, direction).corner
    return (lane, left) if direction in ACROSS else (top, lane)


def _sent(draft: Draft, target: Piece, corner: Cell, where: str) -> Draft:
    set_goal(draft, [Piece(target.label, target.shape).shifted(*corner)])
    draft.match = "label"
    draft.assumed.append(f"the {target.describe_shape()}, {target.label}, goes to {where}")
    return draft


def as_klotski(start: Draft, clues: Clues | None = None, gaps: Sequence[Gap] = ()) -> Iterator[Draft]:
    """The one 2×2, or else the largest piece, goes to the exit. Only Klotski's board has a usual one."""
    if not has_board(start):
        yield start
        return
    board, clues = start.board(), clues or Clues()
    largest = max((len(piece.cells) for piece in board.pieces), default=0)
    squares = list(filter(is_square, board.pieces))
    targets = squares or [piece for piece in board.pieces if len(piece.cells) == largest > 1]
    classic = len(squares) == 1 and (board.height, board.width) == KLOTSKI_SIZE
    if len(targets) != 1:
        return
    (target,) = targets
    last = board.height - target.size[0], board.width - target.size[1]
    usual = last[0], last[1] // 2
    if (corner := _goal_at_gap(board, target, gaps)) and not (classic and corner == usual):
        yield _sent(doubted(start, 0 if classic else 2), target, corner, "the gap in the frame")
        return

    def fits(corner: Cell) -> bool:
        cells = Piece("", target.shape).shifted(*corner).cells
        return all(map(board.holds, cells)) and board.walls.isdisjoint(cells) and corner != target.corner

    places = [*clues.places, *_loose_places(start, clues)]
    # Off Klotski's board, two bare numbers fit the usual place by chance too often.
    confirmed = any(usual in _conventions(place) for place in (places if classic else clues.places))
    stated = [corner for place in places for corner in _conventions(place) if fits(corner) and not confirmed]
    if classic or fits(usual):
        doubt = UNSURE * bool(stated or not (classic or confirmed))
        yield _sent(
            doubted(start, doubt + (1 if doubt else 3) * (not classic)), target, usual, "the bottom centre"
        )
    for rank, corner in enumerate(stated):
        yield _sent(doubted(start, UNSURE + (rank + 1) / 10), target, corner, cell_name(corner))
    if not classic and last[0] % 2 == 0 and last[1] > last[0] and fits(side := (last[0] // 2, last[1])):
        yield _sent(doubted(start, UNSURE + 1.5), target, side, "the middle of the right side")


def as_classic_klotski(start: Draft, clues: Clues | None = None, gaps: Sequence[Gap] = ()) -> Iterator[Draft]:
    """For a text that can be nothing else."""
    if is_klotski(start.start) or not has_board(start):
        yield from as_klotski(start, clues, gaps)
    else:
        message = "Without a goal, this must be a board of 5 rows and 4 columns with one 2×2."
        yield replace(start, faults=[*start.faults, Problem(message)])


def is_klotski(grid: Sequence[Sequence[str]]) -> bool:
    size = len(grid), max(map(len, grid), default=0)
    return size == KLOTSKI_SIZE and sum(map(is_square, pieces_in(grid))) == 1


def gap_count(grid: Sequence[Sequence[str]]) -> int:
    return sum(row.count(EMPTY) for row in grid)
