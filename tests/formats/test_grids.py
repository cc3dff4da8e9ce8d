"""The many ways to write one grid."""

from io import StringIO

import pytest

import slidewise
from slidewise.formats.options import ReadOptions
from slidewise.service.reading import read_all
from tests.support.meaning import outcome
from tests.support.puzzles import FIRST_DRIVE, GRID, LONGEST_PAIR

ROWS = FIRST_DRIVE["start"]
PAIR = list(zip(LONGEST_PAIR["start"], LONGEST_PAIR["goal"], strict=True))


def lines(rows, separator="", before="", after="", empty="."):
    return "\n".join(
        before + separator.join(cell.replace(".", empty) for cell in row) + after for row in rows
    )


def framed(inner, top, side="|", bottom=None, gap=" "):
    body = [f"{side}{row}{gap if at == 2 else side}" for at, row in enumerate(inner.split("\n"))]
    return "\n".join([top, *body, bottom or top])


SPELLINGS = {
    "commas": lines(ROWS, ","),
    "commas and spaces": lines(ROWS, ", "),
    "empty cells between commas": lines(ROWS, ",", empty=""),
    "quoted cells": lines(ROWS, '","', '"', '"', empty=""),
    "semicolons": lines(ROWS, ";", empty=""),
    "a separator after each row": lines(ROWS, ",", after=","),
    "tabs with dots": lines(ROWS, "\t"),
    "tabs, trimmed": "\n".join(line.rstrip() for line in lines(ROWS, "\t", empty="").split("\n")),
    "a title and an empty row of a spreadsheet": "Level one,,,,,\n,,,,,\n" + lines(ROWS, ",", empty=""),
    "empty rows of a spreadsheet below": lines(ROWS, "\t", empty="") + "\n\t\t\t\t\t" * 2,
    "an empty column of a spreadsheet": lines(ROWS, "\t", after="\t", empty=""),
    "indented by a tab": lines(ROWS, before="\t"),
    "quoted in a reply": lines(ROWS, before="> "),
    "non-breaking spaces": lines(ROWS, "\xa0"),
    "middle dots": lines(ROWS, " ", empty="·"),
    "an ellipsis": GRID.replace("...", "…"),
    "o for a gap": lines(ROWS, empty="o"),
    "nested lists": str([list(row) for row in ROWS]),
    "a list on each line": "\n".join(str(list(row)) for row in ROWS),
    "quoted rows": lines(ROWS, before='"', after='",'),
    "spaced slashes": " / ".join(ROWS),
    "a slash after each row": lines(ROWS, after="/"),
    "a title as wide as the grid": f"Level7\n{GRID}",
    "a title in capitals": f"BEGINNER\n{GRID}",
    "a title in Chinese": f"横刀立马\n{GRID}",
    "an underlined title": f"Beginner\n========\n\n{GRID}",
    "a remark below": f"{GRID}\n\nGood luck with this one!",
    "a stray blank line": GRID.replace("XX.Q..\n", "XX.Q..\n\n"),
    "a box": framed(GRID, "┌──────┐", "│", "└──────┘"),
    "a frame and an arrow": framed(GRID, "+------+", gap=" => exit"),
    "a frame of dashes": framed(GRID, "--------"),
    "a frame of hashes": framed(GRID, "########", "#"),
    "a spaced frame": framed(lines(ROWS, " ", " ", " "), "+-------------+"),
    "spaces for gaps in a frame": framed(lines(ROWS, empty=" "), "+------+"),
    "a closed frame": framed(GRID, "+------+", gap="|"),
    "ruled cells": lines(ROWS, " | ", "+---" * 6 + "+\n| ", " |", empty=" ") + "\n" + "+---" * 6 + "+",
    "a markdown table": lines(ROWS, " | ", "| ", " |").replace("\n", "\n" + "|---" * 6 + "|\n", 1),
    "a title underlined with dashes": f"Card 1\n------\n{GRID}",
    "a longer underline over dashes": "Rush Hour\n---------\n" + lines(ROWS, empty="-"),
    "rules above and below": f"------\n{GRID}\n______",
    "a number above": f"40\n{GRID}",
    "a number and a blank line": f"1.\n\n{GRID}",
    "a size above": f"6x6\n{GRID}",
    "a date above": f"12/25/2026\n{GRID}",
    "a word in capitals as wide as the grid": f"LEVEL1\n{GRID}",
    "a word in a spreadsheet": "Easy,,,,,\n" + lines(ROWS, ",", empty=""),
    "excel's separator line": "sep=;\n" + lines(ROWS, ";", empty=""),
    "a comment beside the first row": GRID.replace(".EEDD.", ".EEDD.  # row 1"),
    "a comment beside each row": lines(ROWS, after="  // a row"),
    "a word at the exit": GRID.replace("XX.Q..", "XX.Q.. exit"),
    "an arrow at the exit": lines(ROWS, " ").replace("X X . Q . .", "X X . Q . . <- EXIT"),
    "an array with comments": "[\n" + lines(ROWS, before='  "', after='", // a row') + "\n]",
    "a dot for the gap in hashes": framed(GRID, "########", "#", gap="."),
    "one line with a comment": "".join(ROWS) + " # easy",
    "a link of ours": "https://example.org/#puzzle=" + "%0A".join(ROWS),
}


