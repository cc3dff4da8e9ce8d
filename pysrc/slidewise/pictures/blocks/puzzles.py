"""From one tiling to the puzzles that it could be: labels, colours, a target and a goal."""

from collections.abc import Iterator

from ...core.board import EMPTY, WALL, Grid, fresh_labels
from ...core.draft import Draft
from ...errors import Problem
from ...formats.drafting import separate_goal
from ...formats.goals import aim, is_klotski
from ...formats.guess.candidates import Candidate
from ...formats.guess.clues import Clues
from ...formats.guess.exits import block_exits
from ...formats.options import ReadOptions
from ...formats.reading import Note, Reading
from ...support.messages import gettext
from ..colours import to_hex
from .leads import EXIT_LEAD, TARGET_LEAD, UNSURE, UNUSUAL_BOARD
from .measurements import Measurements
from .target import colour_of, possible_exits, ranked_targets
from .tiling import Box, Tiling

TARGET = "X"
MOST_TARGETS = 3


def puzzles_of(
    grid: Measurements, tiling: Tiling, options: ReadOptions, goal: Grid | None
) -> list[Candidate]:
    """At least one, though it may have a fault."""
    if tiling.rules == "blocks":
        return _as_blocks(grid, tiling, goal)
    return list(_as_rush_hour(grid, tiling, options, goal))


def _as_blocks(grid: Measurements, tiling: Tiling, goal: Grid | None) -> list[Candidate]:
    square_or_largest = max(tiling.pieces, key=lambda box: (box.size == (2, 2), box.area), default=None)
    start = _start(grid, tiling, square_or_largest)
    if goal:  # its labels cannot be the ones that were made up here
        assumed = gettext("goal from the second file"), gettext("matched by shape")
        return [Candidate(start.varied(*assumed, goal=goal, match="shape"))]
    cost = 0 if is_klotski(start.draft.start) else UNUSUAL_BOARD
    if candidates := [candidate.plus(cost) for candidate in block_exits(start, Clues())]:
        return candidates
    no_target = Problem(gettext("No piece is clearly the target."), remedies=(separate_goal(),))
    return [Candidate(start.with_fault(no_target))]


def _as_rush_hour(
    grid: Measurements, tiling: Tiling, options: ReadOptions, goal: Grid | None
) -> Iterator[Candidate]:
    targets = ranked_targets(grid, tiling.pieces)
    likeliest = targets[0][1] if targets else None
    if goal and targets:
        has_rival = any(behind < TARGET_LEAD for behind, _ in targets[1:])
        yield Candidate(_start(grid, tiling, likeliest).varied(goal=goal), UNSURE if has_rival else 0)
    elif options.target or not targets:  # the user means the label that it has in the likeliest reading
        yield Candidate(aim(_start(grid, tiling, likeliest), options, options.target))
    else:
        for target_behind, target in targets[:MOST_TARGETS]:
            start = _start(grid, tiling, target)
            exits = [(0.0, options.direction)] if options.direction else possible_exits(grid, target)
            for exit_behind, direction in exits:
                cost = target_behind / TARGET_LEAD + exit_behind / EXIT_LEAD
                yield Candidate(aim(start, options.towards(direction), TARGET), cost)


def _start(grid: Measurements, tiling: Tiling, target: Box | None) -> Reading:
    """It has no goal yet. The pieces other than the target are labelled in reading order."""
    are_vehicles = tiling.rules == "rush-hour"
    rows = [[EMPTY] * grid.size[1] for _ in range(grid.size[0])]
    labels, colours = fresh_labels(TARGET), {}
    for box in tiling.pieces:
        if are_vehicles and box.area == 1:
            label = WALL
        else:
            label = TARGET if box == target else next(labels)
            colours[label] = to_hex(colour_of(grid, box))
        for row, col in box.cells():
            rows[row][col] = label
    draft = Draft(tiling.rules, rows, [], "label", None if are_vehicles else "move", colours=colours)
    read_as = gettext("a picture of Rush Hour") if are_vehicles else gettext("a picture of blocks")
    return Reading(draft, Note(read_as))
