"""How much each feature counts, in log odds. docs/pictures.md says how weights.json was fitted."""

import json
from pathlib import Path

import numpy as np

_TABLES = json.loads(Path(__file__).with_name("weights.json").read_bytes())

# A network of two layers, over a cell's features: that the cell is floor.
CELL_HIDDEN = np.array(_TABLES["CELL_HIDDEN"])
CELL = np.array(_TABLES["CELL"])
# The same over a border's features: that it lies within a piece, and that it is part of a piece's outline.
BORDER_HIDDEN = np.array(_TABLES["BORDER_HIDDEN"])
BORDER = np.array(_TABLES["BORDER"])

SHAPES = np.array(_TABLES["SHAPES"])  # for each piece, by blocks.scores.shape_index
BOARD = np.array(_TABLES["BOARD"])  # of blocks.tiling.board_features
TARGET = np.array(_TABLES["TARGET"])  # of blocks.target.target_features
WINDOW = np.array(_TABLES["WINDOW"])  # of grids.windows: that a window of cells is the board
DETECTION = np.array(_TABLES["DETECTION"])  # of blocks.detection: that a grid, once it is read, is the board
