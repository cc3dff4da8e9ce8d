"""Batches of the small boards that people bring. Each side is timed as one whole process."""

import json
import subprocess
import sys
from random import Random
from statistics import mean, median
from time import perf_counter

import slidewise
from tests.bench.runners import check, report, solve_by_baseline
from tests.support.puzzles import FIRST_DRIVE, KLOTSKI, shipped

ROUNDS = 5


def variations(puzzles, count):
    """Each is a few random moves from one of the puzzles, so that it is as hard, but no two need be alike."""
    random, boards = Random(1), []
    for _ in range(count):
        position = slidewise.Position(random.choice(puzzles))
        for _ in range(random.randrange(6)):
            position = position.after(random.choice(position.legal_moves()))
        boards.append(json.loads(slidewise.write(position.puzzle)))
    return boards


def rush_hours():
    """Like the cards of the game, which have several thousand positions on average."""
    levels = slidewise.generate_pack("rush-hour", (15, 35), 100, seed=1)
    return variations([level.puzzle for level in levels], 2000)


def huarong_daos():
    goal = ["....", "....", "....", ".AA.", ".AA."]
    starts = (layout["start"].replace("曹", "A").split("/") for layout in shipped("huarong-dao"))
    return variations([slidewise.read({**KLOTSKI, "start": start, "goal": goal}) for start in starts], 1000)


def by_command(boards, *flags):
    words = [sys.executable, "-m", "slidewise", "solve", "-", "--json", *flags]
    text, began = "\n".join(map(json.dumps, boards)), perf_counter()
    done = subprocess.run(words, input=text, capture_output=True, text=True)
    return perf_counter() - began, list(map(json.loads, done.stdout.splitlines()))


def batch(name, boards, target):
    rounds = []
    for _ in range(ROUNDS):
        native_seconds, native = solve_by_baseline(boards)
        seconds, results = by_command(boards)
        rounds.append((native_seconds, seconds))
    for board, expected, result in zip(boards, native, results, strict=True):
        check(board, board["metric"], expected["optimum"], result)
    baseline, command = map(median, zip(*rounds, strict=True))
    positions = mean(each["visited"] for each in native)
    report(
        f"{len(boards):,} {name}, {positions:,.0f} positions each: baseline / command",
        f"{baseline:.2f} / {command:.2f} s",
    )
    report(
        "Command ÷ baseline", f"{command / baseline:.2f}", f"at most {target}", command / baseline <= target
    )
    gain = median(by_command(5 * boards)[0] / by_command(5 * boards, "--jobs", "2")[0] for _ in range(3))
    report("Five times as many: how much faster with --jobs 2", f"{gain:.2f}×", "at least 1.5", gain >= 1.5)


def run(browser, site):
    batch("Rush Hours", rush_hours(), 0.5)
    batch("Huarong Daos", huarong_daos(), 0.3)
    for puzzle in (FIRST_DRIVE, KLOTSKI):
        seconds = median(by_command([puzzle])[0] for _ in range(3 * ROUNDS))
        report(f"One board, {puzzle['name']}: the whole command", f"{seconds:.2f} s")
