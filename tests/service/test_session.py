from hypothesis import given, settings
from hypothesis import strategies as st

import slidewise
from slidewise.core.budget import Budget
from slidewise.core.jobs import finish
from slidewise.service import playing
from tests.support import naive
from tests.support.puzzles import KLOTSKI, METRICS, grid_of, small_puzzles


@settings(max_examples=60)
@given(small_puzzles(), st.sampled_from(METRICS), st.randoms(use_true_random=True))
def test_distance_and_solution_agree_with_the_naive_search(puzzle, metric, random):
    distances = slidewise.distances(slidewise.read(puzzle), metric=metric)
    state = naive.pieces(puzzle["start"])
    for _ in range(4):
        state = random.choice([*naive.successors(puzzle, state, metric)] or [state])
    marks = {cell: mark for mark in "@-" for cell in naive.cells(puzzle["start"]).get(mark, ())}
    gates = [cell for cell, mark in marks.items() if mark == "-"]
    here = {
        **puzzle,
        "start": grid_of(len(puzzle["start"]), len(puzzle["start"][0]), state, marks),
        "gates": gates,
    }
    position, distance = slidewise.Position(slidewise.read(here)), naive.optimum(here, metric)

    assert distances[position] == distance
    if distance:
        solution = distances.solution(position)
        assert len(solution) == distance and naive.solves(here, solution, metric)


def test_a_large_puzzle_is_given_up(monkeypatch):
    def distances():
        return finish(playing.Session().distances_along(slidewise.read(KLOTSKI), [], Budget()))

    assert distances() == [81]
    monkeypatch.setattr(playing, "MOST_SURVEYED", 1000)
    assert distances() is None
