"""Numbered tiles: proofs against the native baseline, and solutions for boards beyond proof."""

import json
import subprocess
import sys
from random import Random
from statistics import mean
from time import perf_counter

import slidewise
from slidewise import Move
from slidewise.search.state_space import StateSpace
from slidewise.search.tiles.board import TileBoard
from tests.bench.runners import HERE, ask, blank_page, built, report, start_worker
from tests.support.tiles import in_order, shuffled, solves

SECONDS = 15
# The optima of our 24-puzzles are out of reach. Those of Korf and Felner's fifty random boards exceed the
# sum of the tiles' distances by this much on average, which gives an estimate.
MEAN_EXCESS = 25


def boards(count, height, width):
    return [shuffled(Random(seed), height, width, in_order(height * width, 0)) for seed in range(count)]


def output_of(words, lines):
    return subprocess.run(words, input="\n".join(lines), capture_output=True, text=True, check=True).stdout


def checked(puzzle, result):
    assert solves(puzzle, [Move(**move) for move in result["moves"]]), result["message"]
    return result


def proofs(browser, site):
    puzzles = boards(100, 4, 4)
    numbers = (" ".join(map(" ".join, puzzle["start"])).replace(".", "0") for puzzle in puzzles)
    *optima, native = map(float, output_of([built(HERE / "fifteen.cpp")], numbers).split())
    began = perf_counter()
    lines = output_of([sys.executable, "-m", "slidewise", "solve", "-", "--json"], map(json.dumps, puzzles))
    by_command = [*map(json.loads, lines.splitlines())], perf_counter() - began
    with blank_page(browser, site) as page:
        start_worker(page, site)
        replies = [ask(page, "solve", {"puzzle": puzzle, "moves": []}) for puzzle in puzzles]
    in_page = [result for result, _ in replies], sum(seconds for _, seconds in replies)
    report("100 random 15-puzzles: baseline", f"{native:.1f} s")
    for work, (results, seconds), target in (("Command line", by_command, 2), ("Chromium", in_page, 3)):
        for puzzle, result, optimum in zip(puzzles, results, optima, strict=True):
            assert (checked(puzzle, result)["status"], result["length"]) == ("optimal", optimum)
        ratio = seconds / native
        report(f"{work} ÷ baseline", f"{seconds:.1f} s, {ratio:.2f}", f"at most {target}", ratio <= target)


def short_solutions():
    over_estimate, over_bound = [], []
    for puzzle in boards(5, 5, 5):
        result = slidewise.solve(slidewise.read(puzzle), time_limit=SECONDS)
        assert solves(puzzle, result.moves)
        estimate = TileBoard.of(StateSpace(slidewise.read(puzzle))).distance + MEAN_EXCESS
        over_estimate.append(result.length / estimate - 1)
        over_bound.append(result.length / result.lower_bound - 1)
    excess = mean(over_estimate)
    work = f"{len(over_bound)} random 24-puzzles, {SECONDS} s each"
    report(f"{work}: over estimated optima", f"{excess:.1%}", "at most 12%", excess <= 0.12)
    report(f"{work}: over proved bounds", f"{mean(over_bound):.1%}")


def large_boards(browser, site):
    """A third of the time that the target allows, to keep the benchmark short."""
    seconds = SECONDS / 3
    for height, width in ((2, 20), (10, 10), (20, 20)):
        puzzle = shuffled(Random(0), height, width)
        result = slidewise.solve(slidewise.read(puzzle), time_limit=seconds)
        with blank_page(browser, site) as page:
            start_worker(page, site)
            reply, _ = ask(page, "solve", {"puzzle": puzzle, "moves": [], "seconds": seconds})
        met = solves(puzzle, result.moves) and solves(puzzle, [Move(**move) for move in reply["moves"]])
        work = f"{height}×{width} in {seconds:.0f} s: command line / Chromium"
        report(work, f"{result.length} / {reply['length']} steps", "a solution", met)


def run(browser, site):
    proofs(browser, site)
    short_solutions()
    large_boards(browser, site)
