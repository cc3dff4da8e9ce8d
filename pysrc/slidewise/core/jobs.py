"""A job is a generator that yields progress and returns a result.

Every front end drives the same jobs, so progress and cancelling are written once. To cancel a job, close it.
"""

from collections.abc import Callable, Generator, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from enum import Enum
from typing import TypeVar

from ..support.interrupts import Interrupts
from ..support.messages import N_, gettext
from .moves import Move
from .puzzle import Puzzle


class Activity(Enum):
    SEARCHING = N_("Searching")
    SHORTENING = N_("Looking for a shorter solution")
    TRACING = N_("Tracing the path")
    CHECKING_SOLUTION = N_("Checking the solution")
    ENUMERATING = N_("Finding every position")
    MEASURING = N_("Measuring distances")
    FINDING_IMMOBILE = N_("Finding pieces that never move")
    COUNTING_SOLUTIONS = N_("Counting solutions")
    SOLVING_OTHER_METRICS = N_("Solving with other ways to count")
    TRYING_WITHOUT = N_("Trying without {label}")
    WRITING_GRAPH = N_("Writing the graph")
    MAPPING = N_("Drawing the map")
    GROUPING = N_("Grouping positions")
    COUNTING = N_("Counting the arrangements")
    TAKING_CENSUS = N_("Going through every arrangement")
    TRYING_LAYOUTS = N_("Trying layouts")
    TRYING_PAIRS = N_("Trying pairs")
    READING = N_("Reading")
    READING_ANSWERS = N_("Reading the answers")
    GRADING = N_("Checking puzzle {number} of {total}")
    EXPLAINING = N_("Explaining")
    REVIEWING = N_("Looking at your moves")
    FINDING_BOARD = N_("Looking for the board")
    READING_NUMBERS = N_("Reading the numbers")


@dataclass(frozen=True)
class Progress:
    """What a job is doing, and the best that it has so far."""

    activity: Activity = Activity.SEARCHING
    visited: int = 0
    lower_bound: int = 0
    moves: tuple[Move, ...] | None = None  # a solution that has just been found
    puzzle: Puzzle | None = None  # a puzzle that has just been made
    length: int | None = None  # of the best solution so far, or the optimum of `puzzle`
    placeholders: Mapping[str, str] | None = field(default=None, compare=False)  # for the activity's words

    @property
    def stage(self) -> str:
        return gettext(self.activity.value, **self.placeholders or {})


T = TypeVar("T")
Job = Generator[Progress, None, T]
Listener = Callable[[Progress], object]


def finish(job: Job[T], listener: Listener | None = None) -> T:
    """Runs a job to its end. A listener cancels it by raising."""
    with Interrupts(), closing(job):
        while True:
            try:
                progress = next(job)
            except StopIteration as end:
                result: T = end.value
                return result
            if listener:
                listener(progress)


def map_progress(job: Job[T], change: Callable[[Progress], Progress]) -> Job[T]:
    """The same job, with each report passed through `change`."""
    with closing(job):
        while True:
            try:
                progress = next(job)
            except StopIteration as end:
                result: T = end.value
                return result
            yield change(progress)


def reported_as(activity: Activity, job: Job[T], **placeholders: str) -> Job[T]:
    """For a job that is part of a larger one. Its own bounds and solutions are not reported."""
    return map_progress(job, lambda progress: Progress(activity, progress.visited, placeholders=placeholders))
