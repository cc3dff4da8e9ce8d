import pytest

from slidewise.core.moves import Move, regroup, without_returns


def moves(text):
    return [Move(word[0], word[1:]) for word in text.split()]


@pytest.mark.parametrize(
    ("metric", "expected"), [("step", "AR AR AD BL"), ("slide", "ARR AD BL"), ("move", "ARRD BL")]
)
def test_regroup(metric, expected):
    assert regroup(moves("AR ARD BL"), metric) == moves(expected)


@pytest.mark.parametrize(
    ("played", "counted"),
    [("ARR ALL", ""), ("ARR AL", "AR"), ("AR BU BD AR", "ARR"), ("ARDLU", ""), ("AR BU AL", "AR BU AL")],
)
def test_putting_a_piece_back_costs_nothing(played, counted):
    assert without_returns(moves(played)) == moves(counted)
