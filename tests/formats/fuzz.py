"""Coverage-guided fuzzing of the readers, of `puzzles` or of `answers`. It is not part of the test run.

pip install atheris && python -m tests.formats.fuzz answers -max_total_time=600 AN_EMPTY_FOLDER tests/samples
"""

import sys
from contextlib import suppress
from functools import cache
from itertools import islice


def exercise_puzzles(data):
    """Any input must give valid puzzles or our own error: as a puzzle, as a goal and as a board."""
    import slidewise

    found = list(islice(slidewise.read_all(data), 5))
    assert found
    for puzzle in found:
        if isinstance(puzzle, slidewise.PuzzleError):
            assert str(puzzle) and puzzle.line >= 1 and puzzle.column >= 1
        else:
            assert slidewise.read(slidewise.write(puzzle, "text")) == puzzle
    with suppress(slidewise.PuzzleError):
        slidewise.read("5 4\n0 1 1 2\n", goal=data)
    with suppress(slidewise.PuzzleError):
        assert slidewise.check_move(data, data).legal


@cache
def assignments():
    import slidewise
    from slidewise.formats.answers.assignment import Assignment

    cars = slidewise.read("Warm up\n.EEDD./.OOO../XX.Q../FF.QBG/CA.QBG/CAPPP.")
    tiles, blocks = slidewise.read("1 2 3/4 0 6/7 5 8"), slidewise.read("BAAC/BAAC/DFFE/DGHE/I..J")
    return [Assignment(each) for each in ([cars], [tiles], [cars, tiles, blocks])]


def exercise_answers(data):
    """Any input must give each puzzle answers that can be played, or else raise our own error."""
    import slidewise
    from slidewise.formats.answers.playing import played
    from slidewise.service.grading import read_answers

    for assignment in assignments():
        found = read_answers(data.decode(errors="replace"), assignment).answers
        for puzzle, samples in zip(assignment.puzzles.values(), found, strict=True):
            assert samples
            for answer in samples:
                with suppress(slidewise.PuzzleError):
                    played(answer, puzzle)


if __name__ == "__main__":
    import atheris

    with atheris.instrument_imports(include=["slidewise"]):
        import slidewise.api  # noqa: F401 (the package itself imports nothing yet)
    exercise = {"puzzles": exercise_puzzles, "answers": exercise_answers}[sys.argv.pop(1)]
    atheris.Setup(sys.argv, exercise)
    atheris.Fuzz()
