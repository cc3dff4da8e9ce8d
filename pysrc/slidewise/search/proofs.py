"""Quick proofs that a goal cannot be reached, and a quick lower bound."""

from collections import Counter
from collections.abc import Iterable

from ..board import Cell, Piece
from ..moves import Metric
from ..words import cell_name, counted, listed
from .tables import Tables
from .tracks import Track, destinations


def impossibility(tables: Tables) -> str | None:
    """Why the puzzle is unsolvable, where that can be shown without a search."""
    return _missing_pieces(tables) or _out_of_reach(tables) or _wrong_parity(tables)


def _missing_pieces(tables: Tables) -> str | None:
    puzzle = tables.puzzle
    if puzzle.match == "label":
        for wanted in puzzle.goal:
            piece = puzzle.start.by_label.get(wanted.label)
            if piece is None:
                return f"The goal names piece {wanted.label}, which is not on the start board."
            if piece.shape != wanted.shape:
                shapes = f"{piece.describe_shape()} at the start, {wanted.describe_shape()} in the goal"
                return f"Piece {piece.label} differs in shape or orientation ({shapes}), and nothing rotates."
        return None
    have, need = (Counter(piece.shape for piece in pieces) for pieces in (puzzle.start.pieces, puzzle.goal))
    for shape in need - have:
        labels = listed(piece.label for piece in puzzle.goal if piece.shape == shape)
        pieces = counted(need[shape], f"{Piece('', shape).describe_shape()} piece")
        return (
            f"The pieces differ: the goal has {pieces} ({labels}), the start has "
            f"{have[shape] or 'none'} of that shape and orientation, and nothing rotates."
        )
    return None


def _out_of_reach(tables: Tables) -> str | None:
    for wanted in tables.unreachable:
        by_label = tables.puzzle.match == "label"
        who = f"Piece {wanted.label} cannot" if by_label else f"No {wanted.describe_shape()} piece can"
        return f"{who} reach {cell_name(wanted.cells[0])}, even on an otherwise empty board."
    for number, needed in Counter(kind for kind, _ in tables.demands).items():
        if needed > len(labels := tables.kinds[number].labels):
            return f"The goal needs {needed} like pieces where only {listed(labels)} can go."
    return None


def _wrong_parity(tables: Tables) -> str | None:
    """Among distinct tiles with one gap, each step is a swap and changes the gap's chessboard colour."""
    goal = tables.full_goal()
    if goal is None or any(len(kind.labels) > 1 or len(kind.track.shape) > 1 for kind in tables.kinds):
        return None
    before, after = (
        [track.corners[place] for track, place in zip(tables.tracks, position, strict=True)]
        for position in (tables.start, goal)
    )
    floor = {corner for track in set(tables.tracks) for corner in track.corners}
    if len(floor) != len(before) + 1:
        return None
    old_gap, new_gap = floor.difference(before).pop(), floor.difference(after).pop()
    swaps = _swap_count(zip([*before, old_gap], [*after, new_gap], strict=True))
    if (swaps + sum(old_gap) + sum(new_gap)) % 2 == 0:
        return None
    return "The start and the goal differ in parity: two tiles would have to be lifted out and swapped."


def _swap_count(pairs: Iterable[tuple[Cell, Cell]]) -> int:
    goes_to, swaps = dict(pairs), 0
    while goes_to:
        first, cell = goes_to.popitem()
        while cell != first:
            cell, swaps = goes_to.pop(cell), swaps + 1
    return swaps


def distances(track: Track, place: int, metric: Metric) -> list[int]:
    """From each place of a track to this one, on the empty board."""
    if metric == "move":
        return [int(other != place) for other in range(len(track.masks))]
    found = {place: 0}
    queue = [place]
    for at in queue:
        for to in destinations(track, at, 0, metric):
            if to not in found:
                found[to] = found[at] + 1
                queue.append(to)
    return [found[other] for other in range(len(track.masks))]


def quick_lower_bound(tables: Tables, metric: Metric) -> int:
    """Each demand needs a piece of its own, which comes at least as far as the nearest must."""
    total = 0
    for kind, place in tables.demands:
        needed = distances(tables.kinds[kind].track, place, metric)
        total += min(needed[tables.start[slot]] for slot in tables.kinds[kind].slots)
    return total
