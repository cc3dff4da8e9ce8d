"""What reading an answer's moves gives."""

from collections.abc import Sequence
from typing import NamedTuple

from ...core.moves import Move
from ...core.puzzle import Puzzle
from ...core.replay import DeferredMove, replay
from ...errors import error_at
from ...support.limits import MAX_MOVES
from ...support.messages import gettext, number


class Parsed(NamedTuple):
    notation: str
    moves: Sequence[DeferredMove | Move]
    skipped: Sequence[int] = ()  # the numbers of the lines that held no move


def best_fit(candidates: Sequence[Parsed], puzzle: Puzzle) -> Parsed:
    """Of several conventions, the first under which the moves solve it, or else stay legal longest."""

    def fit(candidate: Parsed) -> tuple[bool, int]:
        played = replay(puzzle, candidate.moves)
        return played.position.is_solved and not played.fault, len(played.moves)

    return max(candidates, key=fit) if len(candidates) > 1 else candidates[0]


def check_count(moves: int) -> None:
    if moves > MAX_MOVES:
        raise error_at(
            1, 1, gettext("There are too many moves: the limit is {limit}.", limit=number(MAX_MOVES))
        )
