"""A puzzle's tables, as every kernel that moves pieces reads them. An "address" is an index into `mem`."""

from ...wasm.machine import ARGUMENT_WORDS, Record, field

# A kernel is compiled once for each choice of these.
KEY_WORDS = 1
CELL_WORDS = 1
METRIC = 0
IN_LANES = 0  # whether every piece keeps to a lane, whose two directions then come first
FEW_PLACES = 0  # whether a set of any domain's places fits in a word

STEP = 0
SLIDE = 1
MOVE = 2

DIRECTIONS = 4
PLACE_BITS = 10
MOST_PLACES = 1 << PLACE_BITS  # and pieces, and cells


class Piece(Record):
    """They lie between two that hold only a rank which nothing passes."""

    word = field()  # of the key, which holds its place
    shift = field()
    mask = field()
    domain = field()  # the address of its first Place
    kind = field()  # its class's number times MOST_PLACES
    rank = field()  # its kind plus its present place: ascending from piece to piece
    here = field()  # the address of its present Place
    tag = field()  # or 0, if it has none


class Place(Record):
    onward = field(DIRECTIONS)  # the next place in each direction, or this one
    covers = field(CELL_WORDS)
    enters = field(DIRECTIONS * CELL_WORDS)  # the cells that each step newly covers; all, where there is none


class GoalOption(Record):
    """To meet a subgoal of the goal: a run of pieces, and the place that one of them must have."""

    first_piece = field()
    last_piece = field()
    place = field()
    ends_subgoal = field()


class Board(Record):
    """The start of the memory. Each kernel adds its own fields."""

    arguments = field(ARGUMENT_WORDS)
    pieces_end = field()
    goal_options = field()
    goal_options_end = field()
    untagged = field()  # the bits of a key's last word that are not its tag
    tag_shift = field()
    stamp = field()
    occupied = field(MOST_PLACES // 64)
    wake = field(MOST_PLACES // 64)
    home = field()  # where a piece is...
    reached = field(MOST_PLACES + DIRECTIONS)  # ...and where it can go
    seen = field(MOST_PLACES)  # for each place, the stamp of the last flood that met it
    movable = field(MOST_PLACES + 1)
    steps = field(DIRECTIONS * MOST_PLACES + 1)  # each brings a piece's front to a gap, from one side
    before_pieces = field(Piece.SIZE)
    pieces = field((MOST_PLACES + 1) * Piece.SIZE)
