"""Runs one job for each puzzle of a batch, here or in several processes, and keeps the order."""

import os
import signal
import sys
from argparse import Namespace
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice
from time import perf_counter
from typing import TYPE_CHECKING, TypeVar

from ..core.jobs import Job, finish
from .terminal import Terminal

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Item = TypeVar("Item")
Done = TypeVar("Done")
Task = Callable[[Item], Job[Done]]
Pending = tuple[Item, Callable[[], Done]]  # an item, and a call that gives its result
CHUNK_SECONDS = 0.05
MOST_IN_CHUNK = 64
CHUNKS_AHEAD = 4  # for each process
MOST_PROCESSES_ON_WINDOWS = 61  # ProcessPoolExecutor refuses more


@contextmanager
def in_order(
    task: Task[Item, Done], items: Iterable[Item], arguments: Namespace, terminal: Terminal
) -> Iterator[Iterator[Pending[Item, Done]]]:
    """With one process, the call that gives a result does the work, and shows its progress."""
    if arguments.jobs == 1:

        def run_here(item: Item) -> Done:
            return terminal.run(task(item), arguments.time_limit)

        yield ((item, partial(run_here, item)) for item in items)
        return
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import active_children

    processes = min(arguments.jobs, MOST_PROCESSES_ON_WINDOWS) if sys.platform == "win32" else arguments.jobs
    others = set(active_children())
    pool = ProcessPoolExecutor(processes, initializer=_begin_process)
    try:
        yield _spread(task, iter(items), pool, processes)
    except BrokenExecutor:
        raise OSError(0, "One of the jobs was ended from outside, perhaps for lack of memory") from None
    finally:
        for process in set(active_children()) - others:
            process.kill()
        pool.shutdown(cancel_futures=True)


def _begin_process() -> None:
    from multiprocessing import parent_process
    from threading import Thread

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent takes a Ctrl-C, and ends this process
    Thread(target=end_with_parent, daemon=True).start()


def _do_chunk(task: Task[Item, Done], items: list[Item]) -> tuple[list[Done], float]:
    began = perf_counter()
    return [finish(task(item)) for item in items], perf_counter() - began


def _given(done: Done) -> Done:
    return done


def _spread(
    task: Task[Item, Done], items: Iterator[Item], pool: "Executor", processes: int
) -> Iterator[Pending[Item, Done]]:
    """Quick tasks travel in chunks, since passing one to a process costs as much as doing it."""
    waiting: deque[tuple[list[Item], Future[tuple[list[Done], float]]]] = deque()
    size = 1
    while True:
        while len(waiting) < CHUNKS_AHEAD * processes and (chunk := list(islice(items, size))):
            waiting.append((chunk, pool.submit(_do_chunk, task, chunk)))
        if not waiting:
            return
        chunk, future = waiting.popleft()
        results, seconds = future.result()
        fitting = int(len(chunk) * CHUNK_SECONDS / max(seconds, 1e-6))
        size = max(1, min(fitting, 2 * size, MOST_IN_CHUNK))
        yield from ((item, partial(_given, done)) for item, done in zip(chunk, results, strict=True))
