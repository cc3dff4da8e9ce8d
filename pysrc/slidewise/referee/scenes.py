"""The two boards of a move to check, as they were typed or drawn."""

from dataclasses import dataclass

from ..board import pieces_in
from ..draft import Draft, grid_problems, label_fault
from ..errors import GridName, Problem, PuzzleError
from ..rules import Exit
from .comparison import BOARDS, Verdict, compare


@dataclass
class Scene:
    """A board, and its exit if that is known."""

    draft: Draft
    exit: Exit | None = None


def check_scenes(before: Scene, after: Scene) -> Verdict:
    drafts: dict[GridName, Draft] = {"start": before.draft, "goal": after.draft}
    problems: list[Problem] = []
    for name, draft in drafts.items():
        problems += grid_problems(draft.start, name, limited=False, noun=BOARDS[name].removeprefix("the "))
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
