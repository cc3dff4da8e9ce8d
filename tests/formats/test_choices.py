"""A target or a goal that the text leaves open is taken by a convention, or offered as a choice."""

import pytest

import slidewise
from tests.support.puzzles import GRID, KLOTSKI

NO_TARGET = "BB..C./....C./D...../D.EE../..F.GG/..F..."
SPIRAL = "2 8 3\n1 6 4\n7 0 5"


def test_each_choice_can_be_picked():
    with pytest.raises(slidewise.PuzzleError, match="No vehicle is clearly the target") as caught:
        slidewise.read(NO_TARGET)
    choices = caught.value.choices
    assert [choice.goal[0].label for choice in choices[:3]] == ["E", "B", "G"]
    assert tuple(slidewise.read(NO_TARGET, reading=number) for number in (1, 2, 3, 4)) == choices
    for text, number in ((NO_TARGET, 5), (GRID, 2)):
        with pytest.raises(slidewise.PuzzleError, match=f"no reading {number}"):
            slidewise.read(text, reading=number)


@pytest.mark.parametrize(
    ("rows", "target"),
    [
        ("AA..../....../BB....", "B"),
        ("AA..../**..../......", "*"),
        ("....../....../BB.RR.", "R"),
        ("RR..../....../......", None),
        ("**..../....../BB....", None),
    ],
)
def test_the_target_is_taken_only_by_a_convention(rows, target):
    (found,) = slidewise.read_all(rows + "/......" * 3)
    assert (found.goal[0].label if target else None) == target and (target or found.choices)


def test_a_stated_goal_is_not_passed_over():
    text = "\n".join([*KLOTSKI["start"], "goal: 3 0"])
    with pytest.raises(slidewise.PuzzleError) as caught:
        slidewise.read(text)
    assert (3, 0) in [choice.goal[0].corner for choice in caught.value.choices]


def test_an_assumed_goal_that_is_out_of_reach_names_those_that_are_not():
    assert (
        "only assumed. The tile goal spiral" in slidewise.solve(slidewise.read("2 1 3/4 5 6/7 8 0")).message
    )
    assert "assumed" not in slidewise.solve(slidewise.read(SPIRAL, tile_goal="gap-first")).message
    assert slidewise.solve(slidewise.read(SPIRAL, tile_goal="spiral")).length == 5


def test_tiles_much_nearer_to_another_goal_are_a_question():
    (error,) = slidewise.read_all("1 2 5/3 4 0/6 7 8")
    assert [slidewise.solve(choice).length for choice in error.choices] == [3, 21]
    assert slidewise.read("1 2 5/3 4 0/6 7 8", format="tiles") == error.choices[1]


def test_the_boards_of_a_file_are_judged_as_a_whole():
    text = f"{SPIRAL}\n\n1 3 4\n8 6 2\n7 0 5\n\n2 8 1\n0 4 3\n7 6 5"
    assert all(len(each.choices) == 2 for each in slidewise.read_all(text))
    assert [slidewise.solve(puzzle).length for puzzle in slidewise.read_all(text, reading=1)] == [5, 5, 9]


def test_a_reading_is_for_the_puzzles_of_a_file_that_have_choices():
    found = slidewise.read_all("\n\n".join([GRID, NO_TARGET, GRID]), reading=2)
    assert [puzzle.goal[0].label for puzzle in found] == ["X", "B", "X"]


def test_a_start_and_a_goal_that_differ_only_in_labels_are_a_question():
    text = "AB./...\n\nBA./..."
    (error,) = slidewise.read_all(text)
    assert [slidewise.solve(choice).length for choice in error.choices] == [4, 0]
    assert tuple(slidewise.read(text, match=match) for match in ("label", "shape")) == error.choices
    bricks = ".##1/.##2/AA34/BBCC"
    assert slidewise.solve(slidewise.read(f"{bricks}\n\n.##2/.##1/AA34/BBCC")).length == 0


def test_a_title_that_suggests_the_spiral_makes_it_a_choice():
    text = f"# This puzzle is solvable\n3\n{SPIRAL}"
    with pytest.raises(slidewise.PuzzleError) as caught:
        slidewise.read(text)
    spiral = slidewise.read(text, tile_goal="spiral")
    assert [choice.goal == spiral.goal for choice in caught.value.choices] == [True, False]


@pytest.mark.parametrize("words", ["Der Ausgang ist links", "# la salida", "出口在左边", "Mind the exit"])
@pytest.mark.parametrize(
    ("board", "corners"),
    [
        ("AA..../...B../.XXB../....../CC..../......", {(2, 0), (2, 4)}),
        ("AA..../...B../XX.B../....../CC..../......", {(2, 0), (2, 4)}),
        ("AA..../...X../.BBX../....../CC..../......", {(0, 3), (4, 3)}),
    ],
)
def test_words_about_the_exit_bring_a_choice_for_each_end_of_the_lane(words, board, corners):
    (error,) = slidewise.read_all("\n".join([words, *board.split("/")]))
    assert {choice.goal[0].corner for choice in error.choices[:2]} == corners
    assert all(choice.start.height == 6 for choice in error.choices)
