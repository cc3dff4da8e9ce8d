"""The sizes that readers and searches accept. docs/formats.md states them."""

MAX_SIDE = 32
MAX_PIECES = MAX_SIDE * MAX_SIDE
MAX_LABEL = 16
MAX_NAME = 200
# For one document, or for one line of a file that holds a puzzle on each line.
MAX_TEXT = 1_000_000
MAX_NESTING = 16
MAX_MOVES = 100_000
MAX_PIXELS = 64_000_000
MAX_PICTURE_BYTES = 200_000_000
MAX_PICTURED_SIDE = 16  # cells
MAX_FILMED_MOVES = 2_000  # in a GIF
MAX_PACK = 100_000
MOST_JOBS = 256
PICTURE_SIDE = 720  # a picture is shrunk to this before it is read

DEFAULT_SECONDS = 120.0
DEFAULT_MEGABYTES = 2000.0
HARDER_SECONDS = 15.0  # making a puzzle harder has no end but its time limit
