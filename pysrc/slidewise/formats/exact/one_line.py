"""Rush Hour on one line, after Michael Fogleman: alone, in a database line or in a link."""

import re
from collections.abc import Iterator
from dataclasses import replace
from math import isqrt

from ...core.board import EMPTY, WALL, Piece, fresh_labels, pieces_in
from ...core.draft import Draft
from ...core.puzzle import Puzzle
from ...core.rules import Exit, Rules, at_exit
from ...core.validation import too_large
from ...errors import Problem, PuzzleError, Remedy, error_at
from ...support.limits import MAX_SIDE
from ...support.messages import listed
from ..choices import asking
from ..drafting import sheet_reading
from ..goals import aim, along_exit, by_convention, is_off_lane, usual_target
from ..options import ReadOptions
from ..reading import Outcome, Reading
from ..sheet import Sheet, in_rows, rush_hour_grid
from ..source import Source, each
from ..text import Line, title_from

NAME = "line"
SMALLEST_SIDE = 4
CELLS = r"[A-Za-z0-9._@-]"
LINE = re.compile(
    rf"""\s*(?:\d+[\s,;]+|\S*\#)?  # the claimed moves, or a link's address
    ["']?(?P<board>{CELLS}{{{SMALLEST_SIDE**2 - 1},}})["']?
    (?:/\d*|[\s,;]+-?\d+)?[\s,;]*  # a link's claimed moves, or the claimed positions
    (?:(?<=\s)(?:\#|//).*)?  # a comment""",
    re.VERBOSE,
)
# A link may carry a board of any size, and so may a line that --format calls one.
SHORT_LINE = re.compile(rf"\s*(?:\d+\s+|\S*#)?(?P<board>{CELLS}+)(?:/\d*|\s+\d+)?\s*")


def recognises(source: Source) -> bool:
    sample = source.filled[:50]
    boards = [found["board"] for line in sample if (found := LINE.fullmatch(line.text))]
    if not boards or 2 * len(boards) < len(sample) - 1:
        return False
    if len(boards) == 1:
        return True
    # Rows of a wide grid look the same, but only a few of them hold the target.
    holding = sum("A" in board.upper() for board in boards)
    return 2 * holding > len(boards) and any(isqrt(len(board)) ** 2 == len(board) for board in boards)


def read_line(line: Line, options: ReadOptions) -> Reading:
    found = LINE.fullmatch(line.text) or SHORT_LINE.fullmatch(line.text)
    if not found:
        raise error_at(
            *line.spot(), "This is not a board on one line: expected letters, with o or '.' for a gap."
        )
    board, start = found["board"], found.start("board")
    side = isqrt(len(board))
    if side > MAX_SIDE:
        raise error_at(*line.spot(start), too_large(side, side))
    if side * side != len(board):
        near = round(len(board) ** 0.5)
        message = f"The board has {len(board)} cells, which is no square: {near}×{near} needs {near * near}."
        raise error_at(*line.spot(start), message)
    tokens = [(char, line.spot(start + index)) for index, char in enumerate(board)]
    sheet = Sheet(in_rows(tokens, side), line.spot(start))
    bare = sheet_reading("rush-hour", sheet, rush_hour_grid(sheet), "Rush Hour on one line")
    reading = aim(bare, options, _target(bare.draft))
    # With dots for its floor it may be anyone's line, in which A is just the first letter.
    if EMPTY in board and not (options.format or options.target or reading.faults) and is_off_lane(reading):
        rivals = [aim(bare, options, piece.label) for piece in along_exit(bare.draft.board())]
        return (
            asking(reading, Problem("Another car lies along the exit's row."), [*rivals, reading])
            if rivals
            else reading
        )
    return reading


def _target(draft: Draft) -> str | None:
    """A, unless the line is in ThinkFun's letters, where it is X."""
    pieces = pieces_in(draft.start)
    rivals = by_convention(pieces, "AX")
    if len(rivals) < 2:
        return rivals[0].label if rivals else usual_target(draft.board())
    if len(pieces) >= 24 and len(draft.start) > 6:  # lettered from A, this many pieces include an X
        return min(piece.label for piece in rivals)
    likely = [piece for piece in rivals if piece in along_exit(draft.board())]
    return likely[0].label if len(likely) == 1 else None


def read(source: Source) -> Iterator[Outcome]:
    lines, title = source.filled, ""
    if len(lines) > 1 and not LINE.fullmatch(lines[0].text) and LINE.fullmatch(lines[1].text):
        lines, title = lines[1:], title_from(lines[0])
    for outcome in each(lines, lambda line: read_line(line, source.options)):
        if isinstance(outcome, Reading) and len(lines) == 1:
            outcome.draft.name = title
        yield outcome


def relabelled(puzzle: Puzzle) -> Puzzle:
    """The puzzle in the form's own letters: A for the target, then B, C and so on."""
    if (exit := Rules(puzzle).exit) is None:
        return puzzle
    target = exit.target
    others = (piece.label for piece in puzzle.start.pieces if piece.label != target)
    letters = {target: "A", **dict(zip(others, fresh_labels("A"), strict=False))}
    start = puzzle.start.with_pieces(
        Piece(letters[piece.label], piece.cells) for piece in puzzle.start.pieces
    )
    axes = tuple(sorted((letters[label], axis) for label, axis in puzzle.axes))
    groups = tuple(sorted(tuple(sorted(map(letters.__getitem__, group))) for group in puzzle.groups))
    colours = tuple((letters[label], colour) for label, colour in puzzle.colours if label in letters)
    goal = (Piece("A", puzzle.goal[0].cells),)
    return replace(puzzle, start=start, goal=goal, axes=axes, groups=groups, colours=colours)


def _losses(puzzle: Puzzle, exit: Exit) -> Iterator[str]:
    board, target = puzzle.start, puzzle.start.by_label.get(exit.target)
    if board.height != board.width or board.height < SMALLEST_SIDE:
        yield f"its shape, {board.height}×{board.width} (the form is square, and at least 4×4)"
    settings = {"gates": board.gates, "axes": puzzle.axes, "groups": puzzle.groups}
    yield from (f"its {name}" for name, setting in settings.items() if setting)
    if not target or puzzle.goal[0] != at_exit(board, target, target.axis[1]):
        yield "its exit (the form's is on the right, or at the bottom, in the target's lane)"
    if puzzle.metric == "step":
        yield "its metric, step (the form counts slides)"


def _lost_labels(puzzle: Puzzle, exit: Exit) -> Iterator[str]:
    if odd := [piece.label for piece in puzzle.start.pieces if not re.fullmatch("[A-Z]", piece.label)]:
        yield f"the labels {listed(odd)} (the form has only A to Z)"
    elif exit.target != "A" or _target(Draft.of(puzzle)) != "A":
        yield f"its target, {exit.target} (the form's is A)"


def write(puzzle: Puzzle) -> str:
    if (exit := Rules(puzzle).exit) is None:
        raise PuzzleError("The one-line form holds only Rush Hour puzzles whose goal is a target at an exit.")
    labels = list(_lost_labels(puzzle, exit))
    if lost := [*_losses(puzzle, exit), *labels]:
        message = f"The one-line form cannot hold this puzzle. It would lose {listed(lost)}."
        raise PuzzleError(Problem(message, remedies=(Remedy("new labels", "relabel"),) if labels else ()))
    marks = {EMPTY: "o", WALL: "x"}
    return "".join(marks.get(label, label) for row in puzzle.start.grid() for label in row) + "\n"
