"""A picture as the frames of a GIF, for whatever can turn one SVG into pixels and copy rectangles.

All the art is on one atlas. A frame lists the parts of it that repaint the one area that has changed.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil, cos, pi
from typing import NamedTuple

from ..core.board import SHIFTS
from ..errors import PuzzleError
from ..support import messages
from ..support.limits import MAX_FILMED_MOVES
from ..support.messages import gettext
from .figure import CLOSING, OPENING, PAPER, Figure, Glide, counter_glyph, placed_piece
from .markup import UNIT, document, number, rect, tag
from .pieces import piece_art

# In pixels.
LONGEST_SIDE = 560
SMALLEST_CELL, LARGEST_CELL = 20, 72
ATLAS_WIDTH = 1024

MOST_FRAMES = 3000
FRAME_TIME = 50  # milliseconds
SHORTEST_DELAY = 20  # browsers slow down a GIF that asks for less


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def shifted(self, x: int, y: int) -> "Box":
        return Box(self.x + x, self.y + y, self.width, self.height)

    def joined(self, other: "Box") -> "Box":
        left, top = min(self.x, other.x), min(self.y, other.y)
        right = max(self.x + self.width, other.x + other.width)
        bottom = max(self.y + self.height, other.y + other.height)
        return Box(left, top, right - left, bottom - top)

    def meets(self, other: "Box") -> bool:
        return -self.width < self.x - other.x < other.width and -self.height < self.y - other.y < other.height


class Frame(NamedTuple):
    area: Box
    copies: list[tuple[Box, int, int]]  # a part of the atlas, and where it goes in the area
    milliseconds: int


@dataclass(frozen=True)
class Film:
    atlas: str
    frames: list[Frame]  # the first fills the whole picture


class _Atlas:
    def __init__(self, scale: float, width: int) -> None:
        self._scale = scale
        self._width = width
        self._x = self._y = self._height = 0
        self._parts: list[str] = []

    def add(self, art: str, width: int, height: int) -> Box:
        """Parts are laid out in rows. Returns where this one lies."""
        if self._x + width > self._width:
            self._x, self._y = 0, self._height
        box = Box(self._x, self._y, width, height)
        self._x += width
        self._height = max(self._height, self._y + height)
        self._parts.append(
            tag("svg", tag("g", art, transform=f"scale({number(self._scale)})"), **box._asdict())
        )
        return box

    def svg(self) -> str:
        return document(*self._parts, view=(self._width, self._height), size=(self._width, self._height))


def _glide_positions(glide: Glide, frames: int) -> Iterator[tuple[float, float]]:
    """The piece's row and column in each frame, eased in and out."""
    shifts = [SHIFTS[letter] for letter in glide.move.path]
    corners = [glide.corner]
    for down, right in shifts:
        row, col = corners[-1]
        corners.append((row + down, col + right))
    for frame in range(1, frames + 1):
        travelled = len(shifts) * (1 - cos(pi * frame / frames)) / 2
        step = min(int(travelled), len(shifts) - 1)
        row, col = corners[step]
        down, right = shifts[step]
        yield row + down * (travelled - step), col + right * (travelled - step)


def _delay(milliseconds: float) -> int:
    return max(SHORTEST_DELAY, int(round(milliseconds, -1)))


