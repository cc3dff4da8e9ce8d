"""One slip of the finger never turns a grid into a board of another size, or one with other tiles."""

import os
from random import Random
from string import ascii_uppercase

import pytest

import slidewise
from tests.support import naive
from tests.support.painter import random_klotski
from tests.support.puzzles import shipped

COUNT = int(os.environ.get("SLIPS", "100"))
JAMS = [each["start"] for each in shipped("puzzles") if each["rules"] == "rush-hour"]
PAIRS = [(each["start"], each["goal"]) for each in shipped("sliding-game")]
KEYS = "AXOQBaxoe0123456789 .,-_|/#@\n"


def shuffled_tiles(random, labels=None):
    height, width = random.choice([(3, 3), (4, 4), (3, 4), (4, 3)])
    tiles = [*(labels or [str(n) for n in range(1, 16)])[: height * width - 1], "."]
    orders = random.sample(tiles, len(tiles)), tiles
    return [[order[at : at + width] for at in range(0, len(tiles), width)] for order in orders]


KINDS = {
    "rush hour": lambda random: [random.choice(JAMS)],
    "klotski": lambda random: [random_klotski(random)["start"]],
    "blocks and their goal": lambda random: random.choice(PAIRS),
    "tiles": lambda random: shuffled_tiles(random)[:1],
    "lettered tiles": lambda random: shuffled_tiles(random, ascii_uppercase)[:1],
    "tiles and their goal": shuffled_tiles,
    "lettered tiles and their goal": lambda random: shuffled_tiles(random, ascii_uppercase),
}
DRESSES = [
    *["\n".join] * 4,
    " / ".join,
    lambda rows: "\n".join(f"{at}. {row}" for at, row in enumerate(rows, 1)),
    lambda rows: "[" + ",\n ".join(f"[{row}]" for row in rows) + "]",
    lambda rows: "\n".join(f'"{row}",' for row in rows),
    lambda rows: "\n".join([(rule := f"+{'-' * len(rows[0])}+"), *(f"|{row}|" for row in rows), rule]),
]


def written(random, grids):
    """The text, and where in it the grids begin."""
    width = max(len(label) for row in grids[0] for label in row)
    separator, dress = random.choice([" ", " ", ", ", ","] + [""] * 4 * (width == 1)), random.choice(DRESSES)
    floor = random.choice("._0" if separator or width > 1 else "._")
    padded = width * (separator == " " and (dress is DRESSES[-1] or random.random() < 0.5))
    lines = [
        [separator.join(x.replace(".", floor).rjust(padded) for x in row) for row in grid] for grid in grids
    ]
    head = random.choice(["", "", "Level 3\n", "# mine\n", f"{len(grids[0])} {len(grids[0][0])}\n"])
    return head + "\n\n".join(map(dress, lines)), len(head)


def slipped(random, text, first):
    at = random.randrange(first, len(text))
    end = (text + "\n").index("\n", at)
    return random.choice(
        [
            text[:at] + text[at + 1 :],
            text[: at + 1] + text[at:],
            text[:at] + text[at : at + 2][::-1] + text[at + 2 :],
            text[:at] + random.choice(KEYS) + text[at + 1 :],
            text[: at + (text[at - 1 : at] in "\n")] + text[max(end, at + 1) :] if "/" not in text else text,
        ]
    )


def outline(puzzle, of_tiles):
    labels = [sorted(piece.label for piece in pieces) for pieces in (puzzle.start.pieces, puzzle.goal)]
    return puzzle.start.height, puzzle.start.width, of_tiles and labels


@pytest.mark.parametrize("kind", KINDS)
def test_a_slip_is_never_taken_for_another_board(kind):
    taken = 0
    for seed in range(COUNT):
        random = Random(seed)
        grids = KINDS[kind](random)
        text, first = written(random, grids)
        options = {"tile_goal": "gap-last"} if kind.endswith("tiles") else {}
        clean = slidewise.read(text, **options)
        assert {piece.label: set(piece.cells) for piece in clean.start.pieces} == {
            label: set(cells) for label, cells in naive.pieces(grids[0]).items()
        }, text
        for slip in (slipped(random, text, first) for _ in range(2)):
            if "[\n" in slip:
                continue  # the whole first row is gone, and what is left is a sound board
            for puzzle in slidewise.read_all(slip):
                if isinstance(puzzle, slidewise.Puzzle):
                    assert outline(puzzle, "tiles" in kind) == outline(clean, "tiles" in kind), slip
                    taken += 1
    assert 0 < taken < 2 * COUNT


FIFTEEN = "1 2 3 4\n5 6 7 8\n9 10 11 12\n"


