"""What kind of puzzle to generate, and what to call it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from ..core.board import Piece, fresh_labels
from ..core.moves import METRICS, Metric
from ..core.puzzle import Puzzle, check_puzzle
from ..core.rules import Rules
from ..core.validation import too_large
from ..errors import PuzzleError
from ..support.arguments import check_choice, check_pair
from ..support.limits import MAX_SIDE
from ..support.messages import alternatives, gettext, quoted, size_name

Family = Literal["rush-hour", "blocks", "polyominoes", "sliding-game", "tiles"]
USUAL_SIZES: dict[Family, tuple[int, int]] = {
    "rush-hour": (6, 6),
    "blocks": (5, 4),
    "polyominoes": (5, 5),
    "sliding-game": (4, 4),
    "tiles": (4, 4),
}
FAMILIES = tuple(USUAL_SIZES)
# A name is stored with its puzzle, and answers refer to it, so it is the same in every language.
TITLES: dict[Family, str] = {
    "rush-hour": "Rush Hour",
    "blocks": "Blocks",
    "polyominoes": "Polyominoes",
    "sliding-game": "SlidingGame",
    "tiles": "Tiles",
}


@dataclass(frozen=True)
class Recipe:
    """Raises PuzzleError, with every fault, if no puzzle could meet it."""

    family: Family
    length: int | None  # the wanted optimum; only tiles can do without
    size: tuple[int, int] | None = None
    pieces: int | None = None  # the target included
    walls: int = 0
    metric: Metric | None = None
    seed: int = 0
    source: Puzzle | None = None  # whose tray, goal and pieces to use; `recipe_for` sets it
    turn: bool = False  # whether those pieces may be put in turned

    def __post_init__(self) -> None:
        check_choice("metric", self.metric, METRICS)
        if self.size is not None:
            check_pair(self.size, "The size must be (rows, columns), such as (6, 6)")
        if self.family not in FAMILIES:
            raise PuzzleError(
                gettext(
                    "Unknown rules {rules}: use {known}.",
                    rules=quoted(self.family),
                    known=alternatives(FAMILIES),
                )
            )
        if faults := [*self._number_faults(), *(() if self.source else self._board_faults())]:
            raise PuzzleError(*faults)

    @property
    def board_size(self) -> tuple[int, int]:
        height, width = self.size or USUAL_SIZES[self.family]
        return height, width

    def _number_faults(self) -> Iterator[str]:
        if self.length is not None and self.length < 1:
            yield gettext("The length must be 1 or more.")
        if self.length is None and self.family != "tiles":
            yield gettext("Give a length: only tiles can be made without one.")
        if self.family == "tiles" and (self.pieces or self.walls):
            yield gettext("Tiles fill their board, so they take no number of pieces or walls.")
        if self.pieces is not None and self.pieces < 1:
            yield gettext("The number of pieces must be 1 or more.")
        if self.walls < 0:
            yield gettext("The number of walls cannot be negative.")

    def _board_faults(self) -> Iterator[str]:
        height, width = self.board_size
        least_side = 2 if self.family == "tiles" else 3
        if max(height, width) > MAX_SIDE:
            yield too_large(height, width)
        if min(height, width) < least_side:
            yield gettext("The board must be at least {size}.", size=size_name(least_side, least_side))
        elif self.family != "tiles" and self._least_cells() > height * width:
            yield gettext("That many pieces and walls do not fit on {size}.", size=size_name(height, width))
        is_contest_board = (height, width) == (4, 4) and self.pieces in (None, 8) and not self.walls
        if self.family == "sliding-game" and not (is_contest_board and self.metric in (None, "step")):
            yield gettext("A SlidingGame is always 4×4, with 8 pieces and no walls, and counts steps.")

    def _least_cells(self) -> int:
        """How many the board needs for the smallest pieces and one gap. Among blocks, the target is a 2×2."""
        others = (self.pieces or 1) - 1
        covered = 2 + 2 * others if self.family == "rush-hour" else 4 + others
        return covered + self.walls + 1


def recipe_for(
    family: Family | None,
    length: int | None,
    size: tuple[int, int] | None = None,
    pieces: int | None = None,
    walls: int = 0,
    metric: Metric | None = None,
    seed: int = 0,
    pieces_from: Puzzle | None = None,
    turn: bool = False,
) -> Recipe:
    """From what a user says: a family, or else a puzzle whose pieces to use."""
    if pieces_from is None:
        if turn:
            raise PuzzleError(gettext("Turning is only for the pieces of a given puzzle."))
        if family is None:
            raise PuzzleError(gettext("Give the rules, or a puzzle whose pieces to use."))
        return Recipe(family, length, size, pieces, walls, metric, seed)
    check_puzzle(pieces_from)
    check_choice("metric", metric, METRICS)
    if size or pieces or walls or family not in (None, pieces_from.rules):
        raise PuzzleError(
            gettext("A given puzzle sets the rules, the size, the pieces and the walls by itself.")
        )
    source = replace(pieces_from.counted_in(metric), id="", note="", ignored=())
    return Recipe(source.rules, length, metric=source.metric, seed=seed, source=source, turn=turn)


def named(puzzle: Puzzle, length: int | None, recipe: Recipe, number: int | None = None) -> Puzzle:
    """With a name such as "Rush Hour 3, 12 slides, seed 1", where 3 is its `number` in a pack."""
    title = f"{TITLES[recipe.family]} {number}" if number else TITLES[recipe.family]
    parts = [title]
    if length is not None:
        parts.append(_length_in_name(length, puzzle.metric))
    parts.append(f"seed {recipe.seed}")
    if recipe.family not in ("sliding-game", "tiles") and not recipe.source:
        puzzle = _lettered(puzzle)
    return replace(puzzle, name=", ".join(parts))


def title_of_variation(name: str) -> str:
    """A generated name without its length and its seed, which are untrue of any variation."""
    return re.sub(r"(, \d+ (step|slide|move)s?)?, seed -?\d+$", "", name)


def _length_in_name(length: int, metric: Metric) -> str:
    """Like `format_length`, but always in English, since it becomes part of a name."""
    return f"1 {metric}" if length == 1 else f"{length:,} {metric}s"


def _lettered(puzzle: Puzzle) -> Puzzle:
    """The pieces other than the target get A, B, C… in reading order."""
    roles = Rules(puzzle).roles
    labels = fresh_labels(roles)
    pieces = [
        each if each.label in roles else Piece(next(labels), each.cells) for each in puzzle.start.pieces
    ]
    return puzzle.starting_from(puzzle.start.with_pieces(pieces))
