from hypothesis import given, settings
from hypothesis import strategies as st

import slidewise
from slidewise import Move
from slidewise.core.replay import replay
from tests.support import naive
from tests.support.puzzles import GRID, small_puzzles

SOLUTION = "OL1 DR1 QU2 FR2 AU1 CU1 PL2 BD1 GD1 FR2 QD3"


@settings(max_examples=200)
@given(small_puzzles(), st.data())
def test_replay_stops_where_the_naive_rules_do(puzzle, data):
    labels = st.sampled_from(sorted(naive.pieces(puzzle["start"])))
    moves = data.draw(st.lists(st.builds(Move, labels, st.text("UDLR", min_size=1, max_size=2)), max_size=4))
    played = replay(slidewise.read(puzzle), moves, may_drive_off=False)
    assert (naive.pieces(played.position.rows), played.first_illegal) == naive.play(puzzle, moves)


@given(small_puzzles())
def test_routes_reach_what_one_move_reaches(puzzle):
    position, start = slidewise.Position(slidewise.read(puzzle)), naive.pieces(puzzle["start"])
    moves = [Move(label, path) for label in start for path in position.routes(label).values() if path]
    reached = [naive.play(puzzle, [move])[0] for move in moves]
    expected = list(naive.successors(puzzle, start, "move"))
    assert len(reached) == len(expected) and all(state in expected for state in reached)


def test_a_review_gives_every_length_and_the_gap():
    review = slidewise.verify(slidewise.read(GRID), f"EL1 {SOLUTION} XR2 XR2")
    assert (review.solved, review.optimum, review.gap) == (True, 12, 1)
    assert review.lengths == {"step": 22, "slide": 13, "move": 13}


def test_only_the_last_move_may_drive_off():
    puzzle = slidewise.read(GRID)
    assert slidewise.verify(puzzle, f"{SOLUTION} XR4 XR2").length == 12
    assert slidewise.verify(puzzle, f"{SOLUTION} XR6 EL1").first_illegal == 11


def test_the_first_illegal_move_has_its_reason():
    review = slidewise.verify(slidewise.read(GRID), "O-1 X+4")
    assert review.message == "Move 2 is illegal: X is blocked by Q at row 3, column 4."
    assert review.moves == (Move("O", "L"),)