class _Compositor:
    """Knows where each moving piece is, and what the counter shows, as the frames go by."""

    def __init__(self, figure: Figure) -> None:
        self._figure = figure
        fitting = int(UNIT * LONGEST_SIDE / max(figure.width, figure.height))
        self._cell = min(LARGEST_CELL, max(SMALLEST_CELL, fitting))
        self._scale = self._cell / UNIT
        self.whole = self._box(0, 0, figure.width, figure.height)
        self.atlas = _Atlas(self._scale, max(ATLAS_WIDTH, self.whole.width))

        moving = {move.piece for move in figure.moves}
        self._backdrop = self._add_backdrop(moving)
        self._overlay = self.atlas.add(figure.overlay(), self.whole.width, self.whole.height)
        self._sprites: dict[str, Box] = {}  # on the atlas
        self._piece_boxes: dict[str, Box] = {}  # in the picture
        self._add_sprites(moving)
        self._digit_boxes = [self._box(*box) for box in figure.digit_boxes()]
        self._glyphs = self._add_glyphs()
        self._moves_made = 0

    def _add_backdrop(self, moving: set[str]) -> Box:
        """It includes the pieces that never move."""
        figure, scene = self._figure, self._figure.scene
        paper = rect(0, 0, figure.width + UNIT, figure.height + UNIT, rx=0, fill=PAPER)
        still = (placed_piece(piece, scene) for piece in scene.pieces if piece.label not in moving)
        art = paper + figure.backdrop() + figure.on_the_board(*still)
        return self.atlas.add(art, self.whole.width, self.whole.height)

    def _add_sprites(self, moving: set[str]) -> None:
        scene = self._figure.scene
        pieces = (piece for piece in scene.pieces if piece.label in moving)
        for piece in sorted(pieces, key=lambda piece: piece.size):
            height, width = (side * self._cell for side in piece.size)
            self._sprites[piece.label] = self.atlas.add(piece_art(piece, scene), width, height)
            self._put(piece.label, *piece.corner)

    def _add_glyphs(self) -> dict[str, Box]:
        if not self._digit_boxes:
            return {}
        _, _, width, height = self._digit_boxes[0]
        return {glyph: self.atlas.add(self._figure.digit(glyph), width, height) for glyph in "0123456789"}

    def _box(self, x: float, y: float, width: float, height: float) -> Box:
        return Box(
            round(x * self._scale),
            round(y * self._scale),
            ceil(width * self._scale),
            ceil(height * self._scale),
        )

    def _put(self, label: str, row: float, col: float) -> Box:
        x, y = self._figure.origin
        self._piece_boxes[label] = self._sprites[label]._replace(
            x=round(x * self._scale) + round(col * self._cell),
            y=round(y * self._scale) + round(row * self._cell),
        )
        return self._piece_boxes[label]

    def frame(self, area: Box, milliseconds: float) -> Frame:
        shown = [(self._sprites[label], box) for label, box in self._piece_boxes.items()]
        for power, box in enumerate(self._digit_boxes):
            if glyph := counter_glyph(self._moves_made, power):
                shown.append((self._glyphs[glyph], box))
        copies = [(part, box.x - area.x, box.y - area.y) for part, box in shown if box.meets(area)]
        under = area.shifted(self._backdrop.x, self._backdrop.y)
        over = area.shifted(self._overlay.x, self._overlay.y)
        return Frame(area, [(under, 0, 0), *copies, (over, 0, 0)], _delay(milliseconds))

    def frames_of(self, glide: Glide, most: int) -> Iterator[Frame]:
        """At most so many for the piece's motion, and then one for the counter."""
        label = glide.move.piece
        duration = glide.ends - glide.begins
        count = max(1, min(most, round(duration / FRAME_TIME)))
        for row, col in _glide_positions(glide, count):
            before = self._piece_boxes[label]
            after = self._put(label, row, col)
            yield self.frame(before.joined(after), duration / count)
        self._moves_made += 1
        counter = self._digit_boxes[0].joined(self._digit_boxes[-1])
        yield self.frame(counter, glide.rests_until - glide.ends)


def film(figure: Figure) -> Film:
    if len(figure.moves) > MAX_FILMED_MOVES:
        raise PuzzleError(
            gettext(
                "A GIF holds at most {most} moves, not {count}. An SVG can.",
                most=messages.number(MAX_FILMED_MOVES),
                count=messages.number(len(figure.moves)),
            )
        )
    compositor = _Compositor(figure)
    frames = [compositor.frame(compositor.whole, OPENING)]
    for glide in figure.glides():
        frames += compositor.frames_of(glide, MOST_FRAMES // len(figure.moves))
    frames[-1] = frames[-1]._replace(milliseconds=CLOSING)
    return Film(compositor.atlas.svg(), frames)
