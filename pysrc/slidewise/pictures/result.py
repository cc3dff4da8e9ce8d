"""What a picture was taken for."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..core.board import Cell
from ..formats.reading import Reading
from .geometry import Corners


@dataclass(frozen=True)
class Recognition:
    """With no `reading`, no board was found. An unsure reading has a fault, and choices."""

    corners: Corners | None = None
    size: Cell | None = None
    reading: Reading | None = None
    doubtful: frozenset[Cell] = frozenset()
    on_grid: Sequence[Reading] = ()  # the likeliest readings that have these corners and this size
    format: str | None = None  # which kind of tiles, if it is tiles
