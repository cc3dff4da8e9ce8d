"""Reads a board of tiles. `readings` is the way in.

Numbered tiles: `blobs` of ink make `marks`, which a network reads. `finding` looks for a lattice of marks,
`numbers` reads each cell of that, and `numberings` gives each number to one cell.
Tiles that are parts of a picture: `parts_grid` finds them, and `parts` puts them together.
"""
