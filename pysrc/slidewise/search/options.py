"""What a user may say about a search."""

from dataclasses import dataclass
from typing import Literal

from ..core.budget import ENGINES, Budget, Engine
from ..core.moves import METRICS, Metric
from ..support.arguments import check_choice
from ..support.limits import DEFAULT_MEGABYTES, DEFAULT_SECONDS

Method = Literal["shortest", "rows"]
METHODS: tuple[Method, ...] = ("shortest", "rows")


@dataclass(frozen=True)
class SearchOptions:
    """The fields have the names of the library's keywords. Raises ValueError for a bad one."""

    metric: Metric | None = None  # None stands for the puzzle's own
    time_limit: float = DEFAULT_SECONDS
    memory_limit: float = DEFAULT_MEGABYTES
    method: Method = "shortest"
    engine: Engine = "auto"

    def __post_init__(self) -> None:
        check_choice("metric", self.metric, METRICS)
        check_choice("method", self.method, METHODS)
        check_choice("engine", self.engine, ENGINES)
        if not (self.time_limit > 0 and self.memory_limit > 0):
            raise ValueError("The time limit and the memory limit must be greater than 0.")

    def budget(self) -> Budget:
        """A fresh one, whose clock starts now."""
        return Budget(self.time_limit, self.memory_limit, self.engine)