@pytest.mark.parametrize("text", SPELLINGS.values(), ids=SPELLINGS)
def test_spelling(text):
    puzzle, expected = slidewise.read(text), slidewise.read(GRID)
    assert (puzzle.start, puzzle.goal) == (expected.start, expected.goal)


PAIRS = {
    "an arrow between": "\n".join(f"{a} {'->' if at == 1 else '  '} {b}" for at, (a, b) in enumerate(PAIR)),
    "one space between": "\n".join(f"{a} {b}" for a, b in PAIR),
    "a tab between": "\n".join(f"{a}\t{b}" for a, b in PAIR),
    "a bar between": "\n".join(f"{a} | {b}" for a, b in PAIR),
    "spaced cells": "\n".join(f"{' '.join(a)}     {' '.join(b)}" for a, b in PAIR),
    "headings above": "Start   Goal\n" + "\n".join(f"{a}    {b}" for a, b in PAIR),
    "headings between": "\n".join(["Start:", *LONGEST_PAIR["start"], "Goal:", *LONGEST_PAIR["goal"]]),
    "bare headings between": "\n".join(["Start", *LONGEST_PAIR["start"], "Goal", *LONGEST_PAIR["goal"]]),
    "a rule between": "\n".join([*LONGEST_PAIR["start"], "----", *LONGEST_PAIR["goal"]]),
    "the goal first": "\n".join(
        ["Goal state:", *LONGEST_PAIR["goal"], "", "Initial state:", *LONGEST_PAIR["start"]]
    ),
    "the goal on the left": "Goal    Start\n" + "\n".join(f"{b}    {a}" for a, b in PAIR),
    "the goal's array": f"finalconfig = {LONGEST_PAIR['goal']}\ninitialconfig = {LONGEST_PAIR['start']}",
    "a title that begins like a heading": "\n".join(
        ["Target practice", *LONGEST_PAIR["start"], "", *LONGEST_PAIR["goal"]]
    ),
    "slashes": "/".join(LONGEST_PAIR["start"]) + " to " + "/".join(LONGEST_PAIR["goal"]),
    "nested arrays": str([LONGEST_PAIR["start"], LONGEST_PAIR["goal"]]).replace("'", '"'),
    "two frames": "\n".join(["+----+  +----+", *(f"|{a}|  |{b}|" for a, b in PAIR), "+----+  +----+"]),
}


