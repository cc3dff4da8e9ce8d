"""Proposes boards for a text that no exact reader takes. They are only ever offered, and never taken.

`grids/` looks for a drawn board, `lists/` for a list of pieces, and `json_shapes` for one kind of JSON. Each
makes candidates: readings that have paid, by the table in `costs`, for all that they assume. `ranking` offers
the cheapest.
"""

from .ranking import guesses

__all__ = ["guesses"]
