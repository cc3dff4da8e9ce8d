"""The rules of the games: where a piece may go, and when a puzzle is solved.

A set of cells is a bitboard: an int with a bit for each cell. Each row has one spare bit, and there is a
spare row above and below, so the board lies in a frame that stops a piece as a wall does.

anchor   where a piece stands: the bit number of the top left of its bounding box
kind     pieces that are interchangeable: one shape, the same directions and the same role in the goal
subgoal  one piece of the goal, as the set of placements of which any one will do
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeVar

from .board import ACROSS, SHIFTS, UPRIGHT, Board, Cell, Piece
from .moves import Metric
from .puzzle import Axis, Match, PresetName, Puzzle

Bits = int
Anchor = int

AXES: dict[Axis, str] = {"horizontal": ACROSS, "vertical": UPRIGHT, "both": UPRIGHT + ACROSS}
SIDES = {"R": "right", "L": "left", "U": "top", "D": "bottom"}


@dataclass(frozen=True)
class Preset:
    """What holds unless a puzzle says otherwise."""

    match: Match
    metric: Metric
    vehicles: bool  # pieces are bars that keep to their long axis, and a goal at the frame is an exit

    def directions(self, piece: Piece, axis: Axis | None = None) -> str:
        """None at all for a shape that the preset does not have."""
        if axis:
            return AXES[axis]
        return piece.axis if self.vehicles else AXES["both"]


BLOCKS = Preset("shape", "step", vehicles=False)
RUSH_HOUR = Preset("label", "slide", vehicles=True)
PRESETS: dict[PresetName, Preset] = {"blocks": BLOCKS, "rush-hour": RUSH_HOUR}


class Kind(NamedTuple):
    role: str  # the first label of its group, or its own, if the goal names it; else empty
    shape: tuple[Cell, ...]
    directions: str


class MoveGenerator(NamedTuple):
    """How the pieces of one kind move."""

    footprint: Bits  # the piece's cells at anchor 0
    strides: tuple[tuple[str, int], ...]  # for each of its directions, what a step adds to the anchor
    barred: Bits  # the frame, the walls, and gates that it may not enter

    def reach(self, home: Anchor, others: Bits, metric: Metric) -> dict[Anchor, str]:
        """Where one step, slide or move leads among the other pieces' cells, and by what path."""
        return self.routes(home, others, in_steps=metric == "step", once=metric != "move")

    def routes(self, home: Anchor, others: Bits, *, in_steps: bool, once: bool = False) -> dict[Anchor, str]:
        """Wherever the piece can go while the others stay, by the fewest steps or else the fewest slides.

        It is a breadth-first search of the piece's anchors. With `once`, it stops after one step or slide.
        """
        footprint, blocked = self.footprint, self.barred | others
        paths, costs, queue = {home: ""}, {home: 0}, [home]
        for origin in queue:
            cost = costs[origin] + 1
            for letter, stride in self.strides:
                at, path = origin + stride, paths[origin] + letter
                # A slide stops at an anchor that was reached more cheaply: it goes on better from there.
                while not (footprint << at) & blocked and costs.setdefault(at, cost) == cost:
                    if at not in paths:
                        paths[at] = path
                        queue.append(at)
                    if in_steps:
                        break
                    at, path = at + stride, path + letter
            if once:
                break
        del paths[home]
        return paths

    def travel(self, home: Anchor, others: Bits, path: str) -> tuple[Anchor, int]:
        """Follows a path for as long as that is allowed. Gives the anchor reached, and the steps taken."""
        footprint, strides, barred = self
        for taken, letter in enumerate(path):
            for direction, stride in strides:
                if direction == letter and not (footprint << (home + stride)) & (barred | others):
                    home += stride
                    break
            else:
                return home, taken
        return home, len(path)


Placements = TypeVar("Placements", int, frozenset[tuple[int, int]])


def solved_among(positions: Collection[Placements], subgoals: Iterable[Placements]) -> Collection[Placements]:
    """The goal test. A position and a subgoal are each a set of placements, or the same thing as bits."""
    for subgoal in subgoals:
        if not (positions := [position for position in positions if position & subgoal]):
            break
    return positions


@dataclass(frozen=True)
class Exit:
    """The gap in the frame through which the target leaves."""

    target: str
    direction: str
    lane: int  # the row of a side exit, or the column of one at the top or bottom

    @classmethod
    def ahead_of(cls, target: Piece, direction: str) -> "Exit":
        row, col = target.corner
        return cls(target.label, direction, col if direction in UPRIGHT else row)

    def serves(self, piece: Piece) -> bool:
        """Whether this is the target, and lies in line with the exit."""
        return self.direction in piece.axis and self == Exit.ahead_of(piece, self.direction)