@pytest.mark.parametrize("text", PAIRS.values(), ids=PAIRS)
def test_start_and_goal(text):
    puzzle, expected = slidewise.read(text), slidewise.read(LONGEST_PAIR)
    assert (puzzle.start, puzzle.goal) == (expected.start, expected.goal)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("String[] board = {\n" + lines(ROWS, before='  "', after='",') + "\n};", GRID),
        (f'board = """\n{GRID}\n"""', GRID),
        ("\n".join(LONGEST_PAIR["start"] + LONGEST_PAIR["goal"]), LONGEST_PAIR),
        (f"solve({LONGEST_PAIR['start']}, {LONGEST_PAIR['goal']})", LONGEST_PAIR),
        (f"Exit in 3: move A left\n{GRID}", GRID),
        (GRID.replace("XX.Q..", "XX.Q..  <- the exit is on the left"), slidewise.read(GRID, exit="left")),
        ("RR../A.../A...", {"rules": "rush-hour", "start": ["RR..", "A...", "A..."]}),
        ("X,H,1,3,2\nA,V,6,1,2", ".....A/.....A/XX..../....../....../......"),
        (",,,,,\n,,,,,\nX,X,,,,\n,,,A,,\n,,,A,,", "....../....../XX..../...A../...A../......"),
        ("AA..../....../XX.##./....../....../......", "AA..../....../XX.@@./....../....../......"),
    ],
)
def test_what_the_grammar_does_not_settle_is_only_offered(text, meant):
    assert outcome(text, meant) in ("first", "offered")


@pytest.mark.parametrize(
    ("text", "options", "note"),
    [
        (GRID, {}, "Read as Rush Hour, 6×6; target X; exit on the right"),
        (GRID, {"target": "Q", "exit": "top"}, "target Q; exit at the top"),
        (".X./.X./...", {}, "target X; exit at the bottom"),
        ("RR../..../PP..", {}, "target P"),
        ("+----+\n|..BB|\n ..CC|\n+----+", {}, "target C; exit on the left"),
        ("+- -+\n|...|\n|.X.|\n|.X.|\n+---+", {}, "exit at the top"),
        ("".join(ROWS), {}, "target X"),
        ("oeeddooiiiooaaokooffokbgchokbgchjjjx", {}, "target a"),
        ("3 3\n1\n.P.\n.P.\nKK.\n K", {}, "target P; exit at the bottom"),
        ("2 4\n5\nKK..\nPP..K", {}, "1 other vehicle, although the file says 5"),
        ("car,orientation,col,row,length\nX,H,1,3,2", {"filename": "Rushhour9x9_4.csv"}, "9×9"),
        ("2 2\n0 0 0 0\n\n1 1 1 1", {}, "top left bottom right"),
        (" 1  2  3  4\n 5  6  7  8\n 9 10 11 12\n13 14  0 15", {}, "numbered tiles, 4×4"),
        ("[[1, 2], [3, 0]]", {}, "numbered tiles, 2×2"),
        ("1 2 3 4 0 6 7 5 8", {}, "numbered tiles, 3×3"),
        ("[1, 2, 3, 4, 0, 6, 7, 5, 8]", {}, "numbered tiles, 3×3"),
        ("867254301", {}, "numbered tiles, 3×3"),
        ("1,2,3,4,0,6,7,5,8\n1,2,3,4,5,6,7,8,0", {}, "tiles and their goal, 3×3"),
        ("3\n1 2 3\n4 0 6\n7 5 8", {}, "numbered tiles, 3×3"),
        ("123\n\n406\n758", {}, "numbered tiles, 3×3"),
        ("EASIEST\nBAAC\nBAAC\nDFFE\nDGHE\nI..J", {}, "Klotski, 5×4"),
        (f"expert\n{GRID.lower()}", {}, "6×6; target x"),
        ("Card 1\n\nAA----\n------\nXX----\n------", {}, "4×6"),
        (
            "######\n#BAAC#\n#BAAC#\n#DFFE#\n#DGHE#\n#I..J#\n##..##",
            {},
            "5×4; the 2×2, A, goes to the bottom centre",
        ),
        ("@@@@@\n@AA.@\n..XX@\n@@@@@", {}, "exit on the left"),
        (
            "var game = {\n blocks: [{shape: [2, 2], position: [0, 1]},], // A\n name: 'x'};",
            {},
            "package's JSON",
        ),
        ("car,orientation,col,row,length\nX,H,1,3,2", {"filename": "all9x9/easy.csv"}, "6×6"),
        ("A00H\n\nX02H", {}, "target X"),
        (".abc  abc.\n.def  def.", {}, "a start and a goal, 2×4"),
        (". . red\n. . red\nx x .", {}, "3×3; target x"),
        ("A,B,\nC,C,\n\n,,\n,,A", {}, "a start and a goal, 2×3"),
        ("A\tB\t\nC\tC\t\n\nGoal:\n\t\t\n\t\tA", {}, "a start and a goal, 2×3"),
        ("A,A,B,C\nA,A,,\n,,,\n,,,\n,,,\nD,,,E\n\n,,,\n,,,\n,,,\n,,,\n,A,A,\n,A,A,", {}, "a goal, 6×4"),
        ("1a9bf0c00", {}, "Klotski code"),
        ('{"blocks": [{"shape": [1, 2], "position": [3, 0], "directions": [1, 3]}]}', {}, "Rush Hour rules"),
    ],
)
def test_says_what_was_assumed(text, options, note):
    assert note in slidewise.read(text, **options).note


