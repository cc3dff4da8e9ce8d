"""How fast a database streams, and how soon a text that is no puzzle is refused."""

from random import Random
from time import perf_counter

import slidewise
from slidewise.formats.exact import one_line
from slidewise.support.limits import MAX_TEXT
from tests.bench.runners import report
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
