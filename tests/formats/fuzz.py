"""Coverage-guided fuzzing of the readers. It is not part of the test run.

pip install atheris && python -m tests.formats.fuzz -max_total_time=600 SOME_EMPTY_FOLDER tests/samples
"""

import sys
from contextlib import suppress
from itertools import islice


def exercise(data):
    """Any input must give valid puzzles or our own error, as a puzzle, as a board and as moves."""
    import slidewise
    from slidewise.formats.notations.choose import refereed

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
    with suppress(slidewise.PuzzleError):
        puzzle = slidewise.read(".EEDD./.OOO../XX.Q../FF.QBG/CA.QBG/CAPPP.")
        refereed(data, puzzle)
    with suppress(slidewise.PuzzleError):
        refereed(data, slidewise.read("1 2 3/4 0 6/7 5 8"))


if __name__ == "__main__":
    import atheris

    with atheris.instrument_imports(include=["slidewise"]):
        import slidewise.api  # noqa: F401 (the package itself imports nothing yet)
    atheris.Setup(sys.argv, exercise)
    atheris.Fuzz()
