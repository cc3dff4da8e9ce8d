"""In a named format every line is used, or skipped and listed in the note, or asked about."""

import json
from gettext import NullTranslations

import pytest

import slidewise
from slidewise.formats.exact.json_text import Document, documents
from slidewise.formats.text import Line
from slidewise.support import messages
from tests.support import long_lines
from tests.support.puzzles import blocks

BOARD = "ooooooooCDooAACDooooCoooooBBoooooooo"
# For each format with a puzzle on each line: two puzzles, and the first with a slip.
LISTS = {
    "line": (BOARD, "..B.....B...AAB.....................", BOARD.replace("CD", "C?", 1)),
    "klotski-code": ("1A9BF0C", "4FEA134", "1A9BFOC"),
    "tatham": ("3x2:mae4,2,1", "3x2:mae4,0,1", "3x2mae4,2,1"),
    "korf": ("1  1 4 2 3 0 5 6 7 8", "2  3 1 2 6 4 5 0 7 8", "1  1 4 2 3 0 5 6 7 7"),
    "json": (
        json.dumps(blocks("A.", ".A")),
        json.dumps(blocks("A..", "..A")),
        json.dumps(blocks("A", "A"))[1:],
    ),
}
TRAY_START, TRAY_GOAL = "3 3\n0 0 1 1\n2 2 2 2", "1 1 2 2"
HEADED = {
    "vehicle-table": "car,orientation,col,row,length\nX,H,1,3,2\nO,V,3,2,3",
    "jams": "6\n0 2 h 2\n2 1 v 3\n.",
    "marked-exit": "2 4\n1\n .A..\nK.APP",
    "tray": f"{TRAY_START}\n\n{TRAY_GOAL}",
    "bricks": "4,3,\n1,1,1,1,\n1,2,0,1,\n1,1,-1,1,",
    "gnome": "####\n#*a#\n#  #\n##-#\n  .",
}
COMPACT = "X02H O21V B24H"
JIMSLIDE = "xsize: 3\nysize: 2\npiece: 1 (0,0)\nput: 1 (0,0)\nwin: 1 (2,0)\n"
GAME = {"blocks": [{"shape": [2, 2], "position": [0, 1]}, {"shape": [1, 2], "position": [3, 1]}]}


def refusal(source, **options):
    (error,) = slidewise.read_all(source, **options)
    assert isinstance(error, slidewise.PuzzleError)
    return error


def boards(source):
    return [(puzzle.start, puzzle.goal) for puzzle in slidewise.read_all(source)]


@pytest.mark.parametrize("comment", ["# the first", "#", "#1", "# A", "#-----------------", "// 1 2 3"])
@pytest.mark.parametrize("format", LISTS)
def test_comments_and_blank_lines_may_stand_among_puzzles(format, comment):
    first, second, _ = LISTS[format]
    text = f"# Two to try\n\n{comment}\n{first}\n\n{comment}\n{second}\n{comment}"
    assert boards(text) == boards(f"{first}\n{second}")
    assert [puzzle.ignored for puzzle in slidewise.read_all(text)] == [
        ("the words on lines 1, 3, 6 and 8",)
    ] * 2


@pytest.mark.parametrize("format", LISTS)
def test_a_mistyped_first_puzzle_is_no_title(format):
    first, second, mistyped = LISTS[format]
    error, *others = slidewise.read_all(f"{mistyped}\n{first}\n{second}")
    assert error.line == 1 and others == list(slidewise.read_all(f"{first}\n{second}"))


def test_the_end_of_a_link_is_no_comment():
    assert len(boards(f"#{BOARD}\n{BOARD}\n# {BOARD}")) == 2


def test_what_stands_beside_a_board_is_listed():
    puzzle = slidewise.read(f"04 {BOARD} 356 # easy")
    assert puzzle.ignored == ("the figures beside the board", "the comment after the board")
    assert "speak of the exit" in str(refusal(f"{BOARD} # exit on the left"))


@pytest.mark.parametrize("text", [*HEADED.values(), BOARD, "1A9BF0C", "3x2:mae4,2,1"])
def test_one_line_above_is_the_name_and_the_other_is_listed(text):
    puzzle = slidewise.read(f"Monday\n// Monday\n{text}")
    assert puzzle.name == "Monday" and puzzle.ignored in [("the words on line 1",), ("the words on line 2",)]


@pytest.mark.parametrize("text", [*HEADED.values(), BOARD, "3x2:mae4,2,1"])
def test_figures_above_a_puzzle_are_a_question(text):
    error = refusal(f"wall 1 0 1\n{text}")
    assert error.line == 1 and error.choices[0].start == slidewise.read(text).start


