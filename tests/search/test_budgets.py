"""Set-up is inside the budget. The benchmark has the times and sizes; these count work instead."""

from itertools import count

import pytest

import slidewise
from slidewise.core import budget, rules
from slidewise.design import mutations
from slidewise.search import domains, plain
from slidewise.search.compiled import layout
from slidewise.support import caches
from tests.support.large import LARGE, walled


@pytest.fixture
def effort(monkeypatch):
    """A clock that ticks only when a dear step of set-up is taken. Gives the ticks so far."""
    ticks = [0]

    def ticking(function):
        def counted(*parts, **options):
            ticks[0] += not (options and parts[2])  # the routes among other pieces are the search itself
            return function(*parts, **options)

        return counted

    for owner, name in (
        (rules.MoveGenerator, "routes"),
        (layout, "_places_of"),
        (mutations, "places_for"),
    ):
        monkeypatch.setattr(owner, name, ticking(getattr(owner, name)))
    looks = count()
    monkeypatch.setattr(budget, "perf_counter", lambda: ticks[0] + next(looks) / 4)
    return lambda: ticks[0]


@pytest.mark.parametrize("name", ["300 pieces by shape, in slides", "1,023 pieces, one named", "1,023 tiles"])
@pytest.mark.parametrize("job", [slidewise.solve, slidewise.analyze])
def test_set_up_stops_when_the_time_is_up(name, job, effort):
    job(slidewise.read(LARGE[name]), time_limit=10, memory_limit=50)
    assert effort() < 20


def test_so_does_filling_a_large_board(effort):
    assert slidewise.generate("blocks", 5, size=(32, 32), time_limit=10).puzzle is None
    assert effort() < 20


def test_one_move_on_a_roomy_board_is_found_without_a_plain_expansion(monkeypatch):
    monkeypatch.setattr(plain.Coder, "expand", None)
    monkeypatch.setattr("slidewise.search.engines._trial_seconds_left", 1.0)
    puzzle = slidewise.read(LARGE["one move among 52 pieces"])
    assert slidewise.solve(puzzle, memory_limit=100).length == 1


def test_domains_that_would_not_fit_in_the_memory_are_never_made(monkeypatch):
    monkeypatch.setattr(layout, "_places_of", None)
    result = slidewise.solve(
        slidewise.read(LARGE["many shapes"]), memory_limit=10, engine="compiled", time_limit=2
    )
    assert result.status in ("stopped", "best-found")


def test_a_stream_of_large_boards_does_not_fill_the_caches(monkeypatch):
    small = caches.SizedCache(1_000_000), caches.SizedCache(1_000_000)
    monkeypatch.setattr(domains, "_known_domains", small[0])
    monkeypatch.setattr(layout, "_place_records", small[1])
    for seed in range(20):
        assert slidewise.solve(slidewise.read(walled(seed)), engine="compiled").length == 1
    assert 0 < len(small[0]._entries) < 10 and 0 < len(small[1]._entries) < 10
