"""Refereeing answers, and comparing them with the optimum. Each puzzle is solved once for all its answers."""

from collections.abc import Sequence
from dataclasses import replace

from ..core.jobs import Activity, Job, Progress, reported_as
from ..core.moves import Move, regroup
from ..core.puzzle import Puzzle
from ..core.replay import Replay, replay
from ..errors import PuzzleError
from ..formats.notations.choose import READ_NOTATIONS, played
from ..formats.notations.objects import Answer
from ..formats.notations.pairing import paired
from ..formats.text import Text
from ..search.options import SearchOptions
from ..support.arguments import check_choice
from ..support.messages import number
from ..teaching.gradebook import Mark
from ..teaching.review import Review, review
from .solving import search


def read_answers(source: Text, puzzles: Sequence[Puzzle | PuzzleError]) -> list[Answer]:
    """One file's answer to each of the puzzles."""
    return paired(source, puzzles)


def play(puzzle: Puzzle, moves: Text | Sequence[Move], notation: str | None = None) -> Replay:
    """Plays one answer as far as it is legal. Raises PuzzleError for a text that cannot be read."""
    check_choice("notation", notation, READ_NOTATIONS)
    if isinstance(moves, str | bytes) or not isinstance(moves, Sequence):
        return played(read_answers(moves, [puzzle])[0], puzzle, notation)
    given = [move for move in moves if isinstance(move, Move)]
    if len(given) < len(moves):
        raise TypeError("The moves must be one text, or a list of Move.")
    return replay(puzzle, given)


def verify(
    puzzle: Puzzle, moves: Text | Sequence[Move], options: SearchOptions, notation: str | None = None
) -> Job[Review]:
    (found,) = yield from _review_all(puzzle, [play(puzzle, moves, notation)], options)
    return found


def grade(
    puzzle: Puzzle, answers: Sequence[Answer], options: SearchOptions, notation: str | None = None
) -> Job[list[Mark]]:
    """A mark for each answer to one puzzle."""
    outcomes: list[Replay | PuzzleError] = []
    for answer in answers:
        try:
            outcomes.append(played(answer, puzzle, notation))
        except PuzzleError as error:
            outcomes.append(error)
    replays = [each for each in outcomes if isinstance(each, Replay)]
    reviews = iter((yield from _review_all(puzzle, replays, options)))
    return [each if isinstance(each, PuzzleError) else next(reviews) for each in outcomes]


def grade_class(
    puzzles: Sequence[Puzzle], files: Sequence[Text], options: SearchOptions
) -> Job[list[list[Mark]]]:
    """For each file, a mark for each puzzle. Each puzzle has the whole of the budget."""
    answers = []
    for file in files:
        answers.append(read_answers(file, puzzles))
        yield Progress(Activity.READING_ANSWERS)
    columns = []
    for index, puzzle in enumerate(puzzles):
        job = grade(puzzle, [own[index] for own in answers], options)
        if len(puzzles) > 1:
            place = {"number": number(index + 1), "total": number(len(puzzles))}
            yield Progress(Activity.GRADING, placeholders=place)
            job = reported_as(Activity.GRADING, job, **place)
        columns.append((yield from job))
    return [list(row) for row in zip(*columns, strict=True)]


def _review_all(puzzle: Puzzle, replays: Sequence[Replay], options: SearchOptions) -> Job[list[Review]]:
    if not replays:
        return []
    puzzle = puzzle.counted_in(options.metric)
    best = yield from search(puzzle, options.budget())
    if best.status == "stopped":
        # The search found nothing in time, but one student's solution still refutes another's claim.
        solutions = (each.moves for each in replays if not each.fault and each.position.is_solved)
        counted = (tuple(regroup(moves, puzzle.metric)) for moves in solutions)
        best = replace(best, moves=min(counted, key=len, default=None))
    return [review(each, best, puzzle.metric) for each in replays]