@pytest.mark.parametrize(
    ("text", "option"),
    [
        ("XX../AA..\n\n..XX/AA..", "--rules"),
        ("AA../RR../....", "--target"),
        ("Monday\n1 2\n0 3\n\nTuesday\n0 2\n1 3", "--format"),
        ("4 4\n1 1 1 1\n\n2 2 2 2", "--format"),
    ],
)
def test_ambiguity_names_the_option_and_each_choice_settles_it(text, option):
    with pytest.raises(slidewise.PuzzleError, match=f"give (the keyword )?{option[2:]}"):
        slidewise.read(text)
    (problem,) = next(read_all(text, ReadOptions())).problems
    remedies = [remedy for remedy in problem.remedies if remedy.option != "check"]
    choices = [{remedy.option: value} for remedy in remedies for value in remedy.offers or [remedy.value]]
    readings = [tuple(slidewise.read_all(text, **options)) for options in choices]
    assert all(isinstance(puzzle, slidewise.Puzzle) for reading in readings for puzzle in reading)
    assert len(set(readings)) == len(readings) > 1


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ("Title here\n\n  XX..\n  .A.B\n  .A..", (4, 6), "only one cell"),
        (GRID.replace(".EEDD.", ".EEDD"), (1, 5), "Row 1"),
        (GRID.lower().replace("cappp.", "cappp"), (6, 5), "Row 6"),
        (framed(GRID.replace("FF.Q", "FFQ"), "+------+"), (5, 6), "Row 4"),
        ('{"rules": "blocks",\n "start": ["A.A"],\n "goal": ["..B"]}', (2, 13), "split"),
        ('{"rules": "blocks",\n "start": [}', (2, 12), "not valid JSON"),
        ("X02H\nA9", (2, 1), "not a vehicle"),
        ("X02H\nA52H", (2, 1), "does not fit"),
        ("car,orientation,col,row,length\nX,H,1,3,2\nA,D,1,1,2", (3, 3), "H or V"),
        ("car,orientation,col,row,length\nX,H,1,,2", (2, 7), '"row" is empty'),
        ("car,orientation,col,row\nX,H,1,3", (1, 1), 'no column "length"'),
        ("1 2 3\n4 5 5\n7 8 0", (2, 5), "6 is missing. 5 appears more than once"),
        ("^11^\nv11v\n^<>^\nv222\n2..2", (3, 4), "complete its domino"),
        ("3A9BF0C", (1, 1), "right edge"),
        ('{"blocks": [{"shape": [2, 2], "position": [0, 0], "directions": [0]}]}', (1, 14), "unsupported"),
        ("2 4\n0\nPP..\n....K", (3, 1), "not in line"),
        ("AAB\nAA.", (1, 1), "no goal"),
    ],
)
def test_an_error_names_the_cause_and_the_place(text, place, cause):
    with pytest.raises(slidewise.PuzzleError, match=cause) as caught:
        slidewise.read(text)
    assert (caught.value.line, caught.value.column) == place


