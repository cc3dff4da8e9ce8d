import json
from collections import Counter

import pytest

import slidewise
from slidewise.cli import main
from tests.support import naive, tiles


def value_of(puzzle):
    return json.loads(slidewise.write(puzzle))


def test_shuffles_are_uniform_over_the_solvable_starts():
    counts = Counter(slidewise.generate("tiles", size=(2, 2), seed=seed).puzzle.start for seed in range(1100))
    assert len(counts) == 11 and 70 < min(counts.values()) <= max(counts.values()) < 130


@pytest.mark.parametrize("size", [(2, 5), (4, 4), (7, 6), (20, 20)])
def test_a_shuffle_is_solvable_and_follows_from_its_seed(size):
    one, again = (slidewise.generate("tiles", size=size, seed=3).puzzle for _ in range(2))
    start, goal = ([label for row in value_of(one)[side] for label in row] for side in ("start", "goal"))
    assert one == again and tiles.is_solvable(start, goal, size[1])


@pytest.mark.parametrize(("size", "length"), [((2, 3), 15), ((3, 4), 9), ((5, 5), 6)])
def test_a_length_is_the_optimum(size, length):
    assert naive.optimum(value_of(slidewise.generate("tiles", length, size=size).puzzle), "step") == length


def test_a_length_that_no_scramble_has_gives_the_nearest():
    made = slidewise.generate("tiles", 40, size=(3, 3))
    assert (made.reached, made.length) == (False, 31)


@pytest.mark.parametrize(("more", "lengths"), [([], [None] * 3), (["--length", "10..30"], [10, 20, 30])])
def test_a_pack(capsys, more, lengths):
    assert main(["generate", "--rules", "tiles", "--size", "4x4", "--count", "3", "--json", *more]) == 0
    assert [json.loads(line)["length"] for line in capsys.readouterr().out.splitlines()] == lengths


def test_only_tiles_need_no_length():
    assert main(["generate", "--rules", "rush-hour"]) == 2
    assert len(list(slidewise.generate_pack("tiles", None, 20, size=(2, 2)))) == 11


def test_lengths_that_run_out_are_made_up_for_by_the_others():
    pack = slidewise.generate_pack("tiles", (1, 12), 120, seed=1)
    levels = list(pack)
    lengths = [level.length for level in levels]
    assert pack.complete and len({level.puzzle for level in levels}) == 120 and lengths == sorted(lengths)
    assert [lengths.count(length) for length in (1, 2, 3)] == [2, 4, 10]
    assert all(slidewise.solve(level.puzzle).length == level.length for level in levels[::7])
