"""Puzzles and packs from the pieces of a given puzzle."""

import json
import os
from collections import Counter
from random import Random

import pytest

import slidewise
from slidewise.core.rules import Rules
from slidewise.design import own_pieces, packs
from slidewise.design.images import images
from slidewise.design.piece_sets import orientations_of
from tests.support import naive
from tests.support.puzzles import KLOTSKI, blocks, random_puzzle

BOX = blocks(
    "AABBCC/DDEEFF/XXGGHH/IIJJKK/OOOPPP/QQQRRR",
    "....../....../....XX/....../....../......",
    rules="rush-hour",
)
ODD = blocks("AAB@/AAB./CD.E/C.--", "..../..../..AA/..AA", match="label", axes={"B": "vertical"})


def stock(puzzle, turn):
    """A role is named after the first of its group, which may change when pieces are left out."""
    kinds = (kind._replace(role=kind.role and "goal") for kind in Rules(puzzle).piece_kinds)
    return Counter(orientations_of(kind, turn) for kind in kinds)


def assert_made_from(source, levels, turn):
    for level in levels:
        puzzle = slidewise.read(slidewise.write(level.puzzle))
        assert (puzzle.goal, puzzle.start.walls, puzzle.start.gates) == (
            source.goal,
            source.start.walls,
            source.start.gates,
        )
        assert stock(puzzle, turn) <= stock(source, turn)
        assert slidewise.solve(puzzle).length == level.length
    positions = [{slidewise.Position(image) for image in images(level.puzzle)} for level in levels]
    assert len(set().union(*positions)) == sum(map(len, positions))


def test_forty_from_klotskis_pieces_span_every_length_that_exists():
    source = slidewise.read(KLOTSKI)
    pack = slidewise.generate_pack(lengths=(10, 200), count=40, pieces_from=source, turn=True, seed=1)
    levels = list(pack)
    assert [len(levels), levels[0].length, levels[-1].length] == [40, 10, 138]
    assert not pack.complete and "more than 138 moves" in pack.message
    assert_made_from(source, levels, turn=True)
    again = slidewise.generate_pack(lengths=(10, 200), count=40, pieces_from=source, turn=True, seed=1)
    assert list(again) == levels


def test_a_pack_takes_all_that_there_are_and_says_so():
    source = slidewise.read(KLOTSKI)
    pack = slidewise.generate_pack(lengths=(90, 93), count=100, pieces_from=source)
    levels = list(pack)
    assert 2 * len(levels) == sum(slidewise.census(source).by_distance[90:]) and "no more" in pack.message
    assert_made_from(source, levels, turn=False)


def test_one_puzzle_and_a_length_that_cannot_be_met():
    source = slidewise.read(KLOTSKI)
    assert slidewise.generate(length=93, pieces_from=source).reached
    nearest = slidewise.generate(length=94, pieces_from=source)
    assert (nearest.reached, nearest.length) == (False, 93)


@pytest.mark.parametrize("turn", [False, True])
def test_a_whole_rush_hour_box_is_climbed_within(turn):
    source = slidewise.read(
        BOX if turn else {**BOX, "start": ["AABCDE", "FFBCDE", "XXGHOP", "IIGHOP", "QQQJOP", "RRRJKK"]}
    )
    levels = list(slidewise.generate_pack(lengths=(4, 9), count=6, pieces_from=source, turn=turn, seed=2))
    assert [level.length for level in levels] == [4, 5, 6, 7, 8, 9]
    assert_made_from(source, levels, turn)


@pytest.mark.parametrize("most_arrangements", [0, 10**6], ids=["climbed", "drawn"])
def test_walls_gates_and_axes_are_kept(monkeypatch, most_arrangements):
    monkeypatch.setattr(own_pieces, "MOST_ARRANGEMENTS", most_arrangements)
    source = slidewise.read(ODD)
    levels = list(slidewise.generate_pack(lengths=(3, 6), count=4, pieces_from=source, turn=True, seed=1))
    assert len(levels) == 4
    assert_made_from(source, levels, turn=True)
    assert all(
        naive.optimum(json.loads(slidewise.write(each.puzzle)), "step") == each.length for each in levels
    )


@pytest.mark.parametrize("most_arrangements", [0, 10**6], ids=["climbed", "drawn"])
def test_random_sets_give_true_puzzles_of_their_own_pieces(monkeypatch, most_arrangements):
    monkeypatch.setattr(own_pieces, "MOST_ARRANGEMENTS", most_arrangements)
    monkeypatch.setattr(packs, "PATIENCE", 150)
    matches = Counter()
    for seed in range(int(os.environ.get("SETS", "40"))):
        source, turn = slidewise.read(random_puzzle(Random(seed))), seed % 2 == 0
        levels = list(slidewise.generate_pack(lengths=(1, 3), count=2, pieces_from=source, turn=turn, seed=1))
        assert_made_from(source, levels, turn)
        matches[source.match] += len(levels)
    assert min(matches["label"], matches["shape"]) > 5


@pytest.mark.parametrize("most_arrangements", [0, 10**6], ids=["climbed", "drawn"])
def test_a_piece_may_be_turned_to_meet_the_goal(monkeypatch, most_arrangements):
    monkeypatch.setattr(own_pieces, "MOST_ARRANGEMENTS", most_arrangements)
    source = slidewise.read(blocks("AA./...", "..A/..A"))
    assert slidewise.generate(length=2, pieces_from=source, turn=True, seed=1).reached
    with pytest.raises(slidewise.PuzzleError, match="No puzzle can be made"):
        slidewise.generate(length=2, pieces_from=source)


def test_a_stand_in_never_comes_back_as_an_obstacle():
    source = slidewise.read(blocks("AAB/CCD/EFG", "AA./.../...", match="label", groups=[["A", "C"]]))
    levels = list(slidewise.generate_pack(lengths=(4, 6), count=3, pieces_from=source, turn=True, seed=1))
    assert len(levels) == 3
    assert_made_from(source, levels, turn=True)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"size": (5, 5), "pieces_from": slidewise.read(KLOTSKI)}, "by itself"),
        ({"rules": "tiles", "pieces_from": slidewise.read(KLOTSKI)}, "by itself"),
        ({"rules": "blocks", "turn": True}, "Turning is only"),
        ({}, "Give the rules"),
        ({"pieces_from": slidewise.read(blocks("A./..", "../.B", match="label"))}, "names piece B"),
    ],
)
def test_what_does_not_go_together_is_refused(options, cause):
    with pytest.raises(slidewise.PuzzleError, match=cause):
        slidewise.generate(length=5, **options)
