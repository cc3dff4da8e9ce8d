"""Large searches against the native baseline: time, memory and scaling."""

import json
from statistics import geometric_mean, median
from time import perf_counter

import slidewise
from slidewise.search.compiled.layout import GeneralLayout
from slidewise.search.state_space import StateSpace
from tests.bench.runners import HERE, report, solve_by_baseline, solve_by_command
from tests.browser.driver import DESKTOP, Driver
from tests.support.puzzles import KLOTSKI

ROUNDS = 3  # the contestants take turns, so that a slow spell of the machine hits them alike
PUZZLES = [json.loads(line) for line in (HERE / "puzzles.jsonl").read_text().splitlines()]


UNTIL_ANSWERED = """async (button) => {
  const began = performance.now();
  button.click();
  while (!document.querySelector("[data-status=optimal], [data-status=unsolvable]")) {
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  return (performance.now() - began) / 1000;
}"""


def from_the_click(browser, site, puzzle, expected):
    """In a new profile, as soon as Python is ready."""
    with browser.new_context(service_workers="block", **DESKTOP) as context:
        app = Driver(context.new_page())
        app.page.goto(site.link({key: puzzle[key] for key in puzzle if key != "expect"}))
        seconds = app.ready().button("Solve").evaluate(UNTIL_ANSWERED)
        app.answer(*(("unsolvable",) if expected < 0 else ("optimal", f"{expected} ")))
        return seconds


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
            _, (baseline,) = solve_by_baseline([{**puzzle, "metric": metric}])
            assert baseline["optimum"] == expected
            result, peak = solve_by_command(puzzle, metric, expected)
            clicked = from_the_click(browser, site, {**puzzle, "metric": metric}, expected)
            rounds.append((baseline["seconds"], result["seconds"], clicked))
        native, command, chromium = map(median, zip(*rounds, strict=True))
        times = f"{native:.2f} / {command:.2f} / {chromium:.2f} s"
        report(f"{puzzle['name']} ({baseline['visited']:,} positions)", times)
        # One that is settled without a search would flatter the mean, and says nothing of the engine.
        if result["visited"]:
            by_command.append(command / native)
            in_page.append(chromium / native)
            if GeneralLayout(StateSpace(slidewise.read(puzzle)), metric, 0).key_words == 1:
                memory.append((peak - resting) / result["visited"])
    print("(medians: baseline / command line / Chromium)")
    for work, ratios, target in (
        ("Command line", by_command, 0.45),
        ("Chromium, from the click", in_page, 0.5),
    ):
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
