"""Where a picture's parts lie, and when its pieces move. SVG and GIF are both made from this."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple
from unicodedata import east_asian_width

from ..core.board import Cell, Piece
from ..core.moves import Metric, Move, format_length
from ..core.puzzle import Puzzle
from ..support.messages import gettext
from .floor import flags, floor, margins
from .markup import UNIT, point_of, rect, tag, text, translation
from .pieces import piece_art
from .scene import INK, Scene

PAPER, MUTED = "#f6f3ec", "#566070"
GOAL_INK = "#6b7686"
GOAL_GAP, GOAL_SCALE = 50, 0.5
NARROWEST = 440  # the least width of a picture with a caption
LETTER_WIDTH = 0.68  # of the font's size, in the widest of the usual fonts
# Times in milliseconds, the same as in the page's playback.
OPENING, CLOSING = 800, 2200  # before the first move, and after the last
GLIDE, GLIDE_PER_CELL, REST = 130, 85, 170
# A solution that would take longer than this is played faster.
LONGEST_DURATION = 60_000
GREATEST_SPEED = 4


@dataclass(frozen=True)
class Playing:
    """A solution to animate. As a string, it is the caption."""

    moves: Sequence[Move]  # legal, and each costing one
    metric: Metric
    proved: bool
    mid_game: bool = False  # whether it begins after some moves of a player's own

    def __str__(self) -> str:
        length = format_length(len(self.moves), self.metric)
        if self.mid_game and self.proved:
            return gettext("Mid-game: {length}, shortest from here", length=length)
        if self.mid_game:
            return gettext("Mid-game: {length} from here", length=length)
        if self.proved:
            return gettext("{length}, proved shortest", length=length)
        return gettext("{length}, not proved shortest", length=length)


class Glide(NamedTuple):
    """One move in the animation. Its times are in milliseconds."""

    move: Move
    corner: Cell  # of the piece, before the move
    begins: float
    ends: float
    rests_until: float


def placed_piece(piece: Piece, scene: Scene, *motion: str) -> str:
    return tag(
        "g",
        piece_art(piece, scene),
        *motion,
        transform=translation(*point_of(piece.corner)),
        data_piece=piece.label,
    )


def _width_in_letters(words: str) -> float:
    return sum(1.5 if east_asian_width(char) in "WF" else 1 for char in words)


class Figure:
    """A board, and beside it the goal if that has too many pieces to outline.

    With an outcome, they lie on a card: the name above them, and the move counter and a caption below.
    """

    def __init__(self, puzzle: Puzzle, outcome: Playing | str = "") -> None:
        self.puzzle = puzzle
        self.scene = Scene(puzzle)
        self.caption = str(outcome)
        self.moves = outcome.moves if isinstance(outcome, Playing) else ()
        self._margins = margin = margins(self.scene)
        self._board_width = puzzle.start.width * UNIT + margin["L"] + margin["R"]
        self._board_height = puzzle.start.height * UNIT + margin["U"] + margin["D"]

        boards_width: float = self._board_width
        if self.scene.needs_goal_board:
            boards_width += GOAL_GAP + GOAL_SCALE * self._board_width
        inner_width = max(boards_width, NARROWEST, self._board_height / 2) if outcome else boards_width
        self.em = max(
            28, min(inner_width / 15, self._board_height / 12)
        )  # the font size, and unit of spacing
        side, above, below = self._padding()
        self._top = above
        self._bottom = above + self._board_height
        self.width = inner_width + 2 * side
        self.height = self._bottom + below
        # The top left corner of the first cell.
        self.origin = (self.width - boards_width) / 2 + margin["L"], above + margin["U"]

    def _padding(self) -> tuple[float, float, float]:
        """At each side of the boards, above them, and below them."""
        if not self.caption:
            return 0, 0, 0
        name = 1.6 * self.em if self.puzzle.name else 0
        counter = 1.6 * self.em if self.moves else 0
        return self.em, self.em + name, 2.3 * self.em + counter

    def _centred(self, words: str, y: float, size: float, colour: str) -> str:
        """Words that do not fit are made smaller, down to half the size, and then cut short."""
        room = (self.width - self.em) / LETTER_WIDTH
        while _width_in_letters(words) * size / 2 > room:
            words = f"{words[:-2]}…"
        return text(words, self.width / 2, y, min(size, room / _width_in_letters(words)), colour)

    def _goal_board(self) -> str:
        scene = Scene(self.puzzle, of_goal=True)
        margin = self._margins
        heading_size = min(self.em * 1.1, self._board_height / 5)
        left = self.origin[0] - margin["L"] + self._board_width + GOAL_GAP
        top = self._top + (self._board_height * (1 - GOAL_SCALE) + heading_size) / 2
        middle = left + GOAL_SCALE * self._board_width / 2
        pieces = (
            tag("g", piece_art(piece, scene), transform=translation(*point_of(piece.corner)))
            for piece in scene.pieces
        )
        transform = f"{translation(left, top)} scale({GOAL_SCALE}) {translation(margin['L'], margin['U'])}"
        board = tag("g", floor(scene), *pieces, transform=transform)
        return board + text(gettext("Goal"), middle, top - heading_size / 2, heading_size, GOAL_INK)

    def on_the_board(self, *parts: str) -> str:
        return tag("g", *parts, transform=translation(*self.origin))

    def backdrop(self) -> str:
        """All that lies under the pieces."""
        parts = []
        if self.caption:
            parts.append(rect(0, 0, self.width, self.height, rx=self.em / 2, fill=PAPER))
        if self.scene.needs_goal_board:
            parts.append(self._goal_board())
        if self.caption:
            parts.append(self._centred(self.caption, self.height - self.em, 0.85 * self.em, MUTED))
        if self.caption and self.puzzle.name:
            parts.append(self._centred(self.puzzle.name, 1.75 * self.em, self.em, INK))
        if self.moves:
            x, y, _, height = self.digit_boxes()[0]
            total = f"/ {len(self.moves)}"
            parts.append(text(total, x + self.em, y + 0.8 * height, self.em, MUTED, text_anchor="start"))
        return "".join(parts) + self.on_the_board(floor(self.scene))

    def overlay(self) -> str:
        return self.on_the_board(flags(self.scene))

    def digit_boxes(self) -> list[tuple[float, float, float, float]]:
        """The x, y, width and height of each digit of the move counter, from the units up."""
        if not self.moves:
            return []
        width = 0.72 * self.em
        right = self.width / 2 - 0.45 * self.em
        return [
            (right - width * (power + 1), self._bottom + 0.55 * self.em, width, 1.2 * self.em)
            for power in range(len(str(len(self.moves))))
        ]

    def digit(self, glyph: str) -> str:
        """In a box at the origin."""
        _, _, width, height = self.digit_boxes()[0]
        return text(glyph, width / 2, 0.8 * height, self.em, INK)

    def glides(self) -> Iterator[Glide]:
        duration = sum(GLIDE + GLIDE_PER_CELL * len(move.path) + REST for move in self.moves)
        speed = min(max(1, duration / LONGEST_DURATION), GREATEST_SPEED)
        corners = {piece.label: piece.corner for piece in self.scene.pieces}
        begins = float(OPENING)
        for move in self.moves:
            ends = begins + (GLIDE + GLIDE_PER_CELL * len(move.path)) / speed
            rests_until = ends + REST / speed
            yield Glide(move, corners[move.piece], begins, ends, rests_until)
            row, col = corners[move.piece]
            down, right = move.shift
            corners[move.piece] = row + down, col + right
            begins = rests_until


def counter_glyph(count: int, power: int) -> str:
    """The digit for that power of ten. It is empty in place of a leading zero."""
    digits = str(count)
    return digits[-1 - power] if power < len(digits) else ""
