"""A picture as the frames of a GIF, for whatever can turn one SVG into pixels and copy rectangles.

All the art is on one atlas. A frame lists the parts of it that repaint the one area that has changed.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from math import ceil, cos, pi
from typing import NamedTuple

from ..core.board import SHIFTS, Cell
from ..errors import PuzzleError
from ..support.limits import MAX_FILMED_MOVES
from ..support.messages import gettext
from .figure import CLOSING, OPENING, PAPER, Figure, Glide, counter_glyph, standing
from .markup import UNIT, document, number, rect, tag
from .pieces import piece_art

LONGEST_SIDE, CELL_PIXELS = 560, (20, 72)  # the latter at least and at most
ATLAS_WIDTH = 1024
FRAME_TIME, MOST_FRAMES = 50, 3000
SHORTEST_DELAY = 20  # browsers slow down a GIF that asks for less


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def joined(self, other: "Box") -> "Box":
        left, top = min(self.x, other.x), min(self.y, other.y)
        right, bottom = (
            max(self.x + self.width, other.x + other.width),
            max(self.y + self.height, other.y + other.height),
        )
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
        self._scale, self._width = scale, width
        self._x = self._y = self._height = 0
        self._parts: list[str] = []

    def holding(self, art: str, width: int, height: int) -> Box:
        if self._x + width > self._width:
            self._x, self._y = 0, self._height
        box = Box(self._x, self._y, width, height)
        self._x, self._height = self._x + width, max(self._height, self._y + height)
        self._parts.append(
            tag("svg", tag("g", art, transform=f"scale({number(self._scale)})"), **box._asdict())
        )
        return box

    def svg(self) -> str:
        return document(*self._parts, view=(self._width, self._height), size=(self._width, self._height))


def _glide_positions(glide: Glide, frames: int) -> Iterator[tuple[float, float]]:
    """The piece's row and column in each frame. It sets out and arrives gently."""
    trail: list[Cell] = list(
        accumulate(
            map(SHIFTS.__getitem__, glide.move.path),
            lambda at, by: (at[0] + by[0], at[1] + by[1]),
            initial=glide.corner,
        )
    )
    for frame in range(1, frames + 1):
        travelled = len(glide.move.path) * (1 - cos(pi * frame / frames)) / 2
        step = min(int(travelled), len(trail) - 2)
        (row, col), (down, right) = trail[step], SHIFTS[glide.move.path[step]]
        yield row + down * (travelled - step), col + right * (travelled - step)


def _delay(milliseconds: float) -> int:
    return max(SHORTEST_DELAY, int(round(milliseconds, -1)))


class _Compositor:
    def __init__(self, figure: Figure) -> None:
        least, most = CELL_PIXELS
        self._cell = min(most, max(least, int(UNIT * LONGEST_SIDE / max(figure.width, figure.height))))
        self._figure, self._scale, scene = figure, self._cell / UNIT, figure.scene
        self.whole = whole = self._box(0, 0, figure.width, figure.height)
        self.atlas = atlas = _Atlas(self._scale, max(ATLAS_WIDTH, whole.width))
        moving = {move.piece for move in figure.moves}
        still = figure.on_the_board(
            *(standing(each, scene) for each in scene.pieces if each.label not in moving)
        )
        paper = rect(0, 0, figure.width + UNIT, figure.height + UNIT, 0, PAPER)
        self._backdrop = atlas.holding(paper + figure.backdrop() + still, whole.width, whole.height)
        self._overlay = atlas.holding(figure.overlay(), whole.width, whole.height)
        self._sprites, self._places = dict[str, Box](), dict[str, Box]()
        for piece in sorted(
            (each for each in scene.pieces if each.label in moving), key=lambda each: each.size
        ):
            height, width = (side * self._cell for side in piece.size)
            self._sprites[piece.label] = atlas.holding(piece_art(piece, scene), width, height)
            self._put(piece.label, *piece.corner)
        self._digits = [self._box(*box) for box in figure.digit_boxes()]
        self._glyphs = {
            glyph: atlas.holding(figure.digit(glyph), box.width, box.height)
            for box in self._digits[:1]
            for glyph in "0123456789"
        }
        self._count = 0

    def _box(self, x: float, y: float, width: float, height: float) -> Box:
        return Box(
            round(x * self._scale),
            round(y * self._scale),
            ceil(width * self._scale),
            ceil(height * self._scale),
        )

    def _put(self, label: str, row: float, col: float) -> Box:
        x, y = self._figure.origin
        self._places[label] = self._sprites[label]._replace(
            x=round(x * self._scale) + round(col * self._cell),
            y=round(y * self._scale) + round(row * self._cell),
        )
        return self._places[label]

    def frame(self, area: Box, milliseconds: float) -> Frame:
        shown = [(self._sprites[label], place) for label, place in self._places.items()]
        glyphs = ((counter_glyph(self._count, place), box) for place, box in enumerate(self._digits))
        shown += [(self._glyphs[glyph], box) for glyph, box in glyphs if glyph]
        under, over = (
            area._replace(x=layer.x + area.x, y=layer.y + area.y) for layer in (self._backdrop, self._overlay)
        )
        copies = [(part, place.x - area.x, place.y - area.y) for part, place in shown if place.meets(area)]
        return Frame(area, [(under, 0, 0), *copies, (over, 0, 0)], _delay(milliseconds))

    def frames_of(self, glide: Glide, most: int) -> Iterator[Frame]:
        label, lasts = glide.move.piece, glide.ends - glide.begins
        count = max(1, min(most, round(lasts / FRAME_TIME)))
        for row, col in _glide_positions(glide, count):
            before = self._places[label]
            yield self.frame(before.joined(self._put(label, row, col)), lasts / count)
        self._count += 1
        yield self.frame(self._digits[0].joined(self._digits[-1]), glide.rests_until - glide.ends)


def film(figure: Figure) -> Film:
    if len(figure.moves) > MAX_FILMED_MOVES:
        raise PuzzleError(
            gettext(
                "A GIF holds at most {most} moves, not {count}. An SVG can.",
                most=f"{MAX_FILMED_MOVES:,}",
                count=f"{len(figure.moves):,}",
            )
        )
    compositor = _Compositor(figure)
    frames = [compositor.frame(compositor.whole, OPENING)]
    for glide in figure.glides():
        frames += compositor.frames_of(glide, MOST_FRAMES // len(figure.moves))
    frames[-1] = frames[-1]._replace(milliseconds=CLOSING)
    return Film(compositor.atlas.svg(), frames)
