import json
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import slidewise
from slidewise import Move, Position
from slidewise.search import engines
from tests.support import naive
from tests.support.puzzles import ENDLESS, KLOTSKI, METRICS, MOTOR_CAR, UNSOLVABLE_PAIR, blocks, small_puzzles


def start_of(puzzle):
    return Position(slidewise.read(puzzle))


@settings(max_examples=200)
@given(small_puzzles(), st.sampled_from(METRICS), st.randoms(use_true_random=True))
def test_a_walk_agrees_with_the_naive_rules(puzzle, metric, random):
    position, met = start_of(puzzle), {}
    for _ in range(12):
        state, moves = naive.pieces(position.rows), position.legal_moves(metric)
        reached = [naive.pieces(position.after(move).rows) for move in moves]
        expected = list(naive.successors(puzzle, state, metric))
        assert len(reached) == len(expected) and all(each in reached for each in expected)
        assert position.is_solved == naive.is_solved(puzzle, state)
        assert met.setdefault(naive.key(puzzle, state), position) == position == Position(position.puzzle)
        position = position.after(random.choice(moves)) if moves else position
    assert len(set(met.values())) == len(met)


@pytest.mark.parametrize("patience", [0, 1e9], ids=["compiled", "plain"])
@settings(max_examples=50)
@given(small_puzzles(), st.sampled_from(METRICS))
def test_distances_agree_with_the_naive_search(patience, puzzle, metric):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(engines, "_trial_seconds_left", patience)
        patch.setattr(engines, "is_compiled", lambda *_: False)
        found = slidewise.distances(slidewise.read(puzzle), metric=metric)
    states = {key: state for layer in naive.layers(puzzle, metric) for key, (state, _) in layer.items()}
    goals = [state for state in states.values() if naive.is_solved(puzzle, state)]
    layers = naive.layers(puzzle, metric, goals) if goals else []
    expected = dict.fromkeys(states) | {key: depth for depth, layer in enumerate(layers) for key in layer}
    assert {naive.key(puzzle, naive.pieces(each.rows)): far for each, far in found.items()} == expected


def test_distances_know_only_their_own_positions():
    found = slidewise.distances(slidewise.read(UNSOLVABLE_PAIR))
    assert found[start_of(UNSOLVABLE_PAIR)] is None and len(found) == 47
    for stranger in (
        start_of(KLOTSKI),
        start_of({**UNSOLVABLE_PAIR, "start": UNSOLVABLE_PAIR["goal"]}),
        "AA",
    ):
        assert stranger not in found
    with pytest.raises(slidewise.PuzzleError, match="memory limit"):
        slidewise.distances(slidewise.read(ENDLESS), memory_limit=2)


def test_only_interchangeable_pieces_leave_two_positions_equal():
    def swap_is_unseen(**more):
        return start_of(blocks("AB/C.", "../.A", **more)) == start_of(blocks("BA/C.", "../.A", **more))

    assert swap_is_unseen() and swap_is_unseen(match="label", groups=[["A", "B"]])
    assert not swap_is_unseen(match="label") and not swap_is_unseen(axes={"B": "vertical"})
    assert start_of(blocks("A..", "..A")) != start_of(blocks("A..", ".A."))


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Move("A", "R"), "A is blocked by B at row 1, column 2"),
        (Move("A", "L"), "the edge"),
        (Move("A", "DD"), "the edge"),
        (Move("A", "DR"), "the wall at row 2, column 2"),
        (Move("B", "RR"), "the gate at row 1, column 4"),
        (Move("B", "RD"), "B cannot go down: it only slides left and right"),
        (Move("B", "x"), "not a direction"),
        (Move("Z", "D"), "no piece 'Z'"),
    ],
)
def test_an_illegal_move_raises_the_referees_reason(move, reason):
    puzzle = slidewise.read(blocks("AB.-/.@..", "...A/....", match="label", axes={"B": "horizontal"}))
    with pytest.raises(ValueError, match=reason) as caught:
        Position(puzzle).after(move)
    assert slidewise.verify(puzzle, [move]).message.endswith(str(caught.value))


def test_a_position_cannot_be_changed_and_can_be_sent_to_another_process():
    start = start_of(KLOTSKI)
    moved = start.after(Move("I", "R"))
    with pytest.raises(AttributeError):
        start.rows = moved.rows
    assert start.rows == KLOTSKI["start"] and pickle.loads(pickle.dumps(moved)).rows == moved.rows


@pytest.mark.parametrize("engine", ["plain", "compiled"])
@pytest.mark.parametrize(
    ("puzzle", "length"),
    [
        (MOTOR_CAR, 17),
        ({**MOTOR_CAR, "groups": []}, 22),
        # Either piece may fill either place, though they are of two kinds.
        (blocks("A../..B", ".../X.Y", axes={"A": "vertical"}), 1),
        (blocks("A../@.B", ".../.X.", axes={"A": "horizontal"}), 1),
        (blocks("AB-.", "...A", match="label", groups=[["A", "B"]]), 2),
        ({"rules": "rush-hour", "start": ["XXAA.", "..AA.", "....."], "axes": {"A": "both"}}, 2),
    ],
)
def test_known_optima_with_axes_and_groups(puzzle, length, engine):
    assert slidewise.solve(slidewise.read(puzzle), engine=engine).length == length


@pytest.mark.parametrize(
    "text", ["1 2 3\n4 0 5", "2 1 3\n4 5 0", json.dumps(blocks("AB@/AC./..D", "..@/A../A.."))]
)
def test_every_view_of_distances_is_in_one_order(text):
    found = slidewise.distances(slidewise.read(text))
    assert list(found.items()) == [(position, found[position]) for position in found]
    assert list(found.values()) == [found[position] for position in found]
    assert pickle.loads(pickle.dumps(found)) == dict(found.items())

    boards, distances = found.arrays()
    assert distances.tolist() == [-1 if each is None else each for each in found.values()]
    for board, position in zip(boards.tolist(), found, strict=True):
        numbers = {".": 0, "@": -1} | {
            label: at for at, label in enumerate(sorted(position.board.by_label), 1)
        }
        assert board == [[numbers[label] for label in row] for row in position.rows]
