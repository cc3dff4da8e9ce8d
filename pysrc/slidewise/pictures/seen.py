"""What a picture was taken for."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..core.board import Cell
from ..core.draft import Draft
from .pixels import Corners


@dataclass
class Seen:
    """With no `draft`, no board was found."""

    corners: Corners | None = None
    size: Cell | None = None
    draft: Draft | None = None
    doubtful: frozenset[Cell] = frozenset()
    on_grid: Sequence[Draft] = ()  # the likeliest readings of these very corners
    format: str | None = None  # of tiles
