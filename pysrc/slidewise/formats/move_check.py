"""The two boards of a move to check, as they were typed or drawn."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ..core.board import ACROSS, Piece, fresh_labels, pieces_in
from ..core.comparison import Verdict, compare
from ..core.draft import Draft
from ..core.rules import Exit
from ..core.validation import Subject, grid_problems, label_fault
from ..errors import GridName, Problem, PuzzleError


@dataclass
class Scene:
    """A board, and its exit if that is known."""

    draft: Draft
    exit: Exit | None = None
    pictured: bool = False  # then its labels were made up, and mean nothing beside another board's


def _labelled_like(draft: Draft, model: Draft) -> Draft:
    """A vehicle is the one that stood in its place; or else one of its shape, by choice in its lane."""
    spare, names = list(pieces_in(model.start)), dict[str, str]()
    likenesses: tuple[Callable[[Piece], object], ...] = (
        lambda piece: piece.cells,
        lambda piece: (piece.shape, piece.corner[piece.axis != ACROSS]),
        lambda piece: len(piece.cells),
    )
    for likeness in likenesses:
        for piece in pieces_in(draft.start):
            twin = next((other for other in spare if likeness(other) == likeness(piece)), None)
            if twin and piece.label not in names:
                names[piece.label] = twin.label
                spare.remove(twin)
    fresh = fresh_labels(piece.label for piece in pieces_in(model.start))
    names |= {piece.label: next(fresh) for piece in pieces_in(draft.start) if piece.label not in names}
    return replace(draft, start=[[names.get(label, label) for label in row] for row in draft.start])


def check_scenes(before: Scene, after: Scene) -> Verdict:
    if before.pictured or after.pictured:
        after = replace(after, draft=_labelled_like(after.draft, before.draft))
    drafts: dict[GridName, Draft] = {"start": before.draft, "goal": after.draft}
    problems: list[Problem] = []
    for name, draft in drafts.items():
        problems += grid_problems(
            draft.start, Subject.BEFORE if name == "start" else Subject.AFTER, limited=False
        )
        faults = ((label_fault(piece.label), piece) for piece in pieces_in(draft.start))
        problems += [Problem(fault, piece.cells, name) for fault, piece in faults if fault]
    try:
        if problems:
            raise PuzzleError(*problems)
        return compare(before.draft.board(), after.draft.board(), before.exit)
    except PuzzleError as error:
        spots = {
            (name, cell): spot
            for name, draft in drafts.items()
            for (grid, cell), spot in draft.spots.items()
            if grid == "start"
        }
        raise PuzzleError(*Draft("rush-hour", [], [], spots=spots).located(error.problems)) from None