@pytest.mark.parametrize("text", [HEADED["vehicle-table"], HEADED["jams"], COMPACT, BOARD, "1A9BF0C"])
def test_words_about_an_assumed_exit_are_a_question(text):
    error = refusal(f"Der Ausgang ist links\n{text}")
    assert "speak of the exit" in str(error) and error.choices[0].goal == slidewise.read(text).goal


def test_words_about_the_exit_make_a_question_of_the_whole_file():
    first, second, _ = slidewise.read_all(f"{BOARD}\n{BOARD}\nexit: left")
    assert first.choices and second.choices


@pytest.mark.parametrize("heading", ["", "# goal: "])
def test_tiles_without_an_index_may_be_the_goal_of_korfs_list(heading):
    text = f"{heading}1 2 3 4 5 6 7 8 0\n1  1 2 3 4 5 6 7 0 8\n2  1 2 3 4 0 6 7 5 8"
    assert all("may be the goal" in str(each) for each in slidewise.read_all(text))
    assert [slidewise.solve(puzzle).length for puzzle in slidewise.read_all(text, reading=1)] == [1, 2]


@pytest.mark.parametrize("first", ["XO2H", "Jam: X02H"])
def test_vehicles_on_the_first_line_are_no_title(first):
    assert "is not a vehicle" in str(refusal(f"{first}\nO21V\nA02H"))


def test_what_follows_the_last_jam_is_listed_or_refused():
    assert slidewise.read(HEADED["jams"] + "\nGood luck").ignored == ("the words on line 5",)
    _, error = slidewise.read_all(HEADED["jams"] + "\nNext\n6\n0 2 hh 2")
    assert error.line == 7


def test_a_section_in_another_format_is_not_dropped():
    grid = "2 4\n1\nXX.P\n...P"
    *_, error = slidewise.read_all("\n\n".join([HEADED["marked-exit"], HEADED["marked-exit"], grid]))
    assert "not in the format of the other puzzles" in str(error) and error.line == 11


def test_a_short_line_beside_a_gnome_level_may_be_a_row():
    assert refusal(HEADED["gnome"] + "\nbc").line == 6
    assert slidewise.read(HEADED["gnome"] + "\nGood luck").ignored == ("the words on line 6",)


def test_only_a_blank_line_or_a_heading_surely_begins_a_trays_goal():
    tray = slidewise.read(HEADED["tray"])
    assert slidewise.read(f"{TRAY_START}\nGoal:\n{TRAY_GOAL}") == tray
    for words in ("# singles", "\nStart:"):
        assert refusal(f"{TRAY_START}\n{words}\n{TRAY_GOAL}").choices[0] == tray


def test_a_mistyped_block_is_no_heading_of_a_trays_goal():
    assert "Expected four numbers" in str(refusal(TRAY_START, goal=f"O 0 0 0\n{TRAY_GOAL}"))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("lockx 1", "needs a colon"),
        ("lockx = 1", "needs a colon"),
        ("lokcx: 1", "Did you mean 'lockx'?"),
        ("lokcx 1", "Did you mean 'lockx'?"),
        ("lockx: 1 or so", "takes only numbers"),
    ],
)
def test_a_slip_in_a_jimslide_command_is_mended_in_the_first_choice(line, cause):
    error = refusal(JIMSLIDE + line)
    assert cause in str(error) and error.line == 6
    assert error.choices[:2] == (slidewise.read(JIMSLIDE + "lockx: 1"), slidewise.read(JIMSLIDE))


def test_a_slip_for_either_lock_offers_both():
    axes = {choice.axes for choice in refusal(JIMSLIDE + "lock: 1").choices}
    assert axes >= {(("A", "vertical"),), (("A", "horizontal"),)}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("freeze: 1", "no such command"),
        ("xstep 1 2", "needs a colon"),
        ("bigmem: 9 lockx: 1", "takes only numbers"),
        ("lockx: 2", "There is no piece 2"),
        ("xsize: 4", "given twice"),
        ("piece: 1 (0,0) (0,1)", "declared twice"),
    ],
)
def test_no_jimslide_line_is_passed_over(line, cause):
    error = refusal(JIMSLIDE + line)
    assert cause in str(error) and error.line == 6


def test_jimslides_comments_and_settings_are_listed():
    puzzle = slidewise.read(f"Monday\n! easy\n{JIMSLIDE}bigmem: 4000000000\nuseletters:")
    assert puzzle.ignored == ("the words on lines 1 and 2", "the settings on lines 8 and 9")


@pytest.mark.parametrize(("single", "metric", "length"), [(True, "step", 7), (False, "move", 2)])
def test_single_move_counts_steps(single, metric, length):
    puzzle = slidewise.read(GAME | {"singleMove": single})
    assert (puzzle.metric, slidewise.solve(puzzle).length) == (metric, length)


