import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import slidewise
from tests.support import naive
from tests.support.puzzles import grid_of, scatter, small_puzzles

BEFORE = "AA.B../...B../XX..../..CCCD/.....D/EE..@."


@pytest.mark.parametrize(
    ("after", "reason", "words", "pieces", "cells"),
    [
        (BEFORE, "unchanged", "No vehicle", "", []),
        ("AA.B../...B../XX..../CCC..D/.....D/EE..@.", "slid", "C slid 2 cells to the left", "C", None),
        ("AA.B../...B../....../..CCCD/.....D/EE..@.", "exited", "exit at the right", "X", None),
        ("...BAA/...B../XX..../..CCCD/.....D/EE..@.", "blocked", "by B at row 1, column 4", "AB", [(0, 3)]),
        ("...B../AA.B../XX..../..CCCD/.....D/EE..@.", "sideways", "A moved sideways", "A", None),
        ("AA.B../...B../XX..../..CCCD/E....D/E...@.", "turned", "E turned", "E", None),
        ("EE.B../...B../XX..../..CCCD/.....D/AA..@.", "several-moved", "A and E", "AE", None),
        (".AAB../...B../....../..CCCD/.....D/EE..@.", "several-moved", "A and X", "AX", None),
    ],
)
def test_the_verdict_explains_itself(after, reason, words, pieces, cells):
    verdict = slidewise.check_move(BEFORE, after)
    assert (verdict.reason, verdict.pieces) == (reason, tuple(pieces))
    assert verdict.legal == (reason in ("unchanged", "slid", "exited"))
    assert words in verdict.message
    assert cells is None or list(verdict.cells) == cells


def test_a_typed_board_may_be_full_or_have_x_for_a_wall():
    assert slidewise.check_move("AABB", "BBAA").reason == "several-moved"
    assert slidewise.check_move("BB.x..", "...xBB").reason == "blocked"


def test_a_wall_blocks():
    assert "the wall at row 1, column 3" in slidewise.check_move(["AA@.."], ["..@AA"]).message


def test_the_target_cannot_drive_off_through_a_vehicle():
    assert slidewise.check_move(["XX.B", "...B"], ["...B", "...B"]).reason == "blocked"


def test_the_exit_can_be_named():
    before, after = ["B.AA", "B..."], ["B...", "B..."]
    assert slidewise.check_move(before, after, target="A").reason == "exited"
    assert slidewise.check_move(before, after, target="A", exit="left").reason == "blocked"


def test_a_board_of_any_size_can_be_checked():
    before, after = (["AA" + "." * 58, *["." * 60] * 59], ["." * 58 + "AA", *["." * 60] * 59])
    assert slidewise.check_move("\n".join(before), "\n".join(after)).legal


@pytest.mark.parametrize(
    ("after", "complaint"),
    [
        ("AA../BB../....", "differ in size"),
        ("AA../....", "B is missing"),
        ("AACC/BB..", "C is not on"),
        ("AAA./BB..", "changed its length"),
        ("A.A./BB..", "split"),
        ("AA.@/BB..", "walls differ"),
        ("AA../BB.", "Row 2"),
    ],
)
def test_boards_that_cannot_be_compared_are_an_error(after, complaint):
    with pytest.raises(slidewise.PuzzleError, match=complaint):
        slidewise.check_move("AA../BB..", after)


@settings(max_examples=400)
@given(small_puzzles("rush-hour", plain=True), st.randoms(use_true_random=True))
def test_legality_agrees_with_the_naive_rules(puzzle, random):
    puzzle = {**puzzle, "match": "shape"}  # no piece is named, so gates stop them all
    before = naive.pieces(puzzle["start"])
    height, width = len(puzzle["start"]), len(puzzle["start"][0])
    marks = {cell: mark for mark in "@-" for cell in naive.cells(puzzle["start"]).get(mark, ())}
    after = dict(before)
    for label in random.sample(sorted(before), min(len(before), random.choice([1, 1, 1, 2]))):
        taken = frozenset(marks).union(*(where for other, where in after.items() if other != label))
        shape = [(0, at) for at in range(len(before[label]))]
        shape = random.choice([shape, [cell[::-1] for cell in shape]])
        after |= scatter(random, height, width, {label: shape}, taken)

    verdict = slidewise.check_move(puzzle["start"], grid_of(height, width, after, marks))
    assert verdict.legal == (after == before or after in list(naive.successors(puzzle, before, "slide")))
