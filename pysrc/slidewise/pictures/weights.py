"""How much each sign counts, in log odds. docs/pictures.md says how weights.json was fitted."""

import json
from pathlib import Path

import numpy as np

_TABLES = json.loads(Path(__file__).with_name("weights.json").read_bytes())

# Two layers over Signs.cells: that a cell is floor.
CELL_HIDDEN = np.array(_TABLES["CELL_HIDDEN"])
CELL = np.array(_TABLES["CELL"])
# Two layers over Signs.upright and Signs.level: that a border is within a piece, and that it is its outline.
BORDER_HIDDEN = np.array(_TABLES["BORDER_HIDDEN"])
BORDER = np.array(_TABLES["BORDER"])

SHAPES = np.array(_TABLES["SHAPES"])  # for each piece, by tiling.kind_of
BOARD = np.array(_TABLES["BOARD"])  # of tiling.board_signs
TARGET = np.array(_TABLES["TARGET"])  # of aiming.target_signs
WINDOW = np.array(_TABLES["WINDOW"])  # of a window in a lattice: that it is the board
SIGHTING = np.array(_TABLES["SIGHTING"])  # of a grid that has been read: that it is the board