def test_single_move_is_true_or_false():
    assert "true or false" in str(refusal(GAME | {"singleMove": "no"}))


def test_harmless_keys_of_the_klotski_package_are_listed():
    game = {"blocks": [block | {"name": "Cao"} for block in GAME["blocks"]], "useMirror": False}
    assert slidewise.read(game).ignored == ("the keys 'useMirror' and 'name'",)


@pytest.mark.parametrize(
    ("key", "meant", "value"),
    [("singlemove", "singleMove", True), ("escape_point", "escapePoint", [0, 0]), ("walls", None, [[4, 0]])],
)
def test_any_other_key_of_the_klotski_package_is_a_question(key, meant, value):
    choices = refusal(GAME | {key: value}).choices
    assert choices[0] == slidewise.read(GAME | {meant: value} if meant else GAME)
    assert choices[-1].ignored == (f"the key '{key}'",)


def test_a_near_miss_in_a_block_is_a_question():
    square, domino = GAME["blocks"]
    error = refusal({"blocks": [square, domino | {"direction": [1, 3]}]})
    assert [choice.axes for choice in error.choices] == [(("B", "horizontal"),), ()]


def test_a_line_of_ten_megabytes_is_a_document_unless_it_is_cut_off():
    text = long_lines.moves_in_json(100_000)
    (whole,), (cut_off,) = documents([Line(1, text)]), documents([Line(1, text[:-1])])
    assert isinstance(whole, Document) and not isinstance(cut_off, Document)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (long_lines.long_word(19_000), "neither a board nor a list"),
        (long_lines.inner_spaces(500_000), "The name is too long"),
        (long_lines.escaped_quotes(500_000), "which the start does not have"),
    ],
    ids=["a long word", "inner spaces", "escaped quotes"],
)
def test_a_very_long_line_is_refused_with_its_cause(text, cause):
    assert cause in str(refusal(text))


class Marking(NullTranslations):
    def gettext(self, message):
        return f"«{message}»"

    def ngettext(self, singular, plural, count):
        return f"«{plural}»"


@pytest.mark.parametrize(
    "text", [*HEADED.values(), *(texts[0] for texts in LISTS.values()), COMPACT, JIMSLIDE]
)
def test_a_note_is_translated_when_it_is_made(text, monkeypatch):
    monkeypatch.setattr(messages, "_catalogue", Marking())
    assert slidewise.read(text).note.startswith("«Read as «")


@pytest.mark.parametrize("format", [*LISTS, *HEADED, "compact", "jimslide", "text"])
def test_an_error_is_translated_when_it_is_made(format, monkeypatch):
    monkeypatch.setattr(messages, "_catalogue", Marking())
    assert refusal("?", format=format).problems[0].message.startswith("«")


def test_jimslide_keeps_letters_and_refuses_an_empty_cell_as_a_goal():
    text = "xsize: 3\nysize: 1\npiece: 1 (0,0)\nput: 1 (0,0) 'T'\nput: 1 (1,0)\nwin: 1 (2,0)"
    assert list(slidewise.read(text).start.by_label) == ["T", "A"]
    with pytest.raises(slidewise.PuzzleError, match=r'Line 7.*"win: 0", a cell that must be empty'):
        slidewise.read(text + "\nwin: 0 (0,0)")


def test_jimslide_has_groups_and_axes():
    text = (
        "xsize: 3\nysize: 3\npiece: 1 (0,0)\nput: 1 (0,0) (0,1) ! two\nlocky: 1\nhwall: 2 (0,2)\nwin: 1 (2,1)"
    )
    puzzle = slidewise.read(text)
    assert (puzzle.groups, dict(puzzle.axes)["A"], slidewise.solve(puzzle).length) == (
        (("A", "B"),),
        "horizontal",
        1,
    )


def test_a_gnome_level_may_have_any_label_and_pieces_beyond_its_walls():
    rows = [".aaab ", "##-###", "#*;{ #", "######", "  cccd"]
    puzzle = slidewise.read("\n".join(f'"{row}" +' for row in rows))
    assert (puzzle.start.height, set(puzzle.start.by_label)) == (5, set("ab*;{cd"))
    with pytest.raises(slidewise.PuzzleError, match="Row 3 has 5 cells"):
        slidewise.read("\n".join(f'"{row}" +' for row in rows).replace(";", ""))


def test_mixed_directions_become_axes():
    blocks = [
        {"shape": [2, 2], "position": [0, 1]},
        {"shape": [1, 1], "position": [4, 0], "directions": [0, 2]},
    ]
    assert slidewise.read({"blocks": blocks}).axes == (("B", "vertical"),)
