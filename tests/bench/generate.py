"""Generating 6×6 Rush Hour: single puzzles, as the median of five seeds, and a pack."""

import json
from statistics import median
from time import perf_counter

import slidewise
from tests.bench.runners import ask, blank_page, report, start_worker
from tests.support import naive

TARGETS = {20: 2, 30: 10, 40: 120}
SEEDS = range(1, 6)


def pack():
    began = perf_counter()
    levels = list(slidewise.generate_pack("rush-hour", (10, 30), 500, seed=1))
    seconds = perf_counter() - began
    for level in levels[::50]:
        assert naive.optimum(json.loads(slidewise.write(level.puzzle)), "slide") == level.length
    met = len(levels) == 500 and seconds <= 300
    report(
        f"A pack of {len(levels)}, of 10 to 30 slides, on CPython", f"{seconds:.0f} s", "at most 300 s", met
    )


def run(browser, site):
    pack()
    with blank_page(browser, site) as page:
        start_worker(page, site)
        for length, target in TARGETS.items():
            here, there = [], []
            for seed in SEEDS:
                began = perf_counter()
                made = slidewise.generate("rush-hour", length, seed=seed)
                here.append(perf_counter() - began)
                puzzle = json.loads(slidewise.write(made.puzzle))
                result, seconds = ask(
                    page, "generate", {"order": {"family": "rush-hour", "length": length, "seed": seed}}
                )
                there.append(seconds)
                assert not made.reached or naive.optimum(puzzle, "slide") == length
                assert not (made.reached and result["reached"]) or result["puzzle"] == puzzle
            figure = f"{median(here):.1f} / {median(there):.1f} s"
            report(
                f"{length} slides: CPython / Chromium",
                figure,
                f"at most {target} s",
                max(median(here), median(there)) < target,
            )
