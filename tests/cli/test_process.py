"""Streams that fail, signals at bad moments, and forks."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.puzzles import ENDLESS, FIRST_DRIVE, SAMPLES

pytestmark = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs Linux's devices and signals")


def python(script, *words):
    words = [sys.executable, "-c", script, *map(str, words)]
    return subprocess.run(words, capture_output=True, text=True, timeout=120)


@pytest.mark.parametrize(
    ("words", "status"),
    [
        ("solve grid.txt >&-", 2),
        ("solve grid.txt >/dev/full", 2),
        ("solve grid.txt >/dev/full 2>&1", 2),
        ("solve grid.txt --notation words 2>/dev/full", 2),
        ("solve bad-empty.txt 2>/dev/full", 2),
        ("solve bad-empty.txt 2>&-", 2),
        ("solve --nonsense 2>/dev/full", 2),
        ("solve - <&-", 2),
        ("solve grid.txt 2>&-", 0),
    ],
)
def test_a_failing_stream_is_never_a_proved_no(words, status):
    done = subprocess.run(
        f"'{sys.executable}' -m slidewise {words}", shell=True, cwd=SAMPLES, capture_output=True, text=True
    )
    assert done.returncode == status and "Traceback" not in done.stderr
    assert "empty" not in done.stdout


def test_a_crash_is_never_a_proved_no():
    script = "import sys; from slidewise import cli; from slidewise.service import solving; "
    script += "solving.solve = None; sys.exit(cli.main())"
    assert python(script, "solve", SAMPLES / "grid.txt").returncode == 2


AT_IMPORT = """
class Finder:
    def find_spec(self, name, *_):
        if name == "slidewise.core.board":
            signal.raise_signal(signal.SIGINT)
sys.meta_path.insert(0, Finder())
"""
DURING_WORK = """
from slidewise.service import designing
class Doomed:
    def __del__(self):
        signal.raise_signal(signal.SIGINT)
def disguised():
    try:
        signal.raise_signal(signal.SIGINT)
    except KeyboardInterrupt:
        raise TypeError from None
real = designing.generate
designing.generate = lambda *parts: (%s(), None)[1] or real(*parts)
"""


@pytest.mark.parametrize("moment", [AT_IMPORT, DURING_WORK % "Doomed", DURING_WORK % "disguised"])
def test_ctrl_c_ends_it_quietly_whenever_it_comes(moment):
    script = f"import signal, sys\n{moment}\nfrom slidewise.cli import main\nsys.exit(main())"
    done = python(script, "generate", "--rules", "rush-hour", "--length", 500, "--time-limit", 60)
    assert (done.returncode, done.stdout, done.stderr) == (130, "", "Interrupted.\n")


FORKING = """
import multiprocessing, slidewise
def length(metric):
    puzzle = slidewise.read("BAAC/BAAC/DFFE/DGHE/I..J")
    return slidewise.solve(puzzle, metric=metric, engine="compiled").length
print(length("move"))
with multiprocessing.get_context("fork").Pool(2) as pool:
    print(pool.map_async(length, ["step", "slide", "move"]).get(60))
"""


def test_a_forked_child_can_compile_and_solve():
    assert python(FORKING).stdout == "81\n[116, 90, 81]\n"


FORKING_WHILE_READING = """
import multiprocessing, threading, slidewise
distances = slidewise.distances(slidewise.read("BAAC/BAAC/DFFE/DGHE/I..J"), metric="move")
start = slidewise.Position(slidewise.read("BAAC/BAAC/DFFE/DGHE/I..J"))
def read_for_ever():
    while True:
        distances[start]
threading.Thread(target=read_for_ever, daemon=True).start()
for _ in range(12):
    child = multiprocessing.get_context("fork").Process(target=lambda: print(distances[start]), daemon=True)
    child.start()
    child.join(20)
"""


def test_a_child_that_is_forked_while_a_thread_reads_distances_can_read_them():
    assert python(FORKING_WHILE_READING).stdout == "81\n" * 12


IN_THE_LIBRARY = """
import signal, slidewise
class Doomed:
    def __del__(self):
        signal.raise_signal(signal.SIGINT)
try:
    slidewise.generate("rush-hour", 500, time_limit=60, progress=lambda _: [Doomed(), Doomed()] and None)
except KeyboardInterrupt:
    print(signal.getsignal(signal.SIGINT) is signal.default_int_handler)
"""


def test_the_library_loses_no_ctrl_c_in_a_finaliser():
    done = python(IN_THE_LIBRARY)
    assert (done.stdout, done.stderr) == ("True\n", "")


@pytest.mark.parametrize(("ending", "status"), [("ctrl-c", 130), ("closed pipe", 141), ("killed", -9)])
def test_jobs_end_with_the_command(file, ending, status):
    slow = [FIRST_DRIVE] * 20_000 if ending == "closed pipe" else [FIRST_DRIVE, *[ENDLESS] * 4]
    with subprocess.Popen(
        [sys.executable, "-m", "slidewise", "solve", file(*slow), "--json", "--jobs", "2"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
    ) as process:
        assert b"optimal" in process.stdout.readline()
        {
            "ctrl-c": lambda: os.killpg(process.pid, signal.SIGINT),
            "closed pipe": process.stdout.close,
            "killed": process.kill,
        }[ending]()
        # The stream ends only when every process that shares it has.
        assert b"Traceback" not in process.stderr.read()
        assert process.wait() == status
