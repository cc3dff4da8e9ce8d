"""The whole process's time and memory on the largest boards, under budgets of 1 s and 100 MB."""

import json
import resource
import subprocess
import sys

from tests.bench.runners import MEASURED_COMMAND, peak_bytes, report
from tests.support.large import LARGE, walled

BUDGETS = ["--time-limit", "1", "--memory-limit", "100"]


def cost(*words, puzzles=()):
    """Seconds of CPU, and megabytes at the peak."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    done = subprocess.run(
        [sys.executable, "-c", MEASURED_COMMAND, *words, "--json"],
        input="\n".join(map(json.dumps, puzzles)),
        capture_output=True,
        text=True,
        check=True,
    )
    assert '"error"' not in done.stdout and "Traceback" not in done.stderr, done.stderr
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before, peak_bytes(done.stdout) / 1e6


def run(browser, site):
    costs = {
        f"{command} {name}": cost(command, "-", *BUDGETS, puzzles=[puzzle])
        for name, puzzle in LARGE.items()
        for command in ("solve", "analyze")
    }
    for rules in ("blocks", "rush-hour"):
        words = "generate", "--rules", rules, "--length", "20", "--size", "32x32", "--seed", "1"
        costs[f"generate {rules} on 32×32"] = cost(*words, *BUDGETS)
    for work, (seconds, megabytes) in costs.items():
        report(
            work, f"{seconds:.1f} s, {megabytes:.0f} MB", "2.5 s, 180 MB", seconds <= 2.5 and megabytes <= 180
        )
    few, many = (cost("solve", "-", puzzles=map(walled, range(count)))[1] for count in (200, 800))
    report("Memory for 800 boards of 32×32, over that for 200", f"{many / few:.2f}", "1.1", many / few <= 1.1)
