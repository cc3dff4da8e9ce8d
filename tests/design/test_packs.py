import json
import re
from collections import Counter
from itertools import islice, product

import pytest

import slidewise
from slidewise.core.budget import Budget
from slidewise.design import packs
from slidewise.design.recipes import Recipe
from tests.support import naive


def as_json(level):
    return json.loads(slidewise.write(level.puzzle))


def shapes_and_places(puzzle, state):
    """Without labels, in each of the eight reflections and turns."""
    parts = state.values(), naive.pieces(puzzle["goal"]).values(), [naive.cells(puzzle["start"]).get("@", ())]
    height, width = len(puzzle["start"]), len(puzzle["start"][0])
    for flip, mirror, order in product((0, 1), (0, 1), (1, -1)):
        turned = lambda r, c: (abs(flip * (height - 1) - r), abs(mirror * (width - 1) - c))[::order]  # noqa: B023, E731
        yield tuple(frozenset(frozenset(turned(*cell) for cell in cells) for cells in part) for part in parts)


def assert_sound(levels):
    seen = set()
    for level in levels:
        puzzle, metric = as_json(level), level.puzzle.metric
        states = [state for layer in naive.layers(puzzle, metric) for state, _ in layer.values()]
        assert (level.length, level.positions) == (naive.optimum(puzzle, metric), len(states))
        assert seen.isdisjoint(shapes_and_places(puzzle, states[0]))
        seen.update(next(shapes_and_places(puzzle, state)) for state in states)
        assert slidewise.analyze(level.puzzle).needless == []


@pytest.mark.parametrize(
    ("rules", "lengths", "options"),
    [
        ("rush-hour", (3, 8), {"size": (5, 5), "walls": 1}),
        ("rush-hour", (6, 8), {"size": (5, 5), "pieces": 5, "metric": "step"}),
        ("blocks", (4, 9), {"size": (3, 4)}),
        ("polyominoes", (3, 5), {"size": (4, 3)}),
        ("sliding-game", (5, 10), {}),
    ],
)
def test_a_pack_is_spread_distinct_proved_and_has_no_needless_piece(rules, lengths, options):
    levels = list(pack := slidewise.generate_pack(rules, lengths, 6, seed=2, **options))
    spread = range(lengths[0], lengths[1] + 1)
    assert [level.length for level in levels] == sorted([*spread] * (6 // len(spread)))
    assert pack.complete and pack.message == "Made 6 puzzles."
    assert all(len(level.puzzle.start.pieces) == options["pieces"] for level in levels if "pieces" in options)
    assert_sound(levels)


def test_few_puzzles_reach_both_ends_of_the_range_and_have_their_grades():
    levels = list(slidewise.generate_pack("rush-hour", (2, 13), 3))
    assert [(level.length, level.grade) for level in levels] == [(2, 2), (7, 3), (13, 5)]


@pytest.mark.parametrize(("rules", "size"), [("rush-hour", (4, 4)), ("blocks", (3, 4))])
def test_a_small_space_runs_out_without_a_repeat_or_a_mirror_image(rules, size, monkeypatch):
    monkeypatch.setattr(packs, "PATIENCE", 800)
    levels = list(pack := slidewise.generate_pack(rules, (1, 3), 300, size=size))
    assert (
        not pack.complete
        and f"Made {len(levels)} of 300 puzzles. The space seems to have run out" in pack.message
    )
    assert Counter(level.length for level in levels)[2] > 1
    assert_sound(levels)


def test_a_range_out_of_reach_is_cut_to_what_was_seen(monkeypatch):
    monkeypatch.setattr(packs, "PATIENCE", 1500)
    pack = slidewise.generate_pack("rush-hour", (2, 200), 3, size=(4, 4))
    lengths = [level.length for level in pack]
    assert len(lengths) == 3 and lengths == sorted(lengths) and lengths[-1] > 4 and not pack.complete
    assert re.fullmatch(rf"Made 3 puzzles\. .* none longer than {lengths[-1]}\.", pack.message)
    pack = slidewise.generate_pack("rush-hour", (50, 60), 3, size=(4, 4))
    assert not list(pack) and pack.message.startswith("Made 0 of 3 puzzles. The space seems to have run out")
    pack = slidewise.generate_pack("sliding-game", (124, 130), 1)
    assert not list(pack) and "123 steps" in pack.message


def test_a_board_whose_positions_cannot_be_counted_says_so(monkeypatch):
    monkeypatch.setattr(packs, "MOST_COUNTED", 5)
    assert not list(pack := slidewise.generate_pack("rush-hour", (3, 4), 2))
    assert pack.message.endswith("over 5 positions. Try a smaller board, or walls.")


def test_the_same_seed_gives_the_same_pack_on_either_engine():
    def made(seed, engine):
        recipe = Recipe("rush-hour", 4, size=(5, 5), seed=seed)
        return [
            step
            for step in packs.generate_pack(recipe, 8, 5, Budget(engine=engine))
            if isinstance(step, packs.Level)
        ]

    assert made(1, "plain") == made(1, "compiled") != made(2, "compiled")


def test_levels_come_as_they_are_made_and_a_limit_keeps_them():
    pack = slidewise.generate_pack("rush-hour", (3, 30), 100_000)
    assert [level.length for level in islice(pack, 2)] == [3, 3] and not pack.message
    assert not list(pack := slidewise.generate_pack("rush-hour", (3, 30), 9, time_limit=1e-9))
    assert pack.message == "Made 0 of 9 puzzles. Stopped at the time limit."


@pytest.mark.parametrize(
    ("lengths", "count", "words"), [((9, 3), 1, "backwards"), ((0, 3), 1, "1 or more"), ((1, 3), 0, "count")]
)
def test_a_bad_order_is_refused_at_once(lengths, count, words):
    with pytest.raises(slidewise.PuzzleError, match=words):
        slidewise.generate_pack("rush-hour", lengths, count)
