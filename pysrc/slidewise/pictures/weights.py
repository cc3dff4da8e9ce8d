"""How much each sign counts, in log odds. docs/pictures.md says how they were fitted."""

import numpy as np

# fmt: off
# Evidence.cell_signs: that a cell is floor
FLOOR = np.array([
    -1.66, -0.39, -4.15, 0.61, 6.08, 0.87, -1.88, -0.57, -0.55,
])
# Evidence.border_signs: that a border lies within a piece
JOINED = np.array([
    -2.56, 2.59, 0.64, -0.61, -1.84, 0.05, 0.51, 0.35, 0.67, -0.48, 2.75, -3.50, -1.15, -2.40, -1.61,
    0.89, -1.31,
])
# The same: that it is part of a piece's outline
OUTLINE = np.array([
    0.29, 0.16, 0.08, -0.23, -0.75, 0.30, -0.29, 0.79, 0.89, -0.19, -1.36, 0.18, -0.47, 0.68, -1.28, 0.34,
    -0.95,
])
# tiling.kind_of: for each piece of a kind
SHAPES = np.array([
    0.66, 2.11, -2.56, -1.38, 0.09, 0.26, 2.16, -1.59,
])
# tiling.board_signs
BOARD = np.array([
    -2.67, -3.56, -3.51, -3.95, 3.71,
])
# aiming.target_signs
TARGET = np.array([
    6.94, 1.58, -0.85, 0.98, 2.00, 1.82, 2.10, -0.22, 2.17,
])
# lattices.grids: that a window of a lattice is the board
WINDOW = np.array([
    13.52, -3.05, 14.77, 7.07, 6.44, 6.34, -2.24, -7.02, 7.00, 3.20, 4.91, 2.78, 0.91, 2.31, -1.37,
])
# finding: that a grid, once read, is the board
SIGHTING = np.array([
    -13.07, 0.32, -0.27, -2.37, -2.51, -2.79, -2.62, 1.07, 0.63, 2.55, -3.36, 3.02, 0.04, 0.79, -2.11,
    -4.73, 0.00, -3.23, -4.33, 0.26, 1.86, 1.10, 0.03,
])
# fmt: on
