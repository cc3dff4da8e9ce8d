"""Speaks to the page's front end as its worker does, but in this process."""

import json

from slidewise import worker

BUDGET = {"seconds": 60, "megabytes": 500, "engine": "compiled"}


def replies(operation, **request):
    worker.start(1, operation, json.dumps(request))
    while (reply := json.loads(worker.step(1)))["kind"] == "progress":
        yield reply
    yield reply


def ask(operation, **request):
    """Gives the result, or the error."""
    *_, last = replies(operation, **request)
    return last[last["kind"]]
