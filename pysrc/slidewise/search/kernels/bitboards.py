"""The move generator for blocks on a board that fits in a word. It is compiled for one set of shapes.

A bitboard has a bit for each cell, in reading order. A piece's anchor is its first cell, and a class of like
pieces is one bitboard of anchors, so a few shifts find all its pieces that can move.

A key holds those bitboards in planes: each class has its own pattern of planes in which its anchors are set.
Three classes thus share two planes, with the patterns 01, 10 and 11. A lone piece may instead have a field
for its place. Either way a key is the XOR of its placements' codes, and like pieces need no sorting.

The tag is the anchor of the piece that has just moved, plus one.
"""

from typing import NamedTuple

from ...wasm.machine import Record, field, mem, trailing_zeros, unsigned_shift_right, wrapping_shift_left
from .board import GENERATOR_WORDS, KEY_WORDS, METRIC, MOVE, SLIDE, Board, Code
from .keys import LAST, bare, difference
from .mirror import MIRRORED, Mirror, keep_lesser


class Step(NamedTuple):
    stride: int  # what it adds to an anchor
    origins: int  # the anchors from which it stays on the board
    enters: tuple[int, ...]  # the cells that it newly covers, counted from the anchor


class Span(NamedTuple):
    """A run of a key's bits: a plane, or a field."""

    word: int
    shift: int
    mask: int


class Shape(NamedTuple):
    """One class of pieces."""

    record: int  # the address of its PieceClass
    footprint: int  # a piece's cells, with its anchor at bit 0
    steps: tuple[Step, ...]
    codes: int  # the address of a Code for each anchor
    planes: tuple[Span, ...]  # in which its anchors are set...
    other_planes: tuple[Span, ...]  # ...and clear
    place: tuple[Span, ...]  # or, if it has no planes, its one field
    anchors: int  # then also the address of the anchor of each place


SHAPES: tuple[Shape, ...] = ()


class PieceClass(Record):
    """They lie from Board.generator on."""

    floor = field()  # the cells that its pieces may cover
    anchors = field()  # in the position that is set out


MOST_CLASSES = GENERATOR_WORDS // PieceClass.SIZE


def _shifted(bits: int, stride: int) -> int:
    return wrapping_shift_left(bits, stride) if stride > 0 else bits >> -stride


def _read(key: int, span: Span) -> int:
    return mem[key + span.word] >> span.shift & span.mask


def _anchors(key: int, shape: Shape) -> int:
    anchors = -1
    for span in shape.place:
        anchors = mem[shape.anchors + _read(key, span)]
    for span in shape.planes:
        anchors &= _read(key, span)
    for span in shape.other_planes:
        anchors &= ~_read(key, span)
    return anchors


def _code(shape: Shape, anchors: int) -> int:
    """Of the first of these anchors."""
    return shape.codes + trailing_zeros(anchors) * Code.SIZE


def _set_out(key: int) -> int:
    """Gives the occupied cells. Pieces never overlap, so a product places all of a class at once."""
    occupied = 0
    for shape in SHAPES:
        anchors = _anchors(key, shape)
        mem[shape.record + PieceClass.anchors] = anchors
        occupied += anchors * shape.footprint
    return occupied


def _set_out_image() -> None:
    image = [0] * KEY_WORDS
    image[0] = -1 << 63
    for shape in SHAPES:
        anchors = mem[shape.record + PieceClass.anchors]
        while anchors:
            for word in range(KEY_WORDS):
                image[word] ^= mem[_code(shape, anchors) + Code.image + word]
            anchors &= anchors - 1
    for word in range(KEY_WORDS):
        mem[Mirror.image + word] = bare(image[word], word)


def _can_take(step: Step, free: int) -> int:
    """The anchors from which this step enters only free cells."""
    anchors = step.origins
    for offset in step.enters:
        anchors &= _shifted(free, -offset)
    return anchors


def _steps(shape: Shape, anchors: int, free: int) -> int:
    reached = 0
    for step in shape.steps:
        reached |= _shifted(anchors & _can_take(step, free), step.stride)
    return reached


def _slides(shape: Shape, anchor: int, free: int) -> int:
    reached = 0
    for step in shape.steps:
        at = _shifted(anchor & _can_take(step, free), step.stride)
        while at:
            reached |= at
            at = _shifted(at & _can_take(step, free), step.stride)
    return reached


def _write_move(key: int, end: int, origin: int, target: int) -> None:
    """Writes at `end` the key after a move between the placements that have these two codes."""
    for word in range(KEY_WORDS):
        lifted = bare(mem[key + word] ^ mem[origin + Code.bits + word], word)
        mem[end + word] = lifted ^ mem[target + Code.bits + word]
    if MIRRORED:
        for word in range(KEY_WORDS):
            lifted = bare(mem[Mirror.image + word] ^ mem[origin + Code.image + word], word)
            mem[Mirror.moved_image + word] = lifted ^ mem[target + Code.image + word]
        keep_lesser(end, Mirror.moved_image)


def _move_piece(key: int, end: int, shape: Shape, anchor: int, gaps: int) -> int:
    """Write each of one piece's moves from `end` on. Gives the new end."""
    free = gaps | anchor * shape.footprint
    waiting = _slides(shape, anchor, free) if METRIC == SLIDE else _steps(shape, anchor, free)
    seen = anchor | waiting
    while waiting:
        _write_move(key, end, _code(shape, anchor), _code(shape, waiting))
        end += KEY_WORDS
        target = waiting & -waiting
        waiting ^= target
        if METRIC == MOVE:
            onward = _steps(shape, target, free) & ~seen
            seen |= onward
            waiting |= onward
    return end


def expand_bitboards(key: int, end: int, is_pruned: int) -> int:
    """Write a key's neighbours from `end` on; if pruned, not those by the piece that has just moved."""
    occupied = _set_out(key)
    if MIRRORED:
        _set_out_image()
        mem[Mirror.symmetric] += not difference(key, Mirror.image)
    tag = (mem[key + LAST] & ~mem[Board.untagged]) >> mem[Board.tag_shift] if is_pruned else 0
    just_moved = unsigned_shift_right(wrapping_shift_left(1, tag), 1)
    for shape in SHAPES:
        gaps = mem[shape.record + PieceClass.floor] & ~occupied
        movable = 0
        for step in shape.steps:
            movable |= _can_take(step, gaps)
        movable &= mem[shape.record + PieceClass.anchors] & ~just_moved
        while movable:
            anchor = movable & -movable
            movable ^= anchor
            end = _move_piece(key, end, shape, anchor, gaps)
    return end


def make_lesser_bitboards(key: int) -> None:
    _set_out(key)
    _set_out_image()
    keep_lesser(key, Mirror.image)


def write_bitboard_places(key: int, end: int) -> int:
    for shape in SHAPES:
        anchors = _anchors(key, shape)
        while anchors:
            mem[end] = mem[_code(shape, anchors) + Code.place]
            end += 1
            anchors &= anchors - 1
    return end
