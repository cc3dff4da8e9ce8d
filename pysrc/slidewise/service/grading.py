"""Refereeing answers, and comparing them with the optimum. Each puzzle is solved once for all its answers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..core.jobs import Activity, Job, Progress, reported_as
from ..core.moves import Move, regroup
from ..core.puzzle import Puzzle
from ..core.replay import Replay, replay
from ..errors import PuzzleError
from ..formats.answers.answer import Answer
from ..formats.answers.assignment import Assignment
from ..formats.answers.pairing import answer_lines, paired
from ..formats.answers.playing import played
from ..formats.answers.wording import Wording, in_english
from ..formats.notations.writing import READ_NOTATIONS
from ..formats.text import Line, Text
from ..search.options import SearchOptions
from ..support.arguments import check_choice
from ..support.messages import gettext, number
from ..teaching.gradebook import Marks
from ..teaching.review import Review, review
from .solving import search

Samples = list[Answer]  # a file's answers to one puzzle; as a rule there is one


@dataclass(frozen=True)
class AnswerFile:
    lines: Sequence[Line]
    answers: list[Samples]  # for each puzzle


def read_answers(source: Text, assignment: Assignment, wording: Wording | None = None) -> AnswerFile:
    """If the file cannot be read, that error is the answer to each puzzle."""
    try:
        lines = answer_lines(source, assignment.count)
    except PuzzleError as error:
        return unreadable_file(error, assignment)
    return AnswerFile(lines, paired(in_english(lines, wording or Wording(), assignment.labels), assignment))


def unreadable_file(error: PuzzleError, assignment: Assignment) -> AnswerFile:
    return AnswerFile([], [[Answer(error=error)]] * assignment.count)


def play(puzzle: Puzzle, moves: Text | Sequence[Move], notation: str | None = None) -> Replay:
    """Plays one answer as far as it is legal. Raises PuzzleError for a text that cannot be read."""
    check_choice("notation", notation, READ_NOTATIONS)
    if isinstance(moves, str | bytes) or not isinstance(moves, Sequence):
        ((answer, *others),) = read_answers(moves, Assignment([puzzle])).answers
        if others:
            raise PuzzleError(gettext("This holds several answers to the puzzle. Give one at a time."))
        return played(answer, puzzle, notation)
    given = [move for move in moves if isinstance(move, Move)]
    if len(given) < len(moves):
        raise TypeError("The moves must be one text, or a list of Move.")
    return replay(puzzle, given)


def verify(
    puzzle: Puzzle, moves: Text | Sequence[Move], options: SearchOptions, notation: str | None = None
) -> Job[Review]:
    (found,) = yield from _review_all(puzzle, [play(puzzle, moves, notation)], options)
    return found


def _played_or_error(answer: Answer, puzzle: Puzzle, notation: str | None) -> Replay | PuzzleError:
    try:
        return played(answer, puzzle, notation)
    except PuzzleError as error:
        return error


def grade(
    puzzle: Puzzle, answers: Sequence[Samples], options: SearchOptions, notation: str | None = None
) -> Job[list[Marks]]:
    """The marks of each file's answers to one puzzle."""
    outcomes = [[_played_or_error(answer, puzzle, notation) for answer in samples] for samples in answers]
    replays = [each for samples in outcomes for each in samples if isinstance(each, Replay)]
    reviews = iter((yield from _review_all(puzzle, replays, options)))
    return [
        [each if isinstance(each, PuzzleError) else next(reviews) for each in samples] for samples in outcomes
    ]


def grade_class(
    puzzles: Sequence[Puzzle], sources: Sequence[Text], options: SearchOptions, wording: Wording | None = None
) -> Job[tuple[list[AnswerFile], list[list[Marks]]]]:
    """The files, and for each its marks for each puzzle. Each puzzle has the whole of the budget."""
    assignment, files = Assignment(puzzles), []
    for source in sources:
        files.append(read_answers(source, assignment, wording))
        yield Progress(Activity.READING_ANSWERS)
    columns = []
    for index, puzzle in enumerate(puzzles):
        job = grade(puzzle, [file.answers[index] for file in files], options)
        if len(puzzles) > 1:
            place = {"number": number(index + 1), "total": number(len(puzzles))}
            yield Progress(Activity.GRADING, placeholders=place)
            job = reported_as(Activity.GRADING, job, **place)
        columns.append((yield from job))
    return files, [list(row) for row in zip(*columns, strict=True)]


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
