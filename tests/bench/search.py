"""Large searches against the native baseline: time, memory and scaling."""

import json
from statistics import geometric_mean, median
from time import perf_counter

import slidewise
from slidewise.search.compiled.layout import Layout
from slidewise.search.space import Space
from tests.bench.runners import (
    HERE,
    blank_page,
    report,
    solve_by_baseline,
    solve_by_command,
    solve_in_page,
    start_worker,
)
from tests.support.puzzles import KLOTSKI

ROUNDS = 3  # the contestants take turns, so that a slow spell of the machine hits them alike
PUZZLES = [json.loads(line) for line in (HERE / "puzzles.jsonl").read_text().splitlines()]


def scaling():
    """How much longer one search takes to reach ten times as many positions."""
    marks, began = [], perf_counter()
    listener = lambda progress: marks.append((progress.visited, perf_counter() - began))  # noqa: E731
    slidewise.solve(slidewise.read(PUZZLES[1]), metric="move", progress=listener)
    most, seconds = marks[-1]
    tenth, early = next(mark for mark in marks if mark[0] >= most / 10)
    return seconds / (early * most / 10 / tenth)


def run(browser, site):
    _, resting = solve_by_command(KLOTSKI, "move", 81)
    by_command, in_page, memory = [], [], []
    for puzzle in PUZZLES:
        ((metric, expected),) = puzzle["expect"].items()
        rounds = []
        for _ in range(ROUNDS):
            baseline = solve_by_baseline(puzzle, metric, expected)
            result, peak = solve_by_command(puzzle, metric, expected)
            with blank_page(browser, site) as page:
                start_worker(page, site)
                rounds.append(
                    (baseline["seconds"], result["seconds"], solve_in_page(page, puzzle, metric, expected))
                )
        native, command, chromium = map(median, zip(*rounds, strict=True))
        times = f"{native:.2f} / {command:.2f} / {chromium:.2f} s"
        report(f"{puzzle['name']} ({baseline['visited']:,} positions)", times)
        # One that is settled without a search would flatter the mean, and says nothing of the engine.
        if result["visited"]:
            by_command.append(command / native)
            in_page.append(chromium / native)
            if Layout(Space(slidewise.read(puzzle)), metric).key_words == 1:
                memory.append((peak - resting) / result["visited"])
    print("(medians: baseline / command line / Chromium)")
    for work, ratios, target in (("Command line", by_command, 0.9), ("Chromium", in_page, 1.0)):
        ratio = geometric_mean(ratios)
        report(
            f"{work} ÷ baseline, geometric mean of {len(ratios)}",
            f"{ratio:.2f}",
            f"at most {target}",
            ratio <= target,
        )
    report(
        "Peak bytes a position with one-word keys",
        f"{min(memory):.1f} to {max(memory):.1f}",
        "at most 24",
        max(memory) <= 24,
    )
    ratio = scaling()
    report("Time for ten times the positions", f"{ratio:.1f}×", "at most 15", ratio <= 15)