def at_exit(board: Board, target: Piece, direction: str) -> Piece:
    """The target, driven along its lane until it touches the frame."""
    (top, left), (height, width) = target.corner, target.size
    shifts = {
        "U": (-top, 0),
        "D": (board.height - height - top, 0),
        "L": (0, -left),
        "R": (0, board.width - width - left),
    }
    return target.shifted(*shifts[direction])


class Rules:
    """The rules as they apply to one puzzle. Nothing is worked out before it is asked for."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.preset = PRESETS[puzzle.rules]
        self.row_bits = puzzle.start.width + 1
        self._axes = dict(puzzle.axes)
        self._generators: dict[Kind, MoveGenerator] = {}

    def directions(self, piece: Piece) -> str:
        return self.preset.directions(piece, self._axes.get(piece.label))

    @cached_property
    def roles(self) -> dict[str, str]:
        """For each piece that the goal names, itself or through its group. Only they may enter a gate."""
        named = {piece.label for piece in self.puzzle.goal if self.puzzle.match == "label"}
        groups = (group for group in self.puzzle.groups if named.intersection(group))
        return {label: label for label in named} | {label: group[0] for group in groups for label in group}

    def kind_of(self, piece: Piece) -> Kind:
        return Kind(self.roles.get(piece.label, ""), piece.shape, self.directions(piece))

    @cached_property
    def piece_kinds(self) -> list[Kind]:
        return list(map(self.kind_of, self.puzzle.start.pieces))

    @cached_property
    def kinds(self) -> dict[Kind, int]:
        """Their numbers depend on the pieces alone, not on where they stand."""
        found = sorted(set(self.piece_kinds))
        return {kind: number for number, kind in enumerate(found)}

    @cached_property
    def subgoals(self) -> tuple[frozenset[tuple[int, Anchor]], ...]:
        """One for each piece of the goal. A placement is a kind's number and an anchor."""
        takers: dict[tuple[str, tuple[Cell, ...]], list[int]] = {}
        for kind, number in self.kinds.items():
            takers.setdefault((kind.role, kind.shape), []).append(number)
        return tuple(
            frozenset(
                (number, self.anchor(wanted.corner))
                for number in takers.get((self.roles.get(wanted.label, ""), wanted.shape), ())
            )
            for wanted in self.puzzle.goal
        )

    @cached_property
    def exit(self) -> Exit | None:
        """There is one if the goal is a single vehicle, in no group, with one end against the frame."""
        if not self.preset.vehicles or len(self.puzzle.goal) != 1 or len(self.roles) != 1:
            return None
        (target,) = self.puzzle.goal
        if self.directions(target) != target.axis:
            return None
        for direction in reversed(target.axis):
            if not all(map(self.puzzle.start.holds, target.shifted(*SHIFTS[direction]).cells)):
                return Exit.ahead_of(target, direction)
        return None

    @cached_property
    def identity(self) -> object:
        """Equal for puzzles that differ only in their start, name or metric."""
        board = self.puzzle.start
        return board.height, board.width, board.walls, board.gates, self.kinds, set(self.subgoals)

    def anchor(self, cell: Cell) -> Anchor:
        return (cell[0] + 1) * self.row_bits + cell[1] + 1

    def cell_at(self, anchor: Anchor) -> Cell:
        return divmod(anchor - self.row_bits - 1, self.row_bits)

    @property
    def bit_count(self) -> int:
        """Of the board and its frame."""
        return (self.puzzle.start.height + 2) * self.row_bits + 1

    def bits(self, cells: Iterable[Cell]) -> Bits:
        # A sum of shifts would take quadratic time, and a board whose move is checked may be of any size.
        digits = bytearray(b"0" * self.bit_count)
        for cell in cells:
            digits[-1 - self.anchor(cell)] = ord("1")
        return int(digits, 2)

    @cached_property
    def _frame_and_walls(self) -> Bits:
        board, spare_row = self.puzzle.start, "1" * self.row_bits
        frame = int(spare_row + ("1" + "0" * board.width) * board.height + spare_row + "1", 2)
        return frame | self.bits(board.walls) if board.walls else frame

    def generator(self, kind: Kind) -> MoveGenerator:
        if kind not in self._generators:
            barred, gates = self._frame_and_walls, self.puzzle.start.gates
            if gates and not kind.role:
                barred |= self.bits(gates)
            footprint, strides = _footprint_and_strides(kind.shape, kind.directions, self.row_bits)
            self._generators[kind] = MoveGenerator(footprint, strides, barred)
        return self._generators[kind]


@lru_cache(maxsize=64)
def _footprint_and_strides(
    shape: tuple[Cell, ...], directions: str, row_bits: int
) -> tuple[Bits, tuple[tuple[str, int], ...]]:
    footprint = sum(1 << row * row_bits + col for row, col in shape)
    return footprint, tuple(
        (letter, SHIFTS[letter][0] * row_bits + SHIFTS[letter][1]) for letter in directions
    )
