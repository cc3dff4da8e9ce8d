import io

import pytest

import slidewise
from tests.support.puzzles import GRID


@pytest.mark.parametrize(
    ("function", "more"),
    [
        (slidewise.solve, []),
        (slidewise.write, []),
        (slidewise.verify, ["X+1"]),
        (slidewise.analyze, []),
        (slidewise.write_graph, [io.StringIO()]),
        (slidewise.make_harder, []),
    ],
)
def test_a_text_in_place_of_a_puzzle_points_to_read(function, more):
    with pytest.raises(TypeError, match=r"not str\. slidewise\.read"):
        function(GRID, *more)


def test_a_path_in_place_of_an_open_file_is_refused(tmp_path):
    with pytest.raises(TypeError, match="open text file"):
        slidewise.write_graph(slidewise.read(GRID), tmp_path / "graph.graphml")


@pytest.mark.parametrize("size", ["5x4", "54", 5, (5, 4, 3)])
def test_a_size_that_is_no_pair_is_refused(size):
    with pytest.raises(TypeError, match=r"\(rows, columns\)"):
        slidewise.generate("blocks", 5, size=size)
