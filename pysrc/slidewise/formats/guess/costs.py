"""What each assumption adds to the cost of a candidate. Only the sizes relative to each other matter."""

TIE_BREAK = 0.1  # keeps candidates in order that are otherwise as likely
SPREAD = 4  # a candidate that trails the best by this much is not offered
HOPELESS = 12  # nor is one that costs this much

# Where the grids are
IRREGULAR_ROWS = 0.5  # the rules for plain grids do not find them
SPACES_ARE_FLOOR = 0.5
RESIZED = 1
UNUSUAL_SIZE = 2
TINY_BOARD = 6  # so small that it may be chance
SEVERAL_PUZZLES = 0.5
BOARD_IGNORED = 3
REPAIRED = 1

# What the symbols are
KNOWN_FLOOR = 0.5
UNUSUAL_FLOOR = 1.5
WALLS = 1
SHARED_SYMBOL = 1  # one symbol stands for several pieces
EXTRA_PIECE = 0.4  # for each, beyond the fewest that those symbols could stand for
SHAPE_SHARED = 2  # two such symbols stand for pieces of one shape
UNUSUAL_PIECES = 2

# What the columns of a list are
LIST = 0.5
FEW_RECORDS = 1.5  # for each that is lacking
RECORD_DROPPED = 4
NAMES_SWAPPED = 0.75  # x is the row, or the width is the height
NAME_STRETCHED = 1.5  # the width is a length
NAME_CONTRADICTED = 3  # "horizontal" is upright
COLUMN_IGNORED = 2
CELL_NUMBER = 2  # a place is one number
SIZE_BY_KIND = 1.5
PLACED_BY_OTHER_END = 1.5
END_EXCLUDED = 1  # a piece stops just short of its second corner
ROWS_FROM_BOTTOM = 2
EMPTY_EDGES = 1  # no piece is in the first row or column
SIZE_CONTRADICTED = 3
OVERLAP = 2

# What the goal is
TARGET_BY_ORDER = 1
TARGET_OFF_LANE = 2.5
TARGET_UNLISTED = 3.5
MENTIONED_EXIT = 1  # left or top, where the text speaks of the exit and its side is not understood
OTHER_EXIT = 3
OTHER_GOAL = 1
NO_USUAL_GOAL = 4
ALREADY_SOLVED = 2.5
