"""Each contestant, timed without its process's or page's start-up."""

import json
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from time import perf_counter

from build import CACHE
from slidewise import Move
from tests.support import naive

HERE = Path(__file__).parent
BUDGET = {"seconds": 120, "megabytes": 1000}  # the desktop page's

# Linux's own figure: the one from getrusage would start at the parent's.
MEASURED_COMMAND = "from slidewise.cli import main; main(); print(open('/proc/self/status').read())"

# The site's own worker, spoken to as the page's client does.
START_WORKER = """async (script) => {
  const worker = new Worker(script, { type: "module" });
  const began = performance.now();
  await new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => {
      if (data.kind === "ready") resolve();
      if (data.failure) reject(JSON.stringify(data.failure));
    };
    worker.postMessage({ kind: "boot", base: location.href });
  });
  let job = 0;
  self.ask = (operation, request, cancelAfter) => new Promise((resolve) => {
    let began = performance.now();
    worker.onmessage = ({ data }) => {
      if (!["progress", "downloading", "heavy"].includes(data.kind))
        resolve({ ...data, seconds: (performance.now() - began) / 1000 });
    };
    worker.postMessage({ kind: "start", job: ++job, operation, request: JSON.stringify(request) });
    const cancel = () => { began = performance.now(); worker.postMessage({ kind: "cancel", job }); };
    if (cancelAfter) setTimeout(cancel, cancelAfter);
  });
  return (performance.now() - began) / 1000;
}"""


def report(work, figure, target="", met=None):
    verdict = "" if met is None else "met" if met else "MISSED"
    print(f"{work:<58} {figure:>22}  {target:<14} {verdict}".rstrip(), flush=True)


def check(puzzle, metric, expected, result):
    moves = [Move(**move) for move in result["moves"]]
    if expected < 0:
        assert result["status"] == "unsolvable", result["message"]
    else:
        assert (result["status"], len(moves)) == ("optimal", expected), result["message"]
        assert naive.solves(puzzle, moves, metric)


@contextmanager
def blank_page(browser, site):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{site.url}notices.txt")
        yield page


def start_worker(page, site):
    (script,) = site.folder.glob("assets/worker-*.js")
    return page.evaluate(START_WORKER, f"assets/{script.name}")


def ask(page, operation, request, cancel_after=0):
    reply = page.evaluate("(call) => ask(...call)", [operation, BUDGET | request, cancel_after])
    assert "error" not in reply, reply
    return reply.get("result"), reply["seconds"]


def solve_in_page(page, puzzle, metric, expected, times=1, **options):
    seconds = []
    for _ in range(times):
        result, took = ask(page, "solve", {"puzzle": {**puzzle, "metric": metric}, "moves": [], **options})
        check(puzzle, metric, expected, result)
        seconds.append(took)
    return median(seconds)


def peak_bytes(output):
    return 1024 * int(output.partition("VmHWM:")[2].split()[0])


def solve_by_command(puzzle, metric, expected):
    """The result, and the process's peak memory in bytes."""
    words = [sys.executable, "-c", MEASURED_COMMAND, "solve", "-", "--metric", metric, "--json"]
    done = subprocess.run(words, input=json.dumps(puzzle), capture_output=True, text=True, check=True)
    result, _, status = done.stdout.partition("\n")
    check(puzzle, metric, expected, json.loads(result))
    return json.loads(result), peak_bytes(status)


def built(source):
    program = CACHE / source.stem
    if not program.exists() or program.stat().st_mtime < source.stat().st_mtime:
        subprocess.run(["g++", "-O2", "-o", program, source], check=True)
    return program


def solve_by_baseline(puzzles):
    """The seconds of one process that solves them all, each in its own metric, and its results."""
    lines = []
    for puzzle in puzzles:
        size = len(puzzle["start"]), len(puzzle["start"][0])
        lines.append(
            " ".join(map(str, [puzzle["rules"], puzzle["match"], puzzle["metric"], "goal", 600, *size]))
        )
        lines += [*puzzle["start"], *puzzle["goal"]]
    program, began = built(HERE / "baseline.cpp"), perf_counter()
    done = subprocess.run([program], input="\n".join(lines), capture_output=True, text=True, check=True)
    return perf_counter() - began, list(map(json.loads, done.stdout.splitlines()))
