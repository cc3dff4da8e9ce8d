"""What a job may use, and when it should pause."""

from math import inf
from time import perf_counter
from typing import Literal

from ..errors import PuzzleError
from ..support.limits import DEFAULT_MEGABYTES, DEFAULT_SECONDS
from ..support.messages import gettext

Limit = Literal["time", "memory"]
Engine = Literal["auto", "plain", "compiled"]
ENGINES: tuple[Engine, ...] = ("auto", "plain", "compiled")
SLICE_SECONDS = 0.025


class LimitReached(Exception):
    def __init__(self, limit: Limit) -> None:
        super().__init__(limit)
        self.limit = limit

    def as_error(self) -> PuzzleError:
        if self.limit == "time":
            return PuzzleError(gettext("The puzzle is too large for this: the time limit was reached."))
        return PuzzleError(gettext("The puzzle is too large for this: the memory limit was reached."))


class Budget:
    """The time, the memory and the engine that one job may use. The clock starts when the budget is made."""

    most_bytes_held = 0  # by any one search of this interpreter

    def __init__(
        self, seconds: float = DEFAULT_SECONDS, megabytes: float = DEFAULT_MEGABYTES, engine: Engine = "auto"
    ) -> None:
        self.seconds = seconds
        self.bytes = int(min(megabytes, 1e9) * 1e6)
        self.engine = engine
        self._began = self._paused = perf_counter()

    @property
    def spent(self) -> float:
        return perf_counter() - self._began

    @property
    def left(self) -> float:
        return self.seconds - self.spent

    def part(self, share: float) -> "Budget":
        """A share of the time that is left, with all the memory."""
        return Budget(max(1e-9, self.left * share), self.bytes / 1e6, self.engine)

    def untimed(self) -> "Budget":
        return Budget(inf, self.bytes / 1e6, self.engine)

    def hold(self, held_bytes: int) -> None:
        """Raises LimitReached if a search holds more than it may."""
        Budget.most_bytes_held = max(Budget.most_bytes_held, held_bytes)
        if held_bytes > self.bytes:
            raise LimitReached("memory")

    def due(self) -> bool:
        """Whether it is time to yield. Raises LimitReached once the time is used up."""
        now = perf_counter()
        if now - self._began > self.seconds:
            raise LimitReached("time")
        if now - self._paused < SLICE_SECONDS:
            return False
        self._paused = now
        return True


class Pace:
    """Chooses how much work to ask of a kernel, so that each call takes about half a slice."""

    def __init__(self, first_effort: int) -> None:
        self.effort = max(1, first_effort)

    def note(self, done: int, began: float) -> None:
        if done:
            fitting = int(done * SLICE_SECONDS / 2 / max(1e-6, perf_counter() - began))
            self.effort = max(1, min(fitting, 4 * self.effort))
