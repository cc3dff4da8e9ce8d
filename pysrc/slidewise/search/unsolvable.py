"""Quick proofs that a goal cannot be reached."""

from collections import Counter
from dataclasses import replace

from ..core.board import Piece, manhattan
from ..core.puzzle import Puzzle
from ..core.rules import Anchor
from ..core.tiles import TILE_GOALS, TileGoal, tile_goal
from ..support.messages import N_, cell_name, gettext, listed, ngettext, sentences
from .state_space import State, StateSpace

TILE_GOALS_NOT_RULED_OUT: dict[TileGoal, str] = {
    "gap-last": N_("The tile goal gap-last (ascending order, gap last) is not ruled out."),
    "gap-first": N_("The tile goal gap-first (ascending order, gap first) is not ruled out."),
    "spiral": N_("The tile goal spiral (a clockwise spiral) is not ruled out."),
}


def impossibility(space: StateSpace) -> str | None:
    """Why the puzzle is unsolvable, where that can be shown without a search."""
    return (
        missing_pieces(space.puzzle) or _out_of_reach(space) or _too_few_pieces(space) or _wrong_parity(space)
    )


def missing_pieces(puzzle: Puzzle) -> str | None:
    """Why the start lacks a piece that the goal needs, if it does."""
    return _missing_label(puzzle) if puzzle.match == "label" else _missing_shape(puzzle)


def quick_disproof(space: StateSpace) -> str | None:
    """The full message, where `impossibility` finds a cause.

    If the goal was only assumed, it names the usual goals that might be meant.
    """
    cause = impossibility(space)
    if not cause:
        return None
    parts = [gettext("No solution exists."), cause]
    if space.puzzle.goal_assumed:
        parts.append(gettext("The goal was only assumed."))
        parts += [gettext(TILE_GOALS_NOT_RULED_OUT[name]) for name in reachable_tile_goals(space.puzzle)]
    return sentences(*parts)


def reaches_tile_goal(puzzle: Puzzle, name: TileGoal) -> bool:
    """True unless a quick proof rules that goal out."""
    return not impossibility(StateSpace(replace(puzzle, goal=tile_goal(puzzle.start, name))))


def reachable_tile_goals(puzzle: Puzzle) -> list[TileGoal]:
    return [name for name in TILE_GOALS if reaches_tile_goal(puzzle, name)]


def _missing_label(puzzle: Puzzle) -> str | None:
    for wanted in puzzle.goal:
        piece = puzzle.start.by_label.get(wanted.label)
        if piece is None:
            return gettext(
                "The goal names piece {label}, which is not on the start board.", label=wanted.label
            )
        if piece.shape != wanted.shape:
            return gettext(
                "Piece {label} differs in shape or orientation ({start} at the start, {goal} in the goal), "
                "and nothing rotates.",
                label=piece.label,
                start=piece.describe_shape(),
                goal=wanted.describe_shape(),
            )
    return None


def _missing_shape(puzzle: Puzzle) -> str | None:
    have = Counter(piece.shape for piece in puzzle.start.pieces)
    need = Counter(piece.shape for piece in puzzle.goal)
    for shape in need - have:
        return ngettext(
            "The pieces differ: the goal has {count} {shape} piece ({labels}), the start has {have} of that "
            "shape and orientation, and nothing rotates.",
            "The pieces differ: the goal has {count} {shape} pieces ({labels}), the start has {have} of that "
            "shape and orientation, and nothing rotates.",
            need[shape],
            shape=Piece("", shape).describe_shape(),
            labels=listed(piece.label for piece in puzzle.goal if piece.shape == shape),
            have=have[shape],
        )
    return None


def _out_of_reach(space: StateSpace) -> str | None:
    for wanted, subgoal in zip(space.puzzle.goal, space.subgoals, strict=True):
        if subgoal:
            continue
        if space.puzzle.match != "label":
            message = N_("No {shape} piece can reach {cell}, even on an otherwise empty board.")
        elif any(wanted.label in group for group in space.puzzle.groups):
            message = N_("No piece of {label}'s group can reach {cell}, even on an otherwise empty board.")
        else:
            message = N_("Piece {label} cannot reach {cell}, even on an otherwise empty board.")
        return gettext(
            message, label=wanted.label, shape=wanted.describe_shape(), cell=cell_name(wanted.cells[0])
        )
    return None


def _too_few_pieces(space: StateSpace) -> str | None:
    """Finds a set of piece classes that has fewer pieces than there are subgoals that depend on it."""
    subgoal_counts = Counter(frozenset(number for number, _ in subgoal) for subgoal in space.subgoals)
    for numbers, needed in subgoal_counts.items():
        labels = [label for number in sorted(numbers) for label in space.classes[number].labels]
        if needed > len(labels):
            return ngettext(
                "The goal needs {count} like piece where only {labels} can go.",
                "The goal needs {count} like pieces where only {labels} can go.",
                needed,
                labels=listed(labels),
            )
    return None


def _wrong_parity(space: StateSpace) -> str | None:
    """Among distinct single cells with one gap, each step is a swap, and changes the gap's chessboard colour.

    This holds whatever walls and axes there are, and so for more than plain tile puzzles.
    """
    goal = space.full_goal()
    if goal is None or any(len(each.labels) > 1 or len(each.kind.shape) > 1 for each in space.classes):
        return None
    floor = {anchor for domain in set(space.domains) for anchor in domain.anchors}
    if len(floor) != len(space.start) + 1:
        return None

    def anchors_then_gap(state: State) -> list[Anchor]:
        anchors = [domain.anchors[place] for domain, place in zip(space.domains, state, strict=True)]
        return [*anchors, *floor.difference(anchors)]

    before, after = anchors_then_gap(space.start), anchors_then_gap(goal)
    gap_distance = manhattan(space.rules.cell_at(before[-1]), space.rules.cell_at(after[-1]))
    if _swap_count(dict(zip(before, after, strict=True))) % 2 == gap_distance % 2:
        return None
    return gettext(
        "The start and the goal differ in parity: two tiles would have to be lifted out and swapped."
    )


def _swap_count(permutation: dict[Anchor, Anchor]) -> int:
    """A cycle of n cells takes n - 1 swaps."""
    unvisited = dict(permutation)
    swaps = 0
    while unvisited:
        first, cell = unvisited.popitem()
        while cell != first:
            cell = unvisited.pop(cell)
            swaps += 1
    return swaps
