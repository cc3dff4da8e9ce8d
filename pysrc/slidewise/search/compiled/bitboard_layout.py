"""The settings and tables of `kernels/bitboards.py`."""

from collections.abc import Iterator

from ...core.board import SHIFTS, Cell, Piece
from ...core.moves import METRICS
from ...core.rules import Kind
from ...wasm.hosts import packed
from ..kernels.bitboards import MOST_CLASSES, PieceClass, Shape, Span, Step
from ..kernels.board import BITBOARDS, Board, GoalOption
from ..state_space import Placement, StateSpace
from ..symmetry import Reflection
from .layout import KEY_BITS, MARK, Layout, Part, reaches_all_at_once, untagged

MOST_CELLS = KEY_BITS
MOST_KEY_WORDS = 4  # the compiler unrolls no more


def is_small_enough(space: StateSpace) -> bool:
    board = space.puzzle.start
    return board.height * board.width <= MOST_CELLS and len(space.classes) <= MOST_CLASSES


def suits_bitboards(space: StateSpace) -> bool:
    return is_small_enough(space) and Packing(space).words <= MOST_KEY_WORDS


class Packing:
    """Which bits of a key hold each class. It has as few planes as the classes of several pieces need."""

    def __init__(self, space: StateSpace) -> None:
        classes = space.classes
        shared = [number for number, each in enumerate(classes) if len(each.labels) > 1]
        plane_count = len(shared).bit_length()
        # Patterns that are left over hold lone pieces for nothing.
        lone = [number for number, each in enumerate(classes) if len(each.labels) == 1 and not each.kind.role]
        in_planes = sorted([*shared, *lone][: 2**plane_count - 1])
        self.patterns = _patterns(space, in_planes)
        self.bits = 0
        self.planes = [self._span(self._plane_width(space, plane)) for plane in range(plane_count)]
        self.fields = {
            number: self._span((len(each.domain) - 1).bit_length())
            for number, each in enumerate(classes)
            if number not in self.patterns
        }
        self.words = self.bits // 64 + 1

    def _plane_width(self, space: StateSpace, plane: int) -> int:
        numbers = [number for number, pattern in self.patterns.items() if pattern >> plane & 1]
        return max(_anchor_count(space, number) for number in numbers)

    def _span(self, width: int) -> Span:
        if self.bits % 64 + width > KEY_BITS:
            self.bits += 64 - self.bits % 64
        span = Span(self.bits // 64, self.bits % 64, (1 << width) - 1)
        self.bits += width
        return span

    def planes_of(self, number: int, *, is_set: bool) -> tuple[Span, ...]:
        if number not in self.patterns:
            return ()
        pattern = self.patterns[number]
        return tuple(span for plane, span in enumerate(self.planes) if bool(pattern >> plane & 1) == is_set)

    def code(self, number: int, place: int, anchor: int) -> int:
        if number in self.fields:
            return _in_key(place, self.fields[number])
        return sum(_in_key(1 << anchor, span) for span in self.planes_of(number, is_set=True))

    def mask(self, number: int, anchor: int) -> int:
        """The bits of a key that tell whether a piece of this class has this anchor."""
        if number in self.fields:
            return _in_key(self.fields[number].mask, self.fields[number])
        return sum(_in_key(1 << anchor & span.mask, span) for span in self.planes)


def _in_key(bits: int, span: Span) -> int:
    return bits << (64 * span.word + span.shift)


def _patterns(space: StateSpace, numbers: list[int]) -> dict[int, int]:
    """The class that needs the widest plane is only in the first, so that the others can be narrower."""
    widest_first = sorted(numbers, key=lambda number: -_anchor_count(space, number))
    return {number: pattern for pattern, number in enumerate(widest_first, 1)}


def _anchor_count(space: StateSpace, number: int) -> int:
    """Up to the last cell at which a piece of this shape could begin."""
    board, shape = space.puzzle.start, space.classes[number].kind.shape
    height, width = Piece("", shape).size
    return (board.height - height) * board.width + board.width - width + shape[0][1] + 1


def _offsets(shape: tuple[Cell, ...], width: int) -> list[int]:
    """Its cells, counted from its first."""
    return [row * width + col - shape[0][1] for row, col in shape]


def _steps(kind: Kind, height: int, width: int) -> tuple[Step, ...]:
    piece = Piece("", kind.shape)
    piece_height, piece_width = piece.size
    corners = {
        (top, left) for top in range(height - piece_height + 1) for left in range(width - piece_width + 1)
    }
    first_col = kind.shape[0][1]
    steps = []
    for down, right in map(SHIFTS.__getitem__, kind.directions):
        origins = [(top, left) for top, left in corners if (top + down, left + right) in corners]
        entered = [cell for cell in piece.shifted(down, right).cells if cell not in kind.shape]
        if origins:
            steps.append(
                Step(
                    stride=down * width + right,
                    origins=sum(1 << top * width + left + first_col for top, left in origins),
                    enters=tuple(row * width + col - first_col for row, col in entered),
                )
            )
    return tuple(steps)


class BitboardLayout(Layout):
    """Each class has a Code for every cell, and then the anchor of each place. The goal's options follow."""

    def __init__(self, space: StateSpace, start: int, reflection: Reflection | None = None) -> None:
        board, metric = space.puzzle.start, space.puzzle.metric
        if space.in_lanes and metric == "move":
            metric = "slide"
        self.reflection = reflection
        self._packing = packing = Packing(space)
        self.key_words = packing.words
        self._cell_count = board.height * board.width
        self._class_at = space.class_at
        self._anchors = [_anchors_of(space, number) for number in range(len(space.classes))]
        self._has_tags = reaches_all_at_once(space, metric)
        self._code_words = 3 * self.key_words + 1
        self._class_words = self._cell_count * (self._code_words + 1)
        self._start = start
        self._never_met = start + len(space.classes) * self._class_words
        self.settings = {
            "GENERATOR": BITBOARDS,
            "KEY_WORDS": self.key_words,
            "METRIC": METRICS.index(metric),
            "MIRRORED": reflection is not None,
            "SHAPES": tuple(self._shape(space, number) for number in range(len(space.classes))),
        }

        goal_start, goal = self._never_met + self._code_words, self._goal_options(space)
        self.end = goal_start + len(goal) // 8
        tag_shift = packing.bits % 64
        floors = (PieceClass.packed(floor=_floor(space, each.kind)) for each in space.classes)
        tables = [self._class_table(number) for number in range(len(space.classes))]
        never_met = self._as_words(0, MARK, 0) + packed(0)  # every key has the mark
        self._parts = [
            (Board.goal_options, packed(goal_start, self.end, untagged(tag_shift), tag_shift)),
            (Board.generator, b"".join(floors)),
            (start, b"".join([*tables, never_met, goal])),
        ]

    def _codes_address(self, number: int) -> int:
        return self._start + number * self._class_words

    def _shape(self, space: StateSpace, number: int) -> Shape:
        board, kind, packing = space.puzzle.start, space.classes[number].kind, self._packing
        return Shape(
            record=Board.generator + number * PieceClass.SIZE,
            footprint=sum(1 << offset for offset in _offsets(kind.shape, board.width)),
            steps=_steps(kind, board.height, board.width),
            codes=self._codes_address(number),
            planes=packing.planes_of(number, is_set=True),
            other_planes=packing.planes_of(number, is_set=False),
            place=(packing.fields[number],) if number in packing.fields else (),
            anchors=self._codes_address(number) + self._cell_count * self._code_words,
        )

    def _code(self, placement: Placement) -> int:
        number, place = placement
        return self._packing.code(number, place, self._anchors[number][place])

    def _tagged_code(self, placement: Placement) -> int:
        number, place = placement
        tag = self._anchors[number][place] + 1
        has_room = self._packing.bits % 64 + tag.bit_length() <= KEY_BITS
        if self._has_tags and has_room:
            return self._code(placement) | tag << self._packing.bits
        return self._code(placement)

    def _as_words(self, *keys: int) -> bytes:
        return b"".join(key.to_bytes(8 * self.key_words, "little") for key in keys)

    def _class_table(self, number: int) -> bytes:
        codes = [bytes(8 * self._code_words)] * self._cell_count
        anchors = [0] * self._cell_count
        for place, anchor in enumerate(self._anchors[number]):
            bits = self._tagged_code((number, place))
            image = self._tagged_code(self.reflection.images[number, place]) if self.reflection else 0
            codes[anchor] = self._as_words(bits, self._packing.mask(number, anchor), image) + packed(place)
            anchors[place] = 1 << anchor
        return b"".join(codes) + packed(*anchors)

    def parts(self) -> Iterator[Part]:
        return iter(self._parts)

    def goal_option(self, placement: Placement | None, *, ends_subgoal: bool = True) -> bytes:
        if placement is None:
            return GoalOption.packed(code=self._never_met, ends_subgoal=ends_subgoal)
        number, place = placement
        code = self._codes_address(number) + self._anchors[number][place] * self._code_words
        return GoalOption.packed(code=code, ends_subgoal=ends_subgoal)

    def code(self, slot: int, place: int) -> int:
        return self._code((self._class_at[slot], place))


def _anchors_of(space: StateSpace, number: int) -> list[int]:
    """For each place of a class, the bit of a piece's first cell."""
    kind, domain, _, _ = space.classes[number]
    corners = map(space.rules.cell_at, domain.anchors)
    return [top * space.puzzle.start.width + left + kind.shape[0][1] for top, left in corners]


def _floor(space: StateSpace, kind: Kind) -> int:
    board = space.puzzle.start
    barred = board.walls if kind.role else board.walls | board.gates
    return (1 << board.height * board.width) - 1 - sum(1 << row * board.width + col for row, col in barred)
