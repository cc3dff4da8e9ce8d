"""Pixels -> puzzle. `finding` proposes grids, `tiling` reads their pieces, and `reading` is the way in."""
