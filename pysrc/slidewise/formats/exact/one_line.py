"""Rush Hour on one line, after Michael Fogleman: a square, with `o` floor, `x` a wall and A the target.

    ooooooooCDooAACDooooCoooooBBoooooooo
    04 ooooooooCDooAACDooooCoooooBBoooooooo 356
    https://example.org/rush/#ooooooooCDooAACDooooCoooooBBoooooooo/4

The figures of a database line or a link claim a count of moves or of positions, and are not trusted.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from math import isqrt, sqrt

from ...core.board import EMPTY, WALL, Piece, fresh_labels, pieces_in
from ...core.draft import Draft
from ...core.puzzle import Puzzle
from ...core.rules import Exit, Rules, at_exit
from ...core.validation import too_large
from ...errors import Problem, PuzzleError, Remedy, error_at
from ...support.limits import MAX_SIDE
from ...support.messages import gettext, listed, sentences, size_name
from ..choices import asking
from ..drafting import sheet_reading
from ..goals import aim, along_exit, by_convention, heeding, is_off_lane, usual_target
from ..options import ReadOptions
from ..reading import Outcome, Reading, Spot
from ..sheet import Sheet, in_rows, rush_hour_grid
from ..source import Source, each
from ..text import Line
from .one_per_line import puzzles_and_words, sample

NAME = "line"
TARGET = "A"
SMALLEST_SIDE = 4
FEWEST_CELLS = SMALLEST_SIDE**2 - 1  # so that a board which lacks a cell is told so
LETTERS_TO_X = 24  # lettered from A, this many pieces include an X
CELL = r"[A-Za-z0-9._@-]"
LINE = re.compile(
    rf"""\s*(?:(?P<before>\d+)[\s,;]+|\S*\#)?  # the claimed moves, or a link's address
    ["']?(?P<board>{CELL}{{{FEWEST_CELLS},}})["']?
    (?P<after>/\d*|[\s,;]+-?\d+)?[\s,;]*  # a link's claimed moves, or the claimed positions
    (?P<comment>(?<=\s)(?:\#|//).*)?""",
    re.VERBOSE,
)
# A link may carry a board of any size, and so may a line that --format calls one.
SHORT_LINE = re.compile(
    rf"\s*(?:(?P<before>\d+)\s+|\S*#)?(?P<board>{CELL}+)(?P<after>/\d*|\s+\d+)?\s*(?P<comment>)"
)
LONG_WORD = re.compile(rf"[^\s,;]{{{FEWEST_CELLS}}}")
LETTER = re.compile("[A-Za-z]")
WRITTEN_LABEL = re.compile("[A-Z]")
WRITTEN_MARKS = {EMPTY: "o", WALL: "x"}


# Reading


def recognises(source: Source) -> bool:
    """About half of the lines are boards, or more."""
    lines = sample(source.filled, _resembles_board, 50)
    boards = [found["board"] for line in lines if (found := LINE.fullmatch(line.text))]
    if not boards or 2 * len(boards) < len(lines) - 1:
        return False
    if len(boards) == 1:
        return True
    # Rows of a wide grid look the same, but only a few of them hold the target.
    with_target = sum(TARGET in board.upper() for board in boards)
    return 2 * with_target > len(boards) and any(isqrt(len(board)) ** 2 == len(board) for board in boards)


def read(source: Source) -> Iterator[Outcome]:
    options = source.options
    lines, words = puzzles_and_words(source.filled, _resembles_board)
    return each(lines, lambda line: words.beside_assumed_goal(read_line(line, options), options))


def read_line(line: Line, options: ReadOptions) -> Reading:
    found = LINE.fullmatch(line.text) or SHORT_LINE.fullmatch(line.text)
    if not found:
        message = gettext("This is not a board on one line: expected letters, with o or '.' for a gap.")
        raise error_at(*line.spot(), message)
    start = _read_start(found["board"], line.spot(found.start("board")))
    if found["before"] or found["after"] not in (None, "/"):
        start.note.ignored.append(gettext("the figures beside the board"))
    if found["comment"]:
        start.note.ignored.append(gettext("the comment after the board"))
    reading = aim(start, options, _target(start.draft))
    # With dots for its floor it may be anyone's line, in which A is just the first letter.
    if EMPTY in found["board"] and not (options.format or options.target or reading.faults):
        reading = _unless_off_lane(reading, start, options)
    if found["comment"]:
        reading = heeding(reading, [line.cut(found.start("comment"))], options)
    return reading


def _resembles_board(line: Line) -> bool:
    """It has letters, and a word as long as a board."""
    return bool(LONG_WORD.search(line.raw) and LETTER.search(line.raw))


def _read_start(cells: str, spot: Spot) -> Reading:
    side = isqrt(len(cells))
    if side > MAX_SIDE:
        raise error_at(*spot, too_large(side, side))
    if side * side != len(cells):
        nearest = round(sqrt(len(cells)))
        message = gettext(
            "The board has {cells} cells, which is no square: {size} needs {needed}.",
            cells=len(cells),
            size=size_name(nearest, nearest),
            needed=nearest * nearest,
        )
        raise error_at(*spot, message)
    line, first_column = spot
    tokens = [(char, (line, column)) for column, char in enumerate(cells, first_column)]
    sheet = Sheet(in_rows(tokens, side), spot)
    return sheet_reading("rush-hour", sheet, rush_hour_grid(sheet), gettext("Rush Hour on one line"))


def _target(draft: Draft) -> str | None:
    """A, unless the line is in ThinkFun's letters, where it is X."""
    pieces = pieces_in(draft.start)
    candidates = by_convention(pieces, "AX")
    if not candidates:
        return usual_target(draft.board())
    if len(candidates) == 1:
        return candidates[0].label
    if len(pieces) >= LETTERS_TO_X and len(draft.start) > 6:
        return min(piece.label for piece in candidates)
    in_lane = [piece for piece in candidates if piece in along_exit(draft.board())]
    return in_lane[0].label if len(in_lane) == 1 else None


def _unless_off_lane(reading: Reading, start: Reading, options: ReadOptions) -> Reading:
    """A question, if the target is away from the exit's row and another car is on it."""
    if not is_off_lane(reading):
        return reading
    rivals = [aim(start, options, piece.label) for piece in along_exit(start.draft.board())]
    if not rivals:
        return reading
    return asking(reading, Problem(gettext("Another car lies along the exit's row.")), [*rivals, reading])


# Writing


def write(puzzle: Puzzle) -> str:
    """Raises PuzzleError if that would lose anything but the name, the id and the colours."""
    exit = Rules(puzzle).exit
    if exit is None:
        message = gettext("The one-line form holds only Rush Hour puzzles whose goal is a target at an exit.")
        raise PuzzleError(message)
    losses = list(_losses(puzzle, exit))
    lost_labels = _lost_labels(puzzle, exit)
    if losses or lost_labels:
        message = sentences(gettext("The one-line form cannot hold this puzzle."), *losses, lost_labels)
        remedies = (Remedy(gettext("new labels"), "relabel"),) if lost_labels else ()
        raise PuzzleError(Problem(message, remedies=remedies))
    return "".join(WRITTEN_MARKS.get(label, label) for row in puzzle.start.grid() for label in row) + "\n"


def _losses(puzzle: Puzzle, exit: Exit) -> Iterator[str]:
    """A sentence for each thing, other than labels, that the form cannot hold."""
    board = puzzle.start
    if board.height != board.width or board.height < SMALLEST_SIDE:
        size = size_name(board.height, board.width)
        yield gettext("It would lose its shape, {size}: the form is square, and at least 4×4.", size=size)
    if board.gates:
        yield gettext("It would lose its gates.")
    if puzzle.axes:
        yield gettext("It would lose its axes.")
    if puzzle.groups:
        yield gettext("It would lose its groups.")
    target = board.by_label.get(exit.target)
    if not target or puzzle.goal[0] != at_exit(board, target, target.axis[1]):
        yield gettext(
            "It would lose its exit: the form's is on the right, or at the bottom, in the target's lane."
        )
    if puzzle.metric == "step":
        yield gettext("It would lose its metric, step: the form counts slides.")


def _lost_labels(puzzle: Puzzle, exit: Exit) -> str:
    """A sentence, if the puzzle needs new labels."""
    if odd := [piece.label for piece in puzzle.start.pieces if not WRITTEN_LABEL.fullmatch(piece.label)]:
        return gettext("It would lose the labels {labels}: the form has only A to Z.", labels=listed(odd))
    if exit.target != TARGET or _target(Draft.of(puzzle)) != TARGET:
        return gettext("It would lose its target, {label}: the form's is A.", label=exit.target)
    return ""


def relabelled(puzzle: Puzzle) -> Puzzle:
    """The puzzle in the form's own letters: A for the target, then B, C and so on."""
    exit = Rules(puzzle).exit
    if exit is None:
        return puzzle
    pieces = puzzle.start.pieces
    others = (piece.label for piece in pieces if piece.label != exit.target)
    letters = {exit.target: TARGET} | dict(zip(others, fresh_labels([TARGET]), strict=False))
    return replace(
        puzzle,
        start=puzzle.start.with_pieces(Piece(letters[piece.label], piece.cells) for piece in pieces),
        goal=(Piece(TARGET, puzzle.goal[0].cells),),
        axes=tuple(sorted((letters[label], axis) for label, axis in puzzle.axes)),
        groups=tuple(sorted(tuple(sorted(letters[label] for label in group)) for group in puzzle.groups)),
        colours=tuple((letters[label], colour) for label, colour in puzzle.colours if label in letters),
    )