@pytest.mark.parametrize(
    "parts",
    [
        ["oooooooooooooAAooooooooooooooooooooo", "ooAAo", "ooooooooooooAAoooooooooooooooooooooo"],
        [
            '{"rules": "blocks", "start": ["A."], "goal": [".A"]}',
            '{"rules": "blo',
            '{"blocks": [{"shape": [2, 2], "position": [0, 0]}]}',
        ],
        ["One\n6\n0 2 h 2\n.", "Two\n6\n5 2 h 2\n.", "Three\n6\n1 2 h 2\n."],
        ["XX.\n...\n---", "XX.\nAA\n...\n=====", "XX..\n...."],
        ["X,X,.\n.,.,.\n,,,", "X,X,.\nA,A\n.,.,.\n,,,", "X,X,.\n.,.,."],
        ["X02H\nA00H\n", "X02H\nA52H\n", "The third\n\nX12H"],
        [f"car,orientation,col,row,length\nX,H,{col},3,2\n" for col in (1, 0, 2)],
        ["1 3\n0\nPP.K\n", "1 3\n0\nP..K\n", "1 4\n0\nPP..K"],
        ["XX.\n...\n", "XX.\nAA\n...\n", "XX..\n....\n"],
    ],
)
def test_one_bad_puzzle_does_not_stop_the_rest(parts):
    found = [type(each) for each in slidewise.read_all("\n".join(parts))]
    assert found == [slidewise.Puzzle, slidewise.PuzzleError, slidewise.Puzzle]


@pytest.mark.parametrize(
    ("top", "side", "bottom", "corner"),
    [("+----+", "|", "+  --+", (3, 0)), ("+--  +", "|", "+----+", (0, 2)), ("+----+", " ", "+----+", (3, 2))],
)
def test_a_gap_in_klotskis_frame_is_its_goal(top, side, bottom, corner):
    puzzle = slidewise.read(f"{top}\n|AABB|\n|AACC|\n|DE..|\n|FGHH{side}\n|FGII{side}\n{bottom}")
    assert puzzle.goal[0].corner == corner and "the gap in the frame" in puzzle.note


def test_a_floor_of_o_may_fill_a_whole_side():
    text = "...B..\n...B..\nXX.B..\n......\n..CC..\n......"
    assert slidewise.read(text.replace(".", "o")) == slidewise.read(text)


def test_two_numbered_boards_are_two_puzzles():
    found = slidewise.read_all("Puzzle 1\n1 2\n0 3\n\nPuzzle 2\n0 2\n1 3", tile_goal="gap-last")
    assert [puzzle.name for puzzle in found] == ["Puzzle 1", "Puzzle 2"]


def test_an_option_that_does_not_apply_is_named():
    with pytest.raises(slidewise.PuzzleError, match="an exit can only be given for Rush Hour"):
        slidewise.read("BAAC/BAAC/DFFE/DGHE/I..J", exit="top")


def test_a_text_file_is_read_and_a_path_refused(tmp_path):
    assert slidewise.read(StringIO(GRID)) == slidewise.read(GRID)
    with pytest.raises(TypeError, match="open file"):
        slidewise.read(tmp_path)
