"""In our own forms, a slip in a key never gets an answer to another puzzle."""

import json

import pytest

import slidewise
from tests.support.puzzles import blocks

TEXT = "rules: blocks\nmatch: label\nstart:\nAB.\n...\ngoal:\nBA.\n...\n"


def refusal(source):
    (error,) = slidewise.read_all(source)
    assert isinstance(error, slidewise.PuzzleError)
    return error


def test_the_note_names_each_key_that_is_ignored():
    puzzle = slidewise.read(blocks("A.", ".A", author=1, notes="none"))
    assert puzzle.note.endswith("ignored the keys 'author' and 'notes'")


@pytest.mark.parametrize(("key", "meant"), [("metirc", "metric"), ("Metric", "metric"), ("mtach", "match")])
def test_a_near_miss_of_a_key_is_a_question(key, meant):
    value = {"metric": "move", "match": "label"}[meant]
    error = refusal(blocks("A.", ".A", **{key: value}))
    assert f'Did you mean "{meant}"?' in str(error) and getattr(error.choices[0], meant) == value
    assert f'Did you mean "{meant}"?' in str(
        refusal(f"{key.replace('M', 'mm')}: {value}\n" + TEXT.replace("match: label\n", ""))
    )


def test_the_choice_that_drops_a_near_miss_says_so():
    mended, dropped = refusal(blocks("A.", ".A", metirc="move")).choices
    assert "metirc" not in mended.note and "ignored the key 'metirc'" in dropped.note


def test_an_unknown_key_of_the_text_form_is_named():
    assert "There is no key 'author'." in str(refusal("name: Mine\nauthor: me\n" + TEXT))


@pytest.mark.parametrize(
    ("text", "key", "line"),
    [
        ('{"rules": "blocks", "start": ["A.."], "goal": ["..A"],\n "goal": [".A."]}', "goal", 2),
        (
            '{"rules": "blocks", "start": ["A."], "goal": [".A"], "axes": {"A": "both", "A": "vertical"}}',
            "A",
            1,
        ),
        (TEXT + "goal:\n.BA\n...", "goal", 9),
        ("rules: rush-hour\n" + TEXT, "rules", 2),
        ("rules: rush-hour\nstart:\nXX.\nstart:\n.XX", "start", 4),
    ],
)
def test_a_repeated_key_is_an_error(text, key, line):
    error = refusal(text)
    assert f"'{key}' is given twice" in str(error) and error.line == line


def test_axes_under_version_1_are_a_question():
    error = refusal(blocks("A.", ".A", version=1, axes={"A": "vertical"}))
    assert [slidewise.solve(choice).length for choice in error.choices] == [None, 1]
    assert slidewise.read(blocks("A.", ".A", version=1, groups="class 4b")).note.endswith("the key 'groups'")


def test_without_rules_the_other_keys_still_hold():
    error = refusal({"match": "label", "metric": "move", "start": ["AB.", "..."], "goal": ["BA.", "..."]})
    assert '"rules" is missing' in str(error)
    assert [(choice.match, choice.metric) for choice in error.choices] == [("label", "move")]


def test_a_whole_number_may_have_a_point():
    text = json.dumps({"blocks": [{"shape": [2.0, 2.0], "position": [0.0, 1.0]}], "boardSize": [5.0, 4]})
    assert slidewise.read(text) == slidewise.read(text.replace(".0", ""))


def test_lines_above_json_are_listed_and_change_nothing():
    puzzle = blocks("A.", ".A")
    titled = slidewise.read(f"The exit is at 1 2 3\n{json.dumps(puzzle)}")
    assert titled == slidewise.read(puzzle) and titled.ignored == ("the words on line 1",)


def test_of_two_axes_for_a_piece_the_last_holds_and_the_note_says_so():
    puzzle = slidewise.read("axes: A vertical, A horizontal\n" + TEXT)
    assert puzzle.axes == (("A", "horizontal"),) and "listed twice" in puzzle.note
