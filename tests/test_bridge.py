import json
from math import inf

from slidewise import bridge
from tests.support.puzzles import ENDLESS, FIRST_DRIVE


def answer(operation, **more):
    request = {"puzzle": FIRST_DRIVE, "moves": [], "seconds": inf, "megabytes": 100, "engine": "compiled"}
    bridge.start(1, operation, json.dumps(request | more))
    while "progress" in (reply := json.loads(bridge.step(1))):
        pass
    return reply["result"]


def test_solve_gives_the_same_moves_whether_or_not_the_coach_was_quicker():
    answer("coach", puzzle=FIRST_DRIVE | {"metric": "step"})  # which takes the place of any earlier one
    before = answer("solve")["moves"]
    answer("coach")
    assert answer("solve")["moves"] == before
    assert answer("solve", coached=True)["visited"] == 12_315


def test_an_export_that_cannot_finish_is_refused_before_any_search():
    request = {"puzzle": ENDLESS, "to": "csv", "positions": 3_000_000, "seconds": 120, "megabytes": 1000}
    bridge.start(1, "export", json.dumps(request))
    assert "too many to export" in json.loads(bridge.step(1))["error"]["message"]
