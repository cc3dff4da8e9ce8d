"""What differs between file systems and between operating systems."""

import errno
import sys
from concurrent import futures

import pytest

from slidewise.cli import terminal
from tests.support.puzzles import FIRST_DRIVE


@pytest.mark.parametrize("link", ["hardlink_to", "symlink_to"])
def test_a_link_to_the_input_is_never_written_over(link, run, file, tmp_path):
    puzzle, other = file(FIRST_DRIVE), tmp_path / "other.svg"
    getattr(other, link)(puzzle)
    status, _, errors = run("draw", puzzle, "--output", other)
    assert status == 2 and "would write over" in errors and other.read_text().startswith("{")


@pytest.mark.parametrize(("platform", "status"), [("win32", 141), ("linux", 2)])
def test_windows_reports_a_closed_pipe_as_an_invalid_argument(platform, status, run, file, monkeypatch):
    def fail(*_):
        monkeypatch.setattr(sys, "platform", platform)
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(terminal.Terminal, "say", fail)
    assert run("solve", file(FIRST_DRIVE))[0] == status


def test_windows_gets_no_more_processes_than_it_allows(run, file, monkeypatch):
    sizes = []
    monkeypatch.setattr("slidewise.cli.parallel.sys", type("sys", (), {"platform": "win32"}))
    monkeypatch.setattr(
        futures, "ProcessPoolExecutor", lambda size, **_: sizes.append(size) or futures.ThreadPoolExecutor(1)
    )
    assert run("solve", file(FIRST_DRIVE), "--jobs", 100)[0] == 0 and sizes == [61]
