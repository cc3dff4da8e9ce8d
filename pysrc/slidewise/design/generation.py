"""Making new puzzles, and making a given one harder."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from ..board import Board, Piece, fresh_labels
from ..draft import too_large
from ..errors import PuzzleError
from ..limits import MAX_SIDE
from ..moves import Metric
from ..puzzle import Puzzle
from ..rules import BLOCKS, PRESETS, RUSH_HOUR, Rules, at_exit
from ..search.engines import Engine
from ..search.solver import solving
from ..search.work import Budget, LimitReached, Progress, Work
from ..words import counted, listed, quoted
from .climbing import Climb
from .layouts import POLYOMINOES, RECTANGLES, VEHICLES, Model, Mutator, Shape, free_cells, shapes
from .pairs import GREATEST_DISTANCE, pairing
from .scrambles import in_order, scrambling, shuffled

Family = Literal["rush-hour", "blocks", "polyominoes", "sliding-game", "tiles"]
FAMILIES: dict[Family, tuple[int, int]] = {  # with their usual sizes
    "rush-hour": (6, 6),
    "blocks": (5, 4),
    "polyominoes": (5, 5),
    "sliding-game": (4, 4),
    "tiles": (4, 4),
}
TITLES = {
    "rush-hour": "Rush Hour",
    "blocks": "Blocks",
    "polyominoes": "Polyominoes",
    "sliding-game": "SlidingGame",
    "tiles": "Tiles",
}
# The part of a generated name that is untrue of any variation.
GENERATED_CLAIM = re.compile(r"(, \d+ (step|slide|move)s?)?, seed -?\d+$")
# Larger spaces are slow to score and seldom the hard ones.
MOST_POSITIONS = {"rush-hour": 12_000, "blocks": 60_000}
# Blocks on more cells have too many positions to find the hardest, so the target must start off its goal.
LARGEST_SURVEYED = 30


@dataclass(frozen=True)
class Creation:
    """`length` is the proved optimum, if one was asked for. Unless `reached`, it is the nearest found."""

    puzzle: Puzzle | None
    length: int | None
    reached: bool
    message: str


@dataclass(frozen=True)
class Order:
    family: Family
    length: int | None  # tiles need none
    size: tuple[int, int] | None = None
    pieces: int | None = None  # the target included
    walls: int = 0
    metric: Metric | None = None
    seed: int = 0

    @property
    def vehicles(self) -> bool:
        return self.family == "rush-hour"

    @property
    def solved_tiles(self) -> Puzzle:
        return in_order(self.size or FAMILIES["tiles"], self.metric)

    def check(self) -> None:
        if self.family not in FAMILIES:
            raise PuzzleError(f"Unknown rules {quoted(self.family)}: use {listed(FAMILIES, 'or')}.")
        height, width = self.size or FAMILIES[self.family]
        fixed = (height, width) == (4, 4) and self.pieces in (None, 8) and not self.walls
        least_cells = (self.pieces or 1) * (2 if self.vehicles else 1) + self.walls
        least_cells += 1 if self.vehicles else 4  # a gap, and the rest of the 2×2
        tiles = self.family == "tiles"
        faults = {
            "The length must be 1 or more.": self.length is not None and self.length < 1,
            "Give a length: only tiles can be made without one.": self.length is None and not tiles,
            "Tiles fill their board, so they take no number of pieces or walls.": tiles
            and bool(self.pieces or self.walls),
            "The board must be at least 2×2.": tiles and min(height, width) < 2,
            "The number of pieces must be 1 or more.": self.pieces is not None and self.pieces < 1,
            "The number of walls cannot be negative.": self.walls < 0,
            too_large(height, width): max(height, width) > MAX_SIDE,
            "The board must be at least 3×3.": min(height, width) < 3 and not tiles,
            f"That many pieces and walls do not fit on {height}×{width}.": least_cells > height * width > 8,
            "A SlidingGame is always 4×4, with 8 pieces and no walls, and counts steps.": (
                self.family == "sliding-game" and not (fixed and self.metric in (None, "step"))
            ),
        }
        if found := [message for message, applies in faults.items() if applies]:
            raise PuzzleError(*found)


def _bare_puzzle(order: Order, random: Random) -> Puzzle:
    """The target on or near its goal, and the walls."""
    height, width = order.size or FAMILIES[order.family]
    empty = Board(height, width, ())
    if order.vehicles:
        target = at_exit(empty, Piece("X", shapes("xx")[0]).shifted((height - 1) // 2, 0), "R")
        puzzle = Puzzle(empty, (target,), "rush-hour", "label", order.metric or RUSH_HOUR.metric)
    else:
        target = Piece("A", shapes("xx/xx")[0]).shifted(height - 2, (width - 2) // 2)
        puzzle = Puzzle(empty, (target,), "blocks", "label", order.metric or BLOCKS.metric)
        if height * width > LARGEST_SURVEYED:
            target = target.shifted(-random.randint(1, min(3, height - 2)), random.randint(0, 1))
    board = empty.with_pieces([target])
    return puzzle.starting_from(
        replace(board, walls=frozenset(random.sample(sorted(free_cells(board)), order.walls)))
    )


def _plain(palette: Iterable[Shape]) -> tuple[Model, ...]:
    return tuple((shape, None) for shape in palette)


def climbing(order: Order, random: Random, engine: Engine) -> Climb:
    model = _bare_puzzle(order, random)
    area, cars = model.start.height * model.start.width, order.vehicles
    palette = VEHICLES if cars else POLYOMINOES if order.family == "polyominoes" else RECTANGLES
    mutator = Mutator(_plain(palette), frozenset(Rules(model).roles), order.pieces, moves_walls=True)
    usual = round((area - order.walls) * (0.32 if cars else 0.48 if palette == RECTANGLES else 0.38))

    def fresh(budget: Budget) -> Work[Puzzle | None]:
        bare = _bare_puzzle(order, random)
        return mutator.filled(bare, random, order.pieces or usual + random.randint(-1, 1), budget)

    return Climb(fresh, mutator, random, engine, order.length or 0, MOST_POSITIONS[model.rules])


def _lettered(puzzle: Puzzle) -> Puzzle:
    """The pieces other than the target get A, B, C… in reading order."""
    roles = Rules(puzzle).roles
    labels = fresh_labels(roles)
    pieces = [p if p.label in roles else Piece(next(labels), p.cells) for p in puzzle.start.pieces]
    return puzzle.starting_from(puzzle.start.with_pieces(pieces))


def named(puzzle: Puzzle, length: int | None, order: Order, number: int | None = None) -> Puzzle:
    """`number` is its place in a pack."""
    title = TITLES[order.family] + (f" {number}" if number else "")
    name = ", ".join(
        [title, *([] if length is None else [counted(length, puzzle.metric)]), f"seed {order.seed}"]
    )
    return replace(puzzle if order.family in ("sliding-game", "tiles") else _lettered(puzzle), name=name)


def _best_of(search: Work[None], budget: Budget, engine: Engine) -> Work[tuple[Puzzle | None, int | None]]:
    """The last puzzle that a search yields, with its optimum as the solver proves it."""
    puzzle = length = None
    with suppress(LimitReached):
        for progress in search:
            puzzle, length = (progress.puzzle, progress.length) if progress.puzzle else (puzzle, length)
            yield replace(progress, visited=0, length=length)
    if puzzle is None:
        return None, None
    # Its space was searched within the budget a moment ago, so this cannot take long.
    proof = yield from solving(
        puzzle, Budget(float("inf"), budget.bytes / 1e6), engine=engine, exact_only=True
    )
    return (puzzle, proof.length) if proof.status == "optimal" else (None, None)


def generating(order: Order, budget: Budget, engine: Engine = "auto") -> Work[Creation]:
    order.check()
    random, pair = Random(order.seed), order.family == "sliding-game"
    if order.length is None:
        return Creation(
            named(shuffled(order.solved_tiles, random), None, order), None, True, "A solvable scramble."
        )
    if order.family == "tiles":
        search = scrambling(order.solved_tiles, order.length, random, budget, engine)
    elif pair:
        search = pairing(order.length, random, budget, engine)
    else:
        search = climbing(order, random, engine).run(budget)

    def finished(progress: Progress) -> Progress:
        """Each puzzle on the way is fit to keep, since the work may be stopped at any of them."""
        if not progress.puzzle:
            return progress
        return replace(progress, puzzle=named(progress.puzzle, progress.length or 0, order))

    puzzle, length = yield from _best_of((finished(each) for each in search), budget, engine)
    if puzzle is None or length is None:
        return Creation(None, None, False, "No solvable puzzle of that kind was found within the limits.")
    size = counted(length, puzzle.metric)
    if length == order.length:
        return Creation(puzzle, length, True, f"{size}, proved shortest.")
    beyond = pair and order.length > GREATEST_DISTANCE
    cause = (
        f"No pair is more than {GREATEST_DISTANCE} steps apart."
        if beyond
        else f"{order.length} was not reached{' in time' * (budget.left < 0 or order.family != 'tiles')}."
    )
    return Creation(puzzle, length, False, f"{cause} The nearest found has {size}.")


def hardening(
    puzzle: Puzzle, locked: frozenset[str], seed: int, budget: Budget, engine: Engine = "auto"
) -> Work[Creation]:
    """Runs for the whole budget. The goal, the walls, the gates and the locked pieces stay as they are."""
    if unknown := sorted(locked - puzzle.start.by_label.keys()):
        raise PuzzleError(f"There is no piece {quoted(unknown[0])} to lock.")
    before = yield from solving(puzzle, budget.part(0.5), engine=engine, exact_only=True)
    if before.status == "stopped":
        return Creation(
            None, None, False, "The puzzle is too large: its own optimum was not proved within the limits."
        )
    puzzle, original = replace(puzzle, name=GENERATED_CLAIM.sub("", puzzle.name), id=""), puzzle
    roles, axes = Rules(puzzle).roles, dict(puzzle.axes)
    own = {(piece.shape, axes.get(piece.label)) for piece in puzzle.start.pieces if piece.label not in roles}
    vehicles = PRESETS[puzzle.rules].vehicles
    extra = sorted(
        (model for model in own if model[1] or not vehicles), key=lambda one: (one[0], one[1] or "")
    )
    mutator = Mutator((*_plain(VEHICLES if vehicles else RECTANGLES), *extra), locked.union(roles))
    most = max(
        MOST_POSITIONS[puzzle.rules], min(4 * before.visited, 1_000_000), 200_000 * (len(puzzle.goal) > 2)
    )
    random, pinned = Random(seed), tuple(puzzle.start.by_label[label] for label in sorted(locked))
    old = -1 if before.length is None else before.length

    def fresh(budget: Budget) -> Work[Puzzle | None]:
        if climb.best:
            return climb.best.puzzle
        return (yield from mutator.mutated(puzzle, random, budget)) if climb.tried > 1 else puzzle

    climb: Climb = Climb(fresh, mutator, random, engine, wanted=2**31, most_positions=most, locked=pinned)

    def gains() -> Work[None]:
        for progress in climb.run(budget):
            yield progress if progress.length is None or progress.length > old else Progress(progress.stage)

    harder, length = yield from _best_of(gains(), budget, engine)
    if harder is None or length is None:
        return Creation(original, before.length, False, "No harder puzzle was found in time.")
    was = "unsolvable" if before.length is None else before.length
    return Creation(harder, length, True, f"{counted(length, puzzle.metric)}, proved shortest; it was {was}.")
