"""A bar that appears only if a job takes a while. It fills as the time limit nears."""

from math import inf
from time import perf_counter
from typing import TYPE_CHECKING

from ..core.jobs import Progress

if TYPE_CHECKING:
    from rich.progress import Progress as Bar

QUIET_SECONDS = 0.5


class ProgressBar:
    def __init__(self, time_limit: float) -> None:
        self._time_limit = time_limit
        self._began = perf_counter()
        self._bar: Bar | None = None

    def show(self, progress: Progress) -> None:
        elapsed = perf_counter() - self._began
        if elapsed > QUIET_SECONDS:
            self._bar = self._bar or self._start()
            self._bar.update(self._bar.task_ids[0], completed=elapsed, description=_describe(progress))

    def close(self) -> None:
        if self._bar:
            self._bar.stop()

    def _start(self) -> "Bar":
        from rich.console import Console
        from rich.progress import BarColumn, TextColumn, TimeElapsedColumn
        from rich.progress import Progress as Bar

        columns = BarColumn(20), TimeElapsedColumn(), TextColumn("{task.description}", markup=False)
        bar = Bar(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
        bar.add_task("", total=self._time_limit if self._time_limit < inf else None)
        bar.start()
        return bar


def _describe(progress: Progress) -> str:
    parts = [progress.stage, f"{progress.visited:,} positions"]
    if progress.lower_bound:
        parts.append(f"at least {progress.lower_bound}")
    if progress.length is not None:
        parts.append(f"best so far {progress.length}")
    return " · ".join(parts)
