"""How fast a database streams, how soon a text that is no puzzle is refused, and what long lines cost."""

from contextlib import suppress
from itertools import product
from random import Random
from time import perf_counter
from timeit import repeat

import slidewise
from slidewise.formats.answers.assignment import Assignment
from slidewise.formats.exact import one_line
from slidewise.formats.exact.json_text import documents
from slidewise.formats.text import Line
from slidewise.service.grading import read_answers
from slidewise.support.limits import MAX_TEXT
from tests.bench.runners import report
from tests.support import long_lines
from tests.support.puzzles import GRID

LINES = 30_000
DRAW = Random(1)
JUNK = {
    "prose": "The quick brown fox jumps over the lazy dog.\n",
    "rows of numbers": "".join(" ".join(str(DRAW.randrange(9)) for _ in range(4)) + "\n" for _ in range(999)),
    "short paragraphs": "1 2 3\n4 5\n\n",
    "JSON records": '{"x": 1, "y": 2, "name": "a"},\n',
    "XML": '<a x="1" y="2"><b>3</b></a>\n',
    "brackets": "[(1, 2), (3, [4]\n",
    "one line of words": "a b1 2 ",
}

# A pattern that backtracks is slow on a run of one of these. Some only see lines up to a certain length.
REPEATED = [*' \t\r\n.,;:|-+=_#*"([aA1', ", ", "a ", "1,", "- ", "->"]
RUN_LENGTHS = (150, 1900, 200_000)


def report_growth(name, read, make_text, size):
    """Linear time gives a ratio of 4, and quadratic time one of 16."""

    def seconds(text):
        return min(repeat(lambda: list(read(text)), number=1, repeat=3))

    ratio = seconds(make_text(size)) / seconds(make_text(size // 4))
    report(f"{name}, over a quarter of its length", f"{ratio:.1f}", "6", ratio <= 6)


def report_long_lines():
    def parse(text):
        return documents([Line(1, text)])

    report_growth("JSON on one line", parse, long_lines.moves_in_json, 100_000)
    report_growth("JSON that is cut off", parse, lambda count: long_lines.moves_in_json(count)[:-1], 100_000)
    report_growth("A long word", slidewise.read_all, long_lines.long_word, 500_000)
    report_growth("A run of spaces", slidewise.read_all, long_lines.inner_spaces, 500_000)
    report_growth("A run of escaped quotes", slidewise.read_all, long_lines.escaped_quotes, 500_000)


def report_runs(name, read, templates):
    times = []
    for template, unit, length in product(templates, REPEATED, RUN_LENGTHS):
        text = template.format(unit * (length // len(unit)))
        began = perf_counter()
        with suppress(slidewise.PuzzleError):
            read(text)
        times.append(perf_counter() - began)
    report(f"The slowest run of repeated signs in {name}", f"{max(times):.2f} s", "1 s", max(times) < 1)


def report_all_runs():
    puzzle = slidewise.read(GRID)
    report_runs("a puzzle", slidewise.read, ["{}z", GRID + "{}z", "1{}\n" + GRID])
    report_runs("an answer", lambda text: slidewise.verify(puzzle, text), ["O-1 a{}z", "O-1\nTotal 1{}"])
    report_runs(
        "a file of answers",
        lambda text: read_answers(text, Assignment([puzzle, puzzle])),
        ["id,moves\n{},O-1\n2,O-1", "a{}: O-1\n2: O-1"],
    )


def run(browser, site):
    puzzle = one_line.relabelled(slidewise.read(GRID))
    database = f"12 {slidewise.write(puzzle, 'line').strip()} 12315\n".encode() * LINES
    began = perf_counter()
    assert sum(each == puzzle for each in slidewise.read_all(database)) == LINES
    seconds = perf_counter() - began
    report("Database lines, streamed", f"{LINES / seconds:,.0f} a second")
    for name, unit in JUNK.items():
        times = []
        for size in (MAX_TEXT // 300, MAX_TEXT // 30, MAX_TEXT // 8, MAX_TEXT - 10):
            text = (unit * (size // len(unit) + 1))[:size]
            began = perf_counter()
            assert isinstance(next(slidewise.read_all(text)), slidewise.PuzzleError)
            times.append(perf_counter() - began)
        report(
            f"Refusing {name}, 3 kB to 1 MB", " ".join(f"{each:.2f}" for each in times), "1 s", max(times) < 1
        )
    report_long_lines()
    report_all_runs()
