"""Generating 6×6 Rush Hour: the median of five seeds."""

import json
from statistics import median
from time import perf_counter

import slidewise
from tests.bench.runners import ask, blank_page, report, start_worker
from tests.support import naive

TARGETS = {20: 2, 30: 10, 40: 120}
SEEDS = range(1, 6)


def run(browser, site):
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