@pytest.mark.parametrize(
    ("text", "place", "cause", "mended"),
    [
        (FIFTEEN + "13 0 41 15", (4, 6), "14 is missing. 41 does not belong.", FIFTEEN + "13 0 14 15"),
        (FIFTEEN + "15 13 14", (4, 7), "Row 4 has 3 cells", FIFTEEN + "15 13 14 0"),
        (FIFTEEN + "13 0 1415", (4, 6), "Row 4 has 3 cells", FIFTEEN + "13 0 14 15"),
        (FIFTEEN + "13 0 13 15", (4, 6), "13 appears more than once", FIFTEEN + "13 0 14 15"),
        ("1 2 3\n4 * 6\n7 5 8", (2, 3), "'*' does not belong", "1 2 3\n4 0 6\n7 5 8"),
        ("IKJ\n\nFED\n_HA\nBCG", (1, 1), "could be a row", None),
        ("ABC\nDE.\nGHH", (3, 3), "F is missing", "ABC\nDE.\nGHF"),
        (
            "1 2/3 0\n\n1 2/4 0",
            (3, 5),
            "The goal has other tiles than the start. 3 is missing. 4 does not belong",
            None,
        ),
        ("AA..\n..B\nXXB.\n....", (2, 3), "Row 2 has 3 cells", "AA..\n..B.\nXXB.\n...."),
        (
            "6 6\nAA....\n......\nXX....\n......\n......",
            (1, 1),
            "not the size of the grid, which is 5×6",
            None,
        ),
        ("AA..\n..-.\nXX..\n....", (2, 3), "Empty cells need one mark", "AA..\n....\nXX..\n...."),
    ],
)
def test_a_slip_is_named_at_its_place_and_its_repair_offered(text, place, cause, mended):
    with pytest.raises(slidewise.PuzzleError) as caught:
        slidewise.read(text)
    assert cause in caught.value.problems[0].message
    assert (caught.value.line, caught.value.column) == place
    assert not mended or slidewise.read(mended) in caught.value.choices[:2]


def test_a_grid_that_has_an_empty_row_once_its_frame_is_off_is_refused():
    with pytest.raises(slidewise.PuzzleError):
        slidewise.read("2 4\n1\n .A..}APP\n", goal="####\n#}a#\n#  #\n##-#\n  .\n")


def test_a_first_row_with_two_keys_swapped_is_no_title():
    with pytest.raises(slidewise.PuzzleError, match="split"):
        slidewise.read("ABAB..\nCDD.E.\nCFXXE.\n.FGGEH\n.FIJJH\nKKILLH")


def test_a_row_of_four_singles_in_a_frame_is_no_title():
    assert slidewise.read("+----+\n|EB..|\n|EBXX|\n|CDXX|\n|CDAA|\n|GFIH|\n+----+").start.height == 5


@pytest.mark.parametrize("rows_before", [1, 3, 5])
@pytest.mark.parametrize("slash", ["/", " / "])
def test_a_doubled_slash_among_rows_begins_no_comment(rows_before, slash):
    rows = ["..ABCC", "..AB.D", "XXA..D", "EFFGGD", "EHHIJ.", "...IJ."]
    assert slidewise.read(slash.join(rows) + " // from a box") == slidewise.read("\n".join(rows))
    text = slash.join(rows[:rows_before]) + slash.replace("/", "//") + slash.join(rows[rows_before:])
    with pytest.raises(slidewise.PuzzleError, match="Two slashes") as caught:
        slidewise.read(text)
    assert caught.value.column == text.index("//") + 1


@pytest.mark.parametrize(
    "text", ["[[A A . B],\n [X X . B],\n [. . . .],\n", 'rows = [\n"AA.B",\n"XX.B",\n"....",']
)
def test_a_list_that_breaks_off_after_a_row_is_no_smaller_board(text):
    assert slidewise.read(text + "]").start.height == 3
    with pytest.raises(slidewise.PuzzleError, match="breaks off"):
        slidewise.read(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{{1,2,3},\n{4,0,5},\n", "breaks off"),
        ("((1,2,3),\n(4,0,5),\n", "breaks off"),
        ("[[1,2,3],\n[4,0,5]\n", "breaks off"),
        ("aa.b / xx.b / .... // .... / ....", "Two slashes"),
        ("1,2,3 / 4,0,5 // 7,8,6", "Two slashes"),
        ("ikj\n\nfed\n_ha\nbcg", "could be a row"),
    ],
)
def test_lost_rows_are_noticed_whatever_the_brackets_and_letters(text, cause):
    with pytest.raises(slidewise.PuzzleError, match=cause):
        slidewise.read(text)
