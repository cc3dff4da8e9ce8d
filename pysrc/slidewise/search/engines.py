"""Chooses the engine that runs a sweep."""

from typing import Literal

from ..moves import Metric
from .plain import PlainSweep
from .sweep import Sweep
from .tables import Tables

Engine = Literal["auto", "plain", "compiled"]
ENGINES: tuple[Engine, ...] = ("auto", "plain", "compiled")


def sweep_type(engine: Engine, tables: Tables, metric: Metric) -> type[Sweep]:
    return PlainSweep
