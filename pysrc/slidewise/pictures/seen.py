"""What a picture was taken for."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..core.board import Cell
from ..formats.reading import Reading
from .pixels import Corners


@dataclass
class Seen:
    """With no `reading`, no board was found."""

    corners: Corners | None = None
    size: Cell | None = None
    reading: Reading | None = None
    doubtful: frozenset[Cell] = frozenset()
    on_grid: Sequence[Reading] = ()  # the likeliest readings of these very corners
    format: str | None = None  # of tiles
