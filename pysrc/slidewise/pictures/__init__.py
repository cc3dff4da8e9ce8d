"""Pixels -> puzzle. `finding` proposes grids, `tiling` reads the pieces in each, and `reading` is the way in."""
