"""A puzzle's tables, as every kernel that moves pieces reads them. An "address" is an index into `mem`."""

from ...wasm.machine import ARGUMENT_WORDS, Record, field

# A kernel is compiled once for each choice of these.
KEY_WORDS = 1
CELL_WORDS = 1
METRIC = 0
IN_LANES = 0  # whether every piece keeps to a lane, whose two directions then come first
GENERATOR = 0
FEW_PLACES = 0  # whether a set of any domain's places fits in a word

STEP = 0
SLIDE = 1
MOVE = 2

# The move generators. The breadth-first search has all three, and the other kernels only the general one.
GENERAL = 0
VEHICLES = 1
BITBOARDS = 2
GENERATOR_WORDS = 64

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
    """One placement that meets a subgoal. The options of a subgoal lie together."""

    first_piece = field()  # a run of like pieces...
    last_piece = field()
    place = field()  # ...and the place that one of them must have
    code = field()  # or, on bitboards, the address of the placement's Code
    ends_subgoal = field()


class Code(Record):
    """How one placement shows in a bitboard key."""

    bits = field(KEY_WORDS)  # with the tag that says that it has just been taken
    mask = field(KEY_WORDS)
    image = field(KEY_WORDS)  # the bits of its mirror image
    place = field()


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
    generator = field(GENERATOR_WORDS)  # for the vehicles' or the bitboards' own use
    home = field()  # where a piece is...
    reached = field(MOST_PLACES + DIRECTIONS)  # ...and where it can go
    seen = field(MOST_PLACES)  # for each place, the stamp of the last flood that met it
    movable = field(MOST_PLACES + 1)
    before_pieces = field(Piece.SIZE)
    pieces = field((MOST_PLACES + 1) * Piece.SIZE)
