"""Boards under limits that allow no proof: how short are the answers, and how soon does Cancel work?"""

from itertools import pairwise
from statistics import geometric_mean
from time import perf_counter

import slidewise
from slidewise.search import solver
from tests.bench.runners import ask, blank_page, report, start_worker
from tests.bench.search import PUZZLES
from tests.support import naive
from tests.support.large import LARGE
from tests.support.puzzles import ROOMY

SECONDS = 5


def without_proof(puzzle, metric):
    """The optima are known, so the strategies that would find them are left out."""
    table = solver.STRATEGIES
    solver.STRATEGIES = tuple(row for row in table if not row.proves)
    try:
        return slidewise.solve(slidewise.read(puzzle), metric=metric, time_limit=SECONDS)
    finally:
        solver.STRATEGIES = table


def longest_slice(puzzle):
    """On a phone's memory. A cancel is heard between slices."""
    moments = [perf_counter()]
    listener = lambda progress: moments.append(perf_counter())  # noqa: E731
    slidewise.solve(puzzle, time_limit=SECONDS, memory_limit=250, progress=listener)
    return max(later - earlier for earlier, later in pairwise([*moments[1:], perf_counter()]))


def run(browser, site):
    ratios = []
    for puzzle in PUZZLES:
        ((metric, optimum),) = puzzle["expect"].items()
        if optimum > 0:
            result = without_proof(puzzle, metric)
            assert naive.solves(puzzle, result.moves, metric)
            report(
                f"{puzzle['name']}, {SECONDS} s without the exact search", f"{result.length} for {optimum}"
            )
            ratios.append(result.length / optimum)
    ratio = geometric_mean(ratios)
    report("Length ÷ optimum, geometric mean", f"{ratio:.2f}", "at most 1.1", ratio <= 1.1)
    for name, puzzle in {"a roomy 6×6": ROOMY, **LARGE}.items():
        seconds = longest_slice(slidewise.read(puzzle))
        report(f"The longest slice: {name}", f"{1000 * seconds:.0f} ms", "at most 200 ms", seconds <= 0.2)
    with blank_page(browser, site) as page:
        start_worker(page, site)
        request = {"puzzle": ROOMY, "moves": [], "seconds": 8, "megabytes": 250}
        seconds = max(ask(page, "solve", request, delay)[1] for delay in (900, 1400, 2200, 3500, 5000))
    report(
        "The slowest of five cancels in the page",
        f"{1000 * seconds:.0f} ms",
        "at most 200 ms",
        seconds <= 0.2,
    )
