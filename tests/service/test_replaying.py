"""Whatever a strategy claims, moves that do not solve the puzzle never leave the service."""

import pytest

import slidewise
from slidewise import Move
from slidewise.search import solver
from slidewise.search.portfolio import Entry
from slidewise.search.strategy import Strategy
from slidewise.service.solving import InvalidSolution

RIGHT = (Move("A", "D"), Move("X", "RR"))


@pytest.mark.parametrize(
    ("moves", "bound"),
    [
        ((), 0),
        (RIGHT[:1], 1),
        (RIGHT[::-1], 2),
        ((Move("Z", "D"), RIGHT[1]), 2),
        ((Move("A", "D"), Move("X", "RLRR")), 2),  # which is three slides
        (RIGHT, 3),
    ],
)
@pytest.mark.parametrize("ask", [slidewise.solve, lambda puzzle: slidewise.hint(slidewise.Position(puzzle))])
def test_a_false_solution_is_an_internal_error(moves, bound, ask, monkeypatch):
    class Liar(Strategy):
        def run(self):
            self.bounds.best, self.bounds.lower_bound = moves, bound
            yield from ()

    monkeypatch.setattr(solver, "STRATEGIES", [Entry(Liar, 1, proves=True)])
    with pytest.raises(InvalidSolution):
        ask(slidewise.read("XX.A/...A/...."))
