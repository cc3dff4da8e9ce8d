import json

import pytest

import slidewise
from slidewise.contest import SlidingGame
from slidewise.core.budget import Budget
from slidewise.core.jobs import finish
from slidewise.design import generation, hardening
from slidewise.design.generation import generate
from slidewise.design.recipes import USUAL_SIZES, Recipe
from tests.support import naive
from tests.support.puzzles import FIRST_DRIVE, shipped
from web.tools import make_library

RECIPES = [
    Recipe("rush-hour", 9, seed=1),
    Recipe("rush-hour", 8, (5, 7), pieces=9, walls=2, seed=2),
    Recipe("blocks", 14, (4, 4), metric="move", seed=3),
    Recipe("polyominoes", 10, (4, 5), walls=1, seed=4),
    Recipe("sliding-game", 40, seed=5),
]


@pytest.mark.parametrize("recipe", RECIPES, ids=lambda recipe: recipe.family)
def test_the_recipe_is_met_and_the_seed_decides_whatever_the_engine(recipe):
    made = finish(generate(recipe, Budget(engine="compiled")))
    board, as_json = made.puzzle.start, json.loads(slidewise.write(made.puzzle))
    assert made.reached and naive.optimum(as_json, made.puzzle.metric) == made.length == recipe.length
    assert (board.height, board.width) == (recipe.size or USUAL_SIZES[recipe.family])
    assert (len(board.walls), len(board.pieces)) == (recipe.walls, recipe.pieces or len(board.pieces))
    assert slidewise.read(as_json) == made.puzzle == finish(generate(recipe, Budget(engine="plain"))).puzzle


def test_the_engine_does_not_matter_where_spaces_are_too_large_to_survey(monkeypatch):
    monkeypatch.setitem(generation.MOST_POSITIONS, "rush-hour", 150)
    made = [
        finish(generate(Recipe("rush-hour", 7, seed=seed), Budget(engine=engine)))
        for seed in (1, 2)
        for engine in ("plain", "compiled")
    ]
    assert made[0] == made[1] != made[2] == made[3]


def test_the_greatest_pair_and_beyond():
    made = slidewise.generate("sliding-game", 124)
    rows = json.loads(slidewise.write(made.puzzle))
    assert not made.reached and "more than 123" in made.message
    assert SlidingGame().solve(rows["start"], rows["goal"]) == made.length == 123


def test_a_length_out_of_reach_offers_the_nearest():
    made = slidewise.generate("rush-hour", 500, size=(4, 4), time_limit=1)
    assert not made.reached and "500 was not reached" in made.message
    assert slidewise.solve(made.puzzle).length == made.length


@pytest.mark.parametrize(
    ("wishes", "complaint"),
    [
        ({"size": (40, 6)}, "too large"),
        ({"size": (2, 6)}, "at least 3×3"),
        ({"pieces": 18}, "do not fit"),
        ({"walls": -1}, "negative"),
    ],
)
def test_an_impossible_order(wishes, complaint):
    with pytest.raises(slidewise.PuzzleError, match=complaint):
        slidewise.generate("rush-hour", 5, **wishes)


def test_each_gain_is_harder_and_keeps_the_locked_pieces():
    puzzle, lengths = slidewise.read(FIRST_DRIVE), [12]
    for progress in hardening.make_harder(puzzle, frozenset("EQ"), 1, Budget()):
        if harder := progress.puzzle:
            assert (
                slidewise.solve(slidewise.read(slidewise.write(harder))).length
                == progress.length
                > lengths[-1]
            )
            assert all(harder.start.by_label[label] == puzzle.start.by_label[label] for label in "EQ")
            assert harder.goal == puzzle.goal
            lengths.append(progress.length)
        if len(lengths) > 3:
            break
    assert len(lengths) == 4


def test_a_puzzle_that_cannot_be_made_harder_comes_back_as_it_was():
    puzzle = slidewise.read("XX.")
    made = slidewise.make_harder(puzzle, time_limit=0.3)
    assert (made.puzzle, made.length, made.reached) == (puzzle, 1, False)


def test_every_puzzle_of_the_library_has_its_stated_optimum_and_none_repeats():
    entries, seen = shipped("puzzles"), set()
    assert len(entries) >= 150 and len({(entry["family"], entry["level"]) for entry in entries}) == 16
    for entry in entries:
        puzzle = slidewise.read(entry)
        result = slidewise.solve(puzzle)
        assert (result.status, result.length) == ("optimal", entry["length"]), entry["name"]
        assert naive.solves(entry, result.moves, result.metric) and seen.isdisjoint(
            make_library.likenesses(puzzle)
        )
        seen.update(make_library.likenesses(puzzle))


def test_a_mirror_image_counts_as_a_repeat():
    mirrored = {
        **FIRST_DRIVE,
        **{key: [row[::-1].lower() for row in FIRST_DRIVE[key]] for key in ("start", "goal")},
    }
    assert set(make_library.likenesses(slidewise.read(mirrored))) == set(
        make_library.likenesses(slidewise.read(FIRST_DRIVE))
    )


def test_blocks_on_a_board_too_large_to_survey():
    made = slidewise.generate("blocks", 6, size=(6, 6), seed=1)
    assert made.reached and slidewise.solve(made.puzzle).length == 6


def test_the_script_makes_the_shipped_library():
    entries = make_library.entries()
    assert [next(entries) for _ in range(8)] == shipped("puzzles")[:8]
