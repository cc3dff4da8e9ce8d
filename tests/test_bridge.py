import json

from slidewise import bridge
from tests.support.puzzles import ENDLESS


def test_an_export_that_cannot_finish_is_refused_before_any_search():
    request = {"puzzle": ENDLESS, "to": "csv", "positions": 3_000_000, "seconds": 120, "megabytes": 1000}
    bridge.start(1, "export", json.dumps(request))
    assert "too many to export" in json.loads(bridge.step(1))["error"]["message"]
