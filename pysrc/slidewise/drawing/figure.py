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
GOAL_GAP, GOAL_SCALE = 50, 0.5
NARROWEST = 440  # of a picture with words
LETTER_WIDTH = 0.68  # of the font's size, in the widest of the usual fonts
# In milliseconds, as the page plays. A long solution is played faster.
OPENING, GLIDE, GLIDE_PER_CELL, REST, CLOSING = 800, 130, 85, 170, 2200
LONGEST_AT_LEISURE, GREATEST_SPEED = 60_000, 4


@dataclass(frozen=True)
class Playing:
    moves: Sequence[Move]  # legal, and each costing one
    metric: Metric
    proved: bool

    def __str__(self) -> str:
        length = format_length(len(self.moves), self.metric)
        if self.proved:
            return gettext("{length}, proved shortest", length=length)
        return gettext("{length}, not proved shortest", length=length)


class Glide(NamedTuple):
    move: Move
    corner: Cell  # from which it sets out
    begins: float
    ends: float
    rests_until: float


def standing(piece: Piece, scene: Scene, *motion: str) -> str:
    return tag(
        "g",
        piece_art(piece, scene),
        *motion,
        transform=translation(*point_of(piece.corner)),
        data_piece=piece.label,
    )


class Figure:
    """A board, and beside it a goal that does not show on it. An outcome puts them on a card, with words."""

    def __init__(self, puzzle: Puzzle, outcome: Playing | str = "") -> None:
        self.puzzle, self.scene, self.caption = puzzle, Scene(puzzle), str(outcome)
        self.moves = outcome.moves if isinstance(outcome, Playing) else ()
        self._margins = margin = margins(self.scene)
        self._board_width = puzzle.start.width * UNIT + margin["L"] + margin["R"]
        self._board_height = puzzle.start.height * UNIT + margin["U"] + margin["D"]
        boards = self._board_width + (GOAL_GAP + GOAL_SCALE * self._board_width) * self.scene.needs_goal_board
        inner = max(boards, NARROWEST, self._board_height / 2) if outcome else boards
        # The size of the words, and the unit of the space round them.
        self.line = line = max(28, min(inner / 15, self._board_height / 12))
        padding = line * bool(outcome)
        self._top = padding + 1.6 * line * bool(outcome and puzzle.name)
        self._bottom = self._top + self._board_height
        self.width = inner + 2 * padding
        self.height = self._bottom + (2.3 * line + 1.6 * line * bool(self.moves)) * bool(outcome)
        self.origin = (self.width - boards) / 2 + margin["L"], self._top + margin["U"]  # of the cells

    def _centred(self, words: str, y: float, size: float, colour: str) -> str:
        """Made smaller, and at last cut short, until it fits."""
        room = (self.width - self.line) / LETTER_WIDTH
        while (
            letters := sum(1.5 if east_asian_width(char) in "WF" else 1 for char in words)
        ) * size / 2 > room:
            words = f"{words[:-2]}…"
        return text(words, self.width / 2, y, min(size, room / letters), colour)

    def _goal_board(self) -> str:
        scene, margin = Scene(self.puzzle, of_goal=True), self._margins
        left = self.origin[0] - margin["L"] + self._board_width + GOAL_GAP
        size = min(self.line * 1.1, self._board_height / 5)
        top = self._top + (self._board_height * (1 - GOAL_SCALE) + size) / 2
        place = f"{translation(left, top)} scale({GOAL_SCALE}) {translation(margin['L'], margin['U'])}"
        board = tag(
            "g",
            floor(scene),
            *(
                tag("g", piece_art(piece, scene), transform=translation(*point_of(piece.corner)))
                for piece in scene.pieces
            ),
            transform=place,
        )
        return board + text(
            gettext("Goal"), left + GOAL_SCALE * self._board_width / 2, top - size / 2, size, "#6b7686"
        )

    def on_the_board(self, *parts: str) -> str:
        return tag("g", *parts, transform=translation(*self.origin))

    def backdrop(self) -> str:
        """All that lies under the pieces."""
        parts = [self._goal_board()] if self.scene.needs_goal_board else []
        if self.caption:
            parts.insert(0, rect(0, 0, self.width, self.height, self.line / 2, PAPER))
            parts.append(self._centred(self.caption, self.height - self.line, 0.85 * self.line, MUTED))
        if self.caption and self.puzzle.name:
            parts.append(self._centred(self.puzzle.name, 1.75 * self.line, self.line, INK))
        if self.moves:
            x, y, _, height = self.digit_boxes()[0]
            total = f"/ {len(self.moves)}"
            parts.append(text(total, x + self.line, y + 0.8 * height, self.line, MUTED, text_anchor="start"))
        return "".join(parts) + self.on_the_board(floor(self.scene))

    def overlay(self) -> str:
        return self.on_the_board(flags(self.scene))

    def digit_boxes(self) -> list[tuple[float, float, float, float]]:
        """Of the counter of moves, from the units up: x, y, width and height."""
        width, places = 0.72 * self.line, len(str(len(self.moves))) * bool(self.moves)
        right = self.width / 2 - 0.45 * self.line
        return [
            (right - width * (place + 1), self._bottom + 0.55 * self.line, width, 1.2 * self.line)
            for place in range(places)
        ]

    def digit(self, glyph: str) -> str:
        """In a box at the origin."""
        _, _, width, height = self.digit_boxes()[0]
        return text(glyph, width / 2, 0.8 * height, self.line, INK)

    def glides(self) -> Iterator[Glide]:
        leisurely = sum(GLIDE + GLIDE_PER_CELL * len(move.path) + REST for move in self.moves)
        speed = min(max(1, leisurely / LONGEST_AT_LEISURE), GREATEST_SPEED)
        corners, now = {piece.label: piece.corner for piece in self.scene.pieces}, float(OPENING)
        for move in self.moves:
            ends = now + (GLIDE + GLIDE_PER_CELL * len(move.path)) / speed
            (row, col), (down, right) = corners[move.piece], move.shift
            yield Glide(move, (row, col), now, ends, ends + REST / speed)
            corners[move.piece], now = (row + down, col + right), ends + REST / speed


def counter_glyph(count: int, place: int) -> str:
    """Empty in place of a leading zero."""
    return str(count)[::-1][place : place + 1]
