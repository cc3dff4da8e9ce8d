"""The census beside a breadth-first search of as many positions, and the bulk reading of distances."""

import json
import pickle
import subprocess
import sys
from statistics import median
from time import perf_counter

import slidewise
from tests.bench.runners import MEASURED_COMMAND, ask, blank_page, peak_bytes, report, start_worker
from tests.bench.search import PUZZLES
from tests.support.puzzles import KLOTSKI, blocks, shipped

# Three quarters of its 19 million arrangements are in one component, which is the worst case for memory.
LARGE_SET = blocks(
    "AABBC/AADEC/FGDEH/FIIJH/KLLMM/..NOO", "...../...../...../...../...AA/...AA", match="label", metric="move"
)
VEHICLE_SET = blocks(
    "AA...O/P..Q.O/PXXQ.O/P..Q../B...CC/B.RRR.",
    "....../....../....XX/....../....../......",
    rules="rush-hour",
)


def timed(action):
    began = perf_counter()
    return action(), perf_counter() - began


def by_command(puzzle):
    """The census, its seconds and the process's peak memory."""
    words = [sys.executable, "-c", MEASURED_COMMAND, "census", "-", "--json"]
    done, seconds = timed(
        lambda: subprocess.run(words, input=json.dumps(puzzle), capture_output=True, text=True)
    )
    found, _, status = done.stdout.partition("\n")
    return json.loads(found), seconds, peak_bytes(status)


def large_sets():
    search = slidewise.solve(slidewise.read(PUZZLES[1]), metric="move")
    seconds_each = search.seconds / search.visited
    _, _, resting = by_command(KLOTSKI)
    for name, puzzle in (("6×5 blocks", LARGE_SET), ("8 vehicles", VEHICLE_SET)):
        found, seconds, peak = by_command(puzzle)
        assert (
            found["complete"]
            and slidewise.solve(slidewise.read(found["hardest"][0])).length == found["length"]
        )
        count = found["arrangements"]
        ratio, size = seconds / (count * seconds_each), (peak - resting) / count
        report(f"{name}: {count:,} arrangements", f"{seconds:.1f} s")
        report("Census ÷ a search of as many positions", f"{ratio:.1f}", "at most 3", ratio <= 3)
        report("Peak bytes an arrangement", f"{size:.1f}", "at most 24", size <= 24)


def run(browser, site):
    large_sets()
    with blank_page(browser, site) as page:
        start_worker(page, site)
        answers = [ask(page, "census", {"puzzle": KLOTSKI, "turn": True, "top": 6}) for _ in range(6)]
    assert all(found["arrangements"] == 363_480 for found, _ in answers)
    first, warm = answers[0][1], median(seconds for _, seconds in answers[1:])
    report(
        "Klotski's pieces, turned, in the page: first / warm",
        f"{first:.2f} / {warm:.2f} s",
        "under 1 s",
        warm < 1,
    )

    distances = slidewise.distances(slidewise.read(KLOTSKI))
    _, seconds = timed(lambda: (list(distances.values()), pickle.loads(pickle.dumps(distances))))
    report("Klotski's distances: values, and pickling both ways", f"{1000 * seconds:.0f} ms")
    (boards, _), seconds = timed(slidewise.distances(slidewise.read(shipped("classics")[3])).arrays)
    report(
        f"The 8-puzzle's {len(boards):,} positions as arrays",
        f"{seconds:.2f} s",
        "under 0.5 s",
        seconds < 0.5,
    )
