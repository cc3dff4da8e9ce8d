"""For a solution that goes row by row: which tiles each move is bringing where."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from ..core.board import Piece
from .milestones import Gain
from .runs import Timeline
from .stages import Claim


class Step(Enum):
    HOME = auto()  # one tile goes to its place
    LINE_UP = auto()  # the last two of a line go to the cells from which they can turn in together
    TURN_IN = auto()
    ROTATE = auto()  # the last tiles go round


@dataclass(frozen=True)
class Aim:
    step: Step
    end: int  # the number of moves made when it is reached
    tiles: tuple[Piece, ...] = ()  # as they then stand


def aims(timeline: Timeline, stages: Sequence[Claim]) -> list[Aim]:
    """In order. Each begins where the last one ended."""
    found: list[Aim] = []
    for stage in stages:
        own = _line_aims(timeline, stage) if stage.gain is Gain.LINE else [Aim(Step.ROTATE, stage.end)]
        for aim in own:
            if aim.end > (found[-1].end if found else 0):
                found.append(aim)
    return found


def _line_aims(timeline: Timeline, stage: Claim) -> list[Aim]:
    end = timeline.run_with(stage.end - 1) + 1
    singles = (tile for tile in stage.pieces if tile.label not in stage.trick)
    found = [Aim(Step.HOME, timeline.last_moved(tile.label, end), (tile,)) for tile in singles]
    found.sort(key=lambda aim: aim.end)
    if stage.trick:
        before_turn = end - len(stage.trick)
        waiting = tuple(timeline.piece_at(label, before_turn) for label in stage.trick)
        lined_up = max(timeline.last_moved(label, before_turn) for label in stage.trick)
        arrived = tuple(timeline.piece_at(label, end) for label in stage.trick)
        found += [Aim(Step.LINE_UP, lined_up, waiting), Aim(Step.TURN_IN, stage.end, arrived)]
    return found
